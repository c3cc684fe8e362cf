//! What stands between the places: groves, rocks, ruins and ring walls, the same for every team.

use super::{Canvas, Plan, between, tenths, turned};
use crate::prelude::*;

pub(super) fn paint(plan: &Plan, layout: Layout, dice: &mut Dice) -> Canvas {
    let mut painter = Painter { canvas: Canvas::new(plan.side), plan, dice };
    painter.border(layout);
    match layout {
        Layout::Wilds => painter.wilds(),
        Layout::Citadel => painter.citadel(),
    }
    painter.canvas
}

/// Plants a tree wherever a whole screen would cast no shadow.
pub(super) fn add_cover(canvas: &mut Canvas) {
    for middle in canvas.cells().filter(|cell| cell.x % 3 == 0 && cell.y % 3 == 0) {
        if block(middle, 9, 4).all(|cell| canvas.is_floor(cell)) {
            let is_lawn = |&at: &Cell| block(at, 1, 1).all(|cell| canvas.tile(cell) == Tile::Grass);
            let lawns = block(middle, 8, 3).filter(is_lawn);
            canvas.fill(lawns.min_by_key(|at| at.center().distance(middle.center())), Tile::Tree);
        }
    }
}

struct Painter<'a> {
    canvas: Canvas,
    plan: &'a Plan,
    dice: &'a mut Dice,
}

