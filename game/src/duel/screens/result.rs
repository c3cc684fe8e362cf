//! The menu over a duel that has ended, between what each fighter made of it.

use super::{board::Board, series::Score};
use crate::{
    duel::{
        prelude::*,
        view::{abilities, log::Log, summary::Tally},
    },
    engine::input::{ABILITIES, Controls, Input, Scope},
};
use std::sync::Arc;

pub struct DuelResult {
    menu: ResultMenu,
    duel: Arc<Recording>,
    /// With the names that they were shown with.
    fighters: [Fighter; 2],
    score: Score,
    /// While it is open, in the place of all else.
    log: Option<Log>,
}

impl DuelResult {
    /// Over the `board`, with a fanfare. Back stands for the last of the `items`.
    pub fn open(
        items: impl IntoIterator<Item = Choice>,
        duel: Arc<Recording>,
        board: &Board,
        score: Score,
        cx: &mut Context,
    ) -> Next {
        let has_lost = |seat: Seat| board.outcome() == Some(Outcome::Won(seat.rival()));
        cx.play_fanfare(!board.seats.only_human().is_some_and(has_lost));
        let items = Vec::from_iter(items);
        let back = items.last().map(|item| item.id.clone()).unwrap_or_default();
        let (menu, fighters) =
            (ResultMenu::new(items, &back, Scope::Duel), board.presenter.fighters.clone());
        Next::overlay(Self { menu, duel, fighters, score, log: None })
    }
}

/// Such a key is no shortcut here, where one more tap of it would skip the result.
fn is_an_ability(input: Input, controls: &Controls) -> bool {
    ABILITIES.as_flattened().iter().any(|&ability| controls.bindings.has(ability, input))
}

impl Screen for DuelResult {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if Log::takes(&mut self.log, &self.duel.rounds, cx) {
            return None;
        }
        let is_ability = cx.gesture.input.is_some_and(|input| is_an_ability(input, cx.controls));
        let is_shortcut = matches!(cx.gesture.menu, Some(Button::Retry | Button::Back));
        self.menu.respond_unless(cx, is_ability && is_shortcut)
    }

    fn draw(&self, painter: &mut Painter) {
        let height = (14 + self.menu.choices.height()).max(abilities::HEIGHT);
        let [above, strip] = painter.foot(height + 46).rows([Px(22), Px(24)]);
        let hint = painter
            .hint(&[Button::DuelLog], if self.log.is_some() { "hint-back" } else { "hint-log" });
        painter.prompt(&[hint], strip.center());
        self.score.draw(painter, above);
        if let Some(seat) = self.duel.forfeit {
            let name = painter.font.shorten(&self.fighters[seat.index()].name, 200);
            painter.banner(
                &painter.text.with("duel-forfeit", [("name", name.into())]),
                painter.below(130),
                SILVER,
            );
        }
        if let Some(log) = self.log {
            return log.draw(painter, &self.duel.rounds, &self.fighters);
        }
        let [left, panel, right] = painter.foot(height).columns([Fill, Px(204), Fill]);
        painter.panel(Skin::Panel, panel);
        self.menu
            .choices
            .draw(painter, panel.inset(10, 0).centered(point(184, self.menu.choices.height() - 2)));
        let ([retry, back], controls) = (self.menu.shortcuts(painter), painter.controls);
        let works =
            |button| !is_an_ability(controls.bindings.get(button, controls.device()).0, controls);
        let hints = [
            Some(if works(Button::Retry) { retry } else { painter.confirm() }),
            works(Button::Back).then_some(back),
        ];
        for ((seat, side), hint) in Seat::BOTH.into_iter().zip([left, right]).zip(hints) {
            let [_, plate] = side.rows([Fill, Px(abilities::HEIGHT)]);
            let [tally, foot] = plate.inset(10, 7).rows([Fill, Px(26)]);
            painter.panel(Skin::Plate, plate);
            Tally::of(&self.duel.rounds, seat).draw(painter, tally);
            hint.into_iter().for_each(|hint| painter.prompt(&[hint], foot.center()));
        }
    }
}
