//! Reads and checks the numbers of Arena.
//!
//! Each file has a module whose tables mirror its TOML, where the values are explained. Their
//! ranges are such that no accepted value can overflow, divide by zero or stall the rules.

pub(crate) mod bosses;
pub(crate) mod creatures;
mod items;
mod loot;
mod match_file;
mod structures;
mod units;
mod weapons;

pub use items::ItemFacts;
pub use structures::Training;
pub use weapons::WeaponFacts;

use crate::BodyKind;
use match_file::MatchFile;
use serde::de::DeserializeOwned;
use std::{path::Path, sync::Arc};
use tuning_file::{Mistake, Source};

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
}

impl Tuning {
    /// Reads `match.toml`, `weapons.toml`, `items.toml`, `creatures.toml`, `bosses.toml`,
    /// `loot.toml` and `structures.toml` in `folder`, and stops at the first mistake.
    pub fn load(folder: &Path) -> Result<Self, Mistake> {
        let basics: Arc<MatchFile> = read(&folder.join("match.toml"))?;
        Ok(Self {
            weapons: read(&folder.join("weapons.toml"))?,
            items: read(&folder.join("items.toml"))?,
            creatures: read(&folder.join("creatures.toml"))?,
            bosses: read_bosses(&folder.join("bosses.toml"), &basics)?,
            loot: read(&folder.join("loot.toml"))?,
            structures: read(&folder.join("structures.toml"))?,
            basics,
        })
    }

    /// From a body's middle to where it can be hit.
    pub fn radius(&self, kind: BodyKind) -> i32 {
        match kind {
            BodyKind::Player { guise: Some(kind), .. } | BodyKind::Creature { kind, .. } => {
                self.creatures.breed(kind).radius
            }
            BodyKind::Player { guise: None, .. } => self.basics.player.radius,
            BodyKind::Boss { kind, .. } => self.bosses.boss(kind).radius,
        }
    }

    /// How far a player walks in a tick, at a move speed of 100.
    pub fn walk_speed(&self) -> i32 {
        self.basics.player.speed
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Arc<T>, Mistake> {
    Source::read(path)?.parse().map(Arc::new)
}

fn read_bosses(path: &Path, basics: &MatchFile) -> Result<Arc<bosses::BossesFile>, Mistake> {
    let source = Source::read(path)?;
    let file: bosses::BossesFile = source.parse()?;
    file.check_dodging(&source, &basics.player)?;
    Ok(Arc::new(file))
}
