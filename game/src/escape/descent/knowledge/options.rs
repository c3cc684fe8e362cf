//! What one chest may hold, and what all of them hold together.

use crate::escape::rules::prelude::*;
use std::ops::{BitAnd, BitOr, Not};
use strum::{EnumCount, VariantArray};

/// A set of: something harmless, a bomb, and each kind of enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options(u16);

/// A number for each of the [`Options`].
pub type Weights = [u8; Species::COUNT + 2];

impl Options {
    pub const NONE: Self = Self(0);
    pub const HARMLESS: Self = Self(1);
    pub const BOMB: Self = Self(2);
    pub const ENEMIES: Self = Self(!3);
    pub const ALL: Self = Self(!0);

    pub fn enemy(species: Species) -> Self {
        Self(4 << species as u16)
    }

    pub fn of(find: Find) -> Self {
        match find {
            Find::Bomb => Self::BOMB,
            Find::Enemy(foe) => Self::enemy(foe.species),
            _ => Self::HARMLESS,
        }
    }

    /// Whether the two have any in common.
    pub fn may_be(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    pub fn is_settled(self) -> bool {
        self.0.is_power_of_two()
    }

    /// Whether it is sure which of the two verbs does no harm and smashes nothing.
    pub fn tells_the_verb(self) -> bool {
        self == Self::HARMLESS || !self.may_be(Self::HARMLESS)
    }

    pub fn species(self) -> impl Iterator<Item = Species> {
        (self & Self::ENEMIES).each().map(|one| Species::VARIANTS[one.place() - 2])
    }

    /// Each of them alone.
    pub fn each(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = rest & rest.wrapping_neg();
            rest ^= lowest;
            (lowest != 0).then_some(Self(lowest))
        })
    }

    /// Of the first of them, among [`Weights`].
    pub fn place(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn those_that(self, is_kept: impl Fn(Self) -> bool) -> Self {
        self.each().filter(|&one| is_kept(one)).fold(Self::NONE, Self::bitor)
    }
}

impl BitAnd for Options {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Options {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Options {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The tally: what the closed chests of a floor hold between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hidden {
    /// Those that enemies hold too.
    pub keys: u32,
    pub bombs: u32,
    pub loot: u32,
    /// How many there are of each kind. Those of one kind on a floor have the same numbers.
    pub enemies: [(u32, Foe); Species::COUNT],
}

impl Hidden {
    pub fn add(&mut self, find: Find) {
        self.keys += u32::from(find.has_a_key());
        self.bombs += u32::from(find == Find::Bomb);
        self.loot += u32::from(find.is_loot());
        if let Find::Enemy(foe) = find {
            let (count, kind) = &mut self.enemies[foe.species as usize];
            // Which flask one has is not told.
            (*count, *kind) =
                (*count + 1, Foe { spoil: foe.spoil.filter(|&it| it == Spoil::Key), ..foe });
        }
    }

    /// Each kind of which any is left, with how many.
    pub fn kinds(&self) -> impl Iterator<Item = (u32, Foe)> {
        self.enemies.iter().copied().filter(|&(count, _)| count > 0)
    }

    /// Of a bomb, or of one kind of enemy.
    pub fn count(&self, one: Options) -> u32 {
        if one == Options::BOMB { self.bombs } else { self.enemies[one.place() - 2].0 }
    }

    pub(super) fn dangers(&self) -> Weights {
        std::array::from_fn(|place| {
            place.checked_sub(2).map_or(0, |kind| self.enemies[kind].1.attack as u8)
        })
    }
}

impl FromIterator<Find> for Hidden {
    fn from_iter<I: IntoIterator<Item = Find>>(finds: I) -> Self {
        let mut hidden = Self::default();
        finds.into_iter().for_each(|find| hidden.add(find));
        hidden
    }
}
