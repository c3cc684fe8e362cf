//! Players that see only a [`FloorView`]. They measure how much there is to think about.

mod boons;
mod fights;
mod flasks;
mod memory;
mod odds;
mod planner;
mod prices;
mod routes;

use super::{
    knowledge::Reasoning,
    prelude::*,
    run::{FloorView, Move, Square},
};
use memory::Memory;
use strum_macros::{Display, EnumString};

/// A bot for the Descent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum DescentBot {
    /// Ignores runes. It plays each seed twice, opening everything and striking everything.
    Blind,
    /// Reads one rune at a time, and takes the first boon.
    Local,
    /// Combines runes and the enemies' habits, and plans its fights, its torch and its boons.
    #[default]
    Planner,
}

/// Something that the planner can be made to play without.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, strum_macros::VariantArray, Serialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Tool {
    /// It gives no thought to what else a blow reaches.
    Shapes,
    /// It uses each flask as it finds it.
    Flasks,
    /// It lights a bomb only where there is no other way.
    Bombs,
    /// It does not know where each kind of enemy hides.
    Patterns,
    /// It takes the first.
    Boons,
}

#[derive(Clone, Copy, Debug)]
pub enum Style {
    OpensAll,
    StrikesAll,
    Local,
    Planner { without: Option<Tool> },
}

impl DescentBot {
    /// Each is tried on a seed, and the best counts.
    pub(crate) fn styles(self, without: Option<Tool>) -> Vec<Style> {
        match self {
            Self::Blind => vec![Style::OpensAll, Style::StrikesAll],
            Self::Local => vec![Style::Local],
            Self::Planner => vec![Style::Planner { without }],
        }
    }
}

impl Style {
    fn plans(self) -> bool {
        matches!(self, Self::Planner { .. })
    }

    fn uses(self, tool: Tool) -> bool {
        matches!(self, Self::Planner { without } if without != Some(tool))
    }

    fn reasoning(self) -> Reasoning {
        Reasoning { combines: self.plans(), knows_habits: self.uses(Tool::Patterns) }
    }
}

pub struct Bot {
    style: Style,
    memory: Option<Memory>,
}

impl Bot {
    pub fn new(style: Style) -> Self {
        Self { style, memory: None }
    }

    pub fn choose(&mut self, view: &FloorView) -> Move {
        if !view.offer.is_empty() {
            return Move::Choose(if self.style.uses(Tool::Boons) { boons::best(view) } else { 0 });
        }
        self.memory.take_if(|memory| memory.depth != view.depth);
        let memory = self.memory.get_or_insert_with(|| Memory::new(view, self.style.reasoning()));
        match self.style {
            Style::OpensAll => blindly(view, Move::Open),
            Style::StrikesAll => blindly(view, Move::Strike),
            Style::Local | Style::Planner { .. } => {
                planner::choose(view, memory.follow(view), self.style)
            }
        }
    }
}

/// Touches the nearest chest, and fights only for a key or a way on.
fn blindly(view: &FloorView, touch: fn(Cell) -> Move) -> Move {
    let (reached, hero, door) = (view.reached(), view.hero, view.layout().door);
    let has_keys = hero.keys == view.keys_needed();
    let option = |cell: Cell| {
        let (urgency, made) = match view.squares[cell] {
            Square::Key if reached[cell] => (0, Move::Go(cell)),
            Square::Weapon(weapon) if reached[cell] && weapon.bonus > hero.weapon_bonus() => {
                (0, Move::Go(cell))
            }
            Square::Flask(_) if reached[cell] && view.gear.has_room() => (0, Move::Go(cell)),
            _ if !reached.has_a_side_of(cell) => return None,
            Square::Door if has_keys => (0, Move::Open(cell)),
            Square::Enemy(fighter) if fighter.foe.spoil == Some(Spoil::Key) => {
                (1, Move::Strike(cell))
            }
            Square::Chest { .. } => (2, touch(cell)),
            Square::Enemy(_) => (3, Move::Strike(cell)),
            _ => return None,
        };
        Some(((urgency, cell.steps_to(if has_keys { door } else { hero.cell })), made))
    };
    let best = || view.layout().board.cells().filter_map(option).min_by_key(|option| option.0);
    let at_once = flasks::at_once(view).or_else(|| planner::step_clear(view, &reached));
    at_once.or_else(|| Some(best()?.1)).unwrap_or(Move::Open(door))
}
