//! Closes cracks and pockets, so that all floor is joined by passages at least two cells wide.

use super::Canvas;
use crate::prelude::*;

/// Leaves only the floor that a body two cells wide can reach from `source`.
pub(super) fn tidy(canvas: &mut Canvas, source: Cell) {
    loop {
        let reached = flood(canvas, source);
        for cell in canvas.cells() {
            if !reached[canvas.index(cell)] && canvas.is_floor(cell) {
                close(canvas, cell);
            }
        }
        if !close_diagonal_gaps(canvas) {
            return;
        }
    }
}

/// The four cells of which `corner` is the top left.
fn square(corner: Cell) -> [Cell; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| corner.shifted(right, down))
}

fn flood(canvas: &Canvas, source: Cell) -> Vec<bool> {
    let mut tried = vec![false; canvas.tiles.len()];
    let mut reached = tried.clone();
    let mut corners = vec![source];
    while let Some(corner) = corners.pop() {
        let cells = square(corner).map(|cell| canvas.index(cell));
        if cells.iter().any(|&index| canvas.tiles[index].is_obstacle()) {
            continue;
        }
        for index in cells {
            reached[index] = true;
        }
        for next in corner.beside() {
            if !std::mem::replace(&mut tried[canvas.index(next)], true) {
                corners.push(next);
            }
        }
    }
    reached
}

/// Whether there was any.
fn close_diagonal_gaps(canvas: &mut Canvas) -> bool {
    let mut found = false;
    for corner in canvas.cells() {
        let cells = square(corner);
        match cells.map(|cell| canvas.tiles[canvas.index(cell)].is_obstacle()) {
            [false, true, true, false] => close(canvas, cells[0]),
            [true, false, false, true] => close(canvas, cells[1]),
            _ => continue,
        }
        found = true;
    }
    found
}

/// Lets an obstacle next to `cell` grow over it.
fn close(canvas: &mut Canvas, cell: Cell) {
    let tiles = cell.beside().map(|cell| canvas.tile(cell));
    let tile = [Tile::Tree, Tile::Wall].into_iter().find(|tile| tiles.contains(tile));
    canvas.fill([cell], tile.unwrap_or(Tile::Rock));
}
