//! Words beside things, so that a first-time player needs no manual.

use super::camera::{Camera, PLAY_AREA};
use crate::{
    escape::{
        content::Kind,
        flask::Effect,
        grid::Cell,
        run::Run,
        view::{Sight, View},
        weapon::Arms,
    },
    platform::{
        Ticks,
        input::{Button, DIRECTIONS},
        painter::{Area, CANVAS, Painter, Pen, Point, point},
        palette::{LIME, ORANGE, SILVER, WHITE, YELLOW},
        text::Text,
        widgets::{Hint, Skin},
        words::Words,
    },
};

const LEVEL_NAME_TIME: Ticks = Ticks::from_seconds(3);
/// Flasks this many steps from the hero, or fewer, show their name.
const LABEL_REACH: i32 = 2;

pub fn weapon_name(text: &Text, weapon: Arms) -> String {
    text.count(&format!("weapon-{}", weapon.model), weapon.bonus)
}

/// A place `gap` pixels from the middle of `cell` that covers neither it nor the hero.
fn beside(cell: Cell, hero: Cell, camera: &Camera, gap: i32) -> Point {
    let (upper, lower) = (camera.locate(cell.min(hero)), camera.locate(cell.max(hero)));
    let (above, below) = (upper.y - gap, lower.y + gap);
    let fits_above = above - 10 >= PLAY_AREA.y();
    let y = if fits_above && (cell.y <= hero.y || below + 10 > CANVAS.y) { above } else { below };
    point(camera.locate(cell).x, y)
}

/// What Interact or Attack would do now.
pub fn draw_action(painter: &mut Painter, words: Words, camera: &Camera, view: &View) {
    let hero = view.hero;
    let faced = hero.faced_cell();
    let enemy = Some((faced, Kind::Enemy)).filter(|_| view.kind_at(faced) == Some(Kind::Enemy));
    let Some((cell, _)) = enemy.or(hero.interaction(|cell| view.kind_at(cell))) else {
        return;
    };
    let hint = match view.things[&cell] {
        Sight::Weapon(weapon) => Hint {
            color: if weapon.bonus > hero.weapon_bonus() { LIME } else { SILVER },
            ..words.hint_saying(&[Button::Interact], weapon_name(words.text, weapon))
        },
        Sight::Plain(Kind::Enemy) => words.hint(&[Button::Attack], "action-attack"),
        Sight::Plain(Kind::Door) if view.missing_keys() == 0 => {
            words.hint(&[Button::Interact], "action-unlock")
        }
        _ => words.hint(&[Button::Interact], "action-open"),
    };
    painter.hint_plate(&[hint], beside(cell, hero.cell, camera, 31), PLAY_AREA);
}

pub fn label_flasks(painter: &mut Painter, words: Words, camera: &Camera, view: &View) {
    for (&cell, sight) in &view.things {
        let steps = (cell.vector() - view.hero.cell.vector()).abs().sum();
        if let (Sight::Flask { effect, .. }, 1..=LABEL_REACH) = (sight, steps) {
            let (name, color) = match effect {
                Some(effect @ (Effect::Potion | Effect::Tonic)) => {
                    (format!("flask-{effect}"), LIME)
                }
                Some(effect) => (format!("flask-{effect}"), ORANGE),
                None => ("flask-unknown".into(), WHITE),
            };
            let rise = if cell.y > view.hero.cell.y { 13 } else { -27 };
            let pen = Pen::new(color).centered().outlined();
            painter.text(&words.text.get(&name), camera.locate(cell) + point(0, rise), pen);
        }
    }
}

/// The level's name for a moment, and when `teaching`, the goal and the keys to walk with.
pub fn draw_opening(painter: &mut Painter, words: Words, run: &Run, time: Ticks, teaching: bool) {
    let level = run.chapter().level();
    if teaching {
        let goal = Hint::remark(words.text.count("goal", run.chapter().plan.keys_needed), YELLOW);
        painter.footer(&[words.hint(&DIRECTIONS, "action-move"), goal]);
    }
    if time < LEVEL_NAME_TIME {
        let name = match level.title.trim() {
            "" => words.text.get(&format!("theme-{}", level.theme.slug())),
            title => painter.font.shorten(title, CANVAS.x - 48),
        };
        let ticks_from_an_end = time.0.min(LEVEL_NAME_TIME.0 - time.0) as i32;
        let sunk = (32 - ticks_from_an_end * 3).max(0);
        let size = point(painter.font.width(&name) + 32, 22);
        let top = point(CANVAS.x / 2, CANVAS.y - if teaching { 52 } else { 26 - sunk });
        painter.panel(Skin::Selection, Area { position: top - point(size.x / 2, 0), size });
        painter.text(&name, top + point(0, 3), Pen::new(YELLOW).centered());
    }
}

pub fn draw_time_up(painter: &mut Painter, words: Words) {
    let pen = Pen::new(ORANGE).scaled(3).centered().outlined();
    painter.text(&words.text.get("note-time-up"), point(CANVAS.x / 2, 170), pen);
}
