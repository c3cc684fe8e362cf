//! Escape as a Fyrox plugin, and the entry points that the `escape` binary calls.

mod app;
mod arena;
mod cli;
mod duel;
mod engine;
mod escape;
#[cfg(test)]
mod tests;
mod ui;

pub use app::{Launch, ModeId, launch};
pub use arena::options::ArenaOptions;
pub use arena_bots::Skill;
pub use arena_rules::Preset;
pub use cli::*;
pub use dice::Seed;
pub use duel::options::{Chooser, DuelOptions};
pub use engine::{
    error::Error,
    files::DataDir,
    online::OnlineOptions,
    runtime::plugin::Game,
    text::Language,
    window::{
        connection::{connect_to_display, no_opengl},
        display::WindowSize,
        frame_times::{Drawn, FrameTimes},
    },
};
pub use escape::{
    authoring,
    bot::BotKind,
    deck::{
        descent::{HeroKind, Rank},
        difficulty::Difficulty,
    },
    descent::{
        bot::{DescentBot, Tool},
        options::DescentOptions,
    },
    rules::grid::Cell,
    run::RunOptions,
    solver::USUAL_BUDGET,
};
pub use net::Invite;
pub use ui::screen::Trace;
