//! Abilities, and the few effects that they are made of.

use serde::{Deserialize, Serialize};

/// Something that a fighter can do in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ability {
    /// Unique among its owner's abilities.
    pub id: String,
    pub name: Words,
    /// The energy that it takes.
    pub cost: u32,
    /// One or two, which happen in this order.
    pub effects: Vec<Effect>,
}

impl Ability {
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
