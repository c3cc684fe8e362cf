//! How a duel is played, and what its signs mean.

use super::music_keys;
use crate::{
    duel::view::{
        marks,
        marks::{Figure, Mark},
    },
    engine::{
        input::ABILITIES,
        render::palette::{CYAN, LIME, ORANGE, RED},
    },
    shell::{
        page,
        page::{cards, cards::Card, entries},
    },
    ui::paint::{
        painter::{Area, Painter, Point, point},
        words::Words,
    },
};
use fyrox::core::color::Color;

/// Draws an example around a point.
type Example = fn(&mut Painter, Words, Point);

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

pub fn draw(painter: &mut Painter, words: Words) {
    let text = words.text;
    page::draw_frame(painter, &text.get("menu-duel-rules"));
    let places = cards::side_by_side(LESSONS.len(), Area::new(28, 52, 584, 98));
    for (area, (id, draw_example)) in places.zip(LESSONS) {
        let card = Card::plain(painter, area, 30);
        draw_example(painter, words, card.middle());
        card.explain(painter, text, id);
    }
    entries::draw(painter, text, &EXPLAINED.map(|(mark, id)| (mark.into(), id.into())), 154..290);
    let keys = music_keys::KEYS.map(|(button, _)| words.hint(&[button], &format!("hint-{button}")));
    let hints = [[words.hint(&[], "hint-music")].as_slice(), &keys].concat();
    painter.hint_plate(&hints, point(320, 306), Area::new(20, 8, 600, 320));
    painter.footer(&[words.back()]);
}

fn figure(mark: Mark, number: &str, color: Color) -> Figure {
    Figure { mark, number: number.into(), color }
}

fn draw_keys(painter: &mut Painter, words: Words, middle: Point) {
    let mut keys = words.hint_saying(&ABILITIES[0], String::new());
    // Keys with long names would leave the card.
    while painter.hint_width(&keys) > 160 {
        keys.keys.pop();
    }
    let width = painter.hint_width(&keys);
    let corner = middle - point(width / 2 + 8, 9);
    painter.hint(&keys, corner);
    painter.sprite(Mark::Ready, corner + point(width, 1));
}

fn draw_numbers(painter: &mut Painter, _: Words, middle: Point) {
    let figures = [
        figure(Mark::Shield, "+56", LIME),
        figure(Mark::Health, "-40", ORANGE),
        figure(Mark::Energy, "-30", CYAN),
    ];
    let width = marks::width_of(painter, &figures);
    marks::draw(painter, &figures, middle - point(width / 2, 8));
}

fn draw_finisher(painter: &mut Painter, _: Words, middle: Point) {
    painter.gauge(Area::new(middle.x - 76, middle.y - 6, 72, 12), (1, 4), RED);
    marks::draw(painter, &[figure(Mark::Health, "95-157↑", ORANGE)], middle + point(4, -8));
}
