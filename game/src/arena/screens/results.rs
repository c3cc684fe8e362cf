//! The result of a match: who won and how, and what each player did.

use super::{Game, Lobby, battle, in_place};
use crate::{arena::prelude::*, engine::input::Scope, ui::screens::dialog::Dialog};
use std::sync::Arc;

const COLUMNS: [&str; 5] =
    ["column-kills", "column-deaths", "column-creatures", "column-damage", "column-coins"];

pub struct Results {
    pub ending: Arc<Ending>,
    online: Option<Game>,
    menu: ResultMenu,
}

/// A host with guests is asked first.
fn to_title() -> Next {
    Next::tell(|results: &mut Results, _| {
        if !results.online.as_ref().is_some_and(|game| game.borrow().has_guests()) {
            return Some(Next::title());
        }
        let answers = Choices::new([
            Choice::new("hosting-keep", Next::back),
            Choice::new("menu-stop-hosting", Next::title),
        ]);
        Some(Next::overlay(Dialog { id: "hosting-end", subject: None, answers }))
    })
}

impl Results {
    pub fn new(ending: Arc<Ending>, online: Option<Game>) -> Self {
        let rematch =
            online.is_none().then(|| Choice::new("menu-rematch", || in_place(battle::open)));
        let exits = [
            Choice::new("menu-lobby", || in_place(Lobby::open)),
            Choice::new("menu-title", to_title),
        ];
        let menu = ResultMenu::new(rematch.into_iter().chain(exits), "menu-lobby", Scope::Arena);
        Self { ending, online, menu }
    }

    /// In the place of the screen that shows.
    pub fn open(ending: Arc<Ending>) -> Next {
        in_place(|game| Next::push(Self::new(ending, game)))
    }

    fn winner(&self) -> Option<Team> {
        self.ending.outcome.verdict.winner()
    }

    pub fn is_won(&self) -> bool {
        self.winner() == Some(self.ending.names.me.team)
    }

    fn draw_scores(&self, painter: &mut Painter, area: Area) {
        let Ending { outcome, names, .. } = &*self.ending;
        let pitch = ((area.h() - 42) / outcome.scores.len() as i32).min(22);
        let panel = area.row(0, 42 + pitch * outcome.scores.len() as i32);
        let [head, body] = panel.inset(12, 6).rows([Px(22), Fill]);
        let columns = |row: Area| row.columns([Px(18), Px(14), Fill, Px(36 + 4 * 66)]);
        let cell = |figures: Area, column: i32| {
            Area::new(figures.x() + column * 66 - 30, figures.y(), 66, figures.h())
        };
        painter.panel(Skin::Panel, panel);
        for (column, id) in (0..).zip(COLUMNS) {
            painter.label(id, cell(columns(head)[3], column), CYAN.right_aligned());
        }
        for (row, score) in outcome.scores.iter().enumerate() {
            let (seat, row) = (score.seat, body.row(row, pitch));
            let [trophy, emblem, name, figures] = columns(row.centered(point(row.w(), 16)));
            if seat.place == 0 {
                painter.rule(row, SLATE);
                if Some(seat.team) == self.winner() {
                    painter.icon(Icon::Trophy, trophy);
                }
            }
            let color = if seat == names.me { YELLOW } else { SILVER };
            painter.icon(sheets::small_emblem(seat.team), emblem);
            painter.write(&names.player(painter.text, seat), name, color.may_be_cut());
            let counts = [score.kills, score.deaths, score.creatures, score.damage, score.coins];
            for (column, count) in (0..).zip(counts) {
                let pen = color.right_aligned().may_be_cut();
                painter.write(&count.to_string(), cell(figures, column), pen);
            }
        }
    }

    fn draw_verdict(&self, painter: &mut Painter, panel: Area) {
        let Ending { outcome, length, map_seed, .. } = &*self.ending;
        let [figures, story, clock, seed, _, menu] =
            panel.inset(9, 12).rows([Px(54), Fill, Px(16), Px(16), Px(18), Px(3 * ROW_HEIGHT)]);
        painter.panel(Skin::Panel, panel);
        let teams = outcome.scores.iter().map(|score| score.seat.team);
        let winners = Vec::from_iter(teams.filter(|&team| Some(team) == self.winner()));
        let figures = figures.centered(point(32 * winners.len() as i32, 32));
        for (place, &team) in winners.iter().enumerate() {
            let hop =
                [0, 3, 4, 3, 0, 0][Ticks(painter.time.0 + place as u32 * 9).frame(6, 6) as usize];
            let cell = figures.cell(place, (winners.len(), 1), 0).translate(point(0, -hop));
            painter.icon(sheets::player(team, 0), cell);
        }
        painter.paragraph(&names::verdict(painter.text, outcome.verdict), story, WHITE.centered());
        painter.write(&names::clock(*length), clock, SILVER.centered());
        painter.seed(map_seed, seed, GREY.centered());
        self.menu.choices.draw(painter, menu);
    }
}

impl Screen for Results {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.menu.respond(cx)
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.play_fanfare(self.is_won());
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(sheets::BACKDROP);
    }

    fn draw(&self, painter: &mut Painter) {
        let (id, color) = match self.winner() {
            None => ("duel-draw", WHITE),
            Some(_) if self.is_won() => ("arena-victory", YELLOW),
            Some(_) => ("arena-defeat", WHITE),
        };
        let [_, heading, body, _] = painter.canvas.inset(8, 0).rows([Px(6), Px(52), Fill, Px(30)]);
        let [scores, _, verdict] = body.columns([Fill, Px(4), Px(168)]);
        painter.label(id, heading.inset(16, 0), color.scaled(3).outlined());
        self.draw_scores(painter, scores);
        self.draw_verdict(painter, verdict);
        if let Some(Stage::Ended(failure)) =
            self.online.as_ref().map(|game| game.borrow().client.stage())
        {
            let plate = heading.columns([Px(250), Fill])[1].inset(0, 4);
            painter.panel(Skin::Plate, plate);
            painter.paragraph(
                &names::name(painter.text, "failure", failure),
                plate.inset(6, 0),
                ORANGE.may_be_cut(),
            );
        }
        let [retry, back] = self.menu.shortcuts(painter);
        painter.footer(&[painter.confirm(), retry, back]);
    }
}
