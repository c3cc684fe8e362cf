//! The levels of a run: a first scene, and those that its Level script leads on to.

use super::{
    dealer::{self, Deal},
    level::Level,
    plan::{Nodes, Plan},
    replay::digest,
    survey::{Problem, Survey},
};
use crate::platform::{Error, Result, host::Host, scene_file::load_scene};
use dice::Seed;
use fyrox::scene::Scene;
use std::path::{Path, PathBuf};

/// Where the main game starts.
pub const FIRST_LEVEL: &str = "data/levels/level1.rgs";
pub const MOST_LEVELS: usize = 100;

/// One level as its file has it. Each run plays a copy of the scene.
pub struct Chapter {
    pub path: PathBuf,
    pub scene: Scene,
    pub plan: Plan,
    pub nodes: Nodes,
}

impl Chapter {
    /// Refuses a level with errors, by the first of them.
    pub fn new(path: PathBuf, mut scene: Scene) -> Result<Self> {
        let survey = Survey::of(&mut scene.graph, &path);
        match survey.sound_plan().cloned() {
            Some((plan, nodes)) => Ok(Self { path, scene, plan, nodes }),
            None => Err(Error::file(
                path,
                survey.problems().first().map(Problem::to_string).unwrap_or_default(),
            )),
        }
    }

    pub fn level(&self) -> &Level {
        self.scene.graph[self.nodes.level].try_get_script().expect("the survey found it there")
    }

    pub fn deal(&self, seed: &Seed) -> Result<Deal> {
        dealer::deal(&self.plan, seed).map_err(|unfair| {
            Error::file(&self.path, format!("the seed {seed} has no fair deal: {unfair}"))
        })
    }
}

/// Never empty. All are loaded up front, so that a fault in the last stops nobody in mid-run.
pub struct Campaign {
    pub(super) chapters: Vec<Chapter>,
}

impl From<Chapter> for Campaign {
    /// That level alone, whatever comes after it.
    fn from(chapter: Chapter) -> Self {
        Self { chapters: vec![chapter] }
    }
}

impl Campaign {
    /// A deal for each level.
    pub fn deal(&self, seed: &Seed) -> Result<Vec<Deal>> {
        self.chapters.iter().map(|chapter| chapter.deal(seed)).collect()
    }

    /// The same for levels that deal and play alike on every seed, so that their times compare.
    pub fn edition(&self) -> u32 {
        digest::of_plans(self.chapters.iter().map(|chapter| &chapter.plan))
    }

    /// From the scene at `first`, or else from the game's first level.
    pub fn load(host: &Host, first: Option<&Path>) -> Result<Self> {
        let mut path = first.map_or_else(|| host.data.resolve(FIRST_LEVEL), Path::to_owned);
        let mut chapters: Vec<Chapter> = Vec::new();
        loop {
            let chapter = Chapter::new(path.clone(), load_scene(&host.engine, &path)?)?;
            let next = chapter.level().next_path(&path);
            chapters.push(chapter);
            let Some(next) = next else {
                return Ok(Self { chapters });
            };
            if chapters
                .iter()
                .any(|chapter| chapter.path.canonicalize().ok() == next.canonicalize().ok())
            {
                return Err(Error::file(
                    path,
                    "the Level's Next Scene leads back, so the run would never end; leave it empty",
                ));
            }
            if chapters.len() == MOST_LEVELS {
                return Err(Error::file(
                    path,
                    format!("a run may have {MOST_LEVELS} levels at most; leave Next Scene empty"),
                ));
            }
            path = next;
        }
    }
}
