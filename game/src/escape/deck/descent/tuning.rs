//! `data/descent/tuning.toml`, which explains each number. A replay carries its text, so it plays
//! the same after the numbers have changed.

use super::{Boon, FlaskKind, Species};
use crate::{
    engine::prelude::*,
    escape::deck::content::{Model, WeaponStats},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;
use strum_macros::{Display, EnumString};
use tuning_file::{AnyCase, Format, Mistake, Source, Within, tables};

pub const TUNING_FILE: &str = data_file!("data/descent/tuning.toml");
pub const FLOORS: usize = 12;

type Count = Within<0, 40>;
type Amount = Within<0, 1_000>;
type Positive = Within<1, 1_000>;

tables! {
    struct DescentTuning {
        format: Format,
        rules: Rules,
        flasks: FlaskAmounts,
        weapons: BTreeMap<Model, WeaponNumbers>,
        monsters: BTreeMap<Species, MonsterNumbers>,
        heroes: BTreeMap<HeroKind, HeroNumbers>,
        boons: BTreeMap<Boon, Positive>,
        ranks: BTreeMap<Hardship, Within<0, 90>>,
        floors: Vec<FloorDeck>,
    }

    struct Rules {
        smash_torch: Amount,
        dark_wound: Amount,
        bomb_wound_percent: Within<0, 100>,
        door_heals: Amount,
        first_level: Within<5, 1_000>,
        level_step: Amount,
    }

    struct FlaskAmounts {
        potion: Amount,
        tonic: Amount,
        poison: Within<0, 100>,
        oil: Amount,
    }

    struct WeaponNumbers {
        bonus: Amount,
        torch: Count,
    }

    struct MonsterNumbers {
        danger: Within<1, 15>, health: Within<1, 500>,
    }

    struct HeroNumbers {
        health: Within<1, 99>,
        strength: Amount,
        weapon: AnyCase<Model>,
        torch_percent: Positive,
        belt: Within<1, 4>,
        flasks: Vec<AnyCase<FlaskKind>>,
        boon: Option<AnyCase<Boon>>,
    }

    struct FloorDeck {
        torch: Positive,
        health_percent: Positive,
        bombs: Count,
        monsters: BTreeMap<Species, Count>,
        flasks: Count,
        weapons: Vec<AnyCase<Model>>,
    }
}

/// Who goes down. Each has the texts `hero-NAME` and `hero-NAME-about`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    strum_macros::VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum HeroKind {
    /// Open from the start.
    #[default]
    Wanderer,
    /// Sees in the dark, and has less health.
    Lamplighter,
    /// Starts with a better weapon, and more health.
    Smith,
    /// Carries more flasks, and a shorter torch.
    Alchemist,
}

/// Each rank adds the next of these. Each has the text `hardship-NAME`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    strum_macros::VariantArray,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hardship {
    ThinPotions,
    MoreEnemies,
    BitingDark,
    ToughEnemies,
    ShortTorch,
    FrailHero,
    GreatGuardians,
    SmallBelt,
    ShortRest,
    CostlyMistakes,
}

/// How many hardships a run has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Rank(u32);

impl Rank {
    /// It has them all.
    pub const HIGHEST: Self = Self(Hardship::VARIANTS.len() as u32);

    /// From 0.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The one above, if there is one.
    pub fn next(self) -> Self {
        Self(self.0 + 1).min(Self::HIGHEST)
    }

    pub(crate) fn hardships(self) -> &'static [Hardship] {
        &Hardship::VARIANTS[..self.0 as usize]
    }
}

impl TryFrom<u32> for Rank {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let rank = Some(Self(number)).filter(|&rank| rank <= Self::HIGHEST);
        rank.ok_or_else(|| format!("the ranks are 0 to {}", Self::HIGHEST.0))
    }
}

fn first_of<const N: usize>(faults: [(bool, &str); N]) -> Option<&str> {
    faults.into_iter().find_map(|(is_made, cause)| is_made.then_some(cause))
}

fn missing_from<K: VariantArray + Ord + std::fmt::Display, V>(
    name: &str,
    table: &BTreeMap<K, V>,
) -> Option<String> {
    let missing = K::VARIANTS.iter().find(|key| !table.contains_key(key))?;
    Some(format!("[{name}] must have a line for {missing}"))
}

/// More would not fit the screen, or would make torch from nothing.
fn largest_number(boon: Boon) -> u32 {
    match boon {
        Boon::Bandolier => 2,
        Boon::Lullaby => 3,
        Boon::BlackPowder => 4,
        Boon::EmberJar => 100,
        _ => u32::MAX,
    }
}

impl FloorDeck {
    fn lack(&self) -> Option<&'static str> {
        let count = |is_it: fn(Species) -> bool| {
            self.monsters.iter().filter(|it| is_it(*it.0)).map(|it| it.1).sum::<u32>()
        };
        first_of([
            (count(Species::holds_a_key) != 1, "one keeper or guardian"),
            (count(|it| it == Species::Warden) != 2, "2 wardens"),
            (count(|it| it == Species::Twin) % 2 == 1, "its twins in pairs"),
            (
                count(Species::hides_by_a_bomb) > 0 && self.bombs == 0,
                "a bomb for an imp or the tyrant to hide by",
            ),
        ])
    }
}

impl DescentTuning {
    pub fn parse(source: &Source) -> Result<Self, Mistake> {
        let tuning: Self = source.parse()?;
        tuning.fault().map_or(Ok(tuning), |cause| Err(source.mistake_in_whole(cause)))
    }

    /// The first mistake that no one number shows.
    fn fault(&self) -> Option<String> {
        let boon = |(&boon, &number): (&Boon, &u32)| {
            let most = largest_number(boon);
            (number > most).then(|| format!("[boons]: {boon} can be {most} at most"))
        };
        let hero = |(kind, hero): (&HeroKind, &HeroNumbers)| {
            let cause = first_of([
                (
                    hero.boon.is_some_and(|it| !self.boons.contains_key(&it)),
                    "a boon that is not in [boons]",
                ),
                (hero.flasks.len() > hero.belt as usize, "more flasks than the belt holds"),
            ]);
            Some(format!("[heroes]: the {kind} has {}", cause?))
        };
        let floor = |(deck, number): (&FloorDeck, u32)| {
            Some(format!("floor {number} must have {}", deck.lack()?))
        };
        let counts = [
            (self.boons.len() < FLOORS + 3, "[boons] must have 15 or more"),
            (self.floors.len() != FLOORS, "there must be 12 [[floors]]"),
        ];
        missing_from("weapons", &self.weapons)
            .or(missing_from("monsters", &self.monsters))
            .or(missing_from("heroes", &self.heroes))
            .or(missing_from("ranks", &self.ranks))
            .or(first_of(counts).map(String::from))
            .or(self.boons.iter().find_map(boon))
            .or(self.heroes.iter().find_map(hero))
            .or(self.floors.iter().zip(1..).find_map(floor))
    }

    /// The number of a `hardship`, or 0 below its rank.
    pub fn hardship(&self, hardship: Hardship, rank: Rank) -> u32 {
        if rank.hardships().contains(&hardship) { self.ranks[&hardship] } else { 0 }
    }

    /// The same for one that grows from floor to floor, and is whole on the last. `floor` counts from 0.
    pub fn hardship_on(&self, floor: usize, hardship: Hardship, rank: Rank) -> u32 {
        self.hardship(hardship, rank) * (floor as u32 + 1) / FLOORS as u32
    }

    pub fn weapon(&self, model: Model) -> WeaponStats {
        WeaponStats { model, bonus: self.weapons[&model].bonus }
    }
}
