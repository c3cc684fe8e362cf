//! Where things are on the screen, and all that can be pointed at.

use crate::{
    escape::{
        descent::{knowledge::Layout as FloorLayout, run::FloorView},
        rules::prelude::*,
        view::camera::Camera,
    },
    ui::prelude::*,
};

/// What the bars leave is just enough for the largest floor, less its lower wall and most of its sides.
const BAR: i32 = 22;
const SIDE: i32 = 80;
const FOOT: i32 = 18;
const TALLY_ROW: i32 = 18;
const BOON: i32 = 26;
pub(super) const FLASK: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Cell(Cell),
    Health,
    Torch,
    Weapon,
    /// A place on the belt.
    Flask(usize),
    Pencil,
    Menu,
    /// These four are the tally's.
    Keys,
    Bombs,
    Loot,
    Kind(Species),
    Boon(Boon),
}

/// The bar, the floor, the side and the foot.
pub(super) fn parts(canvas: Area) -> [Area; 4] {
    let [bar, middle, foot] = canvas.rows([Px(BAR), Fill, Px(FOOT)]);
    let [floor, side] = middle.columns([Fill, Px(SIDE)]);
    [bar, floor, side, foot]
}

/// The line for hints.
pub fn foot(canvas: Area) -> Area {
    parts(canvas)[3]
}

/// Health, torch, weapon, keys, belt, pencil, menu and the floor's number.
pub(super) fn bar_parts(canvas: Area) -> [Area; 8] {
    let [left, depth] = parts(canvas)[0].columns([Fill, Px(SIDE)]);
    // A phone is wide, and a finger needs the room.
    let button = Px(if canvas.w() >= 720 { 44 } else { 22 });
    let widths = [Px(116), Px(116), Px(84), Px(58), Px(6 * FLASK + 8), Fill, button, button, Px(4)];
    let [health, torch, weapon, keys, belt, _, pencil, menu, _] = left.columns(widths);
    [health, torch, weapon, keys, belt, pencil, menu, depth]
}

pub(super) fn camera(layout: &FloorLayout, canvas: Point) -> Camera {
    Camera::fixed(&layout.board, parts(Area::default().with_size(canvas))[1], canvas)
}

/// Where pickups fly to.
pub(super) fn locate(gauge: Gauge, canvas: Area) -> Point {
    let [health, _, weapon, keys, belt, ..] = bar_parts(canvas);
    match gauge {
        Gauge::Health => health.center(),
        Gauge::Weapon | Gauge::Attack => weapon.center(),
        Gauge::Keys => keys.center(),
        Gauge::Flasks => belt.center(),
    }
}

impl Target {
    /// Each with its place. Its index is its item for the mouse; the cells come first, so theirs stay put.
    pub fn all(view: &FloorView, canvas: Area) -> Vec<(Self, Area)> {
        let (layout, camera, side) =
            (view.layout(), camera(view.layout(), canvas.size), parts(canvas)[2]);
        let is_inside = |&Cell { x, y }: &Cell| {
            (1..layout.board.width - 1).contains(&x) && (1..layout.board.height - 1).contains(&y)
        };
        let cells = layout.board.cells().filter(|cell| is_inside(cell) || *cell == layout.door);
        let square = |cell| Area {
            position: camera.locate(cell).add_scalar(-PIXELS_PER_UNIT / 2),
            size: Point::repeat(PIXELS_PER_UNIT),
        };
        let mut all = Vec::from_iter(cells.map(|cell| (Self::Cell(cell), square(cell))));

        let [health, torch, weapon, _, belt, pencil, menu, _] = bar_parts(canvas);
        all.extend([
            (Self::Health, health),
            (Self::Torch, torch),
            (Self::Weapon, weapon),
            (Self::Pencil, pencil),
            (Self::Menu, menu),
        ]);
        all.extend((0..view.gear.belt()).map(|place| {
            (
                Self::Flask(place),
                Area::new(belt.x() + 4 + place as i32 * FLASK, belt.y(), FLASK, BAR),
            )
        }));

        let mut kinds = Vec::from_iter(view.hidden.kinds().map(|(_, foe)| foe));
        kinds.sort_by_key(|foe| foe.attack);
        let tally = [Self::Keys, Self::Loot, Self::Bombs]
            .into_iter()
            .chain(kinds.iter().map(|foe| Self::Kind(foe.species)));
        let [_, rows, boons] = side.inset(1, 0).rows([Px(TALLY_ROW), Fill, Px(4 * BOON)]);
        // A long tally gets lower rows, since reasoning needs all of it.
        let height = TALLY_ROW.min(rows.h() / tally.clone().count() as i32);
        all.extend(tally.enumerate().map(|(row, target)| (target, rows.row(row, height))));
        all.extend(
            view.gear
                .kept
                .boons
                .iter()
                .enumerate()
                .map(|(place, &boon)| (Self::Boon(boon), boons.cell(place, (3, 4), 0))),
        );
        all
    }

    pub fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    /// The nearest of `all` in that direction. The bars are left of no cell, and below none.
    pub fn towards(self, direction: Direction, all: &[(Self, Area)]) -> Option<Self> {
        let (from, way) = (
            all.iter().find(|it| it.0 == self)?.1.center(),
            Cell::default().step(direction).vector(),
        );
        let distance = |&(target, area): &(Self, Area)| {
            let (along, across) =
                ((area.center() - from).dot(&way), (area.center() - from).perp(&way).abs());
            let is_shut = self.cell().is_some()
                && target.cell().is_none()
                && matches!(direction, Direction::Left | Direction::Down);
            (along > 8 && !is_shut).then_some((along + 3 * across, target))
        };
        all.iter().filter_map(distance).min_by_key(|it| it.0).map(|it| it.1)
    }
}
