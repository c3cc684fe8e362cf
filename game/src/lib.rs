//! Escape as a Fyrox plugin, and the entry points that the `escape` binary calls.

mod any_replay;
mod arena;
mod duel;
mod escape;
mod platform;
mod shell;
mod tools;

pub use arena::{ArenaOptions, OnlineOptions, Skill};
pub use dice::Seed;
pub use duel::{Contender, DuelOptions};
pub use escape::{BotKind, Difficulty, RunOptions, design};
pub use net::Invite;
pub use platform::{
    DataDir, Error, FrameTimes, Language, WindowOptions, WindowSize, connect_to_display, no_opengl,
};
pub use shell::{Launch, Mode, Trace};
pub use tools::{
    check, drive_duel, drive_escape, join_as_bot, simulate_arena, simulate_duel, simulate_escape,
    verify_replays,
};

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
};
use std::sync::Arc;

/// Opens the window and plays until it is closed. A first level that is a scene of Duel or Arena
/// starts that mode.
pub fn launch(data: &DataDir, launch: Launch) -> Result<(), Error> {
    shell::launch(data, launch.in_the_mode_of_its_scene(data))
}

/// Tells an engine about the game's scripts: the editor's, the window's or a headless one.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game;

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        platform::import_textures_as_pixel_art(context.resource_manager);
        escape::register_scripts(&context.serialization_context.script_constructors);
        duel::register_scripts(&context.serialization_context.script_constructors);
        arena::register_scripts(&context.serialization_context.script_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        escape::register_property_editors(&editors);
    }
}
