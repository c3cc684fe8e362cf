//! The screens, driven by keys, a pad and the mouse, with no window.

mod arena;
mod daily;
mod descent;
mod drawing;
mod duel;
mod duel_online;
mod every_screen;
mod first_minute;
mod hosting;
mod keeping;
mod layout;
mod links;
mod menus;
mod online;
mod packs;
mod play;
mod player;
mod random_input;
mod resizing;
mod saves;
mod screenshots;
mod settings;
mod touch;
mod trading;
mod transfer;
mod watching;

use super::{
    launch::{Launch, ModeId},
    *,
};
use crate::{
    engine::{prelude::*, text::Language},
    escape::run::RunOptions,
};

/// The rows of the pause menu and of the endings'.
const PAUSE_SETTINGS: usize = 1;
const PAUSE_SAME_SEED: usize = 3;
const PAUSE_NEW_RUN: usize = 4;
const PAUSE_TITLE: usize = 5;
const ENDING_SAME_SEED: usize = 1;
const ENDING_WATCH: usize = 2;
/// The answers to the question before a save is replaced.
const KEEP_PLAYING: usize = 0;
const REPLACE: usize = 1;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)
}

fn seeded(seed: &str) -> Launch {
    let run = RunOptions { seed: Some(Seed::new(seed)), ..RunOptions::default() };
    Launch { mode: Some(ModeId::Escape), run, ..Launch::default() }
}
