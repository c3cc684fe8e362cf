//! The levels of a run: a first scene, and those that its Level script leads on to.

use super::{check::Nodes, prelude::*};
use crate::engine::files::real_path;
use fyrox::core::parking_lot::Mutex;
use fyrox_sound::buffer::SoundBufferResource;

/// Where the main game starts.
pub const FIRST_LEVEL: &str = data_file!("data/levels/level1.rgs");
pub const MOST_LEVELS: usize = 100;

/// One level as its file has it. Each run plays a copy of the scene.
pub struct LevelFile {
    pub path: PathBuf,
    /// The lock lets a task that has loaded it hand it over.
    pub scene: Mutex<Scene>,
    pub plan: Plan,
    pub nodes: Nodes,
    /// These are the Level script's.
    pub title: String,
    pub theme: Theme,
    pub music: Option<SoundBufferResource>,
    next: Option<PathBuf>,
}

impl LevelFile {
    /// Refuses a level with errors, by the first of them.
    pub fn new(path: &Path, mut scene: Scene) -> Result<Self> {
        let check = LevelCheck::of(&mut scene.graph, path);
        let cause = check.problems.first().map(Problem::to_string).unwrap_or_default();
        let sound = check.sound_plan().is_some().then(|| Self::unchecked(path, scene, check));
        sound.flatten().ok_or_else(|| Error::file(path, cause))
    }

    /// Whatever its errors, if it has all of its parts.
    pub fn unchecked(path: &Path, scene: Scene, check: LevelCheck) -> Option<Self> {
        let (plan, nodes) = check.level?;
        let level = scene.graph[nodes.level].try_get_script::<Level>()?;
        let (title, theme, next) = (level.title.to_string(), *level.theme, level.next_path(path));
        let (path, music) = (path.into(), (*level.music).clone());
        Some(Self { path, scene: scene.into(), plan, nodes, title, theme, music, next })
    }

    pub async fn load(assets: &Assets, path: &Path) -> Result<Self> {
        Self::new(path, assets.load_scene(path).await?)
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

impl Campaign {
    /// From the scene at `first`, or else from the game's first level.
    pub async fn load(assets: &Assets, first: Option<&Path>) -> Result<Self> {
        let mut path = first.map_or_else(|| assets.data.resolve(FIRST_LEVEL), Path::to_owned);
        let mut level_files: Vec<LevelFile> = Vec::new();
        loop {
            let level_file = LevelFile::load(assets, &path).await?;
            let next = level_file.next.clone();
            level_files.push(level_file);
            let Some(next) = next else { return Ok(Self { level_files }) };
            if level_files.iter().any(|earlier| real_path(&earlier.path) == real_path(&next)) {
                let cause =
                    "the Level's Next Scene leads back, so the run would never end; leave it empty";
                return Err(Error::file(path, cause));
            }
            if level_files.len() == MOST_LEVELS {
                let cause =
                    format!("a run may have {MOST_LEVELS} levels at most; leave Next Scene empty");
                return Err(Error::file(path, cause));
            }
            path = next;
        }
    }
}
