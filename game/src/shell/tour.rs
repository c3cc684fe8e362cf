//! Bots play each mode in turn, without end.

use super::{arena, duel, routes::Route, screen::Screen, starter::Start};
use crate::{duel::Chooser, engine::Ticks};
use duel_rules::Computer;

/// For how long each result is shown, and then the title.
const LINGER: Ticks = Ticks::from_seconds(3);

#[derive(Default)]
pub struct Tour {
    lingered: Ticks,
    /// From the title.
    onward: Option<Route>,
}

impl Tour {
    /// The way on, once it is time to go.
    pub(super) fn tick(&mut self, screen: &Screen) -> Option<Route> {
        let next_mode = match screen {
            Screen::Title(_) => None,
            Screen::Ending(_) => {
                let seats = duel::Seats::new([Chooser(Some(Computer::Search)); 2]);
                Some(Route::Duel(duel::Way::Fight(seats, None)))
            }
            Screen::Combat(combat) if combat.is_over() => Some(Route::Arena(arena::Way::Battle)),
            Screen::ArenaResult(_) => Some(Route::Start(Start::Main(None))),
            _ => return None,
        };
        self.lingered.count_up();
        if self.lingered < LINGER {
            return None;
        }
        self.lingered = Ticks::ZERO;
        match next_mode {
            Some(_) => {
                self.onward = next_mode;
                Some(Route::Title)
            }
            None => self.onward.take(),
        }
    }
}
