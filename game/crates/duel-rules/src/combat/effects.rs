//! What each effect does to the state, and the limits that it stops at.
//!
//! Only whole numbers are used, so every machine agrees. The limits on the roster's numbers keep
//! every product here within a `u32`.

use super::{Luck, Matchup};
use crate::{Attribute, Class, Condition, Effect, Event, Seat, State};
use std::ops::RangeInclusive;

impl Matchup {
    #[inline]
    pub(super) fn apply(&self, state: &mut State, seat: Seat, effect: Effect, luck: Luck) -> Event {
        match effect {
            Effect::Damage { power, finishing } => {
                let damage = self.damage(state, seat, power, finishing, luck);
                let critical = luck.is_critical(state.side(seat).critical);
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
                let most = *self.limits(seat, attribute).end();
                let amount = give(state.side_mut(seat).attribute_mut(attribute), amount, most);
                Event::Raised { attribute, amount }
            }
            Effect::Lower { attribute, amount } => {
                let least = *self.limits(seat.rival(), attribute).start();
                let amount =
                    take(state.side_mut(seat.rival()).attribute_mut(attribute), amount, least);
                Event::Lowered { attribute, amount }
            }
        }
    }

    /// The damage that reaches the rival, before any shield.
    pub(super) fn damage(
        &self,
        state: &State,
        seat: Seat,
        power: u32,
        finishing: u32,
        luck: Luck,
    ) -> u32 {
        let (actor, rival) = (state.side(seat), state.side(seat.rival()));
        let power = power + finishing * (rival.max_health - rival.health) / rival.max_health;
        let plain = (actor.strength + actor.magic) * power / 100;
        let usual = plain * (100 + self.bonus_percent(state, seat)) / 100;
        let rolled = luck.spread(usual, self.rules.spread_percent);
        let critical = luck.is_critical(actor.critical);
        let damage = if critical { rolled * self.rules.critical_percent / 100 } else { rolled };
        damage.max(1)
    }

    /// What an assassin's lead and the stage's condition add.
    fn bonus_percent(&self, state: &State, seat: Seat) -> u32 {
        let (speed, rival_speed) = (state.side(seat).speed, state.side(seat.rival()).speed);
        let lead = speed.saturating_sub(rival_speed).min(self.rules.most_lead);
        let for_lead = match self.fighter(seat).class {
            Class::Assassin => lead * self.rules.percent_per_lead,
            Class::Warrior | Class::Mage | Class::Archer => 0,
        };
        let for_condition = match state.condition {
            Some(Condition::Heat) => self.stage.amount,
            Some(Condition::Wind) if speed < rival_speed => self.stage.amount,
            Some(Condition::Wind | Condition::Calm) | None => 0,
        };
        for_lead + for_condition
    }

    pub(super) fn limits(&self, seat: Seat, attribute: Attribute) -> RangeInclusive<u32> {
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
pub(super) fn take(value: &mut u32, amount: u32, least: u32) -> u32 {
    let taken = amount.min(value.saturating_sub(least));
    *value -= taken;
    taken
}
