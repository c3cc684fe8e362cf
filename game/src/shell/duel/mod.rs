//! Duel's screens.

mod combat;
mod music_keys;
pub mod rules_page;
mod seats;
mod selection;
mod viewer;

pub use combat::Combat;
pub use music_keys::MusicKeys;
pub use seats::Seats;
pub use selection::Selection;
pub use viewer::Viewer;

use super::{Launch, Screen};
use crate::{
    duel::{Bout, COMBAT_MUSIC, Cast, Recording, SELECTION_MUSIC},
    platform::{
        Result,
        audio::{Cue, Music},
        host::Host,
    },
};
use dice::Seed;
use std::rc::Rc;

/// Where a screen of Duel asks to go.
#[derive(Clone, Debug)]
pub enum Way {
    /// The cursors start on these fighters.
    Select(Seats, [usize; 2]),
    /// Without fighters, those of the command line, or else of the seed.
    Fight(Seats, Option<[usize; 2]>),
    Watch(Rc<Recording>),
}

impl Way {
    /// The cursors start apart.
    pub fn select(seats: Seats) -> Self {
        Self::Select(seats, [0, usize::MAX])
    }
}

/// Opens Duel's screens. It loads the cast when that is first needed.
#[derive(Default)]
pub struct Usher {
    cast: Option<Rc<Cast>>,
    duels_begun: u32,
}

impl Usher {
    pub(super) fn cast(&mut self, host: &Host) -> Result<Rc<Cast>> {
        Ok(match &self.cast {
            Some(cast) => cast.clone(),
            None => self.cast.insert(Cast::load(host)?.into()).clone(),
        })
    }

    pub(super) fn open(
        &mut self,
        way: Way,
        launch: &Launch,
        host: &mut Host,
        cues: &mut Vec<Cue>,
    ) -> Result<Screen> {
        let cast = self.cast(host)?;
        let music = if matches!(way, Way::Select(..)) { SELECTION_MUSIC } else { COMBAT_MUSIC };
        cues.push(Cue::Music(Music::Loop(host.load(music)?)));
        let (options, roster) = (&launch.duel, &cast.roster);
        let stage = options.named_stage(roster, &host.data)?;
        Ok(match way {
            Way::Select(seats, cursors) => {
                Screen::Selection(Box::new(Selection::new(cast, seats, cursors, host)?))
            }
            Way::Watch(duel) => Screen::DuelViewer(Box::new(Viewer::new(duel, &cast, host)?)),
            Way::Fight(seats, fighters) => {
                let fighters = fighters.or(options.named_fighters(roster, &host.data)?);
                self.duels_begun += 1;
                let seed = options
                    .seed
                    .as_ref()
                    .map_or_else(Seed::random, |seed| seed.numbered(self.duels_begun));
                let bout = Bout::new(roster, (fighters, stage), seats.players, seed);
                Screen::Combat(Box::new(Combat::new(
                    bout,
                    seats,
                    &cast,
                    (launch, self.duels_begun),
                    host,
                )?))
            }
        })
    }
}
