//! Noting what a chest holds: from a row of choices, by the wheel, or by typing a digit.

use super::prelude::*;
use crate::escape::view::figures::{self, Ink};

const SLOT: i32 = 24;

pub struct Marking {
    cell: Cell,
    marks: Vec<Option<Mark>>,
    selected: usize,
}

impl Marking {
    /// It offers what the tally says is left. None unless there is a chest in `cell`.
    pub fn new(cell: Cell, view: &FloorView) -> Option<Self> {
        let Square::Chest { mark, .. } = view.squares[cell] else { return None };
        let dangers =
            BTreeSet::from_iter(view.hidden.kinds().map(|(_, foe)| foe.attack as u8).chain([0]));
        let marks = dangers
            .into_iter()
            .map(Mark::Danger)
            .chain((view.hidden.bombs > 0).then_some(Mark::Bomb));
        let marks = Vec::from_iter([None].into_iter().chain(marks.map(Some)));
        Some(Self { cell, selected: marks.iter().position(|&it| it == mark).unwrap_or(0), marks })
    }

    /// To the next mark, or the one before.
    pub fn turn(cell: Cell, forwards: bool, view: &FloorView) -> Option<Move> {
        let Self { marks, selected, .. } = Self::new(cell, view)?;
        Some(Move::Mark(cell, marks[menu::neighbour(selected, marks.len(), forwards)]))
    }

    /// Typing a chest's own mark rubs it out.
    pub fn typed(cell: Cell, letter: char, view: &FloorView) -> Option<Move> {
        let Square::Chest { mark, .. } = view.squares[cell] else { return None };
        let typed = if letter.eq_ignore_ascii_case(&'b') {
            Mark::Bomb
        } else {
            Mark::Danger(letter.to_digit(10)? as u8)
        };
        Some(Move::Mark(cell, Some(typed).filter(|&typed| Some(typed) != mark)))
    }

    /// Once it closes: with the move, unless the player has gone back.
    pub fn respond(&mut self, cx: &mut Context) -> Option<Option<Move>> {
        let gesture = cx.gesture;
        self.selected =
            gesture.item.filter(|&item| item < self.marks.len()).unwrap_or(self.selected);
        match (gesture.menu, gesture.play) {
            (Some(Button::Confirm), _) | (_, Some(Button::Interact)) => {
                return Some(Some(Move::Mark(self.cell, self.marks[self.selected])));
            }
            (Some(way @ (Button::Left | Button::Right)), _) => {
                self.selected =
                    menu::neighbour(self.selected, self.marks.len(), way == Button::Right);
                cx.play(menu::MOVE);
            }
            (Some(Button::Back), _) | (_, Some(Button::Undo | Button::Pause)) => return Some(None),
            _ => {}
        }
        None
    }

    /// Below the `chest`, or above one at the foot of the screen.
    pub fn draw(&self, painter: &mut Painter, chest: Area) {
        let drop = if chest.y() > painter.canvas.h() - 96 { -32 } else { 32 };
        let row = chest
            .translate(point(0, drop))
            .centered(point(self.marks.len() as i32 * SLOT, SLOT))
            .kept_within(painter.canvas.inset(4, 4));
        painter.spot(Spot::new(painter.canvas, None, Button::Back));
        painter.panel(Skin::Plate, row.inflate(3, 3));
        for (item, mark) in self.marks.iter().enumerate() {
            let slot = row.cell(item, (self.marks.len(), 1), 0);
            menu::draw_cell(painter, slot, item, item == self.selected);
            match mark {
                None => {}
                Some(Mark::Danger(0)) => painter.icon(Symbol::Tick, slot),
                Some(Mark::Danger(danger)) => {
                    figures::write(painter, NUMERALS, &danger.to_string(), slot.center(), Ink::Odd)
                }
                Some(Mark::Bomb) => painter.icon(Symbol::Bomb, slot),
            }
        }
    }
}
