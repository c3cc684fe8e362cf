//! Keeps a team's chart up to date.

use super::FieldOfView;
use crate::{
    ground::{Grid, Ground},
    prelude::*,
};

/// A ray reaches a new cell only through a known open one, so only the frontier is ever looked
/// at, and ground that has been explored costs next to nothing.
#[derive(Clone, Debug)]
pub struct Charting {
    pub chart: Chart,
    /// The unknown cells beside a known open one.
    frontier: Grid,
    to_look_at: Vec<Cell>,
}

impl Charting {
    pub fn new(side: i32) -> Self {
        Self { chart: Chart::blank(side), frontier: Grid::empty(side), to_look_at: Vec::new() }
    }

    pub fn add(&mut self, field_of_view: &FieldOfView, ground: &Ground) {
        let (own, reach) = (field_of_view.at.cell(), field_of_view.eye.reach / CELL + 1);
        if field_of_view.eye.pierces {
            let is_new = |cell: &Cell| self.chart.lacks(*cell);
            self.to_look_at.extend(block(own, reach, reach).filter(is_new));
        } else {
            let corners = [-reach, reach].map(|by| own.shifted(by, by));
            self.frontier.all_between(corners[0], corners[1], |cell| {
                self.to_look_at.push(cell);
                true
            });
            self.to_look_at.push(own);
        }
        while let Some(cell) = self.to_look_at.pop() {
            if self.chart.tile(cell).is_none() && field_of_view.glimpses(cell, &ground.obstacles) {
                self.learn(cell, ground);
            }
        }
    }

    fn learn(&mut self, cell: Cell, ground: &Ground) {
        let tile = ground.map.tile(cell);
        self.chart.learn(cell, tile);
        self.frontier.set(cell, false);
        if tile.is_obstacle() {
            return;
        }
        for next in cell.beside() {
            if self.chart.tile(next).is_none() && !self.frontier.has(next) {
                self.frontier.set(next, true);
                self.to_look_at.push(next);
            }
        }
    }
}
