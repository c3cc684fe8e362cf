//! What is announced: who fell, the turns of the match, and why an order failed.

use super::{Seen, minimap, status};
use crate::arena::prelude::*;
use std::collections::VecDeque;

const FALL_SHOWN: Ticks = Ticks::from_seconds(6);
const MOST_FALLS: usize = 4;
const NEWS_SHOWN: Ticks = Ticks::from_seconds(4);
const REFUSAL_SHOWN: Ticks = Ticks(80);

pub struct Feed {
    /// Each with how much longer it shows.
    falls: VecDeque<(Seat, Killer, Ticks)>,
    /// One at a time. None stands for the goal of the game, which opens a match.
    news: VecDeque<(Option<Event>, Ticks)>,
    refusal: Option<(Refusal, Ticks)>,
    /// Of the player.
    pub last_killer: Option<Killer>,
}

impl Default for Feed {
    fn default() -> Self {
        Self {
            falls: VecDeque::new(),
            news: [(None, NEWS_SHOWN)].into(),
            refusal: None,
            last_killer: None,
        }
    }
}

impl Feed {
    pub fn tick(&mut self, seen: Seen) {
        let clocks = self.falls.iter_mut().map(|fall| &mut fall.2);
        let clocks = clocks.chain(self.news.front_mut().map(|news| &mut news.1));
        clocks
            .chain(self.refusal.as_mut().map(|refusal| &mut refusal.1))
            .for_each(Ticks::count_down);
        self.falls.retain(|fall| fall.2 > Ticks::ZERO);
        self.news.retain(|news| news.1 > Ticks::ZERO);
        self.refusal.take_if(|refusal| refusal.1 == Ticks::ZERO);
        for &event in &seen.view.events {
            match event {
                Event::Fell { seat, by } => {
                    self.falls.push_back((seat, by, FALL_SHOWN));
                    self.last_killer = (seat == seen.me.seat).then_some(by).or(self.last_killer);
                }
                Event::Refused { seat, why } if seat == seen.me.seat => {
                    self.refusal = Some((why, REFUSAL_SHOWN))
                }
                // The result says that.
                Event::BossSlain { kind: BossKind::Stag, .. } => {}
                Event::TeamOut(_)
                | Event::BossSlain { .. }
                | Event::GraceEnded
                | Event::StagWoke
                | Event::BellRang => self.news.push_back((Some(event), NEWS_SHOWN)),
                _ => {}
            }
        }
        self.falls.drain(..self.falls.len().saturating_sub(MOST_FALLS));
    }

    pub fn draw_falls(&self, painter: &mut Painter, names: &Names) {
        let (text, room) = (painter.text, painter.below(minimap::SIDE + 4).inset(2, 0));
        for (row, &(seat, by, _)) in self.falls.iter().enumerate() {
            let player = |seat: Seat| (names.player(text, seat), sheets::team_color(seat.team));
            let color =
                if let Killer::Player(seat) = by { sheets::team_color(seat.team) } else { SILVER };
            let killer = (names.killer(text, by), color);
            let parts =
                [(sheets::face(by), killer), (sheets::face(Killer::Player(seat)), player(seat))];
            let width =
                24 + parts.iter().map(|(_, (name, _))| 20 + painter.font.width(name)).sum::<i32>();
            let plate = room.row(row, 21).place(point(width, 20), Align::End, Align::Start);
            let mut at = plate.inset(3, 2).position;
            painter.panel(Skin::Plate, plate);
            for (place, (face, (name, color))) in parts.iter().enumerate() {
                if place == 1 {
                    painter.sprite(Icon::Skull, at);
                    at.x += 16;
                }
                painter.sprite(*face, at);
                painter.write_at(name, at + point(18, 0), *color);
                at.x += 20 + painter.font.width(name);
            }
        }
    }

    pub fn draw_news(&self, painter: &mut Painter) {
        let text = painter.text;
        let team = |team| ("team", names::name(text, "team", team).into());
        let boss = |kind| ("boss", names::name(text, "boss", kind).into());
        let line = match self.news.front().map(|news| news.0) {
            None => return,
            Some(Some(Event::TeamOut(out))) => text.with("news-team-out", [team(out)]),
            Some(Some(Event::BossSlain { kind, by: Some(by) })) => {
                text.with("news-boss-slain-by", [team(by), boss(kind)])
            }
            Some(Some(Event::BossSlain { kind, .. })) => text.with("news-boss-slain", [boss(kind)]),
            Some(Some(event)) => names::name(text, "news", event),
            Some(None) => text.get("news-goal"),
        };
        painter.banner(&line, painter.below(54), YELLOW);
    }

    pub fn is_refusing(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn draw_refusal(&self, painter: &mut Painter) {
        if let Some((why, _)) = self.refusal {
            painter.banner(
                &names::name(painter.text, "refusal", why),
                painter.foot(status::HEIGHT + 26),
                ORANGE,
            );
        }
    }
}
