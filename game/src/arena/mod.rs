//! Arena in the engine: a client that turns controls into inputs, and shows its team's view. The
//! rules are in the crate `arena-rules`, and the bots in `arena-bots`.

mod assets;
mod chat;
mod joining;
mod options;
mod report;
mod scripts;
mod session;
pub mod sheets;
mod steering;
#[cfg(test)]
pub mod tests;
pub mod view;

use crate::{
    engine::{Error, PIXELS_PER_UNIT, Ticks},
    ui::paint::painter::{Point, point},
};
pub use arena_bots::Skill;
use arena_rules as rules;
pub use assets::{ArenaAssets, LOBBY_MUSIC, load_tuning};
pub use chat::Chat;
use fyrox::script::constructor::ScriptConstructorContainer;
pub use joining::Joining;
pub use options::{ArenaOptions, OnlineOptions, Terms};
pub use report::Report;
pub use session::{Ending, Session};
pub use steering::{AIM_BUTTONS, SLOT_BUTTONS, Steering, WALK_BUTTONS};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts::register_scripts(scripts);
}

/// A distance of the rules, on screen.
fn pixels(distance: i32) -> i32 {
    distance.div_euclid(rules::CELL / PIXELS_PER_UNIT)
}

/// A place of the rules, in pixels from the map's top left.
fn pixel_of(place: rules::Point) -> Point {
    point(pixels(place.x), pixels(place.y))
}

/// So many pixels in a direction.
fn towards(direction: rules::Angle, length: i32) -> Point {
    pixel_of(direction.offset(length * rules::CELL / PIXELS_PER_UNIT))
}

/// Which of `ways` even directions, clockwise from the right, is nearest.
fn nearest_way(direction: rules::Angle, ways: u32) -> u32 {
    ((u32::from(direction.0) * ways + (1 << 15)) >> 16) % ways
}

impl From<rules::BadSettings> for Error {
    fn from(refusal: rules::BadSettings) -> Self {
        Self::Terms(refusal.to_string())
    }
}

impl From<rules::Ticks> for Ticks {
    fn from(time: rules::Ticks) -> Self {
        Self(time.0)
    }
}
