//! A level in plain data, as a survey reads it from a scene.

use crate::escape::{
    deck::{
        cards::{Card, Deck, Span},
        tuning::Tuning,
    },
    rules::{
        board::Board,
        grid::{Cell, Origin},
        room::Prefabs,
    },
    scripts::weapon::WeaponStats,
};
use fyrox::{core::pool::Handle, scene::node::Node};
use std::{collections::BTreeMap, sync::Arc};

/// All that a deal depends on, besides the seed.
#[derive(Clone, Debug)]
pub struct Plan {
    pub board: Arc<Board>,
    pub hero: Cell,
    pub door: Cell,
    pub keys_needed: u32,
    /// The designer's chests, and what each is pinned to.
    pub placed: BTreeMap<Cell, Option<Card>>,
    pub deck: Deck,
    pub numbers: Numbers,
}

/// The fields of the level's scripts and prefabs that the dealer needs.
#[derive(Clone, Debug)]
pub struct Numbers {
    pub weapons: Vec<WeaponStats>,
    pub enemy_health: Span,
    pub enemy_attack: Span,
    pub enemy_pictures: Span,
    pub potion_heals: Span,
    pub poison_hurts: Span,
    pub tonic_amount: u32,
    pub weakness_amount: u32,
    pub tonic_drop_percent: u32,
    pub tuning: Tuning,
}

/// Where the plan's parts are in the scene.
#[derive(Clone, Debug)]
pub struct Nodes {
    pub origin: Origin,
    pub level: Handle<Node>,
    pub hero: Handle<Node>,
    pub door: Handle<Node>,
    pub chests: BTreeMap<Cell, Handle<Node>>,
    pub prefabs: Prefabs,
}
