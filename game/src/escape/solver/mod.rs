//! Searches a level for the win with the fewest steps, by the rules of its own scripts.
//!
//! It tries every action in every position, and a wait of a single tick, so a search that ends
//! without a win proves that there is none. It plays a fresh hero on normal.

mod positions;

use crate::escape::{
    deal::Plan,
    rules::{link::portals, prelude::*},
};
use pathfinding::prelude::{astar, dijkstra_all};
use positions::{Id, Move, Positions};
use std::{cell::RefCell, collections::HashMap};

/// How many positions are looked at, unless the caller says otherwise.
pub const USUAL_BUDGET: u32 = 2_000_000;

/// Why a level with a deck is not searched.
pub const DEALT: &str =
    "its chests are dealt anew for each seed; empty the Level's Deck, and make placed chests Exact";

/// What a search has found.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// There is a way to win, and this is one.
    Solved(Solution),
    /// Every position that can be reached has been tried.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// A way to open one of the level's doors.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solution {
    /// What the hero does.
    pub commands: Vec<Command>,
    /// How many cells the hero walks. Turning, waiting, striking and using are free.
    pub steps: u32,
    /// How long it takes.
    pub ticks: Ticks,
    /// Where the hero stands at the start, and after each step.
    pub route: Vec<Cell>,
}

pub struct Search {
    pub verdict: Verdict,
    /// How much of the budget it has used.
    pub positions: u32,
}

/// None for a level whose chests are dealt. `goes_on` is told now and then how much of the budget
/// is used, and can end the search.
pub fn solve(plan: &Plan, budget: u32, goes_on: impl FnMut(u32) -> bool) -> Option<Search> {
    let positions = RefCell::new(Positions::of(plan, budget, Box::new(goes_on))?);
    let clock = Ticks::from_seconds(plan.numbers.tuning.clock_seconds);
    let is_late = |verdict: &Verdict| match verdict {
        Verdict::Solved(it) => clock > Ticks::ZERO && it.ticks > clock,
        _ => false,
    };
    // A cost is steps, then actions, then ticks, each in bits of its own. Of ways with as few steps,
    // one that waits reads better than one that strikes at the air.
    let fidget = |it: &Move| u64::from(it.action.is_some() && clock == Ticks::ZERO) << 24;
    let cost = |it: &Move| u64::from(it.is_a_step) << 44 | fidget(it) | u64::from(it.ticks.0);
    let least = least_steps(plan);
    let mut verdict =
        best(&positions, cost, |cell| u64::from(least.get(&cell).map_or(0, |it| it.1)) << 44);
    // The clock only ever ends a level, so the positions leave it out. If the shortest way is too
    // slow, the quickest decides.
    if is_late(&verdict) {
        verdict =
            best(&positions, |it| u64::from(it.ticks.0) << 24 | u64::from(it.is_a_step), |_| 0);
    }
    let verdict = if is_late(&verdict) { Verdict::Impossible } else { verdict };
    Some(Search { verdict, positions: positions.borrow().spent() })
}

/// From each cell to a door's side, if nothing but the walls were in the way. The search looks first
/// where that is short.
fn least_steps(plan: &Plan) -> HashMap<Cell, (Cell, u32)> {
    let link_of = |placed: &Placed| (placed.cell, placed.script().and_then(|it| it.link()));
    let (ways, outside) = (portals(plan.things.iter().map(link_of)), Cell::new(-1, -1));
    let sides = Vec::from_iter(plan.doors.iter().flat_map(|door| plan.board.exits(door.cell)));
    dijkstra_all(&outside, |&cell| {
        let free = sides.iter().filter(|_| cell == outside).chain(ways.get(&cell));
        let steps = plan.board.exits(cell).map(|side| (side, 1));
        Vec::from_iter(steps.chain(free.map(|&cell| (cell, 0))))
    })
}

/// From a cell, a win costs `at_least` so much.
fn best(
    positions: &RefCell<Positions>,
    cost: impl Fn(&Move) -> u64,
    at_least: impl Fn(Cell) -> u64,
) -> Verdict {
    let cell_in = |id| positions.borrow().hero_in(id).cell;
    let rest = |&id: &Id| if id == Id::WON { 0 } else { at_least(cell_in(id)) };
    let moves = |from: Id| positions.borrow_mut().moves(from);
    let onward = |&from: &Id| moves(from).into_iter().map(|it| (it.to, cost(&it)));
    let found =
        astar(&Id::START, onward, rest, |&id| id == Id::WON || positions.borrow().is_spent());
    let Some((path, _)) = found.filter(|(path, _)| path.ends_with(&[Id::WON])) else {
        return if positions.borrow().is_spent() { Verdict::Unknown } else { Verdict::Impossible };
    };
    let mut solution = Solution { route: vec![cell_in(Id::START)], ..Solution::default() };
    for pair in path.windows(2) {
        let taken = moves(pair[0]).into_iter().filter(|it| it.to == pair[1]).min_by_key(&cost);
        let Move { action, to, ticks, is_a_step } = taken.expect("the search has taken it");
        solution.steps += u32::from(is_a_step);
        solution.ticks.0 += ticks.0;
        solution.route.extend((is_a_step && to != Id::WON).then(|| cell_in(to)));
        match (action, solution.commands.last_mut()) {
            (Some(action), _) => solution.commands.push(Command::Act(action)),
            (None, Some(Command::Wait(wait))) if *wait < Command::LONGEST_WAIT => wait.count_up(),
            (None, _) => solution.commands.push(Command::Wait(Ticks(1))),
        }
    }
    Verdict::Solved(solution)
}
