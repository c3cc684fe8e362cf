//! Poison, which hurts once a second after the hit that brought it.

use super::{Hit, Who, World};
use crate::prelude::*;

const BETWEEN_DOSES: Ticks = Ticks::from_seconds(1);

#[derive(Clone, Copy, Debug)]
pub struct Poison {
    by: Who,
    per_second: u32,
    next_at: Ticks,
    until: Ticks,
}

impl World {
    /// A body has one poison at a time. A new one takes its place unless it is weaker.
    pub(super) fn poison(&mut self, who: Who, by: Who, item: ItemFacts) {
        let ItemFacts { power: per_second, lasts, .. } = item;
        let (now, poison) = (self.now, &mut self.figure_mut(who).poison);
        if poison.is_none_or(|old| old.per_second <= per_second) {
            let next_at = poison.map_or(now + BETWEEN_DOSES, |old| old.next_at);
            *poison = Some(Poison { by, per_second, next_at, until: now + lasts });
        }
    }

    pub(super) fn run_poison(&mut self, who: Who) {
        let (now, figure) = (self.now, self.figure_mut(who));
        let Some(poison) = figure.poison.filter(|poison| now >= poison.next_at) else { return };
        let next_at = now + BETWEEN_DOSES;
        figure.poison = (next_at <= poison.until).then_some(Poison { next_at, ..poison });
        let dose = Hit { by_poison: true, ..Hit::plain(poison.by, poison.per_second) };
        self.hurt(who, dose, dose.amount);
    }
}
