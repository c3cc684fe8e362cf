//! An ability's effects as numbers for a player who is choosing.

use super::{Luck, Matchup};
use crate::{Attribute, Effect, Seat, Slot, State};

/// What an [`Effect`] is worth now. Amounts are whole, even if a bar has no room for them yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preview {
    /// Damage to the rival's shield and health, with every bonus but a critical hit.
    Damage {
        /// With the worst roll.
        least: u32,
        /// With the best roll.
        most: u32,
    },
    /// Health for the actor.
    Heal {
        /// How much.
        amount: u32,
    },
    /// Energy for the actor.
    Energy {
        /// How much.
        amount: u32,
    },
    /// A rise in an attribute of the actor.
    Raise {
        /// Which one.
        attribute: Attribute,
        /// By how much.
        amount: u32,
    },
    /// A fall in an attribute of the rival.
    Lower {
        /// Which one.
        attribute: Attribute,
        /// By how much.
        amount: u32,
    },
}

impl Matchup {
    pub fn preview(&self, mut state: State, seat: Seat, slot: Slot) -> Vec<Preview> {
        let mut previews = Vec::new();
        for &effect in &self.fighter(seat).ability(slot).effects {
            previews.push(match effect {
                Effect::Damage { power, finishing } => {
                    let with = |luck| self.blow(&state, seat, power, finishing, luck).damage;
                    Preview::Damage { least: with(Luck::WEAKEST), most: with(Luck::STRONGEST) }
                }
                Effect::Heal { amount } => Preview::Heal { amount },
                Effect::Energy { amount } => Preview::Energy { amount },
                Effect::Raise { attribute, amount } => Preview::Raise { attribute, amount },
                Effect::Lower { attribute, amount } => Preview::Lower { attribute, amount },
            });
            // The first effect may change what the second is worth.
            self.apply(&mut state, seat, effect, Luck::WEAKEST);
        }
        previews
    }
}
