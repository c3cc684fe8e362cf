//! How a duel is played, and what its signs mean.

use super::music_keys;
use crate::{duel::prelude::*, engine::input::ABILITIES};

/// Draws an example around a point.
type Example = fn(&mut Painter, Point);

/// Each text has an `-about` too.
const LESSONS: [(&str, Example); 3] =
    [("duel-secret", draw_keys), ("duel-numbers", draw_numbers), ("duel-finish", draw_finisher)];
const EXPLAINED: [(Mark, &str); 8] = [
    (Mark::Health, "mark-health"),
    (Mark::Energy, "mark-energy"),
    (Mark::Strength, "mark-strength"),
    (Mark::Speed, "mark-speed"),
    (Mark::Shield, "mark-shield"),
    (Mark::Magic, "mark-magic"),
    (Mark::Critical, "mark-critical"),
    (Mark::Wind, "mark-stage"),
];

pub struct RulesPage;

impl Screen for RulesPage {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        page::close_on_any_answer(cx)
    }

    fn draw(&self, painter: &mut Painter) {
        let [_, cards, _, marks, keys] =
            page::frame(painter, "menu-duel-rules").rows([Px(2), Px(98), Px(4), Fill, Px(26)]);
        for (index, (id, draw_example)) in LESSONS.into_iter().enumerate() {
            let card = PictureCard::plain(painter, cards.cell(index, (LESSONS.len(), 1), 6), 4);
            draw_example(painter, card.picture.center());
            card.explain(painter, id);
        }
        page::entries::draw(painter, &EXPLAINED.map(|(mark, id)| (mark.into(), id.into())), marks);
        let music =
            music_keys::KEYS.map(|(button, _)| painter.hint(&[button], &format!("hint-{button}")));
        painter.prompt(
            &[[painter.hint(&[], "hint-music")].as_slice(), &music].concat(),
            keys.center(),
        );
        painter.footer(&[painter.back()]);
    }
}

fn figure(mark: Mark, number: &str, color: Color) -> Figure {
    Figure { mark, number: number.into(), color }
}

fn draw_keys(painter: &mut Painter, middle: Point) {
    let mut keys = painter.hint_saying(&ABILITIES[0], String::new());
    // Keys with long names would leave the card.
    while painter.hint_width(&keys) > 160 {
        keys.keys.pop();
    }
    let width = painter.hint_width(&keys);
    let corner = middle - point(width / 2 + 8, 9);
    painter.draw_hints(&[keys], corner);
    painter.sprite(Mark::Ready, corner + point(width, 1));
}

fn draw_numbers(painter: &mut Painter, middle: Point) {
    let figures = [
        figure(Mark::Shield, "+56", LIME),
        figure(Mark::Health, "-40", ORANGE),
        figure(Mark::Energy, "-30", CYAN),
    ];
    let width = marks::width_of(painter, &figures);
    marks::draw(painter, &figures, middle - point(width / 2, 8));
}

fn draw_finisher(painter: &mut Painter, middle: Point) {
    painter.gauge(Area::new(middle.x - 76, middle.y - 6, 72, 12), (1, 4), RED);
    marks::draw(painter, &[figure(Mark::Health, "95-157↑", ORANGE)], middle + point(4, -8));
}
