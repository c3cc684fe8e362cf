//! All the chance in a round, rolled before it is played.

use crate::Seat;
use dice::Dice;

/// A round takes the same rolls whatever is chosen, so no choice changes the dice to come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rolls {
    /// Who acts first if the speeds tie.
    pub(super) toss: Seat,
    pub(super) luck: [Luck; 2],
}

impl Rolls {
    pub fn new(dice: &mut Dice) -> Self {
        // One number holds all five rolls, because a search spends much of its time here.
        let number = dice.roll(0..=2 * Luck::KINDS * Luck::KINDS - 1);
        let (toss, luck) = (number % 2, number / 2);
        Self {
            toss: Seat::BOTH[toss as usize],
            luck: [luck % Luck::KINDS, luck / Luck::KINDS].map(Luck::nth),
        }
    }

    /// A few rolls, spaced so evenly that an average over them is close to the expected value.
    pub fn evenly_spaced() -> impl Iterator<Item = Self> {
        (0..100).map(|step| {
            // Multiplying by a number coprime to 100 reorders the steps, which unlinks the rolls.
            let luck = |stride| Luck { force: step * stride % 100, aim: step };
            Self { toss: Seat::BOTH[step as usize % 2], luck: [luck(37), luck(61)] }
        })
    }
}

/// One fighter's two rolls for an attack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Luck {
    /// 0 to 100: from the least damage to the most.
    force: u32,
    /// 0 to 99: critical if it is under the fighter's chance.
    aim: u32,
}

impl Luck {
    const KINDS: u32 = 101 * 100;
    /// No die rolls this aim, and no chance is above it.
    const NEVER_CRITICAL: u32 = 100;

    pub const WEAKEST: Self = Self { force: 0, aim: Self::NEVER_CRITICAL };
    pub const STRONGEST: Self = Self { force: 100, aim: Self::NEVER_CRITICAL };

    fn nth(number: u32) -> Self {
        Self { force: number / 100, aim: number % 100 }
    }

    /// `usual`, changed by up to `percent` either way.
    pub fn spread(self, usual: u32, percent: u32) -> u32 {
        let reach = usual * percent / 100;
        usual - reach + (2 * reach * self.force + 50) / 100
    }

    pub fn is_critical(self, chance: u32) -> bool {
        self.aim < chance
    }
}
