//! The quickest safe way to where something can be done.

use crate::escape::{
    deck::content::Kind,
    rules::{
        grid::{Cell, Direction},
        hero::Hero,
        view::{Sight, View},
    },
    scripts::{bomb::Bomb, flask::Effect, player::Action},
};
use pathfinding::prelude::dijkstra;
use std::collections::BTreeMap;

const STEP_COST: u32 = 8;
const TURN_COST: u32 = 1;

/// Something to do, and the cell to do it at.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    StepOn(Cell),
    Use(Cell),
    Hit(Cell),
}

impl Goal {
    fn cell(self) -> Cell {
        let (Self::StepOn(cell) | Self::Use(cell) | Self::Hit(cell)) = self;
        cell
    }

    fn is_in_reach(self, hero: &Hero, view: &View) -> bool {
        match self {
            // Stepping on the cell where the hero already stands would take no action at all.
            Self::StepOn(cell) => hero.cell == cell && cell != view.hero.cell,
            Self::Hit(cell) => hero.faced_cell() == cell,
            Self::Use(cell) => {
                hero.interaction(|cell| view.kind_at(cell)).is_some_and(|(used, _)| used == cell)
            }
        }
    }
}

/// The next action towards the nearest of `goals`.
pub fn towards(goals: &[Goal], view: &View) -> Option<Action> {
    if goals.is_empty() {
        return None;
    }
    let goals: BTreeMap<_, _> = goals.iter().map(|&goal| (goal.cell(), goal)).collect();
    let bombs: Vec<_> = view.cells_of(Kind::Bomb).collect();
    let is_safe = |cell: Cell| {
        let wanted = matches!(goals.get(&cell), Some(Goal::StepOn(_)));
        let harmful = matches!(view.things.get(&cell), Some(Sight::Flask { effect, .. }) if *effect != Some(Effect::Tonic));
        (wanted || !harmful) && !bombs.iter().any(|&bomb| Bomb::blast_reaches(bomb, cell))
    };
    let moves = |&(cell, _): &(Cell, Direction)| {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let next = cell.step(direction);
            if !view.board.is_floor(next) || view.kind_at(next).is_some_and(Kind::is_solid) {
                return Some(((cell, direction), TURN_COST));
            }
            is_safe(next).then_some(((next, direction), STEP_COST))
        })
    };
    let in_reach = |&(cell, facing): &(Cell, Direction)| {
        let hero = Hero { cell, facing, ..view.hero };
        let mut near = [cell, hero.faced_cell()].into_iter().filter_map(|cell| goals.get(&cell));
        near.find(|goal| goal.is_in_reach(&hero, view))
    };
    let start = (view.hero.cell, view.hero.facing);
    let (path, _) = dijkstra(&start, moves, |stance| in_reach(stance).is_some())?;
    Some(match (path.get(1), in_reach(&start)) {
        (Some(&(_, direction)), _) => Action::Move(direction),
        (None, Some(Goal::Hit(_))) => Action::Attack,
        (None, _) => Action::Interact,
    })
}
