//! What beats what. Strikes beat what is open, that beats stances, and stances beat strikes.

use serde::{Deserialize, Serialize};
use strum_macros::AsRefStr;

/// An ability's part in the guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, AsRefStr)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A plain blow. It hits an open rival harder, and cuts short what that has yet to do.
    Strike,
    /// An open blow that only a guard stops.
    Feint,
    /// An open blow that only evading stops.
    Break,
    /// Open while it gathers for a round. In the next it lands, and no stance stops it.
    Charged,
    /// Open, and no blow: a stance is wasted on it.
    Support,
    Guard,
    Counter,
    Evade,
}

impl Kind {
    pub const ALL: [Self; 8] = {
        use Kind::*;
        [Strike, Feint, Break, Charged, Support, Guard, Counter, Evade]
    };

    /// A stance holds from the moment that the choices are shown. Its effects happen only if it
    /// stops a strike.
    pub fn is_stance(self) -> bool {
        matches!(self, Self::Guard | Self::Counter | Self::Evade)
    }

    pub fn is_blow(self) -> bool {
        matches!(self, Self::Strike | Self::Feint | Self::Break | Self::Charged)
    }

    /// Whether a strike punishes it.
    pub fn is_open(self) -> bool {
        self != Self::Strike && !self.is_stance()
    }

    pub fn stops(self, blow: Self) -> bool {
        match blow {
            Self::Strike => self.is_stance(),
            Self::Feint => self == Self::Guard,
            Self::Break => self == Self::Evade,
            _ => false,
        }
    }
}

/// What came of an act, given the rival's choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clash {
    /// Its effects happened as they are written.
    #[default]
    Plain,
    /// A strike met an open rival, and hit harder.
    Punished,
    /// A blow went through a stance, and hit harder.
    Pierced,
    /// A stance stopped a strike, and its effects happened.
    Answered,
    /// A stance stopped a feint or a break, and did no more.
    Held,
    /// A blow met a stance that stops it.
    Stopped,
    /// A strike came first.
    CutShort,
    /// A stance stopped nothing.
    Wasted,
    /// A charged blow will land in the next round.
    Gathered,
}

impl Clash {
    /// Whether its actor guessed right.
    pub fn is_won(self) -> bool {
        matches!(self, Self::Punished | Self::Pierced | Self::Answered)
    }

    pub(crate) fn has_effects(self) -> bool {
        self == Self::Plain || self.is_won()
    }
}
