//! The rules of a round, as a function of the state, the choices and the rolls.
//!
//! Real duels and the computer's imagined ones run the same code. It rolls no dice, as the
//! caller brings the [`Rolls`], and it allocates only for an account of the acts.

mod effects;
mod preview;
mod rolls;

use crate::{
    Act, Attribute, Class, Condition, Event, Fighter, Outcome, Seat, Side, Slot, Stage, State,
    rules::Rules,
};
pub use preview::Preview;
use rolls::Luck;
pub(crate) use rolls::Rolls;
use std::cmp::Ordering;

/// Everything about a duel that stays the same.
#[derive(Clone, Debug)]
pub(crate) struct Matchup {
    pub rules: Rules,
    pub fighters: [Fighter; 2],
    pub stage: Stage,
}

impl Matchup {
    pub fn fighter(&self, seat: Seat) -> &Fighter {
        &self.fighters[seat.index()]
    }

    /// The state before the first round.
    pub fn opening(&self) -> State {
        let sides = Seat::BOTH.map(|seat| self.fresh_side(seat));
        State {
            round: 0,
            sides,
            condition: self.stage.condition_after(0),
            coming: self.stage.condition_after(1),
            first: faster(&sides),
            outcome: None,
        }
    }

    pub fn can_afford(&self, state: &State, seat: Seat, slot: Slot) -> bool {
        self.fighter(seat).ability(slot).cost <= state.side(seat).energy
    }

    /// Never empty, because the first slot is free.
    pub fn affordable(&self, state: &State, seat: Seat) -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter().filter(move |&slot| self.can_afford(state, seat, slot))
    }

    /// Plays one round of a duel that is not over. Both `choices` must be affordable.
    /// Unless `LOGGED`, it returns no acts, and the compiler removes the making of events.
    pub fn play<const LOGGED: bool>(
        &self,
        state: &mut State,
        choices: [Slot; 2],
        rolls: Rolls,
    ) -> Vec<Act> {
        let mut acts = Vec::new();
        let first = state.first.unwrap_or(rolls.toss);
        for seat in [first, first.rival()] {
            let (slot, luck) = (choices[seat.index()], rolls.luck[seat.index()]);
            let mut events = Vec::new();
            self.act(state, seat, slot, luck, |event| events.extend(LOGGED.then_some(event)));
            if LOGGED {
                acts.push(Act { seat, slot, events, after: *state });
            }
            if state.outcome.is_some() {
                state.round += 1;
                return acts;
            }
        }
        self.recover(state);
        self.turn_to_next_round(state);
        acts
    }

    fn fresh_side(&self, seat: Seat) -> Side {
        let fighter = self.fighter(seat);
        let only_for = |class, amount| if fighter.class == class { amount } else { 0 };
        Side {
            health: fighter.health,
            max_health: fighter.health,
            energy: fighter.energy,
            max_energy: fighter.energy,
            strength: fighter.strength,
            speed: fighter.speed,
            shield: only_for(Class::Warrior, self.rules.warrior_shield),
            magic: only_for(Class::Mage, self.rules.mage_magic),
            critical: only_for(Class::Archer, self.rules.archer_critical),
        }
    }

    fn act(
        &self,
        state: &mut State,
        seat: Seat,
        slot: Slot,
        luck: Luck,
        mut log: impl FnMut(Event),
    ) {
        let ability = self.fighter(seat).ability(slot);
        // Measured first, so that magic stored by this act is whole for the next.
        let drain = (state.side(seat).magic * self.rules.drain_percent).div_ceil(100);
        state.side_mut(seat).energy -= ability.cost;
        for &effect in &ability.effects {
            log(self.apply(state, seat, effect, luck));
        }
        state.side_mut(seat).magic -= drain;
        if state.side(seat.rival()).health == 0 {
            state.outcome = Some(Outcome::Won(seat));
        }
    }

    fn recover(&self, state: &mut State) {
        let calm = if state.condition == Some(Condition::Calm) { self.stage.amount } else { 0 };
        for seat in Seat::BOTH {
            let side = state.side_mut(seat);
            side.energy = side.max_energy.min(side.energy + self.rules.energy_per_round + calm);
            if self.fighter(seat).class == Class::Assassin {
                let least = *self.limits(seat, Attribute::Speed).start();
                effects::take(&mut side.speed, self.rules.speed_fade, least);
            }
        }
    }

    fn turn_to_next_round(&self, state: &mut State) {
        state.round += 1;
        state.condition = state.coming;
        state.coming = self.stage.condition_after(state.round + 1);
        state.first = faster(&state.sides);
        if state.round >= self.rules.last_round {
            state.outcome = Some(Outcome::Draw);
        }
    }
}

fn faster([one, two]: &[Side; 2]) -> Option<Seat> {
    match one.speed.cmp(&two.speed) {
        Ordering::Greater => Some(Seat::One),
        Ordering::Less => Some(Seat::Two),
        Ordering::Equal => None,
    }
}
