//! The still pictures by which the menus show what is met in a match.

use crate::arena::{
    prelude::*,
    sheets::{BOSSES, CREATURES, LOOT, PLAYERS, STAG, STRUCTURES},
};

/// By their rows in the sheet.
#[derive(Clone, Copy)]
pub enum Structure {
    Bonfire,
    Smithy,
    Merchant,
    Start,
}

pub fn structure(structure: Structure) -> Frame {
    STRUCTURES.frame(0, structure as u32)
}

pub fn player(team: Team) -> Frame {
    PLAYERS.frame(0, team as u32 * 4)
}

pub fn creature(kind: CreatureKind) -> Frame {
    CREATURES.frame(0, kind as u32 * 2 + 1)
}

pub fn boss(kind: BossKind) -> Frame {
    match kind {
        BossKind::Stag => STAG.frame(0, 0),
        lesser => BOSSES.frame(0, lesser as u32 * 2),
    }
}

pub fn coins() -> Frame {
    LOOT.frame(4, 0)
}

pub fn chest() -> Frame {
    LOOT.frame(0, 2)
}

pub fn experience() -> Frame {
    LOOT.frame(4, 1)
}
