//! The controls of a replay, for any mode: pause, speed, and how far it has come.

use crate::ui::prelude::*;

/// In quarters of a tick for each tick of the window.
const SPEEDS: [(u32, &str); 6] = [(1, "¼"), (2, "½"), (4, "1"), (8, "2"), (16, "4"), (32, "8")];
const QUARTERS: u32 = 4;
const REAL_TIME: usize = 2;

#[derive(SmartDefault)]
pub struct ReplayControls {
    paused: bool,
    #[default(REAL_TIME)]
    speed: usize,
    /// In quarters of a tick.
    owed: u32,
}

impl ReplayControls {
    /// Returns how many ticks to play now.
    pub fn respond(&mut self, cx: &mut Context) -> u32 {
        match cx.gesture.menu.or(cx.gesture.play) {
            Some(Button::Confirm | Button::Pause) => {
                self.paused ^= true;
                cx.cues.push(if self.paused { Cue::Suspend } else { Cue::Resume });
            }
            Some(Button::Left) => self.speed = self.speed.saturating_sub(1),
            Some(Button::Right) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            _ => return self.ticks_due(),
        }
        cx.play(menu::MOVE);
        self.ticks_due()
    }

    fn ticks_due(&mut self) -> u32 {
        let owed = self.owed + if self.paused { 0 } else { SPEEDS[self.speed].0 };
        self.owed = owed % QUARTERS;
        owed / QUARTERS
    }

    /// Takes the effects out of the cues after the first `earlier`, at a speed where they would be a
    /// rattle.
    pub fn quieten(&self, cues: &mut Vec<Cue>, earlier: usize) {
        if self.speed > REAL_TIME + 1 {
            cues.extract_if(earlier.., |cue| matches!(cue, Cue::Play(_) | Cue::Buffer(_)))
                .for_each(drop);
        }
    }

    /// `own` is a hint of the mode's.
    pub fn draw(&self, painter: &mut Painter, (now, length): (Ticks, Ticks), own: Option<Hint>) {
        let plate = painter.foot(52).place(point(340, 22), Align::Middle, Align::Start);
        let [icon, speed, bar, clock] = plate.inset(3, 0).columns([Px(20), Px(66), Fill, Px(84)]);
        painter.panel(Skin::Plate, plate);
        painter.icon(if self.paused || now >= length { Icon::Pause } else { Icon::Play }, icon);
        let speed = menu::draw_arrows(painter, None, speed.translate(point(0, 1)));
        painter.write(&format!("×{}", SPEEDS[self.speed].1), speed.inset(0, 2), WHITE.centered());
        let bar = bar.inset(6, 9);
        let done = bar.w() as u64 * u64::from(now.0) / u64::from(length.0.max(1));
        painter.fill(bar, GREY);
        painter.fill(bar.with_size(point(done as i32, bar.h())), YELLOW);
        let times = format!("{} / {}", now.on_a_clock(), length.on_a_clock());
        painter.write(&times, clock, SILVER.centered().may_be_cut());

        let confirm = match self.paused {
            _ if now >= length => "hint-watch-again",
            true => "menu-resume",
            false => "button-pause",
        };
        let hints = [
            painter.hint(&[Button::Confirm], confirm),
            painter.hint(&[Button::Left, Button::Right], "hint-speed"),
        ];
        painter.footer(&Vec::from_iter(hints.into_iter().chain(own).chain([painter.back()])));
    }
}
