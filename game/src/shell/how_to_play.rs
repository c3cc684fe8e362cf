//! How Escape is played, on one page.

use super::page::{self, entries};
use crate::{
    escape::{Effect, Model, show::sheets},
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, DIRECTIONS, Gesture},
        painter::{Area, Painter, point},
        sheet::Icon,
        widgets::Hint,
        words::Words,
    },
};

/// Returns whether the player has left.
pub fn respond(gesture: Gesture, cues: &mut Vec<Cue>) -> bool {
    let leaves = matches!(gesture.menu, Some(Button::Confirm | Button::Back));
    cues.extend(leaves.then_some(Cue::Play(Sfx::MenuBack)));
    leaves
}

pub fn draw(painter: &mut Painter, words: Words, time: Ticks) {
    let text = words.text;
    page::draw_frame(painter, &text.get("menu-how-to-play"));

    let by_turns = time.frame(90, 2) as usize;
    let lessons = [
        ("chests", sheets::chest()),
        ("keys", [sheets::key(), sheets::DOORS.frame(0, 0)][by_turns]),
        ("weapons", sheets::weapon([Model::Sword, Model::Crossbow][by_turns])),
        ("enemies", sheets::ENEMIES.frame(time.frame(9, 4), 0)),
        ("potion", sheets::plain_flask(Effect::Potion)),
        ("poison", sheets::plain_flask(Effect::Poison)),
        ("tonic", sheets::plain_flask(Effect::Tonic)),
        ("weakness", sheets::plain_flask(Effect::Weakness)),
        ("bombs", sheets::bomb()),
        ("clock", Icon::Hourglass.into()),
    ];
    let lessons = lessons.map(|(id, picture)| (picture, format!("how-{id}")));
    entries::draw(painter, text, &lessons, 50..290);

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
