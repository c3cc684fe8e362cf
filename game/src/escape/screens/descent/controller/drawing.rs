//! What the cursor tells the player: the hints, the tooltip and the line at the foot.

use super::{Controller, Pending, plain_move};
use crate::{
    escape::{
        screens::descent::prelude::*,
        view::descent::{draw_tooltip, foot},
    },
    ui::paint::hints::HINT_GAP,
};

impl Controller {
    fn hints(&self, view: &FloorView, painter: &Painter) -> Vec<Hint> {
        let hint = |button, click: &str, id| match self.uses_the_mouse {
            true => Hint::new([painter.text.get(click)], painter.text.get(id)),
            false => painter.hint(&[button], id).unclickable(),
        };
        let first = |id| hint(Button::Interact, "key-click", id);
        let flasks = (!self.uses_the_mouse && !painter.controls.touch.is_in_use)
            .then(|| painter.hint(&[Button::Restart], "action-flasks").unclickable());
        match (&self.pending, self.focus) {
            (Pending::Throwing, _) => {
                vec![first("action-throw"), hint(Button::Back, "key-right-click", "hint-back")]
            }
            (Pending::Noting | Pending::Marking(_), _) => {
                vec![first("action-mark"), hint(Button::Back, "key-right-click", "hint-back")]
            }
            (_, Target::Cell(cell)) => {
                let (plain, is_a_chest) = (plain_move(cell, view), view.squares[cell].is_a_chest());
                // A finger goes where it taps.
                let plain =
                    plain.filter(|it| !(painter.controls.touch.is_in_use && it.1 == "action-go"));
                let strike = matches!(plain, Some((Move::Open(_), _)) if is_a_chest)
                    .then(|| hint(Button::Attack, "key-right-click", "action-strike"));
                let mark = is_a_chest.then(|| hint(Button::Undo, "key-wheel", "action-mark"));
                let flasks = flasks.filter(|_| view.squares[cell] == Square::Open);
                [plain.map(|(_, id)| first(id)), strike, mark, flasks]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            (_, Target::Flask(place)) if place < view.gear.kept.flasks.len() => {
                vec![first("action-use")]
            }
            (_, Target::Pencil) => vec![first("action-mark")],
            (_, Target::Menu) => vec![first("button-pause")],
            _ => Vec::new(),
        }
    }

    pub fn draw(&self, painter: &mut Painter, view: &FloorView, met: &BTreeSet<Species>) {
        let (all, text) = (Target::all(view, painter.canvas), painter.text);
        for &(target, area) in &all {
            match target {
                Target::Pencil => painter.icon(Symbol::Pencil, area),
                Target::Menu => painter.icon(Icon::Pause, area),
                _ => {}
            }
        }
        let place = all.iter().find(|it| it.0 == self.focus).map_or(painter.canvas, |it| it.1);
        match &self.pending {
            Pending::Marking(marking) => marking.draw(painter, place),
            _ => {
                all.iter().enumerate().for_each(|(item, it)| painter.spot(Spot::choice(it.1, item)))
            }
        }
        if let (Pending::None, Target::Cell(cell)) = (&self.pending, self.focus)
            && view.squares[cell].is_a_chest()
        {
            let corner = point(24, painter.canvas.h() * 3 / 5);
            painter.touch_button(corner - point(0, BUTTON_PITCH), Button::Attack, Icon::Attack);
            painter.touch_button(corner, Button::Undo, Symbol::Pencil);
        }
        if let Some((heading, about)) = words::of_a_target(self.focus, view, met, text) {
            draw_tooltip(painter, (&heading, &about), place);
        }
        let (line, color) = match (&self.remark, &self.pending, self.focus) {
            (Some((id, _)), ..) => (text.get(id), ORANGE),
            (_, Pending::Throwing, _) => (text.get("cell-throwing"), LIME),
            (_, Pending::Noting, _) => (text.get("cell-noting"), LIME),
            (_, _, Target::Cell(cell)) => words::of_a_cell(cell, view, text),
            _ => (String::new(), SILVER),
        };
        // The hints give way to the words, the last of them first.
        let (mut hints, foot) = (self.hints(view, painter), foot(painter.canvas).inset(4, 0));
        let width = |hints: &[Hint]| {
            hints.iter().map(|hint| painter.hint_width(hint) + HINT_GAP).sum::<i32>()
        };
        while width(&hints) + painter.font.width(&line) > foot.w() && hints.pop().is_some() {}
        let [left, right] = foot.columns([Px(width(&hints)), Fill]);
        painter.draw_hints(&hints, left.position);
        painter.write(&line, right, color.right_aligned());
    }
}
