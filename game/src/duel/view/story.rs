//! What is drawn over the stage: effects, numbers, the log, the round and the weather.

use super::{
    bars, is_attack, is_critical, marks,
    marks::{Figure, Mark, WEATHER, say},
};
use crate::{
    duel::Look,
    engine::{
        Ticks,
        render::{
            palette::{CYAN, SILVER, UNTINTED, WHITE, YELLOW},
            sheet::Icon,
        },
        text::Text,
    },
    ui::paint::{
        motion,
        painter::{Area, CANVAS, CANVAS_WIDTH, Painter, Pen, Point, point},
        widgets::Skin,
    },
};
use duel_rules::{Act, Condition, Fighter, Outcome, Seat, Stage, State};

const MIDDLE: i32 = CANVAS_WIDTH / 2;
const LOG_TOP: i32 = 87;
const EFFECT_FRAMES: u32 = 6;
const EFFECT_FRAME_TICKS: u32 = 5;
/// The coin is in the air for this long.
const TOSS_TICKS: i32 = 27;

fn figures_of(act: &Act) -> Vec<Figure> {
    act.events.iter().flat_map(Figure::of_event).collect()
}

pub fn draw_effect(
    painter: &mut Painter,
    (act, age): (&Act, u32),
    look: &Look,
    places: [Point; 2],
) {
    let Some(column) = motion::frame_once(age, EFFECT_FRAME_TICKS, EFFECT_FRAMES) else { return };
    let frame = look.effects.frame(column, act.slot.index() as u32);
    let target = if is_attack(act) { act.seat.rival() } else { act.seat };
    let size = frame.area.size;
    let area = Area { position: places[target.index()] - size / 2 + point(0, 4), size };
    // They are drawn for a blow from the left.
    painter.stretch(if act.seat == Seat::One { frame } else { frame.mirrored() }, area, UNTINTED);
}

/// They rise beside whoever gained or lost.
pub fn draw_numbers(
    painter: &mut Painter,
    text: &Text,
    (act, age): (&Act, u32),
    places: [Point; 2],
) {
    let (losses, gains): (Vec<_>, _) = figures_of(act).into_iter().partition(Figure::is_loss);
    for (seat, figures) in [(act.seat.rival(), losses), (act.seat, gains)] {
        let outwards = if seat == Seat::One { -1 } else { 1 };
        let mut at = places[seat.index()] + point(outwards * 76, -14 - age.min(16) as i32);
        if seat != act.seat && is_critical(act) {
            painter.text(
                &text.get("duel-critical"),
                at - point(0, 12),
                Pen::new(YELLOW).centered().outlined(),
            );
        }
        for figure in figures {
            let scale = if figure.mark == Mark::Health { 2 } else { 1 };
            painter.text(
                &figure.number,
                at,
                Pen::new(figure.color).scaled(scale).centered().outlined(),
            );
            let end = painter.font.width(&figure.number) * scale / 2;
            painter.sprite(figure.mark, at + point(end + 3, scale * 8 - 8));
            at.y += 15 * scale;
        }
    }
}

/// The last acts, the earlier above.
pub fn draw_log<'a>(
    painter: &mut Painter,
    text: &Text,
    acts: impl Iterator<Item = &'a Act>,
    fighters: &[Fighter; 2],
) {
    let lines: Vec<_> = acts
        .map(|act| {
            let (fighter, figures) = (&fighters[act.seat.index()], figures_of(act));
            let words = format!("{}: {}", fighter.name, say(&fighter.ability(act.slot).name, text));
            let words = painter.font.shorten(&words, MIDDLE);
            let indent = painter.font.width(&words) + 6;
            (indent + marks::width_of(painter, &figures), indent, words, figures)
        })
        .collect();
    let Some(widest) = lines.iter().map(|line| line.0).max() else {
        // Until there is a log, its place explains the one sign that a newcomer could not guess.
        return painter.banner(&text.get("duel-finisher"), LOG_TOP, Pen::new(SILVER));
    };
    painter.panel(
        Skin::Plate,
        Area::new(MIDDLE - widest / 2 - 7, LOG_TOP, widest + 14, lines.len() as i32 * 16 + 6),
    );
    for (row, (_, indent, words, figures)) in (0..).zip(lines) {
        let at = point(MIDDLE - widest / 2, LOG_TOP + 3 + row * 16);
        painter.text(&words, at, Pen::new(WHITE));
        marks::draw(painter, &figures, at + point(indent, 0));
    }
}