impl Painter<'_> {
    fn wilds(&mut self) {
        let mut turn = 0;
        self.scatter(tenths(50), |painter, at| {
            match turn % 7 {
                0 => painter.house(at, 2),
                2 | 5 => painter.ridge(at),
                4 => painter.clump(at, 4, tenths(18), Tile::Rock),
                _ => painter.clump(at, 6, tenths(22), Tile::Tree),
            }
            turn += 1;
        });
        self.scatter(tenths(38), |painter, at| {
            let tile = if painter.dice.chance(70) { Tile::Tree } else { Tile::Rock };
            painter.clump(at, 2, tenths(12), tile);
        });
    }

    fn citadel(&mut self) {
        let rings: &[i32] = match self.plan.side {
            ..60 => &[14],
            60..70 => &[19],
            _ => &[15, 27],
        };
        for &radius in rings {
            self.ring_wall(radius * CELL);
        }
        self.scatter(tenths(52), |painter, at| match painter.dice.index(8) {
            0 => painter.clump(at, 3, tenths(15), Tile::Tree),
            1 => painter.colonnade(at),
            _ => painter.house(at, 1),
        });
        self.scatter(tenths(38), |painter, at| match painter.dice.index(3) {
            0 => painter.clump(at, 2, tenths(12), Tile::Tree),
            _ => painter.pillar(at),
        });
    }

    /// Bays of rock and forest along the edge. Three teams get a rounder map than a square.
    fn border(&mut self, layout: Layout) {
        let (middle, half) = (self.plan.middle, self.plan.side / 2 * CELL);
        let corner = if self.plan.teams() == 3 { half * 11 / 10 } else { half * 13 / 10 };
        let beyond = self.canvas.cells().filter(|cell| !cell.center().is_within(middle, corner));
        self.canvas.fill(beyond, Tile::Rock);
        let steps = self.plan.side / 3;
        let (mut tile, mut depth) = (Tile::Tree, CELL);
        for step in 0..4 * steps {
            let ray = turned(Angle(0), step, 4 * steps).offset(CELL);
            let reach = (half - 2 * CELL) * CELL / ray.x.abs().max(ray.y.abs());
            let at = middle + Angle::of(ray).offset(reach.min(corner));
            if self.dice.chance(22) {
                let wooded = if layout == Layout::Wilds { 65 } else { 20 };
                tile = if self.dice.chance(wooded) { Tile::Tree } else { Tile::Rock };
            }
            depth = (depth + between(self.dice, -tenths(12), tenths(12))).clamp(0, tenths(32));
            self.canvas.fill(disc(at, depth), tile);
        }
    }

    /// Draws a feature wherever there is `room` for one.
    fn scatter(&mut self, room: i32, mut draw: impl FnMut(&mut Self, Point)) {
        let mut cells: Vec<Cell> = self.canvas.cells().step_by(3).collect();
        self.dice.shuffle(&mut cells);
        let plan = self.plan;
        for at in cells.into_iter().map(Cell::center) {
            let is_taken = |place: &Point| place.is_within(at, tenths(50));
            if self.canvas.is_clear(at, CELL)
                && !plan.starts.iter().chain(&plan.smithies).any(is_taken)
                && !at.is_within(plan.bonfire, tenths(85))
                && self.canvas.is_clear(at, room)
            {
                draw(self, at);
            }
        }
    }

    /// `at` and its counterpart for each other team, with the quarter turns that suit them.
    fn copies(&self, at: Point) -> impl Iterator<Item = (Point, i32)> + use<> {
        let (middle, teams) = (self.plan.middle, self.plan.teams());
        let (angle, distance) = (Angle::of(at - middle), at.distance(middle));
        (0..teams).map(move |team| {
            (middle + turned(angle, team, teams).offset(distance), (4 * team + 1) / teams)
        })
    }

    fn blob(&mut self, at: Point, radius: i32, tile: Tile) {
        for (at, _) in self.copies(at) {
            self.canvas.fill(disc(at, radius), tile);
        }
    }

    /// Paints cells, given as offsets from `at`, square to the grid for every team.
    fn stamp(&mut self, at: Point, offsets: impl Iterator<Item = Cell> + Clone, tile: Tile) {
        for (at, quarters) in self.copies(at) {
            let turn = |offset| (0..quarters).fold(offset, |Cell { x, y }, _| Cell { x: -y, y: x });
            let place = |Cell { x, y }| Cell { x: at.cell().x + x, y: at.cell().y + y };
            self.canvas.fill(offsets.clone().map(turn).map(place), tile);
        }
    }

    fn clump(&mut self, at: Point, blobs: i32, radius: i32, tile: Tile) {
        self.blob(at, radius, tile);
        for _ in 1..blobs {
            let offset = Angle(self.dice.roll(0..=65_535) as u16).offset(radius);
            let radius = between(self.dice, radius / 2, radius * 9 / 10);
            self.blob(at + offset, radius, tile);
        }
    }

    /// A long barrier across the way to the centre. Where a trail cuts it, it makes a choke point.
    fn ridge(&mut self, from: Point) {
        let tile = if self.dice.chance(55) { Tile::Rock } else { Tile::Tree };
        for quarter in [-1, 1] {
            let mut heading = turned(Angle::of(from - self.plan.middle), quarter, 4);
            let mut at = from;
            for _ in 0..between(self.dice, 4, 6) {
                let radius = between(self.dice, tenths(11), tenths(16));
                self.blob(at, radius, tile);
                heading = turned(heading, between(self.dice, -25, 25), 360);
                at = at + heading.offset(CELL);
            }
        }
    }

    /// Four walls round a paved floor, with two doors and so many `fallen` corners.
    fn house(&mut self, at: Point, fallen: usize) {
        let (wide, high) = (between(self.dice, 2, 3), between(self.dice, 2, 3));
        let origin = Cell::default();
        self.stamp(at, block(origin, wide, high), Tile::Wall);
        self.stamp(at, block(origin, wide - 1, high - 1), Tile::Paving);
        let mut sides = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        self.dice.shuffle(&mut sides);
        for (x, y) in &sides[..2] {
            let door = Cell { x: x * wide, y: y * high };
            let next = Cell { x: door.x + y, y: door.y + x };
            self.stamp(at, [door, next].into_iter(), Tile::Paving);
        }
        for _ in 0..self.dice.index(fallen + 1) {
            let mut sign = || if self.dice.chance(50) { 1 } else { -1 };
            let corner = Cell { x: sign() * wide, y: sign() * high };
            self.stamp(at, block(corner, 1, 1), Tile::Grass);
        }
    }

    /// Two rows of columns on a paved floor.
    fn colonnade(&mut self, at: Point) {
        let floor = block(Cell::default(), 3, 2);
        self.stamp(at, floor.clone(), Tile::Paving);
        let columns = floor.filter(|cell| cell.x % 3 == 0 && cell.y.abs() == 2);
        self.stamp(at, columns, Tile::Wall);
    }

    /// The corner of a building that is gone.
    fn pillar(&mut self, at: Point) {
        let floor = block(Cell::default(), 1, 1);
        let (x, y) = (2 * between(self.dice, 0, 1) - 1, 2 * between(self.dice, 0, 1) - 1);
        self.stamp(at, floor.clone(), Tile::Paving);
        self.stamp(at, floor.filter(|cell| cell.x == x || cell.y == y), Tile::Wall);
    }

    /// An octagon round the bonfire, with a street inside it and gates at even spaces.
    fn ring_wall(&mut self, radius: i32) {
        let (middle, teams) = (self.plan.bonfire, self.plan.teams());
        let octagonal = |cell: &Cell| {
            let Point { x, y } = cell.center() - middle;
            x.abs().max(y.abs()).max((x.abs() + y.abs()) * 71 / 100) - radius
        };
        for (band, tile) in [(-tenths(25)..0, Tile::Paving), (-tenths(3)..tenths(13), Tile::Wall)] {
            let cells = self.canvas.cells().filter(|cell| band.contains(&octagonal(cell)));
            self.canvas.replace(cells, |tile| !tile.is_obstacle(), tile);
        }
        let gates = 2 * teams * (radius / (teams * tenths(45))).max(1);
        for gate in 0..gates {
            let heading = turned(self.plan.axis, gate, gates);
            for step in -1..=2 {
                let cells = disc(middle + heading.offset(radius + step * CELL), tenths(16));
                self.canvas.replace(cells, |tile| tile == Tile::Wall, Tile::Paving);
            }
        }
    }
}
