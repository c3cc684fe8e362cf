//! The folders of levels, and finding there again what a save, a replay or a record was played on.

use super::records::{Record, Records};
use crate::{
    engine::{
        files::{is_named, scenes_in},
        storage::Folders,
    },
    escape::{replay::*, run::prelude::*},
};
use std::collections::HashMap;

/// The levels in this folder are offered beside the player's own, and new ones are saved there.
pub const BONUS_FOLDER: &str = "data/levels/bonus";

#[derive(Clone)]
pub struct Library {
    assets: Assets,
    /// The main game's, the bonus levels' and the player's.
    folders: Vec<PathBuf>,
}

fn course_of(campaign: &Arc<Campaign>, seed: Seed, difficulty: Difficulty) -> Option<u32> {
    Some(Recording::of(&Course::deal(campaign, Some(seed), difficulty).ok()?).course())
}

impl Library {
    pub fn new(assets: &Assets, own: Option<&Folders>) -> Self {
        let main = assets.data.resolve(FIRST_LEVEL).with_file_name("");
        let mut folders = vec![main, assets.data.resolve(BONUS_FOLDER)];
        folders.extend(own.map(Folders::levels));
        Self { assets: assets.clone(), folders }
    }

    pub fn is_bonus(&self, level: &Path) -> bool {
        level.parent() == Some(&self.folders[1])
    }

    /// The bonus levels, and then the player's own.
    pub fn custom_levels(&self) -> impl Iterator<Item = PathBuf> {
        self.folders[1..].iter().flat_map(|folder| scenes_in(folder))
    }

    /// Without a first level, the main game.
    pub async fn campaign(&self, first: Option<&Path>) -> Result<Arc<Campaign>> {
        Campaign::load(&self.assets, first).await.map(Arc::new)
    }

    pub async fn course_of(&self, replay: &Replay) -> Result<Course> {
        replay.course(&self.assets, &self.folders).await
    }

    /// The first level of a `run` on custom levels. Of several with its name, the one that deals
    /// the same, or else the one in the same folder.
    pub async fn first_level_of(&self, run: &Recording) -> Option<PathBuf> {
        let name = run.custom.as_deref()?;
        let mut levels = Vec::from_iter(self.custom_levels().filter(|path| is_named(path, name)));
        levels.sort_by_key(|path| self.is_bonus(path) != run.is_bonus);
        for path in levels.iter().filter(|_| levels.len() > 1) {
            let Ok(campaign) = self.campaign(Some(path)).await else { continue };
            if course_of(&campaign, run.seed(), run.difficulty) == Some(run.course()) {
                return Some(path.clone());
            }
        }
        levels.into_iter().next()
    }

    /// Gives the records of the first release, which have no edition, that of the levels that
    /// still deal what they were played on. Only those that `matter` are looked at.
    pub async fn identify(&self, records: &mut Records, matter: impl Fn(&Record) -> bool) {
        let mut campaigns = HashMap::new();
        for record in records.runs.iter_mut().filter(|it| it.edition.is_none() && matter(it)) {
            if !campaigns.contains_key(&record.custom) {
                let named = self.campaigns_named(record.custom.as_deref()).await;
                campaigns.insert(record.custom.clone(), named);
            }
            let (seed, difficulty) = (Seed::stored(&record.seed), record.difficulty);
            let is_it =
                |it: &&Arc<_>| course_of(it, seed.clone(), difficulty) == Some(record.course);
            record.edition =
                campaigns[&record.custom].iter().find(is_it).map(|it| digest::edition(it));
        }
    }

    async fn campaigns_named(&self, name: Option<&str>) -> Vec<Arc<Campaign>> {
        let Some(name) = name else { return Vec::from_iter(self.campaign(None).await) };
        let mut campaigns = Vec::new();
        for path in self.custom_levels().filter(|path| is_named(path, name)) {
            campaigns.extend(self.campaign(Some(&path)).await);
        }
        campaigns
    }
}
