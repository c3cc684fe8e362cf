//! The rules of a round, as a function of the state, the choices and the rolls.
//!
//! Real duels and the computer's imagined ones run the same code. It rolls no dice, as the
//! caller brings the [`Rolls`], and it allocates only for an account of the acts.

mod ailments;
mod clash;
mod effects;
mod preview;
mod rolls;

use crate::{
    Act, Attribute, Clash, Class, Condition, Effect, Event, Fighter, Harm, Kind, Obstacle, Outcome,
    Seat, Side, Slot, Stage, State, rules::Rules,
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
    /// By seat and slot, since a search asks for them in every round.
    kinds: [[Option<Kind>; 4]; 2],
}

impl Matchup {
    pub fn new(rules: Rules, fighters: [Fighter; 2], stage: Stage) -> Self {
        let kinds = fighters.each_ref().map(|it| it.abilities.each_ref().map(crate::Ability::kind));
        Self { rules, fighters, stage, kinds }
    }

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

    pub fn obstacle(&self, state: &State, seat: Seat, slot: Slot) -> Option<Obstacle> {
        self.fighter(seat).obstacle(state.side(seat), slot)
    }

    /// Never empty.
    pub fn usable(&self, state: &State, seat: Seat) -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter().filter(move |&slot| self.obstacle(state, seat, slot).is_none())
    }

    /// What the charged blow of `seat` will deal on average, if it has one.
    pub fn threat(&self, state: &State, seat: Seat) -> u32 {
        let effects = state
            .side(seat)
            .charging
            .iter()
            .flat_map(|&slot| &self.fighter(seat).ability(slot).effects);
        let luck = Rolls::average(seat).luck[0];
        let dealt = |effect: &Effect| match *effect {
            Effect::Damage { power, finishing } => {
                self.damage(state, seat, (power, finishing), (Clash::Plain, luck))
            }
            _ => 0,
        };
        effects.map(dealt).sum()
    }

    /// Who acts first with these choices, unless a coin decides. A stance waits for what it is to stop.
    pub fn first(&self, state: &State, choices: [Slot; 2]) -> Option<Seat> {
        match self.plans(state, choices).map(clash::Plan::is_stance) {
            [true, false] => Some(Seat::Two),
            [false, true] => Some(Seat::One),
            // Neither does anything, so no coin is needed.
            [true, true] => state.first.or(Some(Seat::One)),
            [false, false] => state.first,
        }
    }

    /// Plays one round of a duel that is not over. Both `choices` must be usable.
    /// Unless `LOGGED`, it returns no account, and the compiler removes the making of one.
    pub fn play<const LOGGED: bool>(
        &self,
        state: &mut State,
        choices: [Slot; 2],
        rolls: Rolls,
    ) -> (Vec<Harm>, Vec<Act>) {
        let (mut harms, mut acts) = (Vec::new(), Vec::new());
        let (plans, first) =
            (self.plans(state, choices), self.first(state, choices).unwrap_or(rolls.toss));
        for seat in Seat::BOTH {
            ailments::begin_round(
                state,
                seat,
                plans[seat.index()].is_stance(),
                |ailment, amount, after| {
                    if LOGGED {
                        harms.push(Harm { seat, ailment, amount, after: *after });
                    }
                },
            );
        }
        for seat in [first, first.rival()] {
            let (slot, luck) = (choices[seat.index()], rolls.luck[seat.index()]);
            let clash = plans[seat.index()].meet(plans[seat.rival().index()], seat == first);
            let mut events = Vec::new();
            self.act(state, (seat, slot), (clash, luck), |event| {
                events.extend(LOGGED.then_some(event))
            });
            if LOGGED {
                acts.push(Act { seat, slot, clash, events, after: *state });
            }
            if state.outcome.is_some() {
                state.round += 1;
                return (harms, acts);
            }
        }
        self.recover(state);
        self.turn_to_next_round(state);
        (harms, acts)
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
            poison: Default::default(),
            burning: Default::default(),
            chill: 0,
            sealed: [0; 4],
            resting: [0; 4],
            charging: None,
        }
    }

    fn act(
        &self,
        state: &mut State,
        (seat, slot): (Seat, Slot),
        (clash, luck): (Clash, Luck),
        mut log: impl FnMut(Event),
    ) {
        let ability = self.fighter(seat).ability(slot);
        let actor = state.side_mut(seat);
        // A charged blow was paid for when it was gathered.
        if actor.charging.is_none() {
            actor.energy -= ability.cost;
        }
        actor.charging = (clash == Clash::Gathered).then_some(slot);
        actor.resting[slot.index()] = ability.rest;
        if !clash.has_effects() {
            return;
        }
        // Measured first, so that magic stored by this act is whole for the next.
        let drain = (actor.magic * self.rules.drain_percent).div_ceil(100);
        for &effect in &ability.effects {
            log(self.apply(state, seat, effect, (clash, luck)));
        }
        state.side_mut(seat).magic -= drain;
        if clash == Clash::Punished {
            state.side_mut(seat.rival()).charging = None;
        }
        if state.side(seat.rival()).health == 0 {
            state.outcome = Some(Outcome::Won(seat));
        }
    }

    fn recover(&self, state: &mut State) {
        let calm = if state.condition == Some(Condition::Calm) { self.stage.amount } else { 0 };
        for seat in Seat::BOTH {
            let side = state.side_mut(seat);
            if side.chill == 0 {
                side.energy = side.max_energy.min(side.energy + self.rules.energy_per_round + calm);
            }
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
    let pace = |side: &Side| (side.chill == 0, side.speed);
    match pace(one).cmp(&pace(two)) {
        Ordering::Greater => Some(Seat::One),
        Ordering::Less => Some(Seat::Two),
        Ordering::Equal => None,
    }
}
