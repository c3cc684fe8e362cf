//! What is drawn over the stage: missiles, effects, numbers, the round and the weather.

use super::{
    bars,
    marks::{Figure, Mark, say},
    steps::is_hit,
};
use crate::duel::{look::Motion, prelude::*};

/// A name from a data file is cut to this.
const LONGEST_NAME: i32 = 320;

const EFFECT_FRAMES: u32 = 6;
const EFFECT_FRAME_TICKS: u32 = 5;
/// The coin is in the air for this long.
const TOSS_TICKS: i32 = 27;

/// `flown` is how much of the way it has come, from 0 to 1.
pub fn draw_missile(
    painter: &mut Painter,
    act: &Act,
    (motion, flown): (Motion, f32),
    look: &Look,
    places: [Point; 2],
) {
    let Some(sheet) = look.missiles else { return };
    let [own, rival] = [act.seat, act.seat.rival()].map(|seat| places[seat.index()]);
    let way = (rival.x - own.x).signum();
    let (from, to) = (own.x + way * 44, rival.x - way * 16);
    let height = match motion {
        Motion::Low => 30.0,
        Motion::Ground => 48.0,
        Motion::Lob => -20.0 - 200.0 * flown * (1.0 - flown),
        _ => 2.0,
    };
    let center = point(from + ((to - from) as f32 * flown) as i32, own.y + height as i32);
    let frame = sheet.frame((flown * 6.0) as u32 % 4, act.slot.index() as u32);
    let area = frame.area.with_position(center - frame.area.size / 2);
    painter.stretch(if way > 0 { frame } else { frame.mirrored() }, area, UNTINTED);
}

pub fn draw_effect(painter: &mut Painter, act: &Act, age: u32, look: &Look, places: [Point; 2]) {
    let Some(column) = motion::frame_once(age, EFFECT_FRAME_TICKS, EFFECT_FRAMES) else { return };
    let frame = look.effects.frame(column, act.slot.index() as u32);
    let target = if is_hit(act) { act.seat.rival() } else { act.seat };
    let size = frame.area.size;
    let area = Area { position: places[target.index()] - size / 2 + point(0, 4), size };
    // They are drawn for a blow from the left.
    painter.stretch(if act.seat == Seat::One { frame } else { frame.mirrored() }, area, UNTINTED);
}

/// They rise on the inner side of the fighter at `place`, as its states are on the outer.
pub fn draw_numbers(
    painter: &mut Painter,
    figures: &[Figure],
    age: u32,
    (seat, place): (Seat, Point),
) {
    let inwards = if seat == Seat::One { 1 } else { -1 };
    let mut at = place + point(inwards * 62, -34 - age.min(16) as i32);
    for figure in figures {
        let scale = if figure.mark == Mark::Health { 2 } else { 1 };
        painter.write_at(&figure.number, at, figure.color.scaled(scale).centered().outlined());
        let end = painter.font.width(&figure.number) * scale / 2;
        painter.sprite(figure.mark, at + point(end + 3, scale * 8 - 8));
        at.y += 16 * scale;
    }
}

/// The texts `ids`, large, in the place of the condition.
pub fn draw_verdict(painter: &mut Painter, ids: &[&str], color: Color) {
    let words = Vec::from_iter(ids.iter().map(|id| painter.text.get(id))).join(" ");
    let anchor = point(painter.canvas.center().x, bars::HEIGHT + 1);
    painter.write_at(&words, anchor, color.scaled(2).centered().outlined());
}

