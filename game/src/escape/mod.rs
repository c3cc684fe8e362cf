//! Escape, the main game: open chests, find the keys and leave before the clock runs out.
//!
//! Each thing's rules are in the script of its name. `level` drives the tick, `run` strings the
//! levels together, `replay` writes them down, and `show` turns what happens into pictures and sound.

pub mod authoring;
pub mod bot;
pub mod daily;
pub mod deal;
pub mod deck;
pub mod level;
pub mod profile;
pub mod replay;
pub mod rules;
pub mod run;
pub mod scripts;
pub mod sheets;
#[cfg(test)]
mod tests;
pub mod view;

use authoring::Theme;
use deck::cards::{Deck, Span};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};
use rules::room::Prefabs;
use scripts::{bomb, chest, door, enemy, flask, flipbook, key, player, weapon};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<bomb::Bomb>("Bomb")
        .add::<chest::Chest>("Chest")
        .add::<door::Door>("Door")
        .add::<enemy::Enemy>("Enemy")
        .add::<flask::Flask>("Flask")
        .add::<flipbook::Flipbook>("Flipbook")
        .add::<key::Key>("Key")
        .add::<scripts::level::Level>("Level")
        .add::<player::Player>("Player")
        .add::<weapon::Weapon>("Weapon");
}

/// Lets the Inspector edit the scripts' fields whose types are our own.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<chest::Pin, _>();
    editors.register_inheritable_enum::<Theme, _>();
    editors.register_inheritable_inspectable::<Deck>();
    editors.register_inheritable_inspectable::<Span>();
    editors.register_inheritable_inspectable::<Prefabs>();
}
