//! What nearly every file here uses: the crate's public names, and a few helpers.

pub(crate) use crate::{
    geometry::{block, disc},
    ground::nudge,
    percent::*,
    *,
};
pub use dice::{Dice, Seed};
pub use serde::{Deserialize, Serialize};
pub use strum_macros::IntoStaticStr;
