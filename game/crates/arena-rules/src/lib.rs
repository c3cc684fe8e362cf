//! The rules of Arena: inputs go in, and each team's view comes out.

#![warn(missing_docs)]

mod angle;
mod gear;
mod geometry;
mod input;
mod kinds;
mod map;
mod percent;
mod seat;
mod settings;
mod ticks;
mod tuning;
mod view;
mod walk;

pub use angle::Angle;
pub use gear::{Gear, Item, ItemKind, Rarity, Slot, Stat, Weapon, WeaponKind};
pub use geometry::{CELL, Cell, Point};
pub use input::{Input, Order, Refusal, Stride};
pub use kinds::{BossKind, CreatureKind, ShotKind};
pub use map::{Camp, Layout, Map, Size, Tile};
pub use seat::{Seat, Team};
pub use settings::{Frequency, Settings, Sight};
pub use ticks::Ticks;
pub use tuning::{ItemFacts, Training, Tuning, WeaponFacts};
pub use tuning_file::Mistake;
pub use view::*;
pub use walk::walk;
