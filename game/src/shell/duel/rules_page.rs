//! How a duel is played, and what its signs mean.

use super::music_keys;
use crate::{
    duel::show::marks::Mark,
    platform::{
        painter::{Area, Painter, Pen, point},
        palette::WHITE,
        words::Words,
    },
    shell::page,
};

const EXPLAINED: [Mark; 8] = [
    Mark::Health,
    Mark::Energy,
    Mark::Strength,
    Mark::Speed,
    Mark::Shield,
    Mark::Magic,
    Mark::Critical,
    Mark::Wind,
];

pub fn draw(painter: &mut Painter, words: Words) {
    let text = words.text;
    page::draw_frame(painter, &text.get("menu-how-to-play"));
    painter.paragraph(
        &text.get("duel-about"),
        point(320, 52),
        (580, 3),
        Pen::new(WHITE).centered(),
    );
    for (index, mark) in (0..).zip(EXPLAINED) {
        let corner = point(30 + index % 2 * 296, 104 + index / 2 * 46);
        let id = if mark == Mark::Wind {
            "mark-stage".into()
        } else {
            format!("mark-{}", mark.as_ref())
        };
        painter.sprite(mark, corner);
        page::draw_entry(painter, text, &id, corner + point(22, 0), (264, 2));
    }
    let keys = music_keys::KEYS.map(|(button, _)| words.hint(&[button], &format!("hint-{button}")));
    let hints = [[words.hint(&[], "hint-music")].as_slice(), &keys].concat();
    painter.hint_plate(&hints, point(320, 306), Area::new(20, 8, 600, 320));
    painter.footer(&[words.back()]);
}
