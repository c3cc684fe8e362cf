//! Arena's pictures, and which frame shows what. Each source in `editor/bake/art/arena/` opens
//! with its layout.

use super::prelude::*;

pub const BACKDROP: Sheet = Sheet::wide_backdrop("data/arena/lobby.png");
const PLAYERS: Sheet = Sheet::new("data/arena/players.png", 32, 32);
pub const CREATURES: Sheet = Sheet::new("data/arena/creatures.png", 32, 32);
pub const BOSSES: Sheet = Sheet::new("data/arena/bosses.png", 64, 64);
pub const STAG: Sheet = Sheet::new("data/arena/stag.png", 96, 96);
pub const STRUCTURES: Sheet = Sheet::new("data/arena/structures.png", 64, 64);
pub const LOOT: Sheet = Sheet::new("data/arena/loot.png", 32, 32);
pub const SLASHES: Sheet = Sheet::new("data/arena/slashes.png", 96, 96);
pub const BURSTS: Sheet = Sheet::new("data/arena/bursts.png", 64, 64);
pub const AURAS: Sheet = Sheet::new("data/arena/auras.png", 48, 48);
const FACES: Sheet = Sheet::new("data/arena/faces.png", 16, 16);
const GEAR: Sheet = Sheet::new("data/arena/gear.png", 24, 24);
const ICONS: Sheet = Sheet::new("data/arena/icons.png", 16, 16);
const MARKS: Sheet = Sheet::new("data/arena/marks.png", 9, 9);

/// With their columns and rows. Those without a name above are drawn by prefabs and tiles.
pub const ALL: [(Sheet, (i32, i32)); 17] = [
    (BACKDROP, (1, 1)),
    (PLAYERS, (8, 16)),
    (CREATURES, (8, 10)),
    (STRUCTURES, (8, 8)),
    (LOOT, (8, 7)),
    (SLASHES, (16, 6)),
    (BURSTS, (6, 8)),
    (AURAS, (4, 8)),
    (FACES, (13, 1)),
    (GEAR, (8, (WeaponKind::ALL.len() + ItemKind::ALL.len()).div_ceil(8) as i32)),
    (ICONS, (8, 4)),
    (MARKS, (12, 1)),
    (Sheet::new("data/arena/terrain.png", 32, 32), (16, 18)),
    (Sheet::new("data/arena/held.png", 48, 48), (16, 6)),
    (BOSSES, (12, 6)),
    (STAG, (14, 6)),
    (Sheet::new("data/arena/shots.png", 16, 16), (16, 6)),
];

/// Icons, by their places in the sheet. Those of the shops have a text `place-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sign {
    Coin = 4,
    Experience,
    Clock,
    Crosshair,
    Bonfire = 13,
    Smithy,
    Merchant,
    Skull,
    Stag,
    Chest,
    Bot,
    Person,
    Shield,
    Lock,
    Eye,
}

/// The marks of the minimap, after the four emblems.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Bonfire = 4,
    Smithy,
    Merchant,
    Lair,
    Stag,
    Chest,
    Start,
    You,
}

fn icon(place: u32) -> Frame {
    ICONS.frame(place % 8, place / 8)
}

impl From<Sign> for Frame {
    fn from(sign: Sign) -> Self {
        icon(sign as u32)
    }
}

impl From<Mark> for Frame {
    fn from(mark: Mark) -> Self {
        MARKS.frame(mark as u32, 0)
    }
}

pub fn emblem(team: Team) -> Frame {
    icon(team as u32)
}

pub fn small_emblem(team: Team) -> Frame {
    MARKS.frame(team as u32, 0)
}

pub fn stat(stat: Stat) -> Frame {
    icon(8 + stat as u32)
}

/// One of eight, clockwise from the right.
pub fn arrow(way: u32) -> Frame {
    icon(24 + way)
}

pub fn face(of: Killer) -> Frame {
    let column = match of {
        Killer::Player(seat) => seat.team as u32,
        Killer::Creature(kind) => 4 + kind as u32,
        Killer::Boss(kind) => 9 + kind as u32,
    };
    FACES.frame(column, 0)
}

/// The column and row of its icon.
pub fn place_of(gear: Gear) -> (u32, u32) {
    let place = match gear {
        Gear::Weapon(weapon) => weapon.kind as u32,
        Gear::Item(item) => WeaponKind::ALL.len() as u32 + item.kind as u32,
    };
    (place % 8, place / 8)
}

/// A player of `team` who faces the viewer.
pub fn player(team: Team, column: u32) -> Frame {
    PLAYERS.frame(column, team as u32 * 4)
}

pub fn gear(gear: Gear) -> Frame {
    let (column, row) = place_of(gear);
    GEAR.frame(column, row)
}

pub fn team_color(team: Team) -> Color {
    [ORANGE, SKY, LIME, WHITE][team.index()]
}

pub fn rarity_color(rarity: Rarity) -> Color {
    [SILVER, SKY, ORANGE, YELLOW][rarity as usize]
}

/// Its rarity and level.
pub fn grade(gear: Gear) -> (Rarity, u8) {
    match gear {
        Gear::Weapon(weapon) => (weapon.rarity, weapon.level),
        Gear::Item(item) => (item.rarity, item.level),
    }
}
