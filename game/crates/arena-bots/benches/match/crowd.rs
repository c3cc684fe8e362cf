//! Four teams of four, each in an endless fight, on a wooded map full of other camps.

use arena_bots::{Bot, Skill};
use arena_rules::*;
use dice::Seed;
use std::{fs, path::Path};

/// A few more than 200 creatures, as some are always dead.
const CAMPS: usize = 28;
const SIDE: i32 = 80;

/// Large camps that refill at once keep the fights going, and sturdy players see them through.
const CHANGES: [(&str, &str, &str); 5] = [
    ("creatures.toml", "count", "[8, 8]"),
    ("creatures.toml", "refill", "1"),
    ("creatures.toml", "health", "500"),
    ("creatures.toml", "notice", "6"),
    ("match.toml", "health", "100000"),
];

pub struct Crowd {
    pub side: i32,
    /// One for each view since it was cleared.
    pub counts: Vec<Census>,
    arena: Arena,
    bots: Vec<Bot>,
}

impl Crowd {
    /// With `scale` times the creatures on as many times the area.
    pub fn new(scale: i32) -> Self {
        let map =
            woods((SIDE * SIDE * scale).isqrt() + i32::from(scale > 1), CAMPS * scale as usize);
        let (tuning, settings, seed) =
            (changed_tuning(&CHANGES), settings(), Seed::new("benchmark"));
        let side = map.side;
        let arena = Arena::on_map(&tuning, &settings, map, &seed).expect("the map is sound");
        Self::of(arena, side, &tuning, &settings)
    }

    /// A usual match on a large map, but that nobody can win: the Stag sleeps and the grace lasts.
    pub fn endless() -> Self {
        let tuning = changed_tuning(&[("bosses.toml", "stag_wakes", "3600")]);
        let settings = Settings { size: Size::Large, ..settings() };
        let mut arena =
            Arena::new(&tuning, &settings, &Seed::new("benchmark")).expect("they are sound");
        let side = arena.view(Team::Sun).chart.side();
        Self::of(arena, side, &tuning, &settings)
    }

    fn of(arena: Arena, side: i32, tuning: &Tuning, settings: &Settings) -> Self {
        let bot = |&seat| Bot::new(seat, Skill::Regular, tuning, settings, &Seed::new("benchmark"));
        Self { side, counts: Vec::new(), bots: arena.seats().iter().map(bot).collect(), arena }
    }

    /// Every team gets a view, and every bot acts, 30 times a second.
    pub fn play(&mut self, time: Ticks) {
        for _ in 0..time.0 / 2 {
            let views = Team::ALL.map(|team| self.arena.view(team));
            let seats = self.arena.seats().iter().zip(&mut self.bots);
            let mut inputs: Vec<_> =
                seats.map(|(seat, bot)| bot.act(&views[seat.team.index()])).collect();
            self.arena.tick(&inputs);
            inputs.iter_mut().for_each(|input| input.order = None);
            self.arena.tick(&inputs);
            self.counts.push(self.arena.census());
        }
        assert!(self.arena.outcome().is_none(), "the match has ended");
    }

    /// The least and the mean.
    pub fn range(&self, figure: impl Fn(&Census) -> usize) -> (usize, f64) {
        let sum: usize = self.counts.iter().map(&figure).sum();
        (self.counts.iter().map(figure).min().unwrap_or(0), sum as f64 / self.counts.len() as f64)
    }
}

fn settings() -> Settings {
    Settings { grace: Ticks::from_seconds(3600), ..Settings::new(4, 4, "benchmark") }
}

/// The shipped tuning, with a new value for every line that sets a key in a file.
fn changed_tuning(changes: &[(&str, &str, &str)]) -> Tuning {
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data/arena");
    let folder = tempfile::tempdir().expect("there is room for a folder");
    for entry in fs::read_dir(shipped).expect("the data is there").flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Ok(text) = fs::read_to_string(entry.path()) else { continue };
        let change = |line: &str| {
            let is_meant =
                |(file, key, _): &&_| *file == name && line.starts_with(&format!("{key} ="));
            let change = changes.iter().find(is_meant);
            change.map_or(format!("{line}\n"), |(_, key, value)| format!("{key} = {value}\n"))
        };
        let text: String = text.lines().map(change).collect();
        fs::write(folder.path().join(&name), text).expect("the folder can be written");
    }
    Tuning::load(&disk::Disk, folder.path()).expect("the changes are sound")
}

/// A tree or a grove in every square of five cells, and three camps together by each start.
fn woods(side: i32, camp_count: usize) -> Map {
    let mut dice = Seed::new("benchmark").dice("woods");
    let mut tiles = vec![Tile::Rock; (side * side) as usize];
    let squares = (side - 4) / 5;
    for (right, down) in (0..squares * squares).map(|index| (index % squares, index / squares)) {
        let [wide, high] = [(); 2].map(|()| dice.roll(1..=2) as i32);
        for (x, y) in (0..25).map(|index| (index % 5, index / 5)) {
            let is_tree = (1..=wide).contains(&x) && (1..=high).contains(&y);
            let index = (2 + 5 * down + y) * side + 2 + 5 * right + x;
            tiles[index as usize] = if is_tree { Tile::Tree } else { Tile::Grass };
        }
    }
    let clearing = |right: i32, down: i32| Cell { x: 6 + 5 * right, y: 6 + 5 * down };

    let corners = [
        (0, 0, 1, 1),
        (squares - 2, 0, -1, 1),
        (0, squares - 2, 1, -1),
        (squares - 2, squares - 2, -1, -1),
    ];
    let mut camps = Vec::new();
    for (right, down, across, along) in corners {
        let at = clearing(right + 2 * across, down + along);
        camps.extend(CreatureKind::ALL[..3].iter().map(|&kind| Camp { at, kind, depth: 50 }));
    }
    for kind in CreatureKind::ALL.into_iter().cycle().take(camp_count - camps.len()) {
        let [right, down] = [(); 2].map(|()| 3 + dice.index(squares as usize - 7) as i32);
        camps.push(Camp { at: clearing(right, down), kind, depth: 50 });
    }
    let middle = squares / 2;
    Map {
        side,
        tiles,
        starts: corners.map(|(right, down, ..)| clearing(right, down)).to_vec(),
        bonfire: clearing(middle, middle),
        smithies: vec![clearing(middle, 0)],
        lairs: vec![(BossKind::Stag, clearing(0, middle))],
        camps,
    }
}
