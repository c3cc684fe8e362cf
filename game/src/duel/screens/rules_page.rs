//! How a duel is played, and what its signs mean.

use super::MUSIC_KEYS;
use crate::{
    duel::{
        prelude::*,
        view::{
            marks,
            marks::{Figure, Mark},
        },
    },
    engine::input::ABILITIES,
};

/// Draws an example around a point.
type Example = fn(&mut Painter, Point);

/// Each text has an `-about` too.
const LESSONS: [(&str, Example); 3] =
    [("duel-secret", draw_keys), ("duel-ring", draw_ring), ("duel-rests", draw_rests)];
const PAGES: [&str; 3] = ["menu-duel-rules", "duel-kinds", "duel-states"];

#[derive(Default)]
pub struct RulesPage(page::Pager);

impl Screen for RulesPage {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.0.respond(PAGES.len(), cx)
    }

    fn draw(&self, painter: &mut Painter) {
        use Mark::*;
        let [room, foot] = page::frame(painter, PAGES[self.0.page]).rows([Fill, Px(20)]);
        match self.0.page {
            0 => draw_basics(painter, room),
            1 => explain(painter, &Kind::ALL.map(Mark::from), room),
            _ => explain(
                painter,
                &[Poison, Burning, Chill, Sealed, Shield, Magic, Critical, Wind],
                room,
            ),
        }
        self.0.draw(painter, PAGES.len(), foot);
    }
}

fn draw_basics(painter: &mut Painter, room: Area) {
    let [_, cards, _, marks, keys] = room.rows([Px(2), Px(114), Px(4), Fill, Px(26)]);
    for (index, (id, draw_example)) in LESSONS.into_iter().enumerate() {
        let card = PictureCard::plain(painter, cards.cell(index, (LESSONS.len(), 1), 6), 5);
        draw_example(painter, card.picture.center());
        card.explain(painter, id);
    }
    explain(painter, &[Mark::Health, Mark::Energy, Mark::Strength, Mark::Speed], marks);
    let music = MUSIC_KEYS.map(|(key, _)| painter.hint(&[key], &format!("hint-{key}")));
    let hints = [[painter.hint(&[], "hint-music")].as_slice(), &music].concat();
    painter.prompt(&hints, keys.center());
}

/// `Wind` stands for every stage's condition.
fn explain(painter: &mut Painter, marks: &[Mark], area: Area) {
    let entries = marks.iter().map(|&mark| {
        let name = if mark == Mark::Wind { "stage" } else { mark.as_ref() };
        (mark.into(), format!("mark-{name}"))
    });
    page::entries::draw(painter, &Vec::from_iter(entries), area);
}

fn draw_keys(painter: &mut Painter, middle: Point) {
    let mut keys = painter.hint_saying(&ABILITIES[0], String::new());
    // A finger taps the ability itself.
    if painter.controls.touch.is_in_use {
        let marks = [Mark::Strike, Mark::Feint, Mark::Counter, Mark::Ready];
        return (0..).zip(marks).for_each(|(place, mark)| {
            painter.sprite_centered(mark, middle + point(place * 22 - 33, 0))
        });
    }
    // Keys with long names would leave the card.
    while painter.hint_width(&keys) > 160 {
        keys.keys.pop();
    }
    let width = painter.hint_width(&keys);
    let corner = middle - point(width / 2 + 8, 9);
    painter.draw_hints(&[keys], corner);
    painter.sprite(Mark::Ready, corner + point(width, 1));
}

fn draw_ring(painter: &mut Painter, middle: Point) {
    let ring: [Frame; 7] = [
        Mark::Strike.into(),
        Icon::Right.into(),
        Mark::Feint.into(),
        Icon::Right.into(),
        Mark::Counter.into(),
        Icon::Right.into(),
        Mark::Strike.into(),
    ];
    for (place, frame) in (-3..).zip(ring) {
        painter.sprite_centered(frame, middle + point(place * 20, 0));
    }
}

fn draw_rests(painter: &mut Painter, middle: Point) {
    let figures = [
        Figure::new(Mark::Resting, 1, YELLOW),
        Figure::new(Mark::Sealed, 2, ORANGE),
        Figure::new(Mark::Energy, 30, CYAN),
    ];
    let width = marks::width_of(painter, &figures);
    marks::draw(painter, &figures, middle - point(width / 2, 8));
}
