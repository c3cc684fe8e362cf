//! The Descent, on tiny floors drawn as text. Besides a layout's signs: `c` an empty chest, `k` a key,
//! `b` a bomb, `f` a potion, `w` an axe, and a digit for an enemy of that danger, with four times that
//! health. The hero has 16 health, a sword and an attack of 4, and the torch is 20.

mod boons;
mod bots;
mod dealer;
mod fights;
mod files;
mod journal;
mod no_guess;
mod placed;
mod touches;

use super::stage::{loaded, runtime};
pub use crate::escape::descent::{
    floor::{Catalogue, FloorPlan},
    prelude::*,
    replay::{End, Recording, TuningFile, Unseen},
    run::*,
};
use crate::{engine::storage, escape::descent::floor};
use std::sync::LazyLock;

/// The frozen sample `game/samples/descent-format-2-NAME`.
pub fn sample(name: &str) -> Recording {
    storage::read(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("samples/descent-format-2-{name}")),
    )
    .unwrap()
}

/// The rules are tested on a sample's numbers, so that tuning the game breaks no test of them.
static FROZEN: LazyLock<TuningFile> = LazyLock::new(|| sample("lost.replay").tuning);

/// Today's numbers and rooms.
static SHIPPED: LazyLock<(TuningFile, Catalogue)> = LazyLock::new(|| {
    let assets = &runtime().assets;
    (TuningFile::load(&assets.data).unwrap(), loaded(Catalogue::load(assets)))
});

pub fn dealt(seed: &Seed, hero: HeroKind, rank: Rank) -> Recording {
    Recording::deal(SHIPPED.0.clone(), seed, hero, rank, &SHIPPED.1.rooms(seed)).unwrap()
}

/// So many floors, of each depth and rank in turn.
fn floors(count: u32) -> impl Iterator<Item = (usize, Rank, FloorPlan)> {
    (0..count).map(|number| {
        let (depth, rank) = (number as usize % FLOORS, Rank::try_from(number % 11).unwrap());
        let seed = Seed::new("floors").numbered(number + 1);
        (
            depth,
            rank,
            floor::deal(SHIPPED.1.room(depth, &seed), &SHIPPED.0.numbers, depth, rank, &seed)
                .unwrap(),
        )
    })
}

fn plan(rows: &[&str]) -> FloorPlan {
    let find = |sign: char| match sign {
        'c' => Some(Find::Nothing),
        'k' => Some(Find::Key),
        'b' => Some(Find::Bomb),
        'f' => Some(Find::Flask(FlaskKind::Potion)),
        'w' => Some(Find::Weapon(FROZEN.numbers.weapon(Model::Axe))),
        _ => sign
            .to_digit(10)
            .map(|attack| Find::Enemy(Foe { attack, health: attack * 4, ..Foe::default() })),
    };
    let cells = (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, sign)| (Cell::new(x, y), sign)));
    let bare = rows
        .iter()
        .map(|row| row.chars().map(|sign| if find(sign).is_some() { '.' } else { sign }).collect());
    let (layout, chests) = (
        Vec::<String>::from_iter(bare).try_into().unwrap(),
        cells.filter_map(|(cell, sign)| Some((cell, find(sign)?))).collect(),
    );
    FloorPlan { room: "test".into(), theme: Theme::Ruins, layout, chests, torch: 20 }
}

/// A run of two such floors. `change` is given the hero and the floor first.
pub fn changed(rows: &[&str], change: impl FnOnce(&mut Entry, &mut FloorPlan)) -> Unseen {
    let mut run = Recording::new(
        FROZEN.clone(),
        &Seed::new("test"),
        HeroKind::Wanderer,
        Rank::default(),
        vec![plan(rows)],
    );
    change(&mut run.legs[0].entry, &mut run.plans[0]);
    run.plans.push(run.plans[0].clone());
    Unseen::at(&run, 0)
}

pub fn on(rows: &[&str]) -> Unseen {
    changed(rows, |_, _| {})
}

fn with(boon: Boon, rows: &[&str]) -> Unseen {
    changed(rows, |entry, _| entry.kept.boons.push(boon))
}

/// Changes every enemy of a `plan`.
fn each_foe(plan: &mut FloorPlan, change: impl Fn(&mut Foe)) {
    plan.chests.iter_mut().for_each(|(_, find)| {
        if let Find::Enemy(foe) = find {
            change(foe)
        }
    });
}

impl Unseen {
    /// Lines of `drive`, with commas between them.
    #[track_caller]
    pub fn after(mut self, lines: &str) -> Self {
        for line in lines.split(',') {
            assert_eq!(self.play(line.parse().unwrap()).err(), None, "{line}");
        }
        self
    }

    fn square(&self, x: i32, y: i32) -> Square {
        self.view().squares[Cell::new(x, y)]
    }

    /// Its danger and its bombs, if it can be read.
    fn rune(&self, x: i32, y: i32) -> Option<(u32, u32)> {
        if let Reading::Legible { danger, bombs, .. } = self.view().rune_in(Cell::new(x, y))? {
            Some((danger, bombs))
        } else {
            None
        }
    }

    /// Of one that is awake.
    fn enemys_health(&self, x: i32, y: i32) -> Option<u32> {
        if let Square::Enemy(fighter) = self.square(x, y) { Some(fighter.foe.health) } else { None }
    }

    fn health_and_torch(&self) -> (u32, u32) {
        (self.floor.hero.health, self.floor.gear().torch)
    }
}
