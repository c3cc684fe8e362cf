//! Everything about a duel that changes. It is `Copy`, so that a search can try futures cheaply.

use crate::{Attribute, Condition, Seat, Slot};
use serde::{Deserialize, Serialize};

/// A duel at one moment. Both players may know all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// How many rounds have been played: 0 at the start.
    pub round: u32,
    /// The fighters, by [`Seat::index`].
    pub sides: [Side; 2],
    /// The condition in the round that is being chosen.
    pub condition: Option<Condition>,
    /// The condition in the round after that one. It differs from `condition` before a change.
    pub coming: Option<Condition>,
    /// Who will act first, or `None` if a coin will be tossed.
    pub first: Option<Seat>,
    /// `None` while the duel goes on.
    pub outcome: Option<Outcome>,
}

impl State {
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }

    pub(crate) fn side_mut(&mut self, seat: Seat) -> &mut Side {
        &mut self.sides[seat.index()]
    }
}

/// One fighter at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// At 0 the fighter has lost.
    pub health: u32,
    /// Healing stops here.
    pub max_health: u32,
    /// Pays for abilities.
    pub energy: u32,
    /// Energy regained beyond this is lost.
    pub max_energy: u32,
    pub strength: u32,
    pub speed: u32,
    pub shield: u32,
    pub magic: u32,
    pub critical: u32,
    #[serde(default)]
    pub poison: Lasting,
    #[serde(default)]
    pub burning: Lasting,
    /// The rounds that are left of it.
    #[serde(default)]
    pub chill: u8,
    /// By [`Slot::index`], for how many more rounds each ability is sealed.
    #[serde(default)]
    pub sealed: [u8; 4],
    /// And for how many each rests.
    #[serde(default)]
    pub resting: [u8; 4],
    /// The charged blow that it must now release.
    #[serde(default)]
    pub charging: Option<Slot>,
}

/// Harm that comes in each of some rounds. Both are 0 while there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lasting {
    pub amount: u32,
    pub rounds: u8,
}

impl Lasting {
    pub(crate) fn total(self) -> u32 {
        self.amount * u32::from(self.rounds)
    }
}

impl Side {
    pub(crate) fn attribute_mut(&mut self, attribute: Attribute) -> &mut u32 {
        match attribute {
            Attribute::Strength => &mut self.strength,
            Attribute::Speed => &mut self.speed,
            Attribute::Shield => &mut self.shield,
            Attribute::Magic => &mut self.magic,
            Attribute::Critical => &mut self.critical,
        }
    }

    /// The damage that would bring this fighter down.
    pub(crate) fn endurance(&self) -> u32 {
        self.health + self.shield
    }
}

/// How a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// This seat's rival fell.
    Won(Seat),
    /// Both stood after the last round.
    Draw,
}
