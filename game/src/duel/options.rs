//! What the command line chooses for duels.

use super::prelude::*;
use std::str::FromStr;

/// Who chooses for one seat: `human`, `random`, `greedy` or `search`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chooser(pub(crate) Option<Computer>);

impl Chooser {
    /// Whether the computer chooses.
    pub fn is_computer(self) -> bool {
        self.0.is_some()
    }
}

impl FromStr for Chooser {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name.trim().eq_ignore_ascii_case("human") {
            return Ok(Self(None));
        }
        let computer = name.trim().parse().map_err(|_| "choose human, random, greedy or search")?;
        Ok(Self(Some(computer)))
    }
}

/// What a duel is played with.
#[derive(Clone, Debug, Default)]
pub struct DuelOptions {
    /// Without one, each duel gets a random code.
    pub seed: Option<Seed>,
    /// Their ids. Without them the players choose, or else the seed does.
    pub fighters: Option<[String; 2]>,
    /// Its id. Without one the seed chooses.
    pub stage: Option<String>,
    /// Two humans, unless set.
    pub players: [Chooser; 2],
    /// Writes the replay to this file. Later duels get `-2`, `-3` and so on before its extension.
    pub record: Option<PathBuf>,
}

fn unknown(data: &DataDir, folder: &str, id: &str, ids: Vec<&str>) -> Error {
    let cause = format!("there is no {id:?}; choose from {}", ids.join(", "));
    Error::file(data.resolve(format!("data/duel/{folder}")), cause)
}

impl DuelOptions {
    /// The places in `roster` of the fighters that were named.
    pub(crate) fn named_fighters(
        &self,
        roster: &Roster,
        data: &DataDir,
    ) -> Result<Option<[usize; 2]>> {
        let find = |id: &str| {
            let ids = roster.fighters.iter().map(|fighter| fighter.id.as_str()).collect();
            roster.find_fighter(id).ok_or_else(|| unknown(data, "fighters", id, ids))
        };
        self.fighters.as_ref().map(|[one, two]| Ok([find(one)?, find(two)?])).transpose()
    }

    pub(crate) fn named_stage(&self, roster: &Roster, data: &DataDir) -> Result<Option<usize>> {
        let find = |id: &str| {
            let ids = roster.stages.iter().map(|stage| stage.id.as_str()).collect();
            roster.find_stage(id).ok_or_else(|| unknown(data, "stages", id, ids))
        };
        self.stage.as_deref().map(find).transpose()
    }
}
