//! Above the play area: health, weapon, attack, keys, level and clock.

use crate::{
    engine::{
        Ticks,
        render::{
            palette::{ORANGE, RED, SILVER, WHITE, YELLOW},
            sheet::Icon,
        },
    },
    escape::{rules::view::View, sheets},
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        widgets::Skin,
        words::Words,
    },
};

pub const HEIGHT: i32 = 40;
pub const URGENT: Ticks = Ticks::from_seconds(10);

/// The middles of its parts, which pickups fly to.
const MIDDLE: i32 = 18;
pub const HEARTS: Point = point(18, MIDDLE);
pub const WEAPON: Point = point(136, MIDDLE);
pub const ATTACK: Point = point(170, MIDDLE);
pub const KEYS: Point = point(302, MIDDLE);
const CLOCK: Point = point(560, MIDDLE);

const ICON_PITCH: i32 = 18;
const HEARTS_A_ROW: u32 = 5;
/// Past this many, keys are shown as a figure.
const MOST_KEY_ICONS: u32 = 5;
const TEXT_RISE: Point = point(0, -8);

pub fn draw(painter: &mut Painter, words: Words, view: &View, keys: u32, levels: u32, calm: bool) {
    let hero = view.hero;
    painter.sprite(sheets::BAR.frame(0, 0), point(0, 0));
    draw_hearts(painter, hero.health, hero.max_health);

    painter.panel(Skin::Slot, Area { position: WEAPON - point(18, 17), size: point(36, 34) });
    painter.sprite_centered(
        hero.weapon.map_or(Icon::Fist.into(), |weapon| sheets::weapon(weapon.model)),
        WEAPON,
    );
    painter.sprite_centered(Icon::Attack, ATTACK);
    let attack = words.text.count("bar-attack", hero.attack());
    painter.text(&attack, ATTACK + TEXT_RISE + point(12, 0), Pen::new(WHITE));

    draw_keys(painter, keys, view.keys_needed);
    let level =
        words.text.with("bar-level", [("level", view.level.into()), ("levels", levels.into())]);
    painter.text(&level, point(466, MIDDLE) + TEXT_RISE, Pen::new(SILVER).centered());
    draw_clock(painter, view.clock, calm);
}

fn heart(index: u32, health: u32) -> Icon {
    match health.saturating_sub(index * 2) {
        0 => Icon::EmptyHeart,
        1 => Icon::HalfHeart,
        _ => Icon::Heart,
    }
}

fn draw_hearts(painter: &mut Painter, health: u32, max_health: u32) {
    let hearts = max_health.div_ceil(2);
    let first = HEARTS - point(0, if hearts > HEARTS_A_ROW { 8 } else { 0 });
    for index in 0..hearts {
        let (column, row) = ((index % HEARTS_A_ROW) as i32, (index / HEARTS_A_ROW) as i32);
        painter.sprite_centered(heart(index, health), first + point(column * ICON_PITCH, row * 16));
    }
}

fn draw_keys(painter: &mut Painter, held: u32, needed: u32) {
    if needed > MOST_KEY_ICONS {
        painter.sprite_centered(Icon::Key, KEYS);
        painter.text(
            &format!("{held}/{needed}"),
            KEYS + TEXT_RISE + point(12, 0),
            Pen::new(YELLOW),
        );
        return;
    }
    let width = needed as i32 * ICON_PITCH;
    if needed > 0 {
        painter.panel(
            Skin::Slot,
            Area { position: KEYS - point(14, 13), size: point(width + 10, 26) },
        );
    }
    for index in 0..needed {
        let icon = if index < held { Icon::Key } else { Icon::NoKey };
        painter.sprite_centered(icon, KEYS + point(index as i32 * ICON_PITCH, 0));
    }
}

fn draw_clock(painter: &mut Painter, clock: Ticks, calm: bool) {
    let (icon, color) = match clock {
        _ if clock > URGENT => (Icon::Hourglass, WHITE),
        _ if calm || clock.frame(Ticks::PER_SECOND / 2, 2) == 1 => (Icon::Alarm, ORANGE),
        _ => (Icon::Alarm, RED),
    };
    let time = clock.on_a_clock();
    let right = point(630, MIDDLE - 15);
    let left = (right.x - painter.font.width(&time) * 2 - 14).min(CLOCK.x);
    painter.sprite_centered(icon, point(left, MIDDLE));
    painter.text(&time, right, Pen::new(color).scaled(2).right_aligned());
}

#[cfg(test)]
mod tests {
    use super::heart;
    use crate::engine::Icon;

    #[test]
    fn each_heart_is_two_health_and_an_odd_point_is_half_a_heart() {
        let hearts = |health| [0, 1, 2, 3, 4].map(|index| heart(index, health));
        let (full, half, empty) = (Icon::Heart, Icon::HalfHeart, Icon::EmptyHeart);
        assert_eq!(hearts(10), [full; 5]);
        assert_eq!(hearts(5), [full, full, half, empty, empty]);
        assert_eq!(hearts(0), [empty; 5]);
    }
}
