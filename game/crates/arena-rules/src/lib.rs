//! The rules of Arena: inputs go in, and each team's view comes out.
//!
//! An [`Arena`] is one match, under the lobby's [`Settings`] and a [`Tuning`] read from a folder of
//! TOML files. Each tick takes an [`Input`] for each seat. A team's [`View`] holds what it can see
//! and nothing else, so it can be drawn, handed to a bot or sent to a stranger's machine.
//!
//! ```
//! use arena_rules::{Angle, Arena, Input, Settings, Stride, Team, Tuning};
//! use dice::Seed;
//!
//! let tuning = Tuning::load(&disk::Disk, "../../../data/arena".as_ref())?;
//! let mut arena = Arena::new(&tuning, &Settings::new(2, 1, "a map"), &Seed::new("the dice"))?;
//! let start = arena.view(Team::Sun).members[0].at;
//!
//! let stride = Some(Stride { direction: Angle::degrees(0), pace: 255 });
//! arena.tick(&[Input { stride, ..Input::default() }, Input::default()]);
//!
//! assert_eq!(arena.view(Team::Sun).members[0].at.x, start.x + tuning.walk_speed());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod angle;
mod arena;
mod gear;
mod geometry;
mod ground;
mod input;
mod kinds;
mod knowledge;
mod map;
mod percent;
mod prelude;
mod preset;
mod seat;
mod settings;
mod sight;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod walk;
mod world;

pub use angle::Angle;
pub use arena::{Arena, Census};
pub use gear::{Gear, Item, Rarity, Slot, Stat, Weapon, WeaponKind};
pub use geometry::{CELL, Cell, Point};
pub use input::{Input, Order, Refusal, Stride};
pub use kinds::{BossKind, CreatureKind, ShotKind};
pub use map::{Camp, Layout, Map, Size, Tile};
pub use preset::Preset;
pub use seat::{Seat, Team};
pub use settings::{BadSettings, Frequency, Settings, Sight};
pub use ticks::Ticks;
pub use tuning::{ItemFacts, ItemKind, Power, Training, Tuning, WeaponFacts};
pub use tuning_file::Mistake;
pub use view::*;
pub use walk::walk;
