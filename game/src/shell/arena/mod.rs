//! Arena's screens.

mod battle;
mod dealings;
mod lobby;
mod pack;
mod placing;
mod preview;
mod results;
mod rows;
pub mod rules_pages;
mod shop;

pub use battle::Battle;
pub use lobby::Lobby;
pub use results::Results;

use super::{Launch, Screen, ending};
use crate::{
    arena::{Kit, LOBBY_MUSIC, Terms},
    platform::{
        Result,
        audio::{Cue, Music},
        host::Host,
    },
};
use arena_rules::Outcome;
use dice::Seed;
use std::rc::Rc;

/// Where a screen of Arena asks to go.
#[derive(Clone, Debug)]
pub enum Way {
    Lobby,
    Battle,
    Results(Rc<Ending>),
}

/// A match that is over.
#[derive(Debug)]
pub struct Ending {
    pub outcome: Outcome,
    pub length: arena_rules::Ticks,
    pub me: arena_rules::Seat,
    pub map_seed: String,
}

/// Opens Arena's screens, and keeps the lobby's choices from one match to the next.
#[derive(Default)]
pub struct Steward {
    kit: Option<Rc<Kit>>,
    pub terms: Option<Terms>,
    matches_begun: u32,
}

impl Steward {
    pub(super) fn open(
        &mut self,
        way: Way,
        launch: &Launch,
        host: &mut Host,
        cues: &mut Vec<Cue>,
    ) -> Result<Screen> {
        let kit = match &self.kit {
            Some(kit) => kit.clone(),
            None => self.kit.insert(Kit::load(host)?.into()).clone(),
        };
        let terms = self.terms.get_or_insert_with(|| Terms::new(&launch.arena));
        terms.settings.check()?;
        Ok(match way {
            Way::Lobby => {
                cues.push(Cue::Music(Music::Loop(host.load(LOBBY_MUSIC)?)));
                Screen::Lobby(Box::new(Lobby::new(terms.clone())))
            }
            Way::Battle => {
                self.matches_begun += 1;
                let seed = launch.arena.seed.as_ref();
                let dice = seed.map_or_else(Seed::random, |seed| seed.numbered(self.matches_begun));
                Screen::Battle(Box::new(Battle::new(kit, (terms, &dice), launch, host)?))
            }
            Way::Results(ended) => {
                let results = Results::new(ended);
                let fanfare =
                    if results.is_won() { ending::VICTORY_FANFARE } else { ending::DEFEAT_FANFARE };
                cues.push(Cue::Music(Music::Once(host.load(fanfare)?)));
                Screen::ArenaResult(results)
            }
        })
    }
}