/// Between the bars: the round, and who acts first in it.
pub fn draw_round(painter: &mut Painter, text: &Text, state: &State) {
    painter.panel(Skin::Plate, Area::new(MIDDLE - 44, 0, 88, bars::HEIGHT));
    let round = state.round.saturating_add(state.outcome.is_none().into());
    painter.text(&text.count("duel-round", round), point(MIDDLE, 4), Pen::new(WHITE).centered());
    if state.outcome.is_some() {
        return;
    }
    painter.text(&text.get("duel-first"), point(MIDDLE, 22), Pen::new(SILVER).centered());
    let (mark, arrows) = match state.first {
        Some(Seat::One) => (Mark::Speed, Some((Icon::Left, -1))),
        Some(Seat::Two) => (Mark::Speed, Some((Icon::Right, 1))),
        None => (Mark::Coin, None),
    };
    painter.sprite_centered(mark, point(MIDDLE, 48));
    for (step, (icon, way)) in (0..3).flat_map(|step| Some((step, arrows?))) {
        painter.sprite_centered(icon, point(MIDDLE + way * (15 + step * 8), 48));
    }
}

/// The condition that holds or is coming, or else the stage's name.
pub fn draw_condition(painter: &mut Painter, text: &Text, (state, stage): (&State, &Stage)) {
    let (id, color) = match (state.condition, state.coming) {
        (Some(_), Some(_)) => ("condition-now", YELLOW),
        (Some(_), None) => ("condition-ending", YELLOW),
        (None, Some(_)) => ("condition-coming", CYAN),
        (None, None) => {
            let name = painter.font.shorten(say(&stage.name, text), MIDDLE);
            return painter.banner(&name, bars::HEIGHT + 2, Pen::new(WHITE));
        }
    };
    let mark = Mark::from(state.condition.or(state.coming).unwrap_or(stage.condition));
    let effect = text.count(&format!("condition-{}", mark.as_ref()), stage.amount);
    let words = text.with(id, [("name", mark.name(text).into()), ("effect", effect.into())]);
    let width = painter.font.width(&words) + 32;
    let plate = Area::new(MIDDLE - width / 2, bars::HEIGHT + 2, width, 22);
    painter.panel(Skin::Plate, plate);
    painter.sprite(mark, plate.position + point(5, 3));
    painter.text(&words, plate.position + point(25, 3), Pen::new(color));
}

pub fn draw_weather(painter: &mut Painter, condition: Option<Condition>, time: Ticks) {
    let (row, way) = match condition {
        None => return,
        Some(Condition::Wind) => (0, point(16, 0)),
        Some(Condition::Calm) => (1, point(0, -1)),
        Some(Condition::Heat) => (2, point(1, -4)),
    };
    // In quarters of a pixel each tick, from places that are scattered by multiplying.
    let (field, time) = (point(CANVAS.x + 32, 224), time.0 % (1 << 20));
    for index in 0..14 {
        let place = point(index * 197, index * 83) + way * time as i32 / 4;
        let place = place.zip_map(&field, i32::rem_euclid) + point(-16, 52);
        painter.sprite_centered(WEATHER.frame((time / 8 + index as u32) % 4, row), place);
    }
}

pub fn draw_toss(painter: &mut Painter, text: &Text, first: &Fighter, time: Ticks) {
    let flown = (time.0 as i32).min(TOSS_TICKS);
    painter.sprite_centered(Mark::Coin, point(MIDDLE, 200 - flown * (TOSS_TICKS - flown) / 3));
    if flown == TOSS_TICKS {
        let name = painter.font.shorten(&first.name, MIDDLE / 2);
        let words = text.with("duel-toss", [("name", name.into())]);
        painter.banner(&words, 130, Pen::new(YELLOW));
    }
}

pub fn draw_outcome(painter: &mut Painter, text: &Text, state: &State, fighters: &[Fighter; 2]) {
    let words = match state.outcome {
        Some(Outcome::Won(seat)) => {
            let name = painter.font.shorten(&fighters[seat.index()].name, 100);
            text.with("duel-won", [("name", name.into())])
        }
        _ => text.get("duel-draw"),
    };
    painter.banner(&words, 74, Pen::new(YELLOW).scaled(3));
}
