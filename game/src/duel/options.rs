//! What the command line chooses for duels.

use super::prelude::*;
use std::str::FromStr;

/// Who chooses for one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chooser {
    /// Someone at this machine.
    #[default]
    Human,
    /// By its name.
    Computer(Computer),
    /// Only for `simulate`: the search, told the rival's choice.
    Seer,
}

impl Chooser {
    pub(crate) fn computer(self) -> Option<Computer> {
        if let Self::Computer(computer) = self { Some(computer) } else { None }
    }
}

impl FromStr for Chooser {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.trim().to_lowercase().as_str() {
            "human" => Ok(Self::Human),
            "seer" => Ok(Self::Seer),
            other => other
                .parse()
                .map(Self::Computer)
                .map_err(|_| "choose human, random, greedy, wary, sharp, search or seer"),
        }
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
