//! Reads the small TOML files in which designers tune a game.
//!
//! A [`Source`] is parsed into structs whose fields refuse a bad value, such as [`Within`], so that
//! every [`Mistake`] comes with its file and line.

#![warn(missing_docs)]

mod bare;
mod mistake;
mod source;
mod tables;
mod values;
mod wording;

pub use bare::{Unclear, quote_bare_value};
pub use mistake::Mistake;
pub use source::{Files, Source};
pub use tables::{Format, Unit};
pub use values::{AnyCase, Thousandths, Within};
