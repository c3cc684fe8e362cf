//! The controls of a replay, for any mode: pause, speed, and its place in time.

use crate::ui::prelude::*;

/// In quarters of a tick for each tick of the window.
const SPEEDS: [(u32, &str); 6] = [(1, "¼"), (2, "½"), (4, "1"), (8, "2"), (16, "4"), (32, "8")];
const QUARTERS: u32 = 4;
const REAL_TIME: usize = 2;
/// How far one press goes back or on.
const SKIP: Ticks = Ticks::from_seconds(5);
/// The places on the bar that a click can go to.
const NOTCHES: u32 = 80;
/// The most that a viewer should play unseen in one tick of the window. A far seek takes several.
pub const LONGEST_LEAP: Ticks = Ticks::from_seconds(60);

pub enum Order {
    /// Show so many ticks.
    Play(u32),
    /// Go towards this time, unheard. It is repeated until [`ReplayControls::arrive`].
    Seek(Ticks),
}

#[derive(SmartDefault)]
pub struct ReplayControls {
    paused: bool,
    #[default(REAL_TIME)]
    speed: usize,
    /// In quarters of a tick.
    owed: u32,
    sought: Option<Ticks>,
}

impl ReplayControls {
    pub fn respond(&mut self, (now, length): (Ticks, Ticks), cx: &mut Context) -> Order {
        let from = self.sought.unwrap_or(now);
        match cx.gesture.menu.or(cx.gesture.play) {
            _ if let Some(notch) = cx.gesture.notch => {
                let time = u64::from(length.0) * u64::from(notch) / u64::from(NOTCHES - 1);
                self.sought = Some(Ticks(time as u32));
            }
            Some(Button::Left) => self.sought = Some(from - SKIP),
            Some(Button::Right) => self.sought = Some(length.min(from + SKIP)),
            Some(Button::Confirm | Button::Pause) => {
                self.paused ^= true;
                cx.cues.push(if self.paused { Cue::Suspend } else { Cue::Resume });
            }
            Some(Button::Down) => self.speed = self.speed.saturating_sub(1),
            Some(Button::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            _ => return self.order(),
        }
        cx.play(menu::MOVE);
        self.order()
    }

    /// The seek has come as far as it can.
    pub fn arrive(&mut self) {
        self.sought = None;
    }

    fn order(&mut self) -> Order {
        if let Some(time) = self.sought {
            return Order::Seek(time);
        }
        let owed = self.owed + if self.paused { 0 } else { SPEEDS[self.speed].0 };
        self.owed = owed % QUARTERS;
        Order::Play(owed / QUARTERS)
    }

    /// Takes the effects out of the cues after the first `earlier`, at a speed where they would be a
    /// rattle.
    pub fn quieten(&self, cues: &mut Vec<Cue>, earlier: usize) {
        if self.speed > REAL_TIME + 1 {
            cues.extract_if(earlier.., |cue| {
                matches!(cue, Cue::Play(_) | Cue::Buffer(_) | Cue::Crowd(..))
            })
            .for_each(drop);
        }
    }

    /// `own` is a hint of the mode's.
    pub fn draw(&self, painter: &mut Painter, (now, length): (Ticks, Ticks), own: Option<Hint>) {
        let plate = painter.foot(52).place(point(428, 22), Align::Middle, Align::Start);
        let [icon, speed, bar, clock] = plate.inset(3, 0).columns([Px(20), Px(66), Fill, Px(84)]);
        painter.panel(Skin::Plate, plate);
        painter.icon(if self.paused || now >= length { Icon::Pause } else { Icon::Play }, icon);
        let [slower, speed, faster] = speed.translate(point(0, 1)).columns([Px(20), Fill, Px(20)]);
        for (icon, button, area) in
            [(Icon::Down, Button::Down, slower), (Icon::Up, Button::Up, faster)]
        {
            painter.icon(icon, area.translate(point(0, -1)));
            painter.spot(Spot::new(area, None, button));
        }
        painter.write(&format!("×{}", SPEEDS[self.speed].1), speed.inset(0, 2), WHITE.centered());
        for notch in 0..NOTCHES {
            let area = bar.inset(6, 0).cell(notch as usize, (NOTCHES as usize, 1), 0);
            painter.spot(Spot { area, notch: Some(notch), ..Spot::default() });
        }
        let bar = bar.inset(6, 9);
        let done = bar.w() as u64 * u64::from(now.0) / u64::from(length.0.max(1));
        painter.fill(bar, GREY);
        painter.fill(bar.with_size(point(done as i32, bar.h())), YELLOW);
        painter.fill(Area::new(bar.x() + done as i32 - 1, bar.y() - 3, 3, bar.h() + 6), WHITE);
        let times = format!("{} / {}", now.on_a_clock(), length.on_a_clock());
        painter.write(&times, clock, SILVER.centered().may_be_cut());

        let confirm = match self.paused {
            _ if now >= length => "hint-watch-again",
            true => "menu-resume",
            false => "button-pause",
        };
        let hints = [
            painter.hint(&[Button::Confirm], confirm),
            painter.hint(&[Button::Left, Button::Right], "hint-seek"),
            painter.hint(&[Button::Down, Button::Up], "hint-speed"),
        ];
        painter.footer(&Vec::from_iter(hints.into_iter().chain(own).chain([painter.back()])));
    }
}
