//! When ticks are due. A picture follows only a tick, so this also caps the frame rate where vsync
//! does nothing.

use ticks::Ticks;
use web_time::Instant;

/// After a stall the game catches up by this many ticks at most, so it never runs on unseen.
const MOST_AT_ONCE: u32 = 5;

pub struct TickTimer {
    pub next: Instant,
}

impl TickTimer {
    /// How many ticks to play now.
    pub fn take_due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.next) else { return 0 };
        let due = late.as_nanos() / Ticks::PERIOD.as_nanos() + 1;
        if due > MOST_AT_ONCE.into() {
            self.next = now + Ticks::PERIOD;
            return MOST_AT_ONCE;
        }
        self.next += Ticks::PERIOD * due as u32;
        due as u32
    }
}

#[cfg(test)]
mod tests {
    use super::{TickTimer, *};
    use std::time::{Duration, Instant};

    #[test]
    fn a_second_has_sixty_ticks_however_often_the_loop_comes_round() {
        for step in [1, 7, 33, 50] {
            let start = Instant::now();
            let mut timer = TickTimer { next: start };
            let moments = (0..990).step_by(step).chain([990]);
            let ticks: u32 =
                moments.map(|at| timer.take_due(start + Duration::from_millis(at))).sum();
            assert_eq!(ticks, 60);
        }
    }

    #[test]
    fn a_stall_is_made_up_by_five_ticks_and_then_forgotten() {
        let start = Instant::now();
        let (mut timer, later) = (TickTimer { next: start }, start + Duration::from_secs(9));
        let due = [later, later, later + Ticks::PERIOD].map(|now| timer.take_due(now));
        assert_eq!(due, [5, 0, 1]);
    }
}
