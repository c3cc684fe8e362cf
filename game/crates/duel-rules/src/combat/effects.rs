//! What each effect does to the state, and the limits that it stops at.

use super::{Luck, Matchup, damage::Blow};
use crate::{Attribute, Effect, Event, Seat, State};
use std::ops::RangeInclusive;

impl Matchup {
    #[inline]
    pub(super) fn apply(&self, state: &mut State, seat: Seat, effect: Effect, luck: Luck) -> Event {
        match effect {
            Effect::Damage { power, finishing } => {
                let Blow { damage, critical } = self.blow(state, seat, power, finishing, luck);
                let rival = state.side_mut(seat.rival());
                let blocked = take(&mut rival.shield, damage, 0);
                let amount = take(&mut rival.health, damage - blocked, 0);
                Event::Damaged { amount, blocked, critical }
            }
            Effect::Heal { amount } => {
                let actor = state.side_mut(seat);
                Event::Healed { amount: give(&mut actor.health, amount, actor.max_health) }
            }
            Effect::Energy { amount } => {
                let actor = state.side_mut(seat);
                Event::Energized { amount: give(&mut actor.energy, amount, actor.max_energy) }
            }
            Effect::Raise { attribute, amount } => {
                Event::Raised { attribute, amount: self.raise(state, seat, attribute, amount) }
            }
            Effect::Lower { attribute, amount } => {
                let amount = self.lower(state, seat.rival(), attribute, amount);
                Event::Lowered { attribute, amount }
            }
        }
    }

    fn raise(&self, state: &mut State, seat: Seat, attribute: Attribute, amount: u32) -> u32 {
        let most = *self.limits(seat, attribute).end();
        give(state.side_mut(seat).attribute_mut(attribute), amount, most)
    }

    pub(super) fn lower(
        &self,
        state: &mut State,
        seat: Seat,
        attribute: Attribute,
        amount: u32,
    ) -> u32 {
        let least = *self.limits(seat, attribute).start();
        take(state.side_mut(seat).attribute_mut(attribute), amount, least)
    }

    fn limits(&self, seat: Seat, attribute: Attribute) -> RangeInclusive<u32> {
        let rules = &self.rules;
        let around = |usual| usual * rules.least_percent / 100..=usual * rules.most_percent / 100;
        match attribute {
            Attribute::Strength => around(self.fighter(seat).strength),
            Attribute::Speed => around(self.fighter(seat).speed),
            Attribute::Shield => 0..=rules.most_shield,
            Attribute::Magic => 0..=rules.most_magic,
            Attribute::Critical => 0..=100,
        }
    }
}

/// Adds as much of `amount` as fits under `most`, and returns that.
fn give(value: &mut u32, amount: u32, most: u32) -> u32 {
    let given = amount.min(most.saturating_sub(*value));
    *value += given;
    given
}

/// Removes as much of `amount` as there is above `least`, and returns that.
fn take(value: &mut u32, amount: u32, least: u32) -> u32 {
    let taken = amount.min(value.saturating_sub(least));
    *value -= taken;
    taken
}
