//! Abilities, and the few effects that they are made of.

use crate::{Kind, Slot};
use serde::{Deserialize, Serialize};

/// Something that a fighter can do in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ability {
    /// Unique among its owner's abilities.
    pub id: String,
    pub name: Words,
    /// As it is written. [`kind`](Self::kind) has what it counts as.
    #[serde(default, rename = "kind")]
    pub named_kind: Option<Kind>,
    /// For so many rounds after its use, it cannot be chosen.
    #[serde(default)]
    pub rest: u8,
    /// The energy that it takes.
    pub cost: u32,
    /// One or two, which happen in this order.
    pub effects: Vec<Effect>,
}

impl Ability {
    /// Without a named one, an attack is a strike, and anything else is neither open nor a stance.
    pub fn kind(&self) -> Option<Kind> {
        self.named_kind.or(self.is_attack().then_some(Kind::Strike))
    }

    /// Whether it deals damage.
    pub fn is_attack(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Damage { .. }))
    }
}

/// One thing that an ability does. An `amount` is the most that it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Effect {
    /// Hurts the rival.
    Damage {
        /// The percentage of the actor's strength and magic that is dealt.
        power: u32,
        /// More power, in proportion to the health that the rival has lost: half of it at half.
        finishing: u32,
    },
    /// Restores the actor's health.
    Heal { amount: u32 },
    /// Restores the actor's energy.
    Energy { amount: u32 },
    /// Raises an attribute of the actor.
    Raise { attribute: Attribute, amount: u32 },
    /// Lowers an attribute of the rival.
    Lower { attribute: Attribute, amount: u32 },
    /// Adds to the rival's poison, and starts its rounds again.
    Poison { amount: u32, rounds: u8 },
    /// Sets the rival burning.
    Burn { amount: u32, rounds: u8 },
    /// Chills the rival.
    Chill { rounds: u8 },
    /// Seals one of the rival's abilities, which is never the first.
    Seal { slot: Slot, rounds: u8 },
}

/// A state that lasts for some rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ailment {
    /// Takes health as each round begins, past any shield.
    Poison,
    /// The same, but taking a stance puts it out.
    Burning,
    /// The fighter acts last, and regains no energy.
    Chill,
    /// An ability cannot be chosen.
    Sealed,
}

/// A number of a [`Side`](crate::Side) that abilities can raise and lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attribute {
    /// Damage is a percentage of it.
    Strength,
    /// The faster fighter acts first.
    Speed,
    /// Takes damage before health does.
    Shield,
    /// Adds to strength, and drains with each action.
    Magic,
    /// The chance in a hundred that an attack is critical.
    Critical,
}

/// A name in each language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub en: String,
    pub es: String,
}
