//! Generated maps. `MAPS=1000` checks that many instead of 72.

mod fairness;
mod ground;
mod walks;

use arena_rules::{Layout, Map, Size};
use dice::Seed;
use std::sync::LazyLock;

struct Sample {
    /// What it takes to make this map again.
    name: String,
    size: Size,
    layout: Layout,
    map: Map,
}

/// Every size, layout and number of teams in turn.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let count = std::env::var("MAPS").map_or(72, |text| text.parse().expect("MAPS is a number"));
    let sample = |number: usize| {
        let (size, layout) = (Size::ALL[number % 3], Layout::ALL[number / 3 % 2]);
        let (teams, seed) = (2 + number / 6 % 3, Seed::new(&format!("map {number}")));
        let name = format!("{seed}, {size:?} {layout:?} for {teams}");
        Sample { name, size, layout, map: Map::generate(&seed, size, layout, teams) }
    };
    (0..count).map(sample).collect()
});

#[test]
fn a_seed_names_one_map_and_another_seed_another() {
    let map = |seed| Map::generate(&Seed::new(seed), Size::Small, Layout::Wilds, 2);
    assert_eq!(map("glade"), map(" GLADE "));
    assert_ne!(map("glade").tiles, map("grove").tiles);
}

#[test]
fn a_count_of_teams_out_of_range_is_taken_as_the_nearest() {
    let starts = |teams| Map::generate(&Seed::new(""), Size::Small, Layout::Wilds, teams).starts;
    assert_eq!([0, 3, usize::MAX].map(|teams| starts(teams).len()), [2, 3, 4]);
}
