//! Duel's screens.

mod combat;
mod music_keys;
pub mod rules_page;
mod seats;
mod selection;
mod viewer;

use super::{Launch, screen::Screen};
use crate::{
    duel::{COMBAT_MUSIC, DuelAssets, DuelSession, Recording, SELECTION_MUSIC},
    engine::{
        Result, Runtime,
        audio::{Cue, Music},
    },
};
pub use combat::Combat;
use dice::Seed;
pub use music_keys::MusicKeys;
pub use seats::Seats;
pub use selection::Selection;
use std::rc::Rc;
pub use viewer::Viewer;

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
    assets: Option<Rc<DuelAssets>>,
    duels_begun: u32,
}

impl Usher {
    pub(super) fn cast(&mut self, runtime: &Runtime) -> Result<Rc<DuelAssets>> {
        Ok(match &self.assets {
            Some(assets) => assets.clone(),
            None => self.assets.insert(DuelAssets::load(runtime)?.into()).clone(),
        })
    }

    pub(super) fn open(
        &mut self,
        way: Way,
        launch: &Launch,
        runtime: &mut Runtime,
        cues: &mut Vec<Cue>,
    ) -> Result<Screen> {
        let assets = self.cast(runtime)?;
        let music = if matches!(way, Way::Select(..)) { SELECTION_MUSIC } else { COMBAT_MUSIC };
        cues.push(Cue::Music(Music::Loop(runtime.load(music)?)));
        let (options, roster) = (&launch.duel, &assets.roster);
        let stage = options.named_stage(roster, &runtime.data)?;
        Ok(match way {
            Way::Select(seats, cursors) => {
                Screen::Selection(Box::new(Selection::new(assets, seats, cursors, runtime)?))
            }
            Way::Watch(duel) => Screen::DuelViewer(Box::new(Viewer::new(duel, &assets, runtime)?)),
            Way::Fight(seats, fighters) => {
                let fighters = fighters.or(options.named_fighters(roster, &runtime.data)?);
                self.duels_begun += 1;
                let seed = options
                    .seed
                    .as_ref()
                    .map_or_else(Seed::random, |seed| seed.numbered(self.duels_begun));
                let session = DuelSession::new(roster, (fighters, stage), seats.players, seed);
                Screen::Combat(Box::new(Combat::new(
                    session,
                    seats,
                    &assets,
                    (launch, self.duels_begun),
                    runtime,
                )?))
            }
        })
    }
}
