use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter, EnumString};

/// How forgiving a run is. It never changes what the chests hold.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumIter,
    EnumString,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// A longer clock and a longer fuse.
    Relaxed,
    /// The rules as they stand.
    #[default]
    Normal,
    /// A shorter clock, no fight for free, and flasks in disguise.
    Hard,
}
