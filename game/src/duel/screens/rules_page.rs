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
    [("duel-secret", draw_keys), ("duel-numbers", draw_numbers), ("duel-finish", draw_finisher)];
/// `Wind` stands for every stage's condition.
const EXPLAINED: [Mark; 8] = {
    use Mark::*;
    [Health, Energy, Strength, Speed, Shield, Magic, Critical, Wind]
};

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
        let entries = EXPLAINED.map(|mark| {
            let name = if mark == Mark::Wind { "stage" } else { mark.as_ref() };
            (mark.into(), format!("mark-{name}"))
        });
        page::entries::draw(painter, &entries, marks);
        let music = MUSIC_KEYS.map(|(key, _)| painter.hint(&[key], &format!("hint-{key}")));
        let hints = [[painter.hint(&[], "hint-music")].as_slice(), &music].concat();
        painter.prompt(&hints, keys.center());
        painter.footer(&[painter.back()]);
    }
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
        Figure::new(Mark::Shield, "+56", LIME),
        Figure::new(Mark::Health, "-40", ORANGE),
        Figure::new(Mark::Energy, "-30", CYAN),
    ];
    let width = marks::width_of(painter, &figures);
    marks::draw(painter, &figures, middle - point(width / 2, 8));
}

fn draw_finisher(painter: &mut Painter, middle: Point) {
    painter.gauge(Area::new(middle.x - 76, middle.y - 6, 72, 12), (1, 4), RED);
    marks::draw(painter, &[Figure::new(Mark::Health, "95-157↑", ORANGE)], middle + point(4, -8));
}
