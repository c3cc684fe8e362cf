//! Bots play each mode in turn, without end.

use super::{Route, Screen, arena, duel, starter::Start};
use crate::{duel::Contender, platform::Ticks};
use duel_rules::Computer;

/// For how long each result is shown.
const LINGER: Ticks = Ticks::from_seconds(4);

#[derive(Default)]
pub struct Tour {
    lingered: Ticks,
}

impl Tour {
    /// The way to the next mode, once it is time to go.
    pub(super) fn tick(&mut self, screen: &Screen) -> Option<Route> {
        let next = match screen {
            Screen::Ending(_) => {
                let seats = duel::Seats::new([Contender(Some(Computer::Search)); 2]);
                Route::Duel(duel::Way::Fight(seats, None))
            }
            Screen::Combat(combat) if combat.is_over() => Route::Arena(arena::Way::Battle),
            Screen::ArenaResult(_) => Route::Start(Start::Main(None)),
            _ => return None,
        };
        self.lingered.count_up();
        (self.lingered == LINGER).then(|| {
            self.lingered = Ticks::ZERO;
            next
        })
    }
}
