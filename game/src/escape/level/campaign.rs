//! The levels of a run: a first scene, and those that its Level script leads on to.

use super::{check::LevelCheck, problem::Problem};
use crate::{
    engine::{Error, Result, Runtime, assets::scene_file::load_scene},
    escape::{
        deal,
        deal::{
            Deal,
            plan::{Nodes, Plan},
        },
        replay::digest,
        scripts::level::Level,
    },
};
use dice::Seed;
use fyrox::scene::Scene;
use std::path::{Path, PathBuf};

/// Where the main game starts.
pub const FIRST_LEVEL: &str = "data/levels/level1.rgs";
pub const MOST_LEVELS: usize = 100;

/// One level as its file has it. Each run plays a copy of the scene.
pub struct LevelFile {
    pub path: PathBuf,
    pub scene: Scene,
    pub plan: Plan,
    pub nodes: Nodes,
}

impl LevelFile {
    /// Refuses a level with errors, by the first of them.
    pub fn new(path: PathBuf, mut scene: Scene) -> Result<Self> {
        let check = LevelCheck::of(&mut scene.graph, &path);
        match check.sound_plan().cloned() {
            Some((plan, nodes)) => Ok(Self { path, scene, plan, nodes }),
            None => Err(Error::file(
                path,
                check.problems().first().map(Problem::to_string).unwrap_or_default(),
            )),
        }
    }

    pub fn level(&self) -> &Level {
        self.scene.graph[self.nodes.level].try_get_script().expect("the survey found it there")
    }

    pub fn deal(&self, seed: &Seed) -> Result<Deal> {
        deal::deal(&self.plan, seed).map_err(|unfair| {
            Error::file(&self.path, format!("the seed {seed} has no fair deal: {unfair}"))
        })
    }
}

/// Never empty. All are loaded up front, so that a fault in the last stops nobody in mid-run.
pub struct Campaign {
    pub level_files: Vec<LevelFile>,
}

impl From<LevelFile> for Campaign {
    /// That level alone, whatever comes after it.
    fn from(level_file: LevelFile) -> Self {
        Self { level_files: vec![level_file] }
    }
}

impl Campaign {
    /// A deal for each level.
    pub fn deal(&self, seed: &Seed) -> Result<Vec<Deal>> {
        self.level_files.iter().map(|level_file| level_file.deal(seed)).collect()
    }

    /// The same for levels that deal and play alike on every seed, so that their times compare.
    pub fn edition(&self) -> u32 {
        digest::of_plans(self.level_files.iter().map(|level_file| &level_file.plan))
    }

    /// From the scene at `first`, or else from the game's first level.
    pub fn load(runtime: &Runtime, first: Option<&Path>) -> Result<Self> {
        let mut path = first.map_or_else(|| runtime.data.resolve(FIRST_LEVEL), Path::to_owned);
        let mut level_files: Vec<LevelFile> = Vec::new();
        loop {
            let level_file = LevelFile::new(path.clone(), load_scene(&runtime.engine, &path)?)?;
            let next = level_file.level().next_path(&path);
            level_files.push(level_file);
            let Some(next) = next else {
                return Ok(Self { level_files });
            };
            if level_files
                .iter()
                .any(|level_file| level_file.path.canonicalize().ok() == next.canonicalize().ok())
            {
                return Err(Error::file(
                    path,
                    "the Level's Next Scene leads back, so the run would never end; leave it empty",
                ));
            }
            if level_files.len() == MOST_LEVELS {
                return Err(Error::file(
                    path,
                    format!("a run may have {MOST_LEVELS} levels at most; leave Next Scene empty"),
                ));
            }
            path = next;
        }
    }
}
