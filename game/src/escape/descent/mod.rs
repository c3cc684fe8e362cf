//! The Descent: twelve generated floors, where runes tell what the chests hide.
//!
//! Its things are in `scripts/descent`. Each folder here uses only those above it:
//! `knowledge` reasons from runes, `floor` deals chests into a room, `run` plays the floors,
//! and `bot` and `replay` play runs. `view/descent` and `screens/descent` show them.

pub mod bot;
pub mod floor;
pub mod knowledge;
pub mod lessons;
pub mod options;
pub mod prelude;
pub mod replay;
pub mod review;
pub mod run;
