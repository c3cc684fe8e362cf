//! Escape's sprite sheets, and which frame is what.

pub mod descent;

use super::deck::{content::*, doses::*};
use crate::engine::prelude::*;
use crate::escape::deck::descent::FlaskKind;

const ITEMS: Sheet = Sheet::new(data_file!("data/sprites/items.png"), 32, 32);
const CARRIED_FLASKS: Sheet = Sheet::new(data_file!("data/descent/flasks.png"), 32, 32);
const WEAPONS: Sheet = Sheet::new(data_file!("data/sprites/weapons.png"), 32, 32);
const HERO_POSES: Sheet = Sheet::new(data_file!("data/sprites/hero_poses.png"), 32, 32);
pub const ENEMIES: Sheet = Sheet::new(data_file!("data/sprites/enemies.png"), 32, 32);
pub const DOORS: Sheet = Sheet::new(data_file!("data/sprites/doors.png"), 32, 32);
const EFFECTS: Sheet = Sheet::new(data_file!("data/sprites/effects.png"), 32, 32);

pub const GHOST: Sheet = Sheet::new(data_file!("data/sprites/ghost.png"), 80, 80);
pub const BAR: Sheet = Sheet::new(data_file!("data/ui/bar.png"), 640, 40);

const BLASTS: Sheet = Sheet::new(data_file!("data/sprites/blast.png"), 96, 96);
pub const DANGER: Sheet = Sheet::new(data_file!("data/sprites/danger.png"), 96, 96);

pub const BLAST: Animation = Animation { frames: 8, glare: 16, ..Animation::new(BLASTS, 0, 4) };
pub const BURST: Animation = Animation::new(EFFECTS, 0, 3);
pub const SPARK: Animation = Animation::new(EFFECTS, 1, 3);
pub const DEATH: Animation = Animation::new(EFFECTS, 2, 5);
pub const SPARKLE: Animation = Animation::new(EFFECTS, 3, 3);
pub const HEALING: Animation = Animation::new(EFFECTS, 4, 5);
pub const FUMES: Animation = Animation::new(EFFECTS, 5, 5);
/// It waits until the hero has left the cell.
pub const DUST: Animation = Animation { delay: 3, ..Animation::new(EFFECTS, 6, 3) };
pub const SLASH: Animation = Animation::new(EFFECTS, 7, 3);

/// A row of a sheet that plays once. Its times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    pub sheet: Sheet,
    pub row: u32,
    pub frames: u32,
    pub frame_ticks: u32,
    pub delay: u32,
    /// Its start is this long, and too bright for a player who has turned flashes off.
    pub glare: u32,
}

impl Animation {
    /// Of six frames.
    pub const fn new(sheet: Sheet, row: u32, frame_ticks: u32) -> Self {
        Self { sheet, row, frames: 6, frame_ticks, delay: 0, glare: 0 }
    }

    pub fn frame(self, age: u32, calm: bool) -> Option<Frame> {
        let column =
            (age.checked_sub(self.delay)? + if calm { self.glare } else { 0 }) / self.frame_ticks;
        (column < self.frames).then(|| self.sheet.frame(column, self.row))
    }
}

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

pub fn carried_flask(kind: FlaskKind) -> Frame {
    CARRIED_FLASKS.frame(kind as u32, 0)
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
