//! Escape as a Fyrox plugin, and the entry points that the `escape` binary calls.

mod any_replay;
mod arena;
mod cli;
mod duel;
mod engine;
mod escape;
mod shell;
mod ui;

pub use arena::{ArenaOptions, OnlineOptions, Skill};
pub use cli::{
    check, drive_duel, drive_escape, join_as_bot, simulate_arena, simulate_duel, simulate_escape,
    verify_replays,
};
pub use dice::Seed;
pub use duel::{Chooser, DuelOptions};
pub use engine::{
    DataDir, Error, Language,
    window::{
        WindowOptions,
        connection::{connect_to_display, no_opengl},
        display::WindowSize,
        frame_times::FrameTimes,
    },
};
pub use escape::{authoring, bot::BotKind, rules::difficulty::Difficulty, run::RunOptions};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
};
pub use net::Invite;
pub use shell::{Launch, Mode, Trace};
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
        engine::assets::textures::import_textures_as_pixel_art(context.resource_manager);
        escape::register_scripts(&context.serialization_context.script_constructors);
        duel::register_scripts(&context.serialization_context.script_constructors);
        arena::register_scripts(&context.serialization_context.script_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        escape::register_property_editors(&editors);
    }
}
