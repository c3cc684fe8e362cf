//! Notices, one at a time at the top of the screen, while play goes on.

use crate::ui::prelude::*;
use std::{collections::VecDeque, io, io::Write};

const SHOWN: Ticks = Ticks::from_seconds(6);
const WIDTH: i32 = 540;
const MOST_LINES: usize = 3;
/// The rest reach only standard error.
const MOST_WAITING: usize = 6;

const AWARD_SHOWN: Ticks = Ticks::from_seconds(4);

/// Something that the player has earned.
pub struct Award {
    pub picture: Frame,
    /// Of its name, and of a few words under that.
    pub texts: [String; 2],
}

#[derive(Default)]
pub struct Toasts {
    pub awards: VecDeque<Award>,
    award_age: Ticks,
    waiting: VecDeque<Notice>,
    age: Ticks,
    /// A trouble that lasts, such as a full disk, is told once.
    pub told: Vec<Notice>,
    /// The id of a text that confirms a key, and for how much longer it shows.
    remark: Option<(String, Ticks)>,
}

impl Toasts {
    pub fn tell(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            if !self.told.contains(&notice) {
                // Standard error may be on that same disk.
                let _ = writeln!(io::stderr(), "escape: {notice}");
                let is_same_trouble = |told: &Notice| told.trouble == notice.trouble;
                let is_of_the_disk = matches!(
                    notice.trouble,
                    Trouble::DiskFull
                        | Trouble::ReadOnly
                        | Trouble::StorageFull
                        | Trouble::StorageForbidden
                );
                if !(is_of_the_disk && self.waiting.iter().any(is_same_trouble))
                    && self.waiting.len() < MOST_WAITING
                {
                    self.waiting.push_back(notice.clone());
                }
                self.told.push(notice);
            }
        }
    }

    /// For the answer to something that the player has just tried: shown at once, and every time.
    pub fn answer(&mut self, notice: Notice) {
        self.told.retain(|told| *told != notice);
        self.waiting.clear();
        self.age = Ticks::ZERO;
        self.tell([notice]);
    }

    pub fn remark(&mut self, id: String) {
        self.remark = Some((id, Ticks(90)));
    }

    pub fn tick(&mut self, cues: &mut Vec<Cue>) {
        if !self.awards.is_empty() {
            cues.extend(
                (self.award_age == Ticks::ZERO).then_some(Cue::Play(sound!("descent/badge"))),
            );
            self.award_age.count_up();
        }
        if self.award_age == AWARD_SHOWN {
            self.award_age = Ticks::ZERO;
            self.awards.pop_front();
        }
        self.remark.take_if(|(_, left)| {
            left.count_down();
            *left == Ticks::ZERO
        });
        if !self.waiting.is_empty() {
            self.age.count_up();
        }
        if self.age == SHOWN {
            self.age = Ticks::ZERO;
            self.waiting.pop_front();
        }
    }

    fn draw_award(painter: &mut Painter, Award { picture, texts }: &Award) {
        let [name, about] = texts.each_ref().map(|id| painter.text.get(id));
        let width = painter.font.width(&name).max(painter.font.width(&about));
        let panel =
            painter.canvas.inset(2, 2).place(point(width + 52, 44), Align::End, Align::Start);
        let [icon, words] = panel.inset(6, 6).columns([Px(34), Fill]);
        painter.panel(Skin::Panel, panel);
        painter.icon(*picture, icon);
        painter.write(&name, words.row(0, painter.font.size.line_height), YELLOW);
        painter.write(&about, words.row(1, painter.font.size.line_height), SILVER);
    }

    pub fn draw(&self, painter: &mut Painter) {
        if let Some(award) = self.awards.front() {
            painter.enlarged(|_| true, |painter| Self::draw_award(painter, award));
        }
        if let Some((id, _)) = &self.remark {
            painter.banner(&painter.text.get(id), painter.foot(156), WHITE);
        }
        let Some(notice) = self.waiting.front() else { return };
        let words = notice.in_words(painter.text);
        let fits = |it: &Painter| it.font.wrap(&words, WIDTH).len() <= MOST_LINES;
        painter.enlarged(fits, |painter| Self::draw_notice(painter, &words));
    }

    fn draw_notice(painter: &mut Painter, words: &str) {
        let lines = painter.font.wrap(words, WIDTH);
        let width =
            lines.iter().take(MOST_LINES).map(|line| painter.font.width(line)).max().unwrap_or(0);
        let size = point(
            width + 46,
            lines.len().min(MOST_LINES) as i32 * painter.font.size.line_height + 18,
        );
        let panel = painter.below(42).place(size, Align::Middle, Align::Start);
        let [icon, room] = panel.inset(4, 8).columns([Px(28), Fill]);
        painter.panel(Skin::Panel, panel);
        painter.icon(Icon::Warning, icon);
        painter.paragraph(words, room.with_size(point(width, room.h())), YELLOW.may_be_cut());
    }
}
