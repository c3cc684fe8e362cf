//! A level in plain data, as the level check reads it from a scene.

use crate::escape::rules::prelude::*;
use std::{collections::BTreeMap, sync::Arc};

/// All that a deal depends on, besides the seed.
#[derive(Clone, Debug)]
pub struct Plan {
    pub board: Arc<Board>,
    pub hero: Cell,
    pub door: Cell,
    pub keys_needed: u32,
    /// The designer's chests, and what each is pinned to.
    pub chests: BTreeMap<Cell, Option<Card>>,
    /// All else that the designer has placed, in reading order.
    pub things: Vec<Placed>,
    pub deck: Deck,
    pub numbers: Numbers,
}
