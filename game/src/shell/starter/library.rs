//! The folders of levels, and finding there again what a save, a replay or a record was played on.

use crate::{
    engine::{DataDir, Runtime, is_named, scenes_in, storage::Folders},
    escape::{
        authoring::{BONUS_FOLDER, FIRST_LEVEL},
        level::campaign::Campaign,
        profile::records::{Record, Records},
        replay::Recording,
        rules::difficulty::Difficulty,
        run::{Run, RunOptions},
    },
};
use dice::Seed;
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
};

pub struct Library {
    /// The main game's, the bonus levels' and the player's.
    pub folders: Vec<PathBuf>,
}

fn course_of(campaign: &Rc<Campaign>, seed: Seed, difficulty: Difficulty) -> Option<u32> {
    let options = RunOptions { seed: Some(seed), difficulty, ..RunOptions::default() };
    Some(Recording::of(&Run::deal(campaign, &options).ok()?).course())
}

impl Library {
    pub fn new(data: &DataDir, own: Option<&Folders>) -> Self {
        let shipped = [data.resolve(FIRST_LEVEL).with_file_name(""), data.resolve(BONUS_FOLDER)];
        Self { folders: shipped.into_iter().chain(own.map(Folders::levels)).collect() }
    }

    pub fn is_bonus(&self, level: &Path) -> bool {
        level.parent() == Some(&self.folders[1])
    }

    fn named(&self, name: &str) -> Vec<PathBuf> {
        let levels = self.folders[1..].iter().flat_map(|folder| scenes_in(folder));
        levels.filter(|path| is_named(path, name)).collect()
    }

    /// The first level of a `run` on custom levels. Of several with its name, the one that deals
    /// the same, or else the one in the same folder.
    pub fn first_level_of(&self, run: &Recording, runtime: &Runtime) -> Option<PathBuf> {
        let mut levels = self.named(run.custom.as_deref()?);
        levels.sort_by_key(|path| self.is_bonus(path) != run.is_bonus);
        let deals_the_same = |path: &&PathBuf| {
            let campaign = Campaign::load(runtime, Some(path)).ok().map(Rc::new);
            campaign.and_then(|it| course_of(&it, run.seed(), run.difficulty)) == Some(run.course())
        };
        levels.iter().filter(|_| levels.len() > 1).find(deals_the_same).or(levels.first()).cloned()
    }

    /// Gives the records of the first release, which have no edition, that of the levels that
    /// still deal what they were played on. Only those that `matter` are looked at.
    pub fn identify(
        &self,
        records: &mut Records,
        matter: impl Fn(&Record) -> bool,
        runtime: &Runtime,
    ) {
        let load = |name: &Option<String>| -> Vec<Rc<Campaign>> {
            let firsts = match name {
                Some(name) => self.named(name),
                None => vec![runtime.data.resolve(FIRST_LEVEL)],
            };
            firsts
                .iter()
                .filter_map(|it| Campaign::load(runtime, Some(it)).ok())
                .map(Rc::new)
                .collect()
        };
        let mut campaigns = HashMap::new();
        for record in records.runs.iter_mut().filter(|it| it.edition.is_none() && matter(it)) {
            let (seed, difficulty) = (Seed::stored(&record.seed), record.difficulty);
            let is_it =
                |it: &&Rc<_>| course_of(it, seed.clone(), difficulty) == Some(record.course);
            let named = campaigns.entry(record.custom.clone()).or_insert_with_key(load);
            record.edition = named.iter().find(is_it).map(|campaign| campaign.edition());
        }
    }
}
