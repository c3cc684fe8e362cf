//! An ability's effects as numbers for a player who is choosing.

use super::{Luck, Matchup};
use crate::{Ailment, Attribute, Clash, Effect, Event, Seat, Slot, State};

/// What an [`Effect`] is worth now. An amount stops where its bar or its cap does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preview {
    /// Damage to the rival's shield and health, by the worst and the best roll, with every bonus
    /// but a critical hit.
    Damage { least: u32, most: u32 },
    /// Health for the actor.
    Heal { amount: u32 },
    /// Energy for the actor.
    Energy { amount: u32 },
    /// A rise in an attribute of the actor.
    Raise { attribute: Attribute, amount: u32 },
    /// A fall in an attribute of the rival.
    Lower { attribute: Attribute, amount: u32 },
    /// An ailment for the rival.
    Afflict { ailment: Ailment, rounds: u8 },
}

impl Matchup {
    pub fn preview(&self, mut state: State, seat: Seat, slot: Slot) -> Vec<Preview> {
        let ability = self.fighter(seat).ability(slot);
        let energy = &mut state.side_mut(seat).energy;
        *energy = energy.saturating_sub(ability.cost);
        let preview = |&effect| {
            let before = state;
            // The first effect may change what the second is worth.
            match (effect, self.apply(&mut state, seat, effect, (Clash::Plain, Luck::WEAKEST))) {
                (Effect::Damage { power, finishing }, _) => {
                    let with =
                        |luck| self.damage(&before, seat, (power, finishing), (Clash::Plain, luck));
                    Preview::Damage { least: with(Luck::WEAKEST), most: with(Luck::STRONGEST) }
                }
                (_, Event::Healed { amount }) => Preview::Heal { amount },
                (_, Event::Energized { amount }) => Preview::Energy { amount },
                (_, Event::Raised { attribute, amount }) => Preview::Raise { attribute, amount },
                (_, Event::Lowered { attribute, amount }) => Preview::Lower { attribute, amount },
                (_, Event::Afflicted { ailment, rounds }) => Preview::Afflict { ailment, rounds },
                (_, Event::Damaged { .. }) => unreachable!("only damage damages"),
            }
        };
        ability.effects.iter().map(preview).collect()
    }
}
