//! Sees that each file is used as what it is. The engine takes a picture for music if it has the id,
//! and panics only when that is played.

use crate::engine::prelude::*;
use fyrox::{
    asset::{Resource, TypedResourceData, state::ResourceState, untyped::UntypedResource},
    core::{TypeUuidProvider, Uuid, reflect::Reflect},
    fxhash::FxHashSet,
    generic_animation::AnimationTracksData,
    material::{Material, shader::Shader},
    resource::{model::Model, texture::Texture},
    scene::{
        mesh::surface::SurfaceData,
        tilemap::{TileMapData, brush::TileMapBrush, tileset::TileSet},
    },
};
use fyrox_sound::buffer::SoundBuffer;
use std::any::TypeId;

struct Use {
    resource: UntypedResource,
    kind: Uuid,
    word: &'static str,
    uses_others: bool,
}

fn uses_in(user: &dyn Reflect, uses: &mut Vec<Use>) {
    fn note<T: TypedResourceData>(
        part: &dyn Reflect,
        word: &'static str,
        uses_others: bool,
        uses: &mut Vec<Use>,
    ) {
        part.downcast_ref::<Resource<T>>(&mut |found| {
            let kind = <T as TypeUuidProvider>::type_uuid();
            let resource = found.map(|it| it.clone().into_untyped());
            uses.extend(resource.map(|resource| Use { resource, kind, word, uses_others }));
        });
    }
    let mut look_at = |part: &dyn Reflect| {
        note::<Model>(part, "a prefab", true, uses);
        note::<Material>(part, "a material", true, uses);
        note::<TileSet>(part, "a tile set", true, uses);
        note::<TileMapBrush>(part, "a brush", true, uses);
        note::<Texture>(part, "a picture", false, uses);
        note::<SoundBuffer>(part, "a sound", false, uses);
        note::<Shader>(part, "a shader", false, uses);
        note::<TileMapData>(part, "tiles", false, uses);
        note::<SurfaceData>(part, "a mesh", false, uses);
        note::<AnimationTracksData>(part, "an animation", false, uses);
    };
    user.apply_recursively(&mut look_at, &[TypeId::of::<UntypedResource>()]);
}

impl Assets {
    /// Of a `scene` whose files have loaded, and of those that it brings along.
    pub(super) fn check_kinds(&self, scene: &Scene) -> Result<(), String> {
        let (mut seen, mut pending) = (FxHashSet::default(), Vec::new());
        uses_in(scene, &mut pending);
        while let Some(Use { resource, kind, word, uses_others }) = pending.pop() {
            if !seen.insert((resource.key(), kind)) {
                continue;
            }
            let file = self.file_of(&resource);
            if resource.type_uuid().is_some_and(|found| found != kind) {
                let name = file.as_ref().and_then(|file| file.file_name());
                let name = name.map_or("a part of itself".into(), |name| name.to_string_lossy());
                return Err(format!("it uses {name} as {word}; choose another file there"));
            }
            let is_the_games = file.is_some_and(|file| file.starts_with(self.data.path()));
            if uses_others
                && !is_the_games
                && let ResourceState::Ok { data } = &resource.lock().state
            {
                uses_in(data, &mut pending);
            }
        }
        Ok(())
    }
}
