//! Reads and checks the numbers of Arena.
//!
//! Each file has a module whose tables mirror its TOML, where the values are explained. Their
//! ranges are such that no accepted value can overflow, divide by zero or stall the rules.

pub(crate) mod bosses;
pub(crate) mod creatures;
pub(crate) mod items;
mod loot;
mod match_file;
mod structures;
mod units;
mod weapons;

use crate::prelude::*;
pub use items::{ItemFacts, ItemKind, Power};
use match_file::MatchFile;
use std::{path::Path, sync::Arc};
pub use structures::Training;
use tuning_file::{Files, Source};
pub use weapons::WeaponFacts;

/// All the numbers of the rules. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Tuning {
    pub(crate) basics: Arc<MatchFile>,
    pub(crate) weapons: Arc<weapons::WeaponsFile>,
    pub(crate) items: Arc<items::ItemsFile>,
    pub(crate) creatures: Arc<creatures::CreaturesFile>,
    pub(crate) bosses: Arc<bosses::BossesFile>,
    pub(crate) loot: Arc<loot::LootFile>,
    pub(crate) structures: Arc<structures::StructuresFile>,
    texts: Arc<[String; 7]>,
}

impl Tuning {
    pub const FILES: [&str; 7] = [
        "match.toml",
        "weapons.toml",
        "items.toml",
        "creatures.toml",
        "bosses.toml",
        "loot.toml",
        "structures.toml",
    ];

    /// Reads the [`FILES`](Self::FILES) in `folder`, and stops at the first mistake.
    pub fn load(files: &dyn Files, folder: &Path) -> Result<Self, Mistake> {
        let paths = Self::FILES.map(|name| folder.join(name));
        Self::parse(paths.each_ref().map(|path| Source::read(files, path)))
    }

    /// Like [`load`](Self::load), from the texts of the [`FILES`](Self::FILES), in their order.
    pub fn from_texts(texts: [&str; 7]) -> Result<Self, Mistake> {
        Self::parse(std::array::from_fn(|file| {
            Source::from_text(Self::FILES[file].as_ref(), texts[file].to_owned())
        }))
    }

    /// What it was read from, for [`from_texts`](Self::from_texts) on another machine.
    pub fn texts(&self) -> [&str; 7] {
        self.texts.each_ref().map(String::as_str)
    }

    fn parse(sources: [Result<Source, Mistake>; 7]) -> Result<Self, Mistake> {
        let [a, b, c, d, e, f, g] = sources;
        let sources = [a?, b?, c?, d?, e?, f?, g?];
        let [basics, weapons, items, creatures, bosses, loot, structures] = &sources;
        let basics: MatchFile = basics.parse()?;
        Ok(Self {
            weapons: Arc::new(weapons.parse()?),
            items: Arc::new(items::parse(items)?),
            creatures: Arc::new(creatures.parse()?),
            bosses: Arc::new(bosses::parse(bosses, &basics.player)?),
            loot: Arc::new(loot.parse()?),
            structures: Arc::new(structures.parse()?),
            basics: Arc::new(basics),
            texts: Arc::new(sources.map(Source::into_text)),
        })
    }

    /// From a body's middle to where it can be hit.
    pub fn radius(&self, kind: BodyKind) -> i32 {
        match kind {
            BodyKind::Player { disguise: Some(kind), .. } | BodyKind::Creature { kind, .. } => {
                self.creatures.breed(kind).radius
            }
            BodyKind::Player { disguise: None, .. } => self.basics.player.radius,
            BodyKind::Boss { kind, .. } => self.bosses.boss(kind).radius,
        }
    }

    /// From a body's middle to the end of its attacks.
    pub fn reach(&self, kind: BodyKind) -> i32 {
        match kind {
            BodyKind::Player { weapon, .. } => self.weapons.basics(weapon).reach,
            BodyKind::Creature { kind, .. } => self.creatures.attack(kind).map_or(0, |it| it.reach),
            BodyKind::Boss { .. } => self.bosses.reach,
        }
    }

    /// How far a player walks in a tick, at a move speed of 100.
    pub fn walk_speed(&self) -> i32 {
        self.basics.player.speed
    }
}
