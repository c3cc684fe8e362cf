//! Reads and checks the data of Duel.
//!
//! Each kind of file has private structs that mirror its TOML. Their fields are of types that
//! refuse a bad value, so the parser reports it with its line. They are then turned into the plain
//! public types, which replays store and which must stay readable if a limit here changes.

mod effect_entry;
mod fighter_file;
mod folders;
mod rules_file;
mod stage_file;
mod values;

use crate::{Fighter, Stage, rules::Rules};
use std::path::Path;
use tuning_file::Files;
pub use tuning_file::Mistake;

/// The fighters, the stages and the numbers of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// One or more, by class and then by id.
    pub fighters: Vec<Fighter>,
    /// One or more, by id.
    pub stages: Vec<Stage>,
    pub(crate) rules: Rules,
}

impl Roster {
    /// Reads `rules.toml`, `fighters/ID/fighter.toml` and `stages/ID/stage.toml` in `folder`, and
    /// stops at the first mistake.
    pub fn load(files: &dyn Files, folder: &Path) -> Result<Self, Mistake> {
        let rules = rules_file::read(files, &folder.join("rules.toml"))?;
        let mut fighters = folders::read_each(files, folder, "fighter", fighter_file::read)?;
        fighters.sort_by_key(|fighter| fighter.class);
        let stages = folders::read_each(files, folder, "stage", stage_file::read)?;
        Ok(Self { fighters, stages, rules })
    }

    /// The index of the fighter with this id, in any letter case.
    pub fn find_fighter(&self, id: &str) -> Option<usize> {
        self.fighters
            .iter()
            .position(|fighter| fighter.id.eq_ignore_ascii_case(&user_text::fold(id)))
    }

    /// The index of the stage with this id, in any letter case.
    pub fn find_stage(&self, id: &str) -> Option<usize> {
        self.stages.iter().position(|stage| stage.id.eq_ignore_ascii_case(&user_text::fold(id)))
    }
}
