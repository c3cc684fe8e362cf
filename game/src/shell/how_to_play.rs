//! How Escape is played, on one page.

use super::page;
use crate::{
    escape::{Effect, Model, show::sheets},
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, DIRECTIONS, Gesture},
        painter::{Area, Painter, point},
        sheet::Icon,
        widgets::{Hint, Skin},
        words::Words,
    },
};

const COLUMN_WIDTH: i32 = 292;
const ROW_HEIGHT: i32 = 48;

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
    let entries = [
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
    for (index, (id, frame)) in (0..).zip(entries) {
        let corner = point(28 + index % 2 * (COLUMN_WIDTH + 4), 50 + index / 2 * ROW_HEIGHT);
        painter.panel(Skin::Slot, Area { position: corner + point(0, 2), size: point(40, 40) });
        painter.sprite_centered(frame, corner + point(20, 22));
        let (id, size) = (format!("how-{id}"), (COLUMN_WIDTH - 52, 2));
        page::draw_entry(painter, text, &id, corner + point(48, 0), size);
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
