//! What has been said, and the line that the player is typing. All of it is drawn as plain letters.

use super::prelude::*;
use crate::engine::input::{
    typing,
    typing::{ENTER, ESCAPE, Edit},
};
use std::collections::VecDeque;
use user_text::CHAT;

const MOST_KEPT: usize = 20;
/// In a match, unless the player is typing.
const SHOWN: Ticks = Ticks::from_seconds(10);

#[derive(Default)]
pub struct Chat {
    /// With their ages, the latest last.
    pub heard: VecDeque<(News, Ticks)>,
    /// With whether it is for the team alone.
    draft: Option<(String, bool)>,
    /// The last letter or paste was refused.
    was_too_long: bool,
}

impl Chat {
    pub fn tick(&mut self) {
        self.heard.iter_mut().for_each(|(_, age)| age.count_up());
    }

    pub fn hear(&mut self, news: News) {
        self.heard.push_back((news, Ticks::ZERO));
        self.heard.drain(..self.heard.len().saturating_sub(MOST_KEPT));
    }

    pub fn is_typing(&self) -> bool {
        self.draft.is_some()
    }

    pub fn begin(&mut self, to_team: bool) {
        (self.draft, self.was_too_long) = (Some((String::new(), to_team)), false);
    }

    pub fn cancel(&mut self) {
        self.draft = None;
    }

    /// Returns the line once it is sent.
    pub fn respond(&mut self, gesture: Gesture) -> Option<Request> {
        let (line, to_team) = self.draft.as_mut()?;
        match gesture.letter {
            Some(ENTER) => {
                let (text, to_team) = self.draft.take()?;
                return (!text.trim().is_empty()).then_some(Request::Say { text, to_team });
            }
            Some('\t') => *to_team ^= true,
            Some(ESCAPE) => self.cancel(),
            Some(letter) => self.was_too_long = typing::edit(line, letter, CHAT) == Edit::TooLong,
            None if gesture.menu == Some(Button::Back) => self.cancel(),
            None => {}
        }
        None
    }

    /// From the foot of `area` upwards. With `fades`, old lines show only while the player types.
    pub fn draw(&self, painter: &mut Painter, area: Area, fades: bool) {
        let (text, [_, field]) = (painter.text, area.rows([Fill, Px(20)]));
        let mut y = field.y();
        if let Some((line, to_team)) = &self.draft {
            let prompt = text.get(if *to_team { "chat-to-team" } else { "chat-to-all" });
            let [left, right] =
                field.inset(5, 0).columns([Px(painter.font.width(&prompt) + 5), Fill]);
            let shown = format!("{}_", painter.font.tail(line, right.w() - 9));
            painter.panel(Skin::Slot, field);
            painter.write(&prompt, left, YELLOW);
            painter.write(&shown, right, WHITE.may_be_cut());
            painter.picture.caret = Some(right.columns([Px(painter.font.width(&shown)), Px(1)])[1]);
            if self.was_too_long {
                y -= LINE_HEIGHT;
                let note = text.count("too-long", CHAT.most as u32);
                painter.write_at(&note, point(area.x() + 2, y - 2), ORANGE.outlined());
            }
        }
        let is_shown = |age: Ticks| !fades || age < SHOWN || self.is_typing();
        for (news, _) in self.heard.iter().rev().filter(|(_, age)| is_shown(*age)) {
            let (line, color) = match news {
                News::Said { name, team, to_team, text: said } => {
                    let to =
                        if *to_team { text.get("chat-team-mark") + " " } else { String::new() };
                    (format!("{to}{name}: {said}"), sheets::team_color(*team))
                }
                News::Joined(name) => (names::about(text, "chat-joined", name), SILVER),
                News::Left(name) => (names::about(text, "chat-left", name), SILVER),
                _ => continue,
            };
            for part in painter.font.wrap(&line, area.w() - 4).iter().rev() {
                y -= LINE_HEIGHT;
                if y < area.y() {
                    return;
                }
                painter.write_at(part, point(area.x() + 2, y - 2), color.outlined());
            }
        }
    }
}
