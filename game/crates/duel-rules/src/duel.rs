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
    /// What each seat could choose and chose in each round so far, which both have seen.
    pub(crate) history: Vec<[Choice; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub slot: Slot,
    /// By [`Slot::index`].
    pub usable: [bool; 4],
}

/// Why an ability cannot be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Another must be released.
    Charging,
    Sealed,
    Resting,
    TooCostly,
}

impl Obstacle {
    fn words(self) -> &'static str {
        match self {
            Self::Charging => "must release a charged blow, and not use",
            Self::Sealed => "must wait out the seal on",
            Self::Resting => "must rest",
            Self::TooCostly => "cannot afford",
        }
    }
}

/// Why a round was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the duel is over")]
    Over,
    #[error("player {} {} ability {}", seat.number(), obstacle.words(), slot.number())]
    Unusable { seat: Seat, slot: Slot, obstacle: Obstacle },
}

impl Duel {
    /// A duel before its first round. Both seats may have the same fighter.
    ///
    /// # Panics
    /// If `fighters` or `stage` are not indices into the roster's lists.
    pub fn new(roster: &Roster, fighters: [usize; 2], stage: usize, seed: &Seed) -> Self {
        let fighters = fighters.map(|index| roster.fighters[index].clone());
        let matchup = Matchup::new(roster.rules, fighters, roster.stages[stage].clone());
        Self { state: matchup.opening(), matchup, dice: seed.dice("duel"), history: Vec::new() }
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

    /// What keeps `seat` from choosing `slot` now.
    pub fn obstacle(&self, seat: Seat, slot: Slot) -> Option<Obstacle> {
        self.matchup.obstacle(&self.state, seat, slot)
    }

    /// The abilities that `seat` can choose now. There is always one.
    pub fn usable(&self, seat: Seat) -> impl Iterator<Item = Slot> {
        self.matchup.usable(&self.state, seat)
    }

    /// The next round is rolled with other dice, such as those that both players have made together.
    pub fn change_dice(&mut self, dice: Dice) {
        self.dice = dice;
    }

    /// What each effect of an ability would do if it came first and met no stance or opening.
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
            if let Some(obstacle) = self.obstacle(seat, slot) {
                return Err(Refusal::Unusable { seat, slot, obstacle });
            }
        }
        self.history.push(Seat::BOTH.map(|seat| Choice {
            slot: choices[seat.index()],
            usable: Slot::ALL.map(|slot| self.obstacle(seat, slot).is_none()),
        }));
        let tossed = self.matchup.first(&self.state, choices).is_none();
        let (harms, acts) =
            self.matchup.play::<true>(&mut self.state, choices, Rolls::new(&mut self.dice));
        Ok(Round { choices, first: acts[0].seat, tossed, harms, acts, after: self.state })
    }
}
