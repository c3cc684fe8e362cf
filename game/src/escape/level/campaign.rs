//! The levels of a run: a first scene, and those that its doors lead on to.

use super::{check::Nodes, onward, prelude::*, translations::Translations};
use crate::engine::{
    audio::SoundNodes,
    files::{folder::Folder, real_path},
};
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
    pub par: Option<u32>,
    pub sounds: SoundNodes,
    /// The file behind each of the plan's doors.
    onward: Vec<Option<PathBuf>>,
}

impl LevelFile {
    /// Refuses a level with errors, by the first of them.
    pub fn new(path: &Path, mut scene: Scene) -> Result<Self> {
        let check = LevelCheck::of(&mut scene.graph, path);
        if let Some(first) = check.problems.first().filter(|it| it.is_error) {
            return Err(Notice::new(first.trouble, path, first).into());
        }
        Self::unchecked(path, scene, check)
            .ok_or_else(|| Error::file(path, "a part of it is missing"))
    }

    /// Whatever its errors, if it has all of its parts.
    pub fn unchecked(path: &Path, mut scene: Scene, check: LevelCheck) -> Option<Self> {
        let ((plan, nodes), sounds) = (check.level?, SoundNodes::take(&mut scene.graph));
        let level = scene.graph[nodes.level].try_get_script::<Level>()?;
        let (title, theme, par) =
            (level.title.to_string(), *level.theme, Some(*level.par).filter(|&par| par > 0));
        let onward = plan
            .doors
            .iter()
            .map(|door| onward::behind(&scene.graph[nodes.door(door)], level, path))
            .collect();
        let (path, music) = (path.into(), (*level.music).clone());
        Some(Self {
            path,
            scene: scene.into(),
            plan,
            nodes,
            title,
            theme,
            music,
            par,
            sounds,
            onward,
        })
    }

    /// Of a `scene` that was built from what a replay holds, for the file of this `name`.
    pub fn rebuilt(name: &str, mut scene: Scene) -> Result<Self> {
        let check = LevelCheck::of(&mut scene.graph, name.as_ref());
        let no_level =
            || Error::Machine("the game's prefabs make no level; `escape check` tells why".into());
        Self::unchecked(name.as_ref(), scene, check).ok_or_else(no_level)
    }

    pub async fn load(assets: &Assets, path: &Path) -> Result<Self> {
        Self::new(path, assets.load_scene(path).await?)
    }

    /// A copy of its scene, and `room` with that scene's origin and prefabs. No thing is in it yet.
    pub fn copy_to_play(&self, room: Room) -> Option<(Scene, Room)> {
        let (mut scene, _) = self.scene.lock().clone_one_to_one();
        let prefabs = (*scene.graph[self.nodes.level].try_get_script::<Level>()?.prefabs).clone();
        // The hero moves in world units, wherever the designer filed the node.
        scene.graph.link_nodes_keep_global_transform(self.nodes.hero, scene.graph.get_root());
        Some((scene, Room { origin: self.nodes.origin, prefabs, ..room }))
    }

    pub fn deal(&self, seed: &Seed) -> Result<Deal> {
        deal::deal(&self.plan, seed).map_err(|unfair| {
            Notice::new(
                Trouble::LevelUnfair,
                &self.path,
                format!("the seed {seed} has no fair deal: {unfair}"),
            )
            .into()
        })
    }
}

/// Never empty. All are loaded up front, so that a fault in the last stops nobody in mid-run.
pub struct Campaign {
    pub level_files: Vec<LevelFile>,
    pub routes: Routes,
    /// These two are those of its pack.
    pub translations: Translations,
    pub folder: Option<Folder>,
}

impl Campaign {
    pub fn new(level_files: Vec<LevelFile>, routes: Routes) -> Self {
        Self { level_files, routes, translations: Translations::default(), folder: None }
    }

    /// Levels with one door each, one after another.
    #[cfg(test)]
    pub fn chain(level_files: Vec<LevelFile>) -> Self {
        let routes = Routes::chain(level_files.len());
        Self::new(level_files, routes)
    }

    /// Its routes, unless it is a chain.
    pub fn forks(&self) -> Option<&Routes> {
        Some(&self.routes).filter(|it| **it != Routes::chain(self.level_files.len()))
    }

    /// From the scene at `first`, or else from the game's first level.
    pub async fn load(assets: &Assets, first: Option<&Path>) -> Result<Self> {
        let path = first.map_or_else(|| assets.data.resolve(FIRST_LEVEL), Path::to_owned);
        let is_at = |level: &LevelFile, path: &Path| real_path(&level.path) == real_path(path);
        // A level is done once all behind it are, so in the reverse order each door leads forwards.
        let (mut way, mut done) = (vec![LevelFile::load(assets, &path).await?], Vec::new());
        while let Some(last) = way.last() {
            let is_new = |next: &&PathBuf| !done.iter().any(|level| is_at(level, next));
            let Some(next) = last.onward.iter().flatten().rfind(is_new) else {
                done.extend(way.pop());
                continue;
            };
            let cause = if way.iter().any(|earlier| is_at(earlier, next)) {
                "its Next Scene or a door leads back, so the run would never end; leave that empty"
                    .into()
            } else if way.len() + done.len() == MOST_LEVELS {
                format!("a run may have {MOST_LEVELS} levels at most; leave Next Scene empty")
            } else {
                way.push(LevelFile::load(assets, next).await?);
                continue;
            };
            return Err(Notice::new(Trouble::LevelLoops, &last.path, cause).into());
        }
        done.reverse();
        let index = |next: &Option<PathBuf>| {
            done.iter().position(|level| next.as_ref().is_some_and(|next| is_at(level, next)))
        };
        let routes =
            Routes(done.iter().map(|level| level.onward.iter().map(index).collect()).collect());
        Ok(Self::new(done, routes))
    }
}
