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
        // One number holds all five rolls.
        let number = dice.roll(0..=2 * Luck::KINDS * Luck::KINDS - 1);
        let (toss, luck) = (number % 2, number / 2);
        Self {
            toss: Seat::BOTH[toss as usize],
            luck: [luck % Luck::KINDS, luck / Luck::KINDS].map(Luck::nth),
        }
    }

    /// Every blow deals what it does on average.
    pub fn average(toss: Seat) -> Self {
        Self { toss, luck: [Luck { force: 50, aim: Luck::AVERAGE }; 2] }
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

    /// Nor this one, which stands for all of them together.
    const AVERAGE: u32 = 101;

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

    /// The percentage of its damage that a blow deals, with that `chance` of dealing `critical`.
    pub fn percent(self, chance: u32, critical: u32) -> u32 {
        match self.aim {
            Self::AVERAGE => 100 + (critical - 100) * chance / 100,
            _ if self.is_critical(chance) => critical,
            _ => 100,
        }
    }

    pub fn is_critical(self, chance: u32) -> bool {
        self.aim < chance
    }
}
