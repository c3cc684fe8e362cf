//! The whole story of a duel, on a panel at the foot, where it leaves the stage clear.

use super::{
    abilities, marks,
    marks::{Figure, Mark, say},
    steps::verdict,
};
use crate::duel::prelude::*;

const ROWS: usize = 5;
const PITCH: i32 = 17;

/// Whether the player has asked for the log, or to leave it.
pub fn is_asked_for(cx: &mut Context) -> bool {
    // The mouse presses it on its hint.
    let is_it = cx.gesture.menu == Some(Button::DuelLog)
        || cx.gesture.input.is_some_and(|input| cx.controls.bindings.has(Button::DuelLog, input));
    cx.cues.extend(is_it.then_some(Cue::Play(menu::MOVE)));
    is_it
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Log {
    /// How many lines it has been scrolled up from the latest.
    back: usize,
}

enum Line<'a> {
    Harm(&'a Harm),
    Act(&'a Act, [Slot; 2]),
}

/// Each with the number of its round, if it is that round's first.
fn lines(rounds: &[Round]) -> impl Iterator<Item = (Option<u32>, Line<'_>)> {
    rounds.iter().flat_map(|round| {
        let acts = round.acts.iter().map(|act| Line::Act(act, round.choices));
        let numbers = [Some(round.after.round)].into_iter().chain(std::iter::repeat(None));
        numbers.zip(round.harms.iter().map(Line::Harm).chain(acts))
    })
}

impl Log {
    /// For a log that is either `open` in the place of all else, or shut. Returns whether the gesture was its own.
    pub fn takes(open: &mut Option<Self>, rounds: &[Round], cx: &mut Context) -> bool {
        if is_asked_for(cx) || open.is_some() && cx.goes_back() {
            *open = open.xor(Some(Self::default()));
            return true;
        }
        open.as_mut().map(|log| log.respond(rounds, cx)).is_some()
    }

    pub fn respond(&mut self, rounds: &[Round], cx: &mut Context) {
        let back = match cx.gesture.menu {
            Some(Button::Up) => self.back + 1,
            Some(Button::Down) => self.back.saturating_sub(1),
            _ => return,
        };
        self.back = back.min(lines(rounds).count().saturating_sub(ROWS));
    }

    pub fn draw(self, painter: &mut Painter, rounds: &[Round], fighters: &[Fighter; 2]) {
        let (panel, count) = (painter.foot(abilities::HEIGHT), lines(rounds).count());
        let [list, arrows] = panel.inset(8, 5).columns([Fill, Px(20)]);
        painter.panel(Skin::Plate, panel);
        if count == 0 {
            painter.label("log-empty", list, SILVER.centered());
        }
        let first = count.saturating_sub(ROWS + self.back);
        for (row, (number, line)) in lines(rounds).skip(first).take(ROWS).enumerate() {
            draw_line(painter, number, &line, fighters, list.row(row, PITCH));
        }
        let [up, _, down] = arrows.rows([Px(24), Fill, Px(24)]);
        let arrows = [
            (first > 0, Icon::Up, Button::Up, up),
            (self.back > 0, Icon::Down, Button::Down, down),
        ];
        for (_, icon, button, area) in arrows.into_iter().filter(|arrow| arrow.0) {
            painter.icon(icon, area);
            painter.spot(Spot::new(area, None, button));
        }
    }
}

fn draw_line(
    painter: &mut Painter,
    number: Option<u32>,
    line: &Line,
    fighters: &[Fighter; 2],
    area: Area,
) {
    let text = painter.text;
    let (seat, mark, what, result, figures) = match *line {
        Line::Harm(harm) => {
            let (mark, result) =
                (Mark::from(harm.ailment), (harm.amount == 0).then_some(("clash-put-out", SILVER)));
            (harm.seat, Some(mark), mark.name(text), result, Figure::of_harm(harm))
        }
        Line::Act(act, choices) => {
            let ability = fighters[act.seat.index()].ability(act.slot);
            let result = verdict(act, fighters, choices)
                .map(|id| (id, if act.clash.is_won() { LIME } else { SILVER }));
            (
                act.seat,
                ability.kind().map(Mark::from),
                say(&ability.name, text).into(),
                result,
                Figure::of_act(act),
            )
        }
    };
    let [round, _, who, kind, ability, verdict, effects] =
        area.columns([Px(24), Px(8), Px(104), Px(19), Px(130), Px(120), Fill]);
    if let Some(number) = number {
        painter.rule(area.translate(point(0, -1)), SLATE);
        painter.write(&number.to_string(), round, SILVER.right_aligned().may_be_cut());
    }
    painter.write(&fighters[seat.index()].name, who, [CYAN, YELLOW][seat.index()].may_be_cut());
    mark.into_iter().for_each(|mark| painter.sprite(mark, kind.position));
    painter.write(&what, ability, WHITE.may_be_cut());
    result.into_iter().for_each(|(id, color)| painter.label(id, verdict, color));
    marks::draw(painter, &figures, effects.position);
}
