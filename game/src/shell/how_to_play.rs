//! How Escape is played, on one page.

use super::{page, page::entries};
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, DIRECTIONS, Gesture},
        render::{palette::WHITE, sheet::Icon},
    },
    escape::{
        scripts::{
            flask::{Effect, Labels},
            weapon::Model,
        },
        sheets,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Hint,
        words::Words,
    },
};
use std::ops::Range;

/// In the order of their lessons.
const FLASKS: [Effect; 4] = [Effect::Potion, Effect::Poison, Effect::Tonic, Effect::Weakness];
const FIRST_FLASK: usize = 4;
const HEIGHTS: Range<i32> = 50..290;

/// Returns whether the player has left.
pub fn respond(gesture: Gesture, cues: &mut Vec<Cue>) -> bool {
    let leaves = matches!(gesture.menu, Some(Button::Confirm | Button::Back));
    cues.extend(leaves.then_some(Cue::Play(Sfx::MenuBack)));
    leaves
}

/// A flask that `labels` do not know yet takes each look that it may have, under a question mark.
pub fn draw(painter: &mut Painter, words: Words, labels: Labels, time: Ticks) {
    let text = words.text;
    page::draw_frame(painter, &text.get("menu-how-to-play"));

    let by_turns = time.frame(90, 2) as usize;
    let flask = |effect| {
        let looks = labels.possible_looks(effect);
        sheets::flask(looks[time.frame(30, looks.len() as u32) as usize])
    };
    let lessons = [
        ("chests", sheets::chest()),
        ("keys", [sheets::key(), sheets::DOORS.frame(0, 0)][by_turns]),
        ("weapons", sheets::weapon([Model::Sword, Model::Crossbow][by_turns])),
        ("enemies", sheets::ENEMIES.frame(time.frame(9, 4), 0)),
        ("potion", flask(Effect::Potion)),
        ("poison", flask(Effect::Poison)),
        ("tonic", flask(Effect::Tonic)),
        ("weakness", flask(Effect::Weakness)),
        ("bombs", sheets::bomb()),
        ("clock", Icon::Hourglass.into()),
    ];
    let lessons = lessons.map(|(id, picture)| (picture, format!("how-{id}")));
    entries::draw(painter, text, &lessons, HEIGHTS);
    let wells = entries::places(lessons.len(), HEIGHTS).skip(FIRST_FLASK);
    for (effect, (well, _)) in FLASKS.into_iter().zip(wells) {
        if !labels.knows(effect) {
            let pen = Pen::new(WHITE).scaled(2).centered().outlined();
            painter.text("?", well.position + point(32, 10), pen);
        }
    }

    let second = DIRECTIONS.iter().filter_map(|&button| words.controls.labels(button, text).nth(1));
    // Longer names would not fit.
    let letters: Vec<_> = second.filter(|label| label.chars().count() <= 2).collect();
    let arrows = words.hint(&DIRECTIONS, "action-move");
    let hints = [
        Hint { keys: [arrows.keys, letters].concat(), ..arrows },
        words.hint(&[Button::Interact], "action-interact"),
        words.hint(&[Button::Attack], "action-attack"),
    ];
    painter.hint_plate(&hints, point(320, 305), Area::new(20, 8, 600, 320));
    painter.footer(&[words.back()]);
}
