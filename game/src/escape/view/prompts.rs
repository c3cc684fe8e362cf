//! Words beside things, so that a first-time player needs no manual.

use super::camera::{Camera, PLAY_AREA};
use crate::{
    engine::{
        Ticks,
        input::{Button, DIRECTIONS},
        render::palette::{LIME, ORANGE, SILVER, WHITE, YELLOW},
        text::Text,
    },
    escape::{
        deck::content::Kind,
        rules::{
            grid::Cell,
            view::{Sight, View},
        },
        run::Run,
        scripts::{flask::Effect, weapon::WeaponStats},
    },
    ui::paint::{
        painter::{Area, CANVAS, Painter, Pen, Point, point},
        widgets::{Hint, Skin},
        words::Words,
    },
};

const LEVEL_NAME_TIME: Ticks = Ticks::from_seconds(3);
/// Flasks this many steps from the hero, or fewer, show their name.
const LABEL_REACH: i32 = 2;
const PROMPT_GAP: i32 = 31;

pub fn weapon_name(text: &Text, weapon: WeaponStats) -> String {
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

/// What Interact or Attack would act on now.
fn target(view: &View) -> Option<Cell> {
    let faced = view.hero.faced_cell();
    let enemy = Some(faced).filter(|_| view.kind_at(faced) == Some(Kind::Enemy));
    enemy.or_else(|| Some(view.hero.interaction(|cell| view.kind_at(cell))?.0))
}

/// Whether a prompt stands where words about the hero would rise.
pub fn is_above_hero(camera: &Camera, view: &View) -> bool {
    let hero = view.hero.cell;
    target(view)
        .is_some_and(|cell| beside(cell, hero, camera, PROMPT_GAP).y < camera.locate(hero).y)
}

/// What Interact or Attack would do now.
pub fn draw_action(painter: &mut Painter, words: Words, camera: &Camera, view: &View) {
    let (hero, Some(cell)) = (view.hero, target(view)) else { return };
    let is_reckless = view.kind_at(cell) == Some(Kind::Enemy) && hero.weapon.is_none();
    let hint = match view.things[&cell] {
        Sight::Weapon(weapon) => Hint {
            color: if weapon.bonus > hero.weapon_bonus() { LIME } else { SILVER },
            ..words.hint_saying(&[Button::Interact], weapon_name(words.text, weapon))
        },
        Sight::Plain(Kind::Enemy) if is_reckless => {
            Hint { color: SILVER, ..words.hint(&[Button::Attack], "action-attack-unarmed") }
        }
        Sight::Plain(Kind::Enemy) => words.hint(&[Button::Attack], "action-attack"),
        Sight::Plain(Kind::Door) if view.missing_keys() == 0 => {
            words.hint(&[Button::Interact], "action-unlock")
        }
        _ => words.hint(&[Button::Interact], "action-open"),
    };
    let warning = is_reckless.then(|| Hint::remark(words.text.get("note-unarmed"), ORANGE));
    let hints = Vec::from_iter(warning.into_iter().chain([hint]));
    painter.hint_plate(&hints, beside(cell, hero.cell, camera, PROMPT_GAP), PLAY_AREA);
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
    let level = run.level_file().level();
    if teaching {
        let goal =
            Hint::remark(words.text.count("goal", run.level_file().plan.keys_needed), YELLOW);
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

pub fn draw_waiting(painter: &mut Painter, words: Words) {
    let hint = Hint::remark(words.text.get("note-clock-waits"), WHITE);
    painter.hint_plate(&[hint], point(CANVAS.x / 2, PLAY_AREA.y() + 12), PLAY_AREA);
}

pub fn draw_time_up(painter: &mut Painter, words: Words) {
    let pen = Pen::new(ORANGE).scaled(3).centered().outlined();
    painter.text(&words.text.get("note-time-up"), point(CANVAS.x / 2, 170), pen);
}
