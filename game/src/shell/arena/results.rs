//! The result of a match: who won and how, and what each player did.

use super::{Way, room};
use crate::{
    arena::{Ending, Session, sheets, view::names},
    engine::{
        Ticks,
        audio::Cue,
        input::Gesture,
        render::{
            palette::{CYAN, GREY, SILVER, SLATE, WHITE, YELLOW},
            sheet::Icon,
        },
    },
    shell::{
        dialog::{Answer, Dialog},
        ending,
        result_menu::ResultMenu,
        routes::Route,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
        words::Words,
    },
};
use arena_rules::Team;
use std::rc::Rc;

const COLUMNS: [&str; 5] =
    ["column-kills", "column-deaths", "column-creatures", "column-damage", "column-coins"];

pub struct Results {
    pub ending: Rc<Ending>,
    menu: ResultMenu<Route>,
    question: Option<Dialog<Route>>,
}

impl Results {
    pub fn new(ending: Rc<Ending>, is_online: bool) -> Self {
        let rematch = (!is_online).then_some(("menu-rematch", Route::Arena(Way::Battle)));
        let exits = [("menu-lobby", Route::Arena(Way::Lobby)), ("menu-title", Route::Title)];
        let menu = ResultMenu::new(rematch.into_iter().chain(exits).collect(), "menu-lobby");
        Self { ending, menu, question: None }
    }

    fn winner(&self) -> Option<Team> {
        self.ending.outcome.verdict.winner()
    }

    pub fn is_won(&self) -> bool {
        self.winner() == Some(self.ending.names.me.team)
    }

    pub fn respond(
        &mut self,
        gesture: Gesture,
        session: Option<&Session>,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if let Some(question) = &mut self.question {
            if let Answer::Chosen(route) = question.respond(gesture, cues)? {
                return Some(route);
            }
            self.question = None;
            return None;
        }
        let route = self.menu.respond(gesture, cues)?;
        if session.is_some_and(room::has_guests) && matches!(route, Route::Title) {
            let answers = vec![("hosting-keep", None), ("menu-stop-hosting", Some(route))];
            self.question = Some(Dialog::new("hosting-end", None, answers));
            return None;
        }
        Some(route)
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let (text, Ending { outcome, length, map_seed, .. }) = (words.text, &*self.ending);
        painter.sprite(sheets::BACKDROP.frame(0, 0), point(0, 0));
        if let Some(question) = &self.question {
            return question.draw(painter, words, time);
        }
        let (heading, color) = match self.winner() {
            None => ("duel-draw", WHITE),
            Some(_) if self.is_won() => ("arena-victory", YELLOW),
            Some(_) => ("arena-defeat", WHITE),
        };
        painter.text(&text.get(heading), point(24, 8), Pen::new(color).scaled(3).outlined());
        self.draw_scores(painter, words);

        painter.panel(Skin::Panel, Area::new(464, 58, 168, 272));
        let story = names::verdict(text, outcome.verdict);
        let winners = outcome.scores.iter().filter(|score| Some(score.seat.team) == self.winner());
        let count = winners.clone().count() as i32;
        for (place, score) in (0..).zip(winners) {
            let hop = [0, 3, 4, 3, 0, 0][Ticks(time.0 + place as u32 * 9).frame(6, 6) as usize];
            let frame = sheets::PLAYERS.frame(0, score.seat.team as u32 * 4);
            painter.sprite_centered(frame, point(548 + place * 32 - (count - 1) * 16, 98 - hop));
        }
        painter.paragraph(&story, point(548, 124), (148, 4), Pen::new(WHITE).centered());
        painter.text(&names::clock(*length), point(548, 196), Pen::new(SILVER).centered());
        let seed = ending::seed_line(painter, text, map_seed, 148);
        painter.text(&seed, point(548, 212), Pen::new(GREY).centered());
        self.menu.draw(painter, text, point(548, 246), 150, time);
        let [retry, back] = self.menu.shortcuts(words);
        painter.footer(&[words.confirm(), retry, back]);
    }

    fn draw_scores(&self, painter: &mut Painter, words: Words) {
        let (text, Ending { outcome, names, .. }) = (words.text, &*self.ending);
        let pitch = (230 / outcome.scores.len() as i32).min(22);
        painter.panel(Skin::Panel, Area::new(8, 58, 452, 42 + pitch * outcome.scores.len() as i32));
        let right_of = |column: i32| 182 + column * 66;
        for (column, id) in (0..).zip(COLUMNS) {
            painter.text(
                &text.get(id),
                point(right_of(column), 67),
                Pen::new(CYAN).right_aligned(),
            );
        }
        for (row, score) in (0..).zip(&outcome.scores) {
            let (seat, top) = (score.seat, 86 + row * pitch);
            let y = top + (pitch - 16) / 2;
            if seat.place == 0 {
                painter.fill(Area::new(18, top, 432, 1), SLATE);
                if Some(seat.team) == self.winner() {
                    painter.sprite(Icon::Trophy, point(18, y));
                }
            }
            painter.sprite(sheets::small_emblem(seat.team), point(38, y + 3));
            let pen = Pen::new(if seat == names.me { YELLOW } else { SILVER });
            painter.text(&painter.font.shorten(&names.player(text, seat), 100), point(52, y), pen);
            let counts = [score.kills, score.deaths, score.creatures, score.damage, score.coins];
            for (column, count) in (0..).zip(counts) {
                painter.text(&count.to_string(), point(right_of(column), y), pen.right_aligned());
            }
        }
    }
}
