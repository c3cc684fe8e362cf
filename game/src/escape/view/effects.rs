//! Bursts, sparks, notes and flights. Each is a picture of recent feedback at its age.

use super::camera::Camera;
use crate::{escape::rules::prelude::*, ui::prelude::*};

/// Longer than any effect.
const MEMORY_TICKS: u32 = 120;
const NOTE_TICKS: u32 = 50;
const REFUSAL_TICKS: u32 = 90;
const FLIGHT_TICKS: u32 = 24;

#[derive(Default)]
pub struct Effects {
    /// Each with its age.
    recent: Vec<(Cell, Feedback, u32)>,
    /// Where keys were found missing, how many, and how long ago.
    refusal: Option<(Cell, u32, u32)>,
    /// The latest notes go downwards, since a prompt stood above the hero when they began.
    notes_sink: bool,
}

impl Effects {
    pub fn tick(&mut self, log: &TickLog, has_prompt_above: bool) {
        self.recent.iter_mut().for_each(|(.., age)| *age += 1);
        self.recent.retain(|&(.., age)| age < MEMORY_TICKS);
        self.refusal.iter_mut().for_each(|(.., age)| *age += 1);
        self.refusal.take_if(|(.., age)| *age >= REFUSAL_TICKS);
        for event in &log.events {
            match *event {
                Event::Stepped { from } => {
                    self.recent.push((from, Feedback::Animation(sheets::DUST), 0))
                }
                Event::KeysMissing { at, missing } => self.refusal = Some((at, missing, 0)),
                _ => {}
            }
        }
        for (at, feedback) in &log.feedback {
            if let Feedback::Remark(_) = feedback {
                self.recent.retain(|(_, old, _)| !matches!(old, Feedback::Remark(_)));
            }
            if let Feedback::Remark(_) | Feedback::Change(_) = feedback {
                self.notes_sink = has_prompt_above;
            }
            self.recent.push((*at, feedback.clone(), 0));
        }
    }

    pub fn shake(&self) -> Point {
        let shakes = self.recent.iter().map(|(_, feedback, age)| match feedback {
            Feedback::Shake(strength) => motion::shake(*age, strength.saturating_sub(age / 3)),
            _ => Point::zeros(),
        });
        shakes.sum()
    }

    pub fn keys_in_flight(&self) -> u32 {
        let is_key = |it: &&_| matches!(it, (_, Feedback::Flight(_, Gauge::Keys), ..FLIGHT_TICKS));
        self.recent.iter().filter(is_key).count() as u32
    }

    /// Whether words about the hero are rising, which a label nearby would overlap.
    pub fn has_change(&self) -> bool {
        self.recent.iter().any(|it| matches!(it, (_, Feedback::Change(_), ..NOTE_TICKS)))
    }

    /// Whether it is being said how many keys are missing.
    pub fn is_refusing(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn draw_in_room(&self, painter: &mut Painter, camera: &Camera, calm: bool) {
        for (at, feedback, age) in &self.recent {
            if let Feedback::Animation(animation) = feedback
                && let Some(frame) = animation.frame(*age, calm)
            {
                painter.sprite_centered(frame, camera.locate(*at));
            }
        }
        for (at, feedback, age) in self.recent.iter().filter(|(.., age)| *age < NOTE_TICKS) {
            let (Feedback::Change(phrase) | Feedback::Remark(phrase)) = feedback else { continue };
            let (note, rise) = (phrase.in_words(painter.text), motion::rise(*age));
            let size = point(painter.font.width(&note) + 4, LINE_HEIGHT);
            let drift = point(-size.x / 2, if self.notes_sink { 14 + rise } else { -28 - rise });
            let line = Area { position: camera.locate(*at) + drift, size };
            let pen = phrase.color.centered().outlined();
            painter.write(&note, line.kept_within(camera.play_area), pen);
        }
        if let Some((at, missing, age)) = self.refusal {
            let hint = Hint::remark(painter.text.count("door-missing", missing), ORANGE);
            let (door, rattle) = (camera.locate(at), if age < 12 { age as i32 % 4 - 2 } else { 0 });
            let rise = if door.y - 36 < camera.play_area.y() { 60 } else { -27 };
            painter.hint_plate(&[hint], door + point(rattle, rise), camera.play_area);
        }
    }

    /// Pickups on their way to the status bar.
    pub fn draw_flights(
        &self,
        painter: &mut Painter,
        camera: &Camera,
        locate: fn(Gauge, Area) -> Point,
    ) {
        for recent in &self.recent {
            let &(from, Feedback::Flight(frame, gauge), age) = recent else { continue };
            let (from, to) = (camera.locate(from), locate(gauge, painter.canvas));
            if age < FLIGHT_TICKS {
                // Up first and across later, so that it swings.
                let (way, done) = ((to - from).cast::<f32>(), age as f32 / FLIGHT_TICKS as f32);
                let flown = point((way.x * done.powi(3)) as i32, (way.y * done.powf(1.5)) as i32);
                painter.sprite_centered(frame, from + flown);
            } else if let Some(sparkle) = sheets::SPARKLE.frame(age - FLIGHT_TICKS, false) {
                painter.sprite_centered(sparkle, to);
            }
        }
    }
}
