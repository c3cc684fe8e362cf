//! Duel in the engine: who chooses, the scenes and their scripts, and what is shown. The rules are
//! in the crate `duel-rules`.

pub mod assets;
pub mod ladder;
pub mod look;
pub mod online;
pub mod options;
mod prelude;
pub mod recording;
pub mod records;
pub mod report;
pub mod screens;
pub mod scripts;
pub mod session;
#[cfg(test)]
mod tests;
pub mod view;
