//! What the Descent's things report, for the torch, the journal and the player's notes.

use crate::escape::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A chest is gone, and it held this.
    Found(Cell, Find),
    /// A harmless chest was struck.
    Smashed,
    /// A chest with an enemy or a bomb was opened.
    Blundered,
    Slew(Cell, Species),
    Detonated,
    Used(FlaskKind),
    Wounded,
    /// The hero has opened the door with so much health.
    Left(u32),
}
