//! The boons at a door.

use super::words;
use crate::{escape::descent::run::FloorView, ui::prelude::*};

const WORDS_WIDTH: i32 = 170;

/// Their items for the mouse are their places in the offer.
pub fn draw(painter: &mut Painter, view: &FloorView, selected: Option<usize>) {
    let about = |&boon| words::of_a_boon(boon, &view.gear.tuning, painter.text).1;
    let tallest = view
        .offer
        .iter()
        .map(|boon| painter.height_of(&about(boon), WORDS_WIDTH))
        .max()
        .unwrap_or(0);
    let panel = painter.canvas.centered(point(3 * (WORDS_WIDTH + 24) + 16, 160 + tallest));
    let [heading, cards] = panel.inset(12, 8).rows([Px(38), Fill]);
    painter.panel(Skin::Panel, panel);
    painter.label("offer-heading", heading, YELLOW.scaled(2).centered());
    for (place, &boon) in view.offer.iter().enumerate() {
        let (card, is_selected) =
            (cards.inset(0, 4).cell(place, (view.offer.len(), 1), 8), selected == Some(place));
        let [picture, name, about] = card.inset(8, 6).rows([Px(60), Px(22), Fill]);
        let (heading, lines) = words::of_a_boon(boon, &view.gear.tuning, painter.text);
        menu::draw_cell(painter, card, place, is_selected);
        painter.stretch(boon.picture(), picture.centered(point(48, 48)), UNTINTED);
        painter.write(&heading, name, if is_selected { YELLOW } else { CYAN }.centered());
        painter.paragraph(&lines, about, if is_selected { WHITE } else { SILVER }.centered());
    }
}
