//! Bots for Arena, and matches and tournaments among them.
//!
//! A [`Bot`] reads its team's view and gives the inputs that a person could. It has no other way
//! into the match.

#![warn(missing_docs)]

mod bot;
mod game;
mod skill;
mod tournament;

pub use bot::Bot;
pub use game::Match;
pub use skill::{Skill, UnknownSkill};
pub use tournament::{Rate, Record, Summary, Tournament, Used, WinRates};
