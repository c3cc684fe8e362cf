//! The quickest safe way to where something can be done.

use crate::escape::rules::prelude::*;
use pathfinding::prelude::dijkstra;

const STEP_COST: u32 = 8;
const TURN_COST: u32 = 1;
/// Of a cell that hurts now and then.
const HAZARD_COST: u32 = 60;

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
            Self::Use(cell) => hero
                .target(view.near(hero), Some(Action::Interact))
                .is_some_and(|it| it.cell == cell),
        }
    }
}

fn harms_in(cell: Cell, view: &View) -> Option<Ticks> {
    view.at(cell).iter().filter_map(|thing| thing.sight.harms_in).min()
}

/// An action, and whether it would be safer a little later.
pub struct Step {
    pub action: Action,
    pub is_mistimed: bool,
}

/// The next step towards the nearest of `goals`.
pub fn towards(goals: &[Goal], view: &View) -> Option<Step> {
    if goals.is_empty() {
        return None;
    }
    let goals: BTreeMap<_, _> = goals.iter().map(|&goal| (goal.cell(), goal)).collect();
    let bombs: Vec<_> = view.all("bomb").map(|bomb| bomb.cell).collect();
    let is_safe = |cell: Cell| {
        let wanted = matches!(goals.get(&cell), Some(Goal::StepOn(_)));
        let is_harmful = |it: &Seen| {
            it.sight.is_shunned
                || it.kind == "flask" && it.sight.facts.get("effect") != Some(Effect::Tonic)
        };
        let harmful = view.at(cell).iter().any(is_harmful);
        (wanted || !harmful) && !bombs.iter().any(|&bomb| bomb.touches(cell))
    };
    let moves = |&(cell, _): &(Cell, Direction)| {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let next = cell.step(direction);
            if !view.board.is_floor(next) || view.at(next).iter().any(|thing| thing.blocks) {
                return Some(((cell, direction), TURN_COST));
            }
            is_safe(next).then(|| {
                ((next, direction), harms_in(next, view).map_or(STEP_COST, |_| HAZARD_COST))
            })
        })
    };
    let in_reach = |&(cell, facing): &(Cell, Direction)| {
        let hero = Hero { cell, facing, ..view.hero };
        let mut near = [cell, hero.faced_cell()].into_iter().filter_map(|cell| goals.get(&cell));
        near.find(|goal| goal.is_in_reach(&hero, view))
    };
    let start = (view.hero.cell, view.hero.facing);
    let (path, _) = dijkstra(&start, moves, |stance| in_reach(stance).is_some())?;
    let action = match (path.get(1), in_reach(&start)) {
        (Some(&(_, direction)), _) => Action::Move(direction),
        (None, Some(Goal::Hit(_))) => Action::Attack,
        (None, _) => Action::Interact,
    };
    // Each hazard in the run of them ahead must hold off until the hero has left it.
    let ahead = path.iter().skip(1).map_while(|&(cell, _)| harms_in(cell, view));
    let is_too_soon = (2..).zip(ahead).any(|(steps, harms_in)| harms_in.0 <= steps * STEP_COST);
    Some(Step { action, is_mistimed: is_too_soon && harms_in(view.hero.cell, view).is_none() })
}