/// Between the bars: the round, and who acts first in it.
pub fn draw_round(painter: &mut Painter, state: &State) {
    let plate = painter.canvas.row(0, bars::HEIGHT).columns([Fill, Px(bars::GAP), Fill])[1];
    let [number, caption, sign] = plate.inset(2, 3).rows([Px(18), Px(18), Px(18)]);
    let round = state.round.saturating_add(state.outcome.is_none().into());
    painter.panel(Skin::Plate, plate);
    painter.write(&painter.text.count("duel-round", round), number, WHITE.centered().may_be_cut());
    if state.outcome.is_some() {
        return;
    }
    painter.label("duel-first", caption, SILVER.centered());
    let (mark, arrows) = match state.first {
        Some(Seat::One) => (Mark::Speed, Some((Icon::Left, -1))),
        Some(Seat::Two) => (Mark::Speed, Some((Icon::Right, 1))),
        None => (Mark::Coin, None),
    };
    painter.icon(mark, sign);
    for (step, (icon, way)) in (0..3).flat_map(|step| Some((step, arrows?))) {
        painter.icon(icon, sign.translate(point(way * (15 + step * 8), 0)));
    }
}

/// The condition that holds or is coming, or else the stage's name.
pub fn draw_condition(painter: &mut Painter, state: &State, stage: &Stage) {
    let (text, room) = (painter.text, painter.below(bars::HEIGHT + 2));
    let (id, color) = match (state.condition, state.coming) {
        (Some(_), Some(_)) => ("condition-now", YELLOW),
        (Some(_), None) => ("condition-ending", YELLOW),
        (None, Some(_)) => ("condition-coming", CYAN),
        (None, None) => return painter.banner(say(&stage.name, text), room, WHITE.may_be_cut()),
    };
    let mark = Mark::from(state.condition.or(state.coming).unwrap_or(stage.condition));
    let effect = effect_of(mark, stage, text);
    let words = text.with(id, [("name", mark.name(text).into()), ("effect", effect.into())]);
    let plate = room.place(point(painter.font.width(&words) + 32, 22), Align::Middle, Align::Start);
    let [icon, line] = plate.columns([Px(25), Fill]);
    painter.panel(Skin::Plate, plate);
    painter.icon(mark, icon);
    painter.write(&words, line, color);
}

/// What the condition of `stage` does.
pub fn effect_of(condition: Mark, stage: &Stage, text: &Text) -> String {
    text.count(&format!("condition-{}", condition.as_ref()), stage.amount)
}

pub fn draw_weather(painter: &mut Painter, condition: Option<Condition>, time: Ticks) {
    let (row, way) = match condition {
        None => return,
        Some(Condition::Wind) => (0, point(16, 0)),
        Some(Condition::Calm) => (1, point(0, -1)),
        Some(Condition::Heat) => (2, point(1, -4)),
    };
    // In quarters of a pixel each tick, from places that are scattered by multiplying.
    let (field, time) = (painter.canvas.size + point(32, -136), time.0 % (1 << 20));
    for index in 0..14 {
        let place = point(index * 197, index * 83) + way * time as i32 / 4;
        let place = place.zip_map(&field, i32::rem_euclid) + point(-16, 52);
        painter.sprite_centered(WEATHER.frame((time / 8 + index as u32) % 4, row), place);
    }
}

pub fn draw_toss(painter: &mut Painter, first: &Fighter, time: Ticks) {
    let flown = (time.0 as i32).min(TOSS_TICKS);
    let height = flown * (TOSS_TICKS - flown) / 3;
    painter.sprite_centered(Mark::Coin, painter.canvas.center() + point(0, 20 - height));
    if flown == TOSS_TICKS {
        let name = painter.font.shorten(&first.name, LONGEST_NAME / 2);
        let words = painter.text.with("duel-toss", [("name", name.into())]);
        painter.banner(&words, painter.below(130), YELLOW);
    }
}

pub fn draw_outcome(painter: &mut Painter, state: &State, fighters: &[Fighter; 2]) {
    let words = match state.outcome {
        Some(Outcome::Won(seat)) => {
            let name = painter.font.shorten(&fighters[seat.index()].name, 100);
            painter.text.with("duel-won", [("name", name.into())])
        }
        _ => painter.text.get("duel-draw"),
    };
    painter.banner(&words, painter.below(74), YELLOW.scaled(3));
}
