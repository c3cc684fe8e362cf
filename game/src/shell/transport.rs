//! The controls of a replay, for any mode: pause, speed, and how far it has come.

use super::menu;
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
        render::{
            palette::{GREY, SILVER, WHITE, YELLOW},
            sheet::Icon,
        },
    },
    ui::paint::{
        painter::{Area, CANVAS, Painter, Pen, point},
        widgets::{Hint, Skin},
        words::Words,
    },
};

/// In quarters of a tick for each tick of the window.
const SPEEDS: [(u32, &str); 6] = [(1, "¼"), (2, "½"), (4, "1"), (8, "2"), (16, "4"), (32, "8")];
const QUARTERS: u32 = 4;
const REAL_TIME: usize = 2;

pub struct Transport {
    paused: bool,
    speed: usize,
    /// In quarters of a tick.
    owed: u32,
}

impl Default for Transport {
    fn default() -> Self {
        Self { paused: false, speed: REAL_TIME, owed: 0 }
    }
}

impl Transport {
    /// Returns how many ticks to play now.
    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> u32 {
        match gesture.menu.or(gesture.play) {
            Some(Button::Confirm | Button::Pause) => {
                self.paused ^= true;
                cues.push(if self.paused { Cue::Suspend } else { Cue::Resume });
            }
            Some(Button::Left) => self.speed = self.speed.saturating_sub(1),
            Some(Button::Right) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            _ => return self.ticks_due(),
        }
        cues.push(Cue::Play(Sfx::MenuMove));
        self.ticks_due()
    }

    fn ticks_due(&mut self) -> u32 {
        let owed = self.owed + if self.paused { 0 } else { SPEEDS[self.speed].0 };
        self.owed = owed % QUARTERS;
        owed / QUARTERS
    }

    /// Without the effects, at a speed where they would be a rattle.
    pub fn audible(&self, cues: Vec<Cue>) -> impl Iterator<Item = Cue> {
        let is_racing = self.speed > REAL_TIME + 1;
        cues.into_iter()
            .filter(move |cue| !(is_racing && matches!(cue, Cue::Play(_) | Cue::Sound(_))))
    }

    /// `own` is a hint of the mode's.
    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        (now, length): (Ticks, Ticks),
        own: Option<Hint>,
    ) {
        let area = Area::new(150, CANVAS.y - 52, 340, 22);
        let at = |x| area.position + point(x, 3);
        painter.panel(Skin::Plate, area);
        painter.sprite(if self.paused || now >= length { Icon::Pause } else { Icon::Play }, at(5));
        menu::draw_arrows(painter, None, Area::new(area.x() + 24, area.y() + 1, 64, area.h()));
        painter.text(&format!("×{}", SPEEDS[self.speed].1), at(56), Pen::new(WHITE).centered());
        let bar = Area { position: at(94) + point(0, 6), size: point(150, 4) };
        let done = bar.w() as u64 * u64::from(now.0) / u64::from(length.0.max(1));
        painter.fill(bar, GREY);
        painter.fill(Area { size: point(done as i32, bar.h()), ..bar }, YELLOW);
        let clock = format!("{} / {}", now.on_a_clock(), length.on_a_clock());
        painter.text(&clock, at(area.w() - 8), Pen::new(SILVER).right_aligned());
        let confirm = match self.paused {
            _ if now >= length => "hint-watch-again",
            true => "menu-resume",
            false => "button-pause",
        };
        let hints = [
            words.hint(&[Button::Confirm], confirm),
            words.hint(&[Button::Left, Button::Right], "hint-speed"),
        ];
        let back = words.back();
        painter.footer(&Vec::from_iter(hints.into_iter().chain(own).chain([back])));
    }
}
