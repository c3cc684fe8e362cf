//! The terms of a staged match.

use super::stage::*;
use dice::Seed;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub fn frozen_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1")
}

pub fn frozen_tuning() -> Tuning {
    Tuning::load(&disk::Disk, &frozen_folder()).unwrap()
}

/// One file of a [`Plan`]'s tuning.
pub fn edit<T>(file: &mut Arc<T>) -> &mut T {
    Arc::get_mut(file).unwrap()
}

/// The terms of a stage. At first: no camps, no chests, no critical hits, and nothing but grass
/// around (24, 24).
pub struct Plan {
    pub tuning: Tuning,
    pub settings: Settings,
    pub map: Map,
    pub dice: String,
}

impl Plan {
    pub fn new() -> Self {
        let mut tuning = frozen_tuning();
        edit(&mut tuning.basics).player.critical_chance = 0;
        let teams = vec![vec![WeaponKind::Sword; 2]; 2];
        let settings = Settings { teams, chests: Frequency::Never, ..Settings::new(2, 2, "stage") };
        let is_edge = |part| part == 0 || part == 47;
        let tile = |n| if is_edge(n % 48) || is_edge(n / 48) { Tile::Rock } else { Tile::Grass };
        let map = Map {
            side: 48,
            tiles: (0..48 * 48).map(tile).collect(),
            starts: [(4, 4), (43, 43), (43, 4), (4, 43)].map(|(x, y)| Cell { x, y }).into(),
            bonfire: Cell { x: 24, y: 5 },
            smithies: vec![Cell { x: 5, y: 24 }],
            lairs: vec![(BossKind::Stag, Cell { x: 24, y: 40 })],
            camps: Vec::new(),
        };
        Self { tuning, settings, map, dice: "stage".into() }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub fn teams(self, sizes: &[usize]) -> Self {
        let teams = sizes.iter().map(|&size| vec![WeaponKind::Sword; size]).collect();
        self.with(|plan| plan.settings.teams = teams)
    }

    /// Fills the rectangle with these corners.
    pub fn wall(mut self, (left, top): (i32, i32), (right, bottom): (i32, i32)) -> Self {
        for (x, y) in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
            self.map.tiles[(y * self.map.side + x) as usize] = Tile::Wall;
        }
        self
    }

    pub fn camp(mut self, kind: CreatureKind, x: i32, y: i32, depth: u8) -> Self {
        self.map.camps.push(Camp { at: Cell { x, y }, kind, depth });
        self
    }

    /// A camp of one at (24, 24).
    pub fn lone(mut self, kind: CreatureKind) -> Self {
        let file = edit(&mut self.tuning.creatures);
        for breed in
            [&mut file.boar, &mut file.toad, &mut file.wasp, &mut file.golem, &mut file.hare]
        {
            breed.count = vec![1, 1];
        }
        self.camp(kind, 24, 24, 0)
    }

    pub fn start(&self) -> Stage {
        let dice = Seed::new(&self.dice);
        Stage::of(Arena::on_map(&self.tuning, &self.settings, self.map.clone(), &dice).unwrap())
    }
}
