//! When ticks are due, and the frames between them. This also caps the frame rate where vsync does
//! nothing.

use std::time::Duration;
use web_time::Instant;

/// After a stall the game catches up by this many ticks at most, so it never runs on unseen.
const MOST_AT_ONCE: u32 = 5;

pub struct Timer {
    period: Duration,
    pub next: Instant,
}

impl Timer {
    /// It is due at `start`, and then once in each `period`.
    pub fn new(period: Duration, start: Instant) -> Self {
        Self { period, next: start }
    }

    /// How much of the way to the next time has gone, from 0 to 1.
    pub fn share(&self, now: Instant) -> f32 {
        (1.0 - self.next.saturating_duration_since(now).div_duration_f32(self.period)).max(0.0)
    }

    /// How many times it has come due.
    pub fn take_due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.next) else { return 0 };
        let due = late.as_nanos() / self.period.as_nanos() + 1;
        if due > MOST_AT_ONCE.into() {
            self.next = now + self.period;
            return MOST_AT_ONCE;
        }
        self.next += self.period * due as u32;
        due as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ticks::Ticks;

    #[test]
    fn on_a_display_of_144_hertz_each_frame_is_the_same_way_further_on() {
        let (start, frame) = (Instant::now(), Duration::from_secs(1) / 144);
        let (mut timer, mut ticks) = (Timer::new(Ticks::PERIOD, start), 0);
        for count in 0..144 {
            ticks += timer.take_due(start + frame * count);
            let way = (ticks - 1) as f32 + timer.share(start + frame * count);
            assert!((way - count as f32 * 60.0 / 144.0).abs() < 0.01, "{count}: {way}");
        }
    }

    #[test]
    fn a_second_has_sixty_ticks_however_often_the_loop_comes_round() {
        for step in [1, 7, 33, 50] {
            let start = Instant::now();
            let mut timer = Timer::new(Ticks::PERIOD, start);
            let moments = (0..990).step_by(step).chain([990]);
            let ticks: u32 =
                moments.map(|at| timer.take_due(start + Duration::from_millis(at))).sum();
            assert_eq!(ticks, 60);
        }
    }

    #[test]
    fn a_stall_is_made_up_by_five_ticks_and_then_forgotten() {
        let start = Instant::now();
        let (mut timer, later) = (Timer::new(Ticks::PERIOD, start), start + Duration::from_secs(9));
        let due = [later, later, later + Ticks::PERIOD].map(|now| timer.take_due(now));
        assert_eq!(due, [5, 0, 1]);
    }
}
