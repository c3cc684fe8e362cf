//! What each effect does to the state, and the limits that it stops at.
//!
//! Only whole numbers are used, so every machine agrees. The limits on the roster's numbers keep
//! every product here within a `u32`.

use super::{Luck, Matchup};
use crate::{Ailment, Attribute, Clash, Class, Condition, Effect, Event, Lasting, Seat, State};
use std::ops::RangeInclusive;

const MOST_POISON: u32 = 999;

impl Matchup {
    #[inline]
    pub(super) fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        effect: Effect,
        (clash, luck): (Clash, Luck),
    ) -> Event {
        match effect {
            Effect::Damage { power, finishing } => {
                let damage = self.damage(state, seat, (power, finishing), (clash, luck));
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
            Effect::Poison { amount, rounds } => {
                let poison = &mut state.side_mut(seat.rival()).poison;
                *poison = Lasting {
                    amount: MOST_POISON.min(poison.amount + amount),
                    rounds: poison.rounds.max(rounds),
                };
                Event::Afflicted { ailment: Ailment::Poison, rounds: poison.rounds }
            }
            Effect::Burn { amount, rounds } => {
                let burning = &mut state.side_mut(seat.rival()).burning;
                *burning = Lasting {
                    amount: burning.amount.max(amount),
                    rounds: burning.rounds.max(rounds),
                };
                Event::Afflicted { ailment: Ailment::Burning, rounds: burning.rounds }
            }
            Effect::Chill { rounds } => {
                prolong(&mut state.side_mut(seat.rival()).chill, Ailment::Chill, rounds)
            }
            Effect::Seal { slot, rounds } => prolong(
                &mut state.side_mut(seat.rival()).sealed[slot.index()],
                Ailment::Sealed,
                rounds,
            ),
        }
    }

    /// The damage that reaches the rival, before any shield.
    pub(super) fn damage(
        &self,
        state: &State,
        seat: Seat,
        (power, finishing): (u32, u32),
        (clash, luck): (Clash, Luck),
    ) -> u32 {
        let (actor, rival) = (state.side(seat), state.side(seat.rival()));
        let power = power + finishing * (rival.max_health - rival.health) / rival.max_health;
        let plain = (actor.strength + actor.magic) * power / 100;
        let usual =
            plain * (100 + self.bonus_percent(state, seat) + self.rules.bonus_for(clash)) / 100;
        let rolled = luck.spread(usual, self.rules.spread_percent);
        (rolled * luck.percent(actor.critical, self.rules.critical_percent) / 100).max(1)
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

fn prolong(left: &mut u8, ailment: Ailment, rounds: u8) -> Event {
    *left = rounds.max(*left);
    Event::Afflicted { ailment, rounds: *left }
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
