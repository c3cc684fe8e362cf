//! Above the play area: health, weapon, attack, keys, level and clock. A puzzle has its par and the
//! steps in place of the last two.

use crate::{
    escape::{rules::prelude::*, run::Run},
    ui::prelude::*,
};

pub const HEIGHT: i32 = 40;
pub const URGENT: Ticks = Ticks::from_seconds(10);

const ICON_PITCH: i32 = 18;
const HEARTS_A_ROW: u32 = 5;
/// Past this many, keys are shown as a figure.
const MOST_KEY_ICONS: u32 = 5;

/// The places of health, weapon, attack, keys, level and clock, on the bar's picture.
fn layout(canvas: Area) -> [Area; 6] {
    let bar = canvas.place(point(sheets::BAR.width, HEIGHT - 4), Align::Middle, Align::Start);
    bar.inset(10, 0).columns([Px(108), Px(44), Px(132), Px(122), Px(100), Fill])
}

/// The middle of the first icon in `area`.
fn first_icon(area: Area) -> Point {
    area.position + point(8, area.h() / 2)
}

/// Where pickups fly to.
pub fn locate(gauge: Gauge, canvas: Area) -> Point {
    first_icon(layout(canvas)[gauge as usize])
        + point(if gauge == Gauge::Weapon { 10 } else { 0 }, 0)
}

pub fn draw(painter: &mut Painter, view: &View, keys: u32, run: &Run) {
    let (hero, text, levels) = (
        view.hero,
        painter.text,
        run.legs.len() + run.course.campaign.routes.most_after(run.level),
    );
    let [health, weapon, attack, key_slots, level, clock] = layout(painter.canvas);
    let middle = point(sheets::BAR.width, HEIGHT) / 2;
    painter.scenery((sheets::BAR, middle), painter.canvas.row(0, HEIGHT));
    draw_hearts(painter, health, hero.health, hero.max_health);

    let slot = weapon.place(point(36, 34), Align::Start, Align::Middle);
    painter.panel(Skin::Slot, slot);
    painter
        .icon(hero.weapon.map_or(Icon::Fist.into(), |weapon| sheets::weapon(weapon.model)), slot);
    draw_figure(painter, attack, Icon::Attack, (&text.count("bar-attack", hero.attack()), WHITE));
    draw_keys(painter, key_slots, keys, view.keys_needed);
    if run.level_file().plan.is_a_puzzle() {
        let par = run.level_file().par.map(|par| text.count("bar-par", par)).unwrap_or_default();
        painter.write(&par, level, SILVER.centered().may_be_cut());
        let is_over_par = run.level_file().par.is_some_and(|par| run.steps > par);
        return draw_large(
            painter,
            clock,
            Icon::Steps,
            (&run.steps.to_string(), if is_over_par { SILVER } else { WHITE }),
        );
    }
    let progress =
        text.with("bar-level", [("level", view.level.into()), ("levels", levels.into())]);
    painter.write(&progress, level, SILVER.centered().may_be_cut());
    draw_clock(painter, clock, view.clock, run);
}

fn draw_figure(painter: &mut Painter, area: Area, icon: Icon, (figure, color): (&str, Color)) {
    painter.sprite_centered(icon, first_icon(area));
    painter.write(figure, area.columns([Px(20), Fill])[1], color.may_be_cut());
}

fn heart(index: u32, health: u32) -> Icon {
    match health.saturating_sub(index * 2) {
        0 => Icon::EmptyHeart,
        1 => Icon::HalfHeart,
        _ => Icon::Heart,
    }
}

fn draw_hearts(painter: &mut Painter, area: Area, health: u32, max_health: u32) {
    let hearts = max_health.div_ceil(2);
    let first = first_icon(area) - point(0, if hearts > HEARTS_A_ROW { 8 } else { 0 });
    for index in 0..hearts {
        let (column, row) = ((index % HEARTS_A_ROW) as i32, (index / HEARTS_A_ROW) as i32);
        painter.sprite_centered(heart(index, health), first + point(column * ICON_PITCH, row * 16));
    }
}

fn draw_keys(painter: &mut Painter, area: Area, held: u32, needed: u32) {
    // Keys for locked gates come on top of the door's.
    let slots = needed.max(held);
    if slots > MOST_KEY_ICONS {
        return draw_figure(painter, area, Icon::Key, (&format!("{held}/{needed}"), YELLOW));
    }
    if slots > 0 {
        let slot =
            area.place(point(slots as i32 * ICON_PITCH - 2, 26), Align::Start, Align::Middle);
        painter.panel(Skin::Slot, slot.inflate(6, 0));
    }
    for index in 0..slots {
        let icon = if index < held { Icon::Key } else { Icon::NoKey };
        painter.sprite_centered(icon, first_icon(area) + point(index as i32 * ICON_PITCH, 0));
    }
}

/// Without a limit, it shows the time that has passed.
fn draw_clock(painter: &mut Painter, area: Area, clock: Option<Ticks>, run: &Run) {
    let (icon, color) = match clock {
        None => (Icon::Play, SILVER),
        Some(left) if left > URGENT => (Icon::Hourglass, WHITE),
        Some(left) if run.calm || left.frame(Ticks::PER_SECOND / 2, 2) == 1 => {
            (Icon::Alarm, ORANGE)
        }
        Some(_) => (Icon::Alarm, RED),
    };
    draw_large(painter, area, icon, (&clock.unwrap_or(run.leg().ticks).on_a_clock(), color));
}

fn draw_large(painter: &mut Painter, area: Area, icon: Icon, (figure, color): (&str, Color)) {
    // A clock's icon stays where it is as the figures change.
    let least_width = if icon == Icon::Steps { 28 } else { 56 };
    let [_, left, right] =
        area.columns([Fill, Px(28), Px((painter.font.width(figure) * 2).max(least_width))]);
    painter.icon(icon, left);
    painter.write(figure, right.translate(point(0, 1)), color.scaled(2).right_aligned());
}

#[cfg(test)]
mod tests {
    use super::heart;
    use crate::engine::render::sheet::Icon;

    #[test]
    fn each_heart_is_two_health_and_an_odd_point_is_half_a_heart() {
        let hearts = |health| [0, 1, 2, 3, 4].map(|index| heart(index, health));
        let (full, half, empty) = (Icon::Heart, Icon::HalfHeart, Icon::EmptyHeart);
        assert_eq!(hearts(10), [full; 5]);
        assert_eq!(hearts(5), [full, full, half, empty, empty]);
        assert_eq!(hearts(0), [empty; 5]);
    }
}
