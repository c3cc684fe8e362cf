//! The rules of Duel: two fighters choose in secret, and then both act.
//!
//! A [`Roster`] is read from a folder of TOML files. A [`Duel`] between two of its fighters is
//! played one [`Round`] at a time, by people or by a [`Computer`]. A [`Tournament`] plays many
//! duels to measure the balance.
//!
//! ```
//! use dice::Seed;
//! use duel_rules::{Computer, Duel, Roster, Seat};
//!
//! let roster = Roster::load(&disk::Disk, "../../../data/duel".as_ref())?;
//! let seed = Seed::new("example");
//! let mut duel = Duel::new(&roster, [0, 1], 0, &seed);
//! while duel.state().outcome.is_none() {
//!     duel.play(Seat::BOTH.map(|seat| Computer::Greedy.choose(&duel, seat, &seed)))?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ability;
mod combat;
mod computer;
mod duel;
mod fighter;
mod kind;
mod roster;
mod round;
mod rules;
mod seat;
mod slot;
mod stage;
mod state;
mod tournament;

pub use ability::{Ability, Ailment, Attribute, Effect, Words};
pub use combat::Preview;
pub use computer::{Computer, UnknownComputer};
pub use duel::{Duel, Obstacle, Refusal};
pub use fighter::{Class, Fighter};
pub use kind::{Clash, Kind};
pub use roster::{Labels, Mistake, Roster};
pub use round::{Act, Event, Harm, Round};
pub use seat::Seat;
pub use slot::Slot;
pub use stage::{Condition, Stage};
pub use state::{Lasting, Outcome, Side, State};
pub use tournament::{Entrant, Summary, Tournament};
