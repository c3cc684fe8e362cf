//! A duel in progress: the rules, the state, and the dice that nobody may see.

use crate::{
    Fighter, Preview, Roster, Round, Seat, Slot, Stage, State,
    combat::{Matchup, Rolls},
};
use dice::{Dice, Seed};

/// Two fighters on a stage. The same seed and choices always give the same rounds.
#[derive(Clone, Debug)]
pub struct Duel {
    /// All that a computer player is given, besides the state.
    pub(crate) matchup: Matchup,
    state: State,
    dice: Dice,
}

/// Why a round was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the duel is over")]
    Over,
    #[error("player {} cannot afford ability {}", seat.number(), slot.number())]
    TooCostly { seat: Seat, slot: Slot },
}

impl Duel {
    /// A duel before its first round. Both seats may have the same fighter.
    ///
    /// # Panics
    /// If `fighters` or `stage` are not indices into the roster's lists.
    pub fn new(roster: &Roster, fighters: [usize; 2], stage: usize, seed: &Seed) -> Self {
        let matchup = Matchup {
            rules: roster.rules,
            fighters: fighters.map(|index| roster.fighters[index].clone()),
            stage: roster.stages[stage].clone(),
        };
        Self { state: matchup.opening(), matchup, dice: seed.dice("duel") }
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn fighter(&self, seat: Seat) -> &Fighter {
        self.matchup.fighter(seat)
    }

    pub fn stage(&self) -> &Stage {
        &self.matchup.stage
    }

    /// Whether `seat` has the energy for `slot`.
    pub fn can_afford(&self, seat: Seat, slot: Slot) -> bool {
        self.matchup.can_afford(&self.state, seat, slot)
    }

    /// What each effect of an ability would do if it were used before the rival's.
    pub fn preview(&self, seat: Seat, slot: Slot) -> Vec<Preview> {
        self.matchup.preview(self.state, seat, slot)
    }

    /// The same for a fighter who is wounded and spent, so that what restores shows its worth.
    pub fn preview_in_need(&self, seat: Seat, slot: Slot) -> Vec<Preview> {
        let mut state = self.state;
        let actor = state.side_mut(seat);
        (actor.health, actor.energy) = (1, 0);
        self.matchup.preview(state, seat, slot)
    }

    /// Plays a round with both seats' choices. A refusal changes nothing, not even the dice.
    pub fn play(&mut self, choices: [Slot; 2]) -> Result<Round, Refusal> {
        if self.state.outcome.is_some() {
            return Err(Refusal::Over);
        }
        for (seat, slot) in Seat::BOTH.into_iter().zip(choices) {
            if !self.can_afford(seat, slot) {
                return Err(Refusal::TooCostly { seat, slot });
            }
        }
        let tossed = self.state.first.is_none();
        let acts = self.matchup.play::<true>(&mut self.state, choices, Rolls::new(&mut self.dice));
        Ok(Round { choices, first: acts[0].seat, tossed, acts, after: self.state })
    }
}
