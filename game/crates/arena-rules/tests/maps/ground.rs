use crate::{
    SAMPLES, Sample,
    walks::{apart, around},
};
use arena_rules::{BossKind, Cell, CreatureKind, Layout, Map, Size, Tile};
use pathfinding::prelude::bfs_reach;
use std::collections::BTreeSet;

fn cells(map: &Map) -> impl Iterator<Item = Cell> + use<> {
    let side = map.side;
    (0..side * side).map(move |index| Cell { x: index % side, y: index / side })
}

fn is_floor(map: &Map, cell: Cell) -> bool {
    !map.tile(cell).is_obstacle()
}

fn square(Cell { x, y }: Cell) -> [Cell; 4] {
    [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| Cell { x, y })
}

#[test]
fn all_floor_is_joined_by_passages_two_cells_wide() {
    for Sample { name, map, .. } in SAMPLES.iter() {
        let fits = |corner: &Cell| square(*corner).iter().all(|&cell| is_floor(map, cell));
        let steps = |&at: &Cell| around(at, 1).filter(move |&to| apart(at, to) == 1.0).filter(fits);
        let reached: BTreeSet<_> = bfs_reach(map.bonfire, steps).flat_map(square).collect();
        assert_eq!(reached.len(), cells(map).filter(|&at| is_floor(map, at)).count(), "{name}");
    }
}

#[test]
fn no_two_obstacles_touch_only_at_a_corner() {
    for Sample { name, map, .. } in SAMPLES.iter() {
        for corner in cells(map) {
            let [a, b, c, d] = square(corner).map(|cell| is_floor(map, cell));
            assert!(!(a == d && b == c && a != b), "{name}: {corner:?}");
        }
    }
}

#[test]
fn the_edge_is_at_least_two_obstacles_thick() {
    for Sample { name, map, .. } in SAMPLES.iter() {
        let inner = 2..map.side - 2;
        let mut floor = cells(map).filter(|&cell| is_floor(map, cell));
        assert!(floor.all(|cell| inner.contains(&cell.x) && inner.contains(&cell.y)), "{name}");
    }
}

#[test]
fn every_place_has_clear_ground_of_its_own_sort() {
    for Sample { name, map, .. } in SAMPLES.iter() {
        let lair = |&(boss, at)| (at, if boss == BossKind::Stag { 5 } else { 4 }, Tile::Paving);
        let mut places = vec![(map.bonfire, 4, Tile::Paving)];
        places.extend(map.lairs.iter().map(lair));
        places.extend(map.smithies.iter().map(|&at| (at, 2, Tile::Paving)));
        places.extend(map.starts.iter().map(|&at| (at, 2, Tile::Dirt)));
        places.extend(map.camps.iter().map(|camp| (camp.at, 1, Tile::Dirt)));
        for (at, radius, tile) in places {
            let mut near = around(at, radius).filter(|&cell| apart(at, cell) <= radius.into());
            assert!(near.all(|cell| is_floor(map, cell)), "{name}: {at:?}");
            assert_eq!(map.tile(at), tile, "{name}: {at:?}");
        }
    }
}

#[test]
fn nothing_hostile_lives_by_a_start_the_bonfire_or_a_smithy() {
    for Sample { name, map, .. } in SAMPLES.iter() {
        let camps = map.camps.iter().map(|camp| camp.at);
        for home in camps.chain(map.lairs.iter().map(|&(_, at)| at)) {
            assert!(map.starts.iter().all(|&at| apart(at, home) >= 8.0), "{name}: {home:?}");
            assert!(map.smithies.iter().all(|&at| apart(at, home) >= 5.0), "{name}: {home:?}");
            assert!(apart(map.bonfire, home) >= 6.0, "{name}: {home:?}");
        }
    }
}

#[test]
fn trails_lead_from_every_start_to_the_bonfire_and_a_smithy() {
    for Sample { name, map, .. } in SAMPLES.iter() {
        let is_trail = |cell: &Cell| matches!(map.tile(*cell), Tile::Dirt | Tile::Paving);
        for &start in &map.starts {
            let trail: BTreeSet<_> =
                bfs_reach(start, |&at| around(at, 1).filter(is_trail)).collect();
            assert!(trail.contains(&map.bonfire), "{name}");
            assert!(map.smithies.iter().any(|smithy| trail.contains(smithy)), "{name}");
        }
    }
}

#[test]
fn every_map_has_all_creatures_and_bosses_and_camps_by_its_size() {
    for Sample { name, map, size, .. } in SAMPLES.iter() {
        let kinds: BTreeSet<_> = map.camps.iter().map(|camp| camp.kind).collect();
        assert!(kinds.into_iter().eq(CreatureKind::ALL), "{name}");
        let bosses: BTreeSet<_> = map.lairs.iter().map(|&(boss, _)| boss).collect();
        let is_there = |&boss: &BossKind| boss != BossKind::Bellwether || map.starts.len() == 3;
        assert!(bosses.into_iter().eq(BossKind::ALL.into_iter().filter(is_there)), "{name}");
        let expected = match size {
            Size::Small => 12..=21,
            Size::Medium => 24..=33,
            Size::Large => 44..=48,
        };
        assert!(expected.contains(&map.camps.len()), "{name}: {}", map.camps.len());
    }
}

#[test]
fn camps_are_deeper_near_the_bonfire_than_near_a_start() {
    // On a small map, a team's nearest camp may be the bonfire's too.
    for Sample { name, map, .. } in SAMPLES.iter().filter(|sample| sample.size != Size::Small) {
        let depth_by = |at: Cell| {
            let camps = map.camps.iter();
            camps.min_by(|a, b| apart(a.at, at).total_cmp(&apart(b.at, at))).map(|camp| camp.depth)
        };
        let by_starts = map.starts.iter().map(|&start| depth_by(start));
        assert!(by_starts.min() < Some(depth_by(map.bonfire)), "{name}");
        assert!(map.camps.iter().all(|camp| camp.depth <= 100), "{name}");
    }
}

#[test]
fn every_screen_has_something_that_casts_a_shadow() {
    for Sample { name, map, .. } in SAMPLES.iter() {
        for at in cells(map).filter(|&cell| is_floor(map, cell)) {
            let mut screen = around(at, 10).filter(|cell| (cell.y - at.y).abs() <= 5);
            assert!(screen.any(|cell| !is_floor(map, cell)), "{name}: {at:?}");
        }
    }
}

#[test]
fn the_wilds_are_mostly_trees_and_the_citadel_mostly_walls() {
    for Sample { name, map, layout, .. } in SAMPLES.iter() {
        let inner = 8..map.side - 8;
        let inland = || cells(map).filter(|at| inner.contains(&at.x) && inner.contains(&at.y));
        let count = |tile| inland().filter(|&cell| map.tile(cell) == tile).count();
        assert_eq!(count(Tile::Wall) > count(Tile::Tree), *layout == Layout::Citadel, "{name}");
    }
}
