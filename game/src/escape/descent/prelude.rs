//! What most of the Descent needs.

pub use super::knowledge::{Grid, Hidden, Layout};
pub use crate::escape::rules::prelude::*;
pub use strum::{EnumCount, VariantArray};
