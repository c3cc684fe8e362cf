//! Escape's sprite sheets, and which frame is what.

use super::{
    deck::content::Content,
    scripts::{
        flask::{Labels, Look},
        weapon::Model,
    },
};
use crate::engine::render::sheet::{Frame, Sheet};

const ITEMS: Sheet = Sheet::new("data/sprites/items.png", 32, 32);
const WEAPONS: Sheet = Sheet::new("data/sprites/weapons.png", 32, 32);
const HERO_POSES: Sheet = Sheet::new("data/sprites/hero_poses.png", 32, 32);
pub const ENEMIES: Sheet = Sheet::new("data/sprites/enemies.png", 32, 32);
pub const DOORS: Sheet = Sheet::new("data/sprites/doors.png", 32, 32);
pub const EFFECTS: Sheet = Sheet::new("data/sprites/effects.png", 32, 32);
pub const BLAST: Sheet = Sheet::new("data/sprites/blast.png", 96, 96);
pub const GHOST: Sheet = Sheet::new("data/sprites/ghost.png", 80, 80);
pub const BAR: Sheet = Sheet::new("data/ui/bar.png", 640, 40);

pub const ALL: [Sheet; 9] =
    [ITEMS, WEAPONS, HERO_POSES, ENEMIES, DOORS, EFFECTS, BLAST, GHOST, BAR];

pub fn chest() -> Frame {
    ITEMS.frame(0, 0)
}

pub fn key() -> Frame {
    ITEMS.frame(0, 1)
}

pub fn bomb() -> Frame {
    ITEMS.frame(0, 6)
}

pub fn flask(look: Look) -> Frame {
    ITEMS.frame(0, look.row())
}

pub fn weapon(model: Model) -> Frame {
    WEAPONS.frame(model as u32, 0)
}

pub fn content(content: Content, labels: Labels) -> Frame {
    match content {
        Content::Key => key(),
        Content::Bomb => bomb(),
        Content::Weapon(arms) => weapon(arms.model),
        Content::Flask(dose) => flask(labels.look(dose.effect)),
        Content::Enemy(stats) => ENEMIES.frame(0, stats.picture),
    }
}

/// The hero's fall: `step` 3 and later lie on the floor.
pub fn hero_falling(step: u32) -> Frame {
    HERO_POSES.frame(step.min(3), 0)
}

pub fn hero_cheering(step: u32) -> Frame {
    HERO_POSES.frame(4 + step % 2, 0)
}
