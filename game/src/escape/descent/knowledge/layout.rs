//! The shape of a floor: all of it that is not in a chest.

use super::grid::{Grid, TALLEST, WIDEST};
use crate::escape::rules::prelude::*;

const WALL: char = '#';
const GROUND: char = '.';
const POOL: char = '~';
const START: char = '@';
const DOOR: char = 'D';

/// It is stored as rows of signs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Layout {
    /// Pools are on its floor.
    pub board: Arc<Board>,
    pub pools: Vec<Cell>,
    pub start: Cell,
    pub door: Cell,
    /// The floor less the pools, in reading order.
    pub cells: Vec<Cell>,
    pub is_ground: Grid<bool>,
}

impl Layout {
    /// Or what is wrong with it, and the fix.
    pub fn new(
        board: Arc<Board>,
        pools: Vec<Cell>,
        start: Cell,
        door: Cell,
    ) -> Result<Self, String> {
        if board.width > WIDEST || board.height > TALLEST {
            return Err(format!(
                "the room does not fit the screen; make it {WIDEST} by {TALLEST} cells at most, with its walls"
            ));
        }
        let cells = Vec::from_iter(
            board.cells().filter(|cell| board.is_floor(*cell) && !pools.contains(cell)),
        );
        let mut is_ground = Grid::default();
        cells.iter().for_each(|&cell| is_ground[cell] = true);
        let reached = is_ground.region_of(start);
        if let Some(cell) = cells.iter().find(|&&cell| !reached[cell]) {
            return Err(format!(
                "the hero cannot walk to {cell}; open a way to it, or make it wall"
            ));
        }
        if board.is_floor(door) || !board.contains(door) || !reached.has_a_side_of(door) {
            return Err("the door is not in a wall beside the floor; move it there".into());
        }
        Ok(Self { board, pools, start, door, cells, is_ground })
    }

    /// The cell across from `cell`, left for right.
    pub fn mirror(&self, cell: Cell) -> Cell {
        Cell::new(self.board.width - 1 - cell.x, cell.y)
    }

    /// Whether a dealt floor begins with no chest in `cell`.
    pub fn is_at_the_start(&self, cell: Cell) -> bool {
        cell.touches(self.start)
    }

    /// `.` for ground, `~` for a pool, and `#` for anything else.
    pub fn rows(&self) -> Vec<String> {
        self.rows_with(&[])
    }

    fn rows_with(&self, signs: &[(Cell, char)]) -> Vec<String> {
        let sign = |cell| match signs.iter().find(|sign| sign.0 == cell) {
            Some(&(_, sign)) => sign,
            None if self.is_ground[cell] => GROUND,
            None if self.board.is_floor(cell) => POOL,
            None => WALL,
        };
        (0..self.board.height)
            .map(|y| (0..self.board.width).map(|x| sign(Cell::new(x, y))).collect())
            .collect()
    }
}

impl From<Layout> for Vec<String> {
    fn from(layout: Layout) -> Self {
        layout.rows_with(&[(layout.start, START), (layout.door, DOOR)])
    }
}

impl TryFrom<Vec<String>> for Layout {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars())));
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err("a floor is ragged".into());
        }
        let sign = |cell: Cell| rows[cell.y as usize][cell.x as usize];
        let board = Board::from_fn(width as i32, rows.len() as i32, |cell| {
            [GROUND, POOL, START].contains(&sign(cell))
        });
        let all = |wanted| Vec::from_iter(board.cells().filter(|&cell| sign(cell) == wanted));
        let (pools, starts, doors) = (all(POOL), all(START), all(DOOR));
        let ([start], [door]) = (&starts[..], &doors[..]) else {
            return Err("a floor must have one start and one door".into());
        };
        Self::new(board.into(), pools, *start, *door)
    }
}
