//! What is announced: who fell, the turns of the match, the places that the team has marked, and why
//! an order failed.

use super::{Minimap, Seen, minimap, prompts, status};
use crate::arena::prelude::*;
use std::collections::VecDeque;

const FALL_SHOWN: Ticks = Ticks::from_seconds(6);
const MOST_FALLS: usize = 4;
const NEWS_SHOWN: Ticks = Ticks::from_seconds(4);
const REFUSAL_SHOWN: Ticks = Ticks(80);
const PING_SHOWN: Ticks = Ticks::from_seconds(5);

#[derive(Default)]
pub struct Feed {
    /// Each with how much longer it shows.
    falls: VecDeque<(Seat, Killer, Ticks)>,
    /// One at a time. None stands for the goal of the game, which opens a match.
    news: VecDeque<(Option<Event>, Ticks)>,
    pub refusal: Option<(Refusal, Ticks)>,
    /// Each with who marked it, and its age.
    pub pings: Vec<(Seat, rules::Point, Ticks)>,
    /// Of the player, with the damage of the last hit.
    pub last_killer: Option<(Killer, u32)>,
    last_hit: u32,
    /// As it was last announced.
    pub stag_health: Option<u8>,
    all_falls: Vec<(Seat, Killer)>,
}

impl Feed {
    pub fn new() -> Self {
        Self { news: [(None, NEWS_SHOWN)].into(), ..Self::default() }
    }

    pub fn kills_and_deaths(&self, seat: Seat) -> [usize; 2] {
        let falls = || self.all_falls.iter();
        [
            falls().filter(|fall| fall.1 == Killer::Player(seat)).count(),
            falls().filter(|fall| fall.0 == seat).count(),
        ]
    }

    /// `own` is the player's body, or was until this view.
    pub fn tick(&mut self, seen: Seen, own: Option<Id>) {
        self.falls.iter_mut().for_each(|fall| fall.2.count_down());
        self.news.iter_mut().take(1).for_each(|news| news.1.count_down());
        self.refusal.iter_mut().for_each(|refusal| refusal.1.count_down());
        self.pings.iter_mut().for_each(|ping| ping.2.count_up());
        self.pings.retain(|ping| ping.2 < PING_SHOWN);
        self.falls.retain(|fall| fall.2 > Ticks::ZERO);
        self.news.retain(|news| news.1 > Ticks::ZERO);
        self.refusal.take_if(|refusal| refusal.1 == Ticks::ZERO);
        for &event in &seen.view.events {
            match event {
                Event::Hurt { who, amount, .. } if Some(who) == own => self.last_hit = amount,
                Event::StagHealth(health) => {
                    let was_whole = self.stag_health.replace(health).is_none_or(|it| it == 100);
                    self.news
                        .extend((was_whole && health < 100).then_some((Some(event), NEWS_SHOWN)));
                }
                Event::Fell { seat, by } => {
                    self.all_falls.push((seat, by));
                    self.falls.push_back((seat, by, FALL_SHOWN));
                    self.last_killer =
                        (seat == seen.me.seat).then_some((by, self.last_hit)).or(self.last_killer);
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
            let parts = [by, Killer::Player(seat)].map(|who| {
                let color = if let Killer::Player(seat) = who {
                    sheets::team_color(seat.team)
                } else {
                    SILVER
                };
                (sheets::face(who), names.killer(text, who), color)
            });
            let width =
                24 + parts.iter().map(|(_, name, _)| 20 + painter.font.width(name)).sum::<i32>();
            let plate = room.row(row, 21).place(point(width, 20), Align::End, Align::Start);
            let mut at = plate.inset(3, 2).position;
            painter.panel(Skin::Plate, plate);
            for (place, (face, name, color)) in parts.iter().enumerate() {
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

    /// In the field and on the minimap.
    pub fn draw_pings(
        &self,
        painter: &mut Painter,
        (minimap, names): (&Minimap, &Names),
        corner: Point,
    ) {
        for &(by, at, age) in &self.pings {
            let (on_canvas, hop) = (pixel_of(at) - corner, [0, 2, 3, 2][age.frame(6, 4) as usize]);
            painter.sprite_centered(Icon::Warning, on_canvas - point(0, 18 + hop));
            painter.sprite_centered(Icon::Down, on_canvas - point(0, 5 + hop));
            painter.write_in_the_world(
                &names.player(painter.text, by),
                on_canvas - point(0, 42),
                YELLOW,
            );
            prompts::point_to(painter, Icon::Warning, on_canvas);
            painter.sprite_centered(
                Icon::Warning,
                minimap.locate(at, minimap::corner(painter.canvas)),
            );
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

    /// It shows over panels too.
    pub fn draw_refusal(&self, painter: &mut Painter) {
        if let Some((why, _)) = self.refusal {
            let line = names::name(painter.text, "refusal", why);
            painter.banner(&line, painter.foot(status::HEIGHT + 26), ORANGE);
        }
    }
}
