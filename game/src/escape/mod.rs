//! Escape, the main game: open chests, find the keys and leave before the clock runs out.
//!
//! Each thing's rules are in the script of its name. `level` drives the tick, `run` strings the
//! levels together, `replay` writes them down, and `show` turns what happens into pictures and sound.

mod archive;
mod board;
mod bomb;
mod bot;
mod campaign;
mod chest;
mod content;
mod daily;
mod dealer;
mod deck;
pub mod design;
mod difficulty;
mod door;
mod enemy;
mod event;
mod flask;
mod flipbook;
mod grid;
mod hero;
mod key;
mod level;
mod plan;
mod player;
pub mod records;
pub mod replay;
mod report;
mod room;
mod run;
mod saves;
mod script;
pub mod show;
mod survey;
mod tally;
#[cfg(test)]
mod tests;
mod theme;
mod tuning;
mod turn;
mod view;
mod weapon;

pub use archive::Archive;
pub use bot::{Bot, BotKind};
pub use campaign::{Campaign, FIRST_LEVEL};
pub use content::{Content, Loot};
pub use daily::{daily_seed, day_of_seed};
pub use difficulty::Difficulty;
pub use event::{Cause, Outcome};
pub use flask::{Effect, Labels};
pub use grid::Direction;
pub use player::Action;
pub use report::Report;
pub use run::{Run, RunOptions, Status};
pub use saves::WayToPlay;
pub use tally::{Tally, seeds_from};
pub use weapon::Model;

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<bomb::Bomb>("Bomb")
        .add::<chest::Chest>("Chest")
        .add::<door::Door>("Door")
        .add::<enemy::Enemy>("Enemy")
        .add::<flask::Flask>("Flask")
        .add::<flipbook::Flipbook>("Flipbook")
        .add::<key::Key>("Key")
        .add::<level::Level>("Level")
        .add::<player::Player>("Player")
        .add::<weapon::Weapon>("Weapon");
}

/// Lets the Inspector edit the scripts' fields whose types are our own.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<chest::Pin, _>();
    editors.register_inheritable_enum::<theme::Theme, _>();
    editors.register_inheritable_inspectable::<deck::Deck>();
    editors.register_inheritable_inspectable::<deck::Span>();
    editors.register_inheritable_inspectable::<room::Prefabs>();
}
