//! A map, checked and prepared for the questions that the rules ask of it in every tick.

mod grid;
mod route;

use crate::prelude::*;
pub use grid::Grid;
pub use route::Route;
use std::ops::RangeInclusive;

const SIDES: RangeInclusive<i32> = 8..=Map::LARGEST_SIDE;
const MOST_PLACES: usize = 4096;

#[derive(Clone, Debug)]
pub struct Ground {
    pub map: Map,
    pub obstacles: Grid,
    /// Where creatures and bosses do not go: obstacles and starts.
    pub barred: Grid,
    /// What can be walked to from the starts.
    reachable: Grid,
    /// Open places for chests and the merchant, away from all else.
    clearings: Vec<Cell>,
}

impl Ground {
    /// The error says what is wrong with the map.
    pub fn new(mut map: Map, teams: usize, start_radius: i32) -> Result<Self, String> {
        map.starts.truncate(teams);
        check_parts(&map, teams)?;
        let mut obstacles = Grid::empty(map.side);
        for cell in cells(&map) {
            obstacles.set(cell, map.tile(cell).is_obstacle());
        }
        let reachable = flood(&map);
        if let Some(Cell { x, y }) = places(&map).find(|&cell| !reachable.has(cell)) {
            return Err(format!("nobody can walk to the place at ({x}, {y})"));
        }
        let mut barred = obstacles.clone();
        for cell in map.starts.iter().flat_map(|&start| disc(start.center(), start_radius)) {
            barred.set(cell, true);
        }
        for home in homes(&map) {
            barred.set(home, false);
        }
        let clearings = clearings(&map, &barred, &reachable);
        Ok(Self { map, obstacles, barred, reachable, clearings })
    }

    /// Whether sight and attacks pass between the two.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        self.obstacles.is_clear(from, to)
    }

    /// Whether no creature may go there.
    pub fn is_refuge(&self, at: Point) -> bool {
        self.barred.has(at.cell()) && !self.obstacles.has(at.cell())
    }

    pub fn start(&self, team: Team) -> Point {
        self.map.starts[team.index()].center()
    }

    pub fn random_clearing(&self, dice: &mut Dice) -> Point {
        self.clearings[dice.index(self.clearings.len())].center()
    }

    /// The place near `at` where a body can stand, and from which it can walk everywhere.
    pub fn footing(&self, at: Point) -> Point {
        let is_shut = |cell| !self.reachable.has(cell);
        walk::keep_clear(at, &is_shut).unwrap_or_else(|| {
            let nearest_within = |reach| {
                let open = block(at.cell(), reach, reach).filter(|&cell| !is_shut(cell));
                open.map(Cell::center).min_by_key(|place| place.distance_squared(at))
            };
            let mut reaches = (1..=SIDES.end().ilog2()).map(|doublings| 1 << doublings);
            reaches.find_map(nearest_within).expect("the starts are reachable")
        })
    }
}

/// Up to `length` from `from`, but not into or past what is `shut`.
pub fn nudge(shut: &Grid, from: Point, direction: Angle, length: i32) -> Point {
    walk(from, Stride::full(direction), length, |cell| shut.has(cell))
}

fn check_parts(map: &Map, teams: usize) -> Result<(), String> {
    let side = map.side;
    if !SIDES.contains(&side) {
        let (least, most) = SIDES.into_inner();
        return Err(format!("its side is {side}, and must be {least} to {most}"));
    }
    if map.tiles.len() != (side * side) as usize {
        return Err(format!("it has {} tiles, and needs {}", map.tiles.len(), side * side));
    }
    if map.starts.len() < teams {
        return Err(format!("it has {} starts for {teams} teams", map.starts.len()));
    }
    if map.lairs.iter().filter(|(kind, _)| *kind == BossKind::Stag).count() != 1 {
        return Err("it needs exactly one lair of the Stag".into());
    }
    if places(map).count() > MOST_PLACES {
        return Err(format!("it has more than {MOST_PLACES} places"));
    }
    if map.camps.iter().any(|camp| camp.depth > 100) {
        return Err("a camp's depth is above 100".into());
    }
    match cells(map).find(|&cell| cell.is_edge(side) && !map.tile(cell).is_obstacle()) {
        Some(Cell { x, y }) => Err(format!("its edge is open at ({x}, {y})")),
        None => Ok(()),
    }
}

fn cells(map: &Map) -> impl Iterator<Item = Cell> {
    (0..map.side).flat_map(|y| (0..map.side).map(move |x| Cell { x, y }))
}

fn homes(map: &Map) -> impl Iterator<Item = Cell> {
    map.camps.iter().map(|camp| camp.at).chain(map.lairs.iter().map(|&(_, lair)| lair))
}

fn places(map: &Map) -> impl Iterator<Item = Cell> {
    map.starts.iter().chain(&map.smithies).chain([&map.bonfire]).copied().chain(homes(map))
}

fn flood(map: &Map) -> Grid {
    let mut reached = Grid::empty(map.side);
    let mut next = vec![map.starts[0]];
    while let Some(cell) = next.pop() {
        if !map.tile(cell).is_obstacle() && !reached.has(cell) {
            reached.set(cell, true);
            next.extend(cell.beside());
        }
    }
    reached
}

fn clearings(map: &Map, barred: &Grid, reachable: &Grid) -> Vec<Cell> {
    let mut taken = Grid::empty(map.side);
    let around_lairs = map.lairs.iter().flat_map(|&(_, lair)| disc(lair.center(), 7 * CELL));
    for cell in places(map).flat_map(|place| disc(place.center(), 4 * CELL)).chain(around_lairs) {
        taken.set(cell, true);
    }
    let open: Vec<_> = cells(map).filter(|&cell| reachable.has(cell)).collect();
    let is_roomy = |cell: &Cell| !taken.has(*cell) && !block(*cell, 1, 1).any(|it| barred.has(it));
    let roomy: Vec<_> = open.iter().copied().filter(is_roomy).collect();
    if roomy.is_empty() { open } else { roomy }
}
