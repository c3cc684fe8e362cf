//! The chart's new cells, which each snapshot repeats until one is acknowledged.

use super::*;
use std::collections::BTreeMap;

/// Cells travel by squares of this side, so that a set of them is one `u64`.
const PATCH: i32 = 8;
/// From the commonest.
const TILES: [Tile; 6] =
    [Tile::Grass, Tile::Tree, Tile::Dirt, Tile::Paving, Tile::Wall, Tile::Rock];

/// Some of the cells of one square.
#[derive(Clone, Copy)]
pub struct Patch {
    corner: Cell,
    /// Row by row.
    cells: u64,
}

/// The cells that the client is not known to have.
pub struct Uncharted {
    chart: Chart,
    /// By corner.
    patches: BTreeMap<Cell, u64>,
}

impl Uncharted {
    pub fn new(side: i32) -> Self {
        Self { chart: Chart::blank(side), patches: BTreeMap::new() }
    }

    pub fn add(&mut self, chart: &Chart) {
        for Cell { x, y } in chart.learnt_since(&self.chart) {
            let corner = Cell { x: x - x % PATCH, y: y - y % PATCH };
            *self.patches.entry(corner).or_default() |= 1 << (y % PATCH * PATCH + x % PATCH);
        }
        self.chart = chart.clone();
    }

    pub fn acknowledge(&mut self, had: &[Patch]) {
        for patch in had {
            self.patches.entry(patch.corner).and_modify(|cells| *cells &= !patch.cells);
        }
        self.patches.retain(|_, cells| *cells != 0);
    }

    /// Writes what fits in `room` bytes, from the nearest to the `members`, and says what that was.
    pub fn write(&self, members: &[Point], room: usize, writer: &mut Writer) -> Vec<Patch> {
        let mut patches: Vec<_> =
            self.patches.iter().map(|(&corner, &cells)| Patch { corner, cells }).collect();
        patches.sort_by_cached_key(|patch| {
            let Cell { x, y } = patch.cell(36);
            members.iter().map(|at| (at.cell().x - x).abs().max((at.cell().y - y).abs())).min()
        });
        let fits = |patch: &&Patch| writer.within(room, |writer| patch.write(&self.chart, writer));
        patches.truncate(patches.iter().take_while(fits).count());
        writer.flag(false);
        patches
    }
}

impl Patch {
    fn cell(self, index: u32) -> Cell {
        Cell { x: self.corner.x + index as i32 % PATCH, y: self.corner.y + index as i32 / PATCH }
    }

    /// As runs of cells, each after a gap.
    fn write(self, chart: &Chart, writer: &mut Writer) {
        writer.flag(true);
        code_corner(self.corner, chart.side(), writer);
        let (mut left, mut index, mut tile) = (self.cells, 0, TILES[0]);
        while left != 0 {
            let gap = writer.number(left.trailing_zeros(), 3);
            let run = 1 + writer.number((left >> gap).trailing_ones() - 1, 0);
            for index in index + gap..index + gap + run {
                writer.choose(&mut tile, chart.tile(self.cell(index)).unwrap_or(TILES[0]), &TILES);
            }
            (left, index) = (left.unbounded_shr(gap + run), index + gap + run);
            writer.flag(left != 0);
        }
    }
}

/// Each cell costs a bit, so a datagram cannot ask for much.
pub fn read(side: i32, reader: &mut Reader) -> Result<Vec<(Cell, Tile)>, Malformed> {
    let mut cells = Vec::new();
    while reader.flag(false) {
        let patch = Patch { corner: code_corner(Cell::default(), side, reader), cells: 0 };
        let (mut end, mut tile, mut has_more) = (0_u32, TILES[0], true);
        while has_more {
            let start = end.saturating_add(reader.number(0, 3));
            end = start.saturating_add(reader.number(0, 0)).saturating_add(1);
            if end > u64::BITS {
                return Err(Malformed);
            }
            for index in start..end {
                reader.choose(&mut tile, TILES[0], &TILES);
                cells.push((patch.cell(index), tile));
            }
            has_more = reader.flag(false);
        }
    }
    Ok(cells)
}

fn code_corner(corner: Cell, side: i32, coder: &mut impl Coder) -> Cell {
    let width = (side as u32).div_ceil(PATCH as u32).next_power_of_two().ilog2();
    let [x, y] = [corner.x, corner.y].map(|it| coder.bits((it / PATCH) as u64, width) as i32);
    Cell { x: x * PATCH, y: y * PATCH }
}
