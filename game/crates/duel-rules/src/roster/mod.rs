//! Reads and checks the data of Duel.
//!
//! Fighters and stages have private structs that mirror the TOML. Their fields are of types that
//! refuse a bad value, so the parser reports it with its line. They are then turned into the plain
//! public types, which replays store and which must stay readable if a limit here changes.

mod effect_entry;
mod fighter_file;
mod stage_file;
mod values;

use crate::{Fighter, Stage, rules::Rules};
use std::path::Path;
pub use tuning_file::Mistake;
use tuning_file::{Files, Source};
use values::Id;
pub use values::Labels;

const MOST_FOLDERS: usize = 64;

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
        let rules =
            Source::read_up_to(Rules::NEWEST_FORMAT, files, &folder.join("rules.toml"))?.parse()?;
        let mut fighters = read_each(files, folder, "fighter", fighter_file::read)?;
        fighters.sort_by_key(|fighter| fighter.class);
        let stages = read_each(files, folder, "stage", stage_file::read)?;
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

/// Calls `read` on every `KINDs/ID/KIND.toml` in `root`, in the order of the ids.
fn read_each<T>(
    files: &dyn Files,
    root: &Path,
    kind: &str,
    read: fn(&dyn Files, Id, &Path) -> Result<T, Mistake>,
) -> Result<Vec<T>, Mistake> {
    let parent = root.join(format!("{kind}s"));
    let mut names =
        files.folders_in(&parent).map_err(|error| Mistake::unreadable(&parent, error))?;
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_cached_key(|name| (name.to_ascii_lowercase(), name.clone()));
    if !(1..=MOST_FOLDERS).contains(&names.len()) {
        let count = names.len();
        let cause = format!("it has {count} {kind} folders, and needs 1 to {MOST_FOLDERS}");
        return Err(Mistake::in_whole(&parent, cause));
    }
    // Some systems would take the two for one folder.
    if let Some([one, other]) = names.array_windows().find(|[a, b]| a.eq_ignore_ascii_case(b)) {
        let cause = format!("the ids `{one}` and `{other}` differ only in letter case");
        return Err(Mistake::in_whole(&parent.join(other), cause));
    }
    let read_folder = |name: String| {
        let folder = parent.join(&name);
        let id = Id::try_from(name).map_err(|cause| Mistake::in_whole(&folder, cause))?;
        read(files, id, &folder.join(format!("{kind}.toml")))
    };
    names.into_iter().map(read_folder).collect()
}
