//! The Descent's sheets.

use crate::{engine::prelude::*, escape::deck::descent::*};

pub const NUMERALS: Sheet = Sheet::new(data_file!("data/descent/numerals.png"), 10, 14);
pub const SMALL_NUMERALS: Sheet = Sheet::new(data_file!("data/descent/small_numerals.png"), 5, 7);
const SYMBOLS: Sheet = Sheet::new(data_file!("data/descent/icons.png"), 16, 16);
const OUTLINES: Sheet = Sheet::new(data_file!("data/descent/cursors.png"), 32, 32);
const MONSTERS: Sheet = Sheet::new(data_file!("data/descent/monsters.png"), 32, 32);
const MONSTER_ICONS: Sheet = Sheet::new(data_file!("data/descent/monster_icons.png"), 16, 16);
const BOONS: Sheet = Sheet::new(data_file!("data/descent/boons.png"), 24, 24);
const PORTRAITS: Sheet = Sheet::new(data_file!("data/descent/portraits.png"), 48, 48);
const FALLEN: Sheet = Sheet::new(data_file!("data/descent/fallen.png"), 32, 32);
pub const COFFERS: Sheet = Sheet::new(data_file!("data/descent/coffer.png"), 32, 32);

/// The small pictures, by their places in the sheet. The flasks come first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Torch = 4,
    LowTorch,
    DeadTorch,
    Experience,
    Bomb,
    KeyGlint,
    Blot = 11,
    BombPip,
    EnemyPip,
    Eye,
    Padlock,
    Stairs,
    Tick = 18,
    Pencil,
    Hand,
    Fist,
    Coffer,
    Loot,
}

/// Around a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    Cursor,
    /// By the rune that is pointed at.
    Counted,
    /// A blow, a blast or a flask would reach it.
    Reached,
    Fatal,
}

impl From<Symbol> for Frame {
    fn from(symbol: Symbol) -> Self {
        SYMBOLS.frame(symbol as u32 % 8, symbol as u32 / 8)
    }
}

impl From<Outline> for Frame {
    fn from(outline: Outline) -> Self {
        OUTLINES.frame(outline as u32, 0)
    }
}

impl FlaskKind {
    pub fn icon(self) -> Frame {
        SYMBOLS.frame(self as u32, 0)
    }
}

impl Species {
    pub fn picture(self, time: Ticks) -> Frame {
        MONSTERS.frame(time.frame(9, 4), self as u32)
    }

    pub fn icon(self) -> Frame {
        MONSTER_ICONS.frame(self as u32, 0)
    }
}

impl Boon {
    pub fn picture(self) -> Frame {
        BOONS.frame(self as u32 % 7, self as u32 / 7)
    }
}

impl HeroKind {
    pub(crate) fn portrait(self) -> Frame {
        PORTRAITS.frame(self as u32, 0)
    }

    /// At the end of a run that is won.
    pub(crate) fn triumphant(self, time: Ticks) -> Frame {
        let path = match self {
            Self::Wanderer => return super::hero_cheering(time.0 / 18),
            Self::Lamplighter => data_file!("data/descent/lamplighter.png"),
            Self::Smith => data_file!("data/descent/smith.png"),
            Self::Alchemist => data_file!("data/descent/alchemist.png"),
        };
        Sheet { path, ..super::GHOST }.frame(time.frame(32, 2), 0)
    }

    pub(crate) fn fallen(self) -> Frame {
        FALLEN.frame(self as u32, 0)
    }

    /// None for the one that the Player prefab has.
    pub(crate) fn material(self) -> Option<&'static str> {
        match self {
            Self::Wanderer => None,
            Self::Lamplighter => Some(data_file!("data/descent/lamplighter.material")),
            Self::Smith => Some(data_file!("data/descent/smith.material")),
            Self::Alchemist => Some(data_file!("data/descent/alchemist.material")),
        }
    }

    pub(crate) fn sound(self) -> Sound {
        match self {
            Self::Wanderer => sound!("descent/hero_wanderer"),
            Self::Lamplighter => sound!("descent/hero_lamplighter"),
            Self::Smith => sound!("descent/hero_smith"),
            Self::Alchemist => sound!("descent/hero_alchemist"),
        }
    }
}

impl Find {
    pub fn picture(self) -> Option<Frame> {
        Some(match self {
            Self::Nothing => return None,
            Self::Key => super::key(),
            Self::Weapon(weapon) => super::weapon(weapon.model),
            Self::Flask(flask) => super::carried_flask(flask),
            Self::Bomb => super::bomb(),
            Self::Enemy(foe) => foe.species.picture(Ticks::ZERO),
        })
    }
}
