//! What a dealt flask holds, and how each run disguises that.

use crate::{engine::script::*, escape::deck::difficulty::Difficulty};
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter};

inspectable! {
    #[derive(Display, EnumIter, Serialize, Deserialize)]
    #[type_uuid(id = "b61f92d8-3e70-4ca5-9b14-27d8a0c6e5f3")]
    #[strum(serialize_all = "lowercase")]
    #[serde(rename_all = "lowercase")]
    pub enum Effect {
        #[default]
        Potion,
        Poison,
        Tonic,
        Weakness,
    }
}

/// A flask's shape and colour, in the order of the sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    #[default]
    Round,
    Tall,
    Conical,
    Square,
}

impl Look {
    /// Its row in the sheet of items.
    pub fn row(self) -> u32 {
        2 + self as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dose {
    pub effect: Effect,
    pub amount: u32,
}

/// Which look each effect has in this run, and whether the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labels {
    looks: [Look; 4],
    known: [bool; 4],
}

impl Labels {
    /// Each effect in its own look, and known.
    pub const PLAIN: Self =
        Self { looks: [Look::Round, Look::Tall, Look::Conical, Look::Square], known: [true; 4] };

    /// As on hard, before the seed has shuffled them.
    pub const UNKNOWN: Self = Self { known: [false; 4], ..Self::PLAIN };

    pub fn new(seed: &Seed, difficulty: Difficulty) -> Self {
        if difficulty != Difficulty::Hard {
            return Self::PLAIN;
        }
        let mut labels = Self::UNKNOWN;
        seed.dice("flask looks").shuffle(&mut labels.looks);
        labels
    }

    pub fn look(&self, effect: Effect) -> Look {
        self.looks[effect as usize]
    }

    pub fn knows(&self, effect: Effect) -> bool {
        self.known[effect as usize]
    }

    /// The looks that a flask of this `effect` may have, for all that the player knows. They are in
    /// the sheet's order, which tells nothing.
    pub fn possible_looks(&self, effect: Effect) -> Vec<Look> {
        let is_unknown =
            |look: &Look| self.looks.iter().zip(self.known).any(|it| it == (look, false));
        match self.knows(effect) {
            true => vec![self.look(effect)],
            false => Self::PLAIN.looks.into_iter().filter(is_unknown).collect(),
        }
    }

    pub fn learn(&mut self, effect: Effect) {
        self.known[effect as usize] = true;
    }
}
