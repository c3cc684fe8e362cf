//! The levels of a run: a first scene, and those that its Level script leads on to.

use super::{
    dealer::{self, Deal},
    level::Level,
    plan::{Nodes, Plan},
};
use crate::platform::{Error, Result, host::Host};
use dice::Seed;
use fyrox::scene::Scene;
use std::path::{Path, PathBuf};

const FIRST_LEVEL: &str = "data/levels/level1.rgs";
const MOST_LEVELS: usize = 100;

/// One level as its file has it. Each run plays a copy of the scene.
pub struct Chapter {
    pub path: PathBuf,
    pub scene: Scene,
    pub plan: Plan,
    pub nodes: Nodes,
}

impl Chapter {
    pub fn new(path: PathBuf, mut scene: Scene) -> Result<Self> {
        scene.graph.update_hierarchical_data();
        let (plan, nodes) = Plan::read(&scene).map_err(|cause| Error::file(&path, cause))?;
        Ok(Self { path, scene, plan, nodes })
    }

    pub fn level(&self) -> &Level {
        self.scene.graph[self.nodes.level].try_get_script().expect("the plan found it there")
    }

    pub fn deal(&self, seed: &Seed) -> Result<Deal> {
        dealer::deal(&self.plan, seed)
            .map_err(|unfair| Error::file(&self.path, format!("no fair deal: {unfair}")))
    }

    fn next_path(&self) -> Result<Option<PathBuf>> {
        let name = self.level().next_scene.trim().replace('\\', "/");
        if name.is_empty() {
            return Ok(None);
        }
        let path = self.path.parent().unwrap_or(Path::new("")).join(&name);
        if !path.is_file() {
            return Err(Error::file(
                &self.path,
                format!("its Next Scene, {}, is missing", path.display()),
            ));
        }
        Ok(Some(path))
    }
}

/// Never empty. All are loaded up front, so that a fault in the last stops nobody in mid-run.
pub struct Campaign {
    pub(super) chapters: Vec<Chapter>,
}

impl Campaign {
    /// From the scene at `first`, or else from the game's first level.
    pub fn load(host: &Host, first: Option<&Path>) -> Result<Self> {
        let mut next = Some(first.map_or_else(|| host.data.resolve(FIRST_LEVEL), Path::to_owned));
        let mut chapters: Vec<Chapter> = Vec::new();
        while let Some(path) = next {
            let scene = host.load_scene(&path)?;
            let chapter = Chapter::new(path, scene)?;
            next = chapter.next_path()?;
            chapters.push(chapter);
            if let (Some(next), Some(last)) = (&next, chapters.last()) {
                let is_next = |chapter: &Chapter| {
                    chapter.path.canonicalize().ok() == next.canonicalize().ok()
                };
                if chapters.iter().any(is_next) {
                    return Err(Error::file(
                        &last.path,
                        "its Next Scene leads back, so the run would never end",
                    ));
                }
                if chapters.len() == MOST_LEVELS {
                    return Err(Error::file(
                        &last.path,
                        format!("a run may have {MOST_LEVELS} levels at most"),
                    ));
                }
            }
        }
        Ok(Self { chapters })
    }
}
