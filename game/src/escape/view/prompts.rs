//! Words beside things, so that a first-time player needs no manual.

use super::camera::Camera;
use crate::{engine::input::DIRECTIONS, escape::run::prelude::*, ui::prelude::*};

const LEVEL_NAME_TIME: Ticks = Ticks::from_seconds(3);
/// Things this many steps from the hero, or fewer, show their label.
const LABEL_REACH: u32 = 2;
const MESSAGE_WIDTH: i32 = 480;
const PROMPT_GAP: i32 = 31;

/// What Interact or Attack would act on now, and a place near it that covers neither it nor the hero.
fn prompt<'a>(camera: &Camera, view: &'a View) -> Option<(&'a Sight, Point)> {
    let (thing, hero) = (view.hero.target(view.near(&view.hero), None)?, view.hero.cell);
    let above = camera.locate(thing.cell.min(hero)).y - PROMPT_GAP;
    let below = camera.locate(thing.cell.max(hero)).y + PROMPT_GAP;
    let fits_above = above - 10 >= camera.play_area.y();
    let fits_below = below + 10 <= camera.play_area.right_bottom_corner().y;
    let y = if fits_above && (thing.cell.y <= hero.y || !fits_below) { above } else { below };
    Some((&thing.sight, point(camera.locate(thing.cell).x, y)))
}

/// Whether a prompt stands where words about the hero would rise.
pub fn is_above_hero(camera: &Camera, view: &View) -> bool {
    prompt(camera, view).is_some_and(|(_, place)| place.y < camera.locate(view.hero.cell).y)
}

pub fn draw_action(painter: &mut Painter, camera: &Camera, view: &View) {
    let Some((Sight { prompt: Some(Prompt { action, words, warning }), can_be_struck, .. }, place)) =
        prompt(camera, view)
    else {
        return;
    };
    let button = if *action == Action::Attack { Button::Attack } else { Button::Interact };
    let hint =
        Hint { color: words.color, ..painter.hint_saying(&[button], words.in_words(painter.text)) };
    let warning = warning.map(|id| Hint::remark(painter.text.get(id), ORANGE));
    let strike = can_be_struck.then(|| painter.hint(&[Button::Attack], "action-strike"));
    painter.hint_plate(
        &Vec::from_iter(warning.into_iter().chain([hint]).chain(strike)),
        place,
        camera.play_area,
    );
}

pub fn draw_labels(painter: &mut Painter, camera: &Camera, view: &View) {
    for Seen { cell, sight, .. } in &view.things {
        if let (Some(label), 1..=LABEL_REACH) = (&sight.label, cell.steps_to(view.hero.cell)) {
            let (name, rise) =
                (label.in_words(painter.text), if cell.y > view.hero.cell.y { 13 } else { -27 });
            let size = point(painter.font.width(&name), LINE_HEIGHT);
            let line = Area { position: camera.locate(*cell) + point(-size.x / 2, rise), size };
            painter.write(&name, line.kept_within(camera.play_area), label.color.outlined());
        }
    }
}

/// The words of what the hero faces, in the half of the room that the hero is not in.
pub fn draw_message(painter: &mut Painter, camera: &Camera, view: &View, run: &Run, time: Ticks) {
    let faced = view.at(view.hero.faced_cell());
    let Some(message) = faced.iter().find_map(|thing| thing.sight.message.as_ref()) else { return };
    let message = run.course.campaign.translations.of(message, painter.text);
    let is_high_up = camera.locate(view.hero.cell).y < camera.play_area.center().y;
    let size = point(MESSAGE_WIDTH, painter.height_of(message, MESSAGE_WIDTH).min(6 * LINE_HEIGHT));
    // It sinks into the place of the level's name once that has gone, and so hides less of the room.
    let sunk = time.0.saturating_sub(LEVEL_NAME_TIME.0).min(9) as i32 * 3;
    let room = camera.play_area.inset(0, if is_high_up { 66 - sunk } else { 36 });
    let words = room.place(size, Align::Middle, if is_high_up { Align::End } else { Align::Start });
    painter.panel(Skin::Panel, words.inflate(14, 10));
    painter.paragraph(message, words, WHITE.centered().may_be_cut());
}

/// The level's name for a moment, and when `teaching`, the goal and the keys to walk with.
pub fn draw_opening(painter: &mut Painter, run: &Run, time: Ticks, teaching: bool) {
    let (level, text) = (run.level_file(), painter.text);
    if teaching {
        let goal = Hint::remark(
            text.count(
                if level.plan.deck.size() > 0 { "goal" } else { "goal-without-chests" },
                level.plan.keys_needed(),
            ),
            YELLOW,
        );
        painter.footer(&[painter.hint(&DIRECTIONS, "action-move"), goal]);
    }
    if time < LEVEL_NAME_TIME {
        let name = run.title(text);
        let ticks_from_an_end = time.0.min(LEVEL_NAME_TIME.0 - time.0) as i32;
        let sunk = (32 - ticks_from_an_end * 3).max(0);
        let room = painter.foot(if teaching { 52 } else { 26 - sunk }).inset(8, 0);
        let width = (painter.font.width(&name) + 32).min(room.w());
        let plate = room.place(point(width, 22), Align::Middle, Align::Start);
        painter.panel(Skin::Selection, plate);
        painter.write(&name, plate.inset(16, 0), YELLOW.centered().may_be_cut());
    }
}

/// The keys that undo and restart: in a corner, or after a death, in the middle.
pub fn draw_history(painter: &mut Painter, camera: &Camera, status: Status) {
    let hints = [
        painter.hint(&[Button::Undo], "action-undo"),
        painter.hint(&[Button::Restart], "action-restart"),
    ];
    let Status::Lost(cause) = status else {
        return painter.hint_plate(
            &hints,
            camera.play_area.right_bottom_corner(),
            camera.play_area.inset(2, 2),
        );
    };
    let [_, story, keys] = painter.foot(84).rows([Px(4), Px(26), Px(26)]);
    painter.banner(&painter.text.get(&format!("cause-{cause}")), story, ORANGE);
    painter.prompt(&hints, keys.center());
}
