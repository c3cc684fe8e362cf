//! Notices, one at a time at the top of the screen, while play goes on.

use crate::{
    engine::{
        Ticks,
        render::{font::LINE_HEIGHT, palette::YELLOW, sheet::Icon},
        storage::{Notice, Trouble},
        text::Text,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
    },
};
use std::{collections::VecDeque, io, io::Write};

const SHOWN: Ticks = Ticks::from_seconds(6);
const WIDTH: i32 = 540;
const MOST_LINES: usize = 3;
/// The rest reach only standard error.
const MOST_WAITING: usize = 6;

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<Notice>,
    age: Ticks,
    /// A trouble that lasts, such as a full disk, is told once.
    pub told: Vec<Notice>,
}

impl Toasts {
    pub fn tell(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            if !self.told.contains(&notice) {
                // Standard error may be on that same disk.
                let _ = writeln!(io::stderr(), "escape: {notice}");
                let is_same_trouble = |told: &Notice| told.trouble == notice.trouble;
                let is_of_the_disk =
                    matches!(notice.trouble, Trouble::DiskFull | Trouble::ReadOnly);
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

    pub fn tick(&mut self) {
        if !self.waiting.is_empty() {
            self.age.count_up();
        }
        if self.age == SHOWN {
            self.age = Ticks::ZERO;
            self.waiting.pop_front();
        }
    }

    pub fn draw(&self, painter: &mut Painter, text: &Text) {
        let Some(notice) = self.waiting.front() else { return };
        let words = notice.in_words(text);
        let lines = painter.font.wrap(&words, WIDTH);
        let lines = &lines[..lines.len().min(MOST_LINES)];
        let width = lines.iter().map(|line| painter.font.width(line)).max().unwrap_or(0) + 46;
        let area = Area::new(320 - width / 2, 42, width, lines.len() as i32 * LINE_HEIGHT + 18);
        painter.panel(Skin::Panel, area);
        painter.sprite_centered(Icon::Warning, area.position + point(18, area.h() / 2));
        painter.paragraph(
            &words,
            area.position + point(32, 8),
            (WIDTH, MOST_LINES),
            Pen::new(YELLOW),
        );
    }
}
