//! What is drawn over the stage: effects, numbers, the log, the round and the weather.

use super::{
    bars, is_attack, is_critical, marks,
    marks::{Figure, Mark, say},
};
use crate::duel::prelude::*;

/// A name from a data file is cut to this.
const LONGEST_NAME: i32 = 320;
const LOG_TOP: i32 = 87;
const EFFECT_FRAMES: u32 = 6;
const EFFECT_FRAME_TICKS: u32 = 5;
/// The coin is in the air for this long.
const TOSS_TICKS: i32 = 27;

fn figures_of(act: &Act) -> Vec<Figure> {
    act.events.iter().flat_map(Figure::of_event).collect()
}

pub fn draw_effect(painter: &mut Painter, act: &Act, age: u32, look: &Look, places: [Point; 2]) {
    let Some(column) = motion::frame_once(age, EFFECT_FRAME_TICKS, EFFECT_FRAMES) else { return };
    let frame = look.effects.frame(column, act.slot.index() as u32);
    let target = if is_attack(act) { act.seat.rival() } else { act.seat };
    let size = frame.area.size;
    let area = Area { position: places[target.index()] - size / 2 + point(0, 4), size };
    // They are drawn for a blow from the left.
    painter.stretch(if act.seat == Seat::One { frame } else { frame.mirrored() }, area, UNTINTED);
}

/// They rise beside whoever gained or lost.
pub fn draw_numbers(painter: &mut Painter, act: &Act, age: u32, places: [Point; 2]) {
    let (losses, gains): (Vec<_>, _) = figures_of(act).into_iter().partition(Figure::is_loss);
    for (seat, figures) in [(act.seat.rival(), losses), (act.seat, gains)] {
        let outwards = if seat == Seat::One { -1 } else { 1 };
        let mut at = places[seat.index()] + point(outwards * 76, -14 - age.min(16) as i32);
        if seat != act.seat && is_critical(act) {
            let word = painter.text.get("duel-critical");
            painter.write_at(&word, at - point(0, 12), YELLOW.centered().outlined());
        }
        for figure in figures {
            let scale = if figure.mark == Mark::Health { 2 } else { 1 };
            painter.write_at(&figure.number, at, figure.color.scaled(scale).centered().outlined());
            let end = painter.font.width(&figure.number) * scale / 2;
            painter.sprite(figure.mark, at + point(end + 3, scale * 8 - 8));
            at.y += 15 * scale;
        }
    }
}

/// The last acts, the earlier above.
pub fn draw_log(painter: &mut Painter, acts: &[Act], fighters: &[Fighter; 2]) {
    let lines = Vec::from_iter(acts.iter().map(|act| {
        let (fighter, figures) = (&fighters[act.seat.index()], figures_of(act));
        let ability = say(&fighter.ability(act.slot).name, painter.text);
        let words = painter.font.shorten(&format!("{}: {ability}", fighter.name), LONGEST_NAME);
        let indent = painter.font.width(&words) + 6;
        (indent + marks::width_of(painter, &figures), indent, words, figures)
    }));
    let Some(widest) = lines.iter().map(|line| line.0).max() else {
        // Until there is a log, its place explains the one sign that a newcomer could not guess.
        return painter.banner(&painter.text.get("duel-finisher"), painter.below(LOG_TOP), SILVER);
    };
    let size = point(widest + 14, lines.len() as i32 * 16 + 6);
    let plate = painter.below(LOG_TOP).place(size, Align::Middle, Align::Start);
    painter.panel(Skin::Plate, plate);
    for (row, (_, indent, words, figures)) in lines.into_iter().enumerate() {
        let at = plate.inset(7, 3).row(row, 16).position;
        painter.write_at(&words, at, WHITE);
        marks::draw(painter, &figures, at + point(indent, 0));
    }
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
    let effect = text.count(&format!("condition-{}", mark.as_ref()), stage.amount);
    let words = text.with(id, [("name", mark.name(text).into()), ("effect", effect.into())]);
    let plate = room.place(point(painter.font.width(&words) + 32, 22), Align::Middle, Align::Start);
    let [icon, line] = plate.columns([Px(25), Fill]);
    painter.panel(Skin::Plate, plate);
    painter.icon(mark, icon);
    painter.write(&words, line, color);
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
