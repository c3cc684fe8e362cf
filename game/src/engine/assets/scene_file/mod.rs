//! Loading a scene from any path, with an error where the engine would panic, lose a part of it
//! without a word, or draw it wrong.

mod instances;
mod kinds;
mod outline;
mod values;
mod vet;

use super::Assets;
use crate::engine::{
    error::{Error, Result},
    files::read_file,
    notice::{Notice, Trouble},
    panics::contain_panic,
};
use fyrox::{
    core::{futures::FutureExt, visitor::prelude::*},
    scene::{Scene, SceneLoader},
};
#[cfg(test)]
pub use outline::MOST_ENTRIES;
pub use outline::Region;
use std::{future::poll_fn, path::Path, pin::pin, task::Poll};
pub use vet::vet;

pub const LIMIT_MB: u64 = 64;

impl Assets {
    /// The scene in the file at `path`, with everything that it uses loaded.
    pub async fn load_scene(&self, path: &Path) -> Result<Scene> {
        self.decode_scene(&read_file(path, LIMIT_MB)?, path).await
    }

    /// The same for the `bytes` that would be saved there.
    pub async fn decode_scene(&self, bytes: &[u8], path: &Path) -> Result<Scene> {
        let damaged = |cause| Error::from(Notice::new(Trouble::Damaged, path, cause));

        let text = user_text::decode(bytes).map_err(|error| {
            damaged(format!("this is not a scene as the editor saves them: {error}"))
        })?;
        vet(&text, &self.types.script_constructors).map_err(damaged)?;
        let brought = self.with_own_files(path, &text)?;
        for (path, text) in &brought.prefabs {
            self.check_instances(path, text).await?;
        }
        let text = &brought.text;
        self.check_instances(path, text).await?;
        let mut reading = pin!(self.deserialize(text.as_bytes()));
        let read = poll_fn(|context| match contain_panic(|| reading.poll_unpin(context)) {
            Ok(progress) => progress.map_err(|error| error.to_string()),
            Err(panic) => Poll::Ready(Err(panic)),
        });
        let scene = read.await.map_err(|cause| {
            damaged(format!("the scene is damaged ({cause}); restore an earlier copy"))
        })?;
        self.wait_for(path, scene.collect_used_resources()).await?;
        self.check_kinds(&scene).map_err(damaged)?;
        vet::check_nothing_is_lost(&Region::parse(text).map_err(damaged)?, &scene.graph)
            .map_err(damaged)?;
        Ok(scene)
    }

    async fn deserialize(&self, bytes: &[u8]) -> Result<Scene, VisitError> {
        let Self { types, dynamic_types, resources, .. } = self.clone();
        let visitor = &mut Visitor::load_from_memory(bytes)?;
        let loader = SceneLoader::load("Scene", types, dynamic_types, resources, visitor, None)?;
        Ok(loader.finish().await)
    }
}

/// The scene as the editor would save it.
pub fn encode_scene(scene: &mut Scene) -> Result<String, VisitError> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_string())
}
