//! Bursts, sparks, notes and flights. Each is a picture of a recent event at its age.

use super::{
    camera::{Camera, PLAY_AREA},
    prompts::weapon_name,
    status_bar,
};
use crate::{
    engine::render::{
        font::LINE_HEIGHT,
        palette::{CYAN, LIME, ORANGE, SILVER},
        sheet::Frame,
    },
    escape::{
        rules::{
            event::{Cause, Event, Outcome},
            grid::Cell,
            view::View,
        },
        scripts::flask::Effect,
        sheets,
    },
    ui::paint::{
        motion,
        painter::{CANVAS, Painter, Pen, Point, point},
        widgets::Hint,
        words::Words,
    },
};

/// Longer than any effect, and than a lost level stays on screen.
const MEMORY_TICKS: u32 = 120;
const NOTE_TICKS: u32 = 50;
const REFUSAL_TICKS: u32 = 90;
const FLIGHT_TICKS: u32 = 24;
/// The blast is bright for this long, and smoke afterwards.
const BLAST_GLARE_TICKS: u32 = 16;

/// The rows of the effects' sheet.
#[derive(Clone, Copy)]
enum Puff {
    Burst,
    Spark,
    Death,
    Sparkle,
    Healing,
    Poison,
    Dust,
    Slash,
}

#[derive(Default)]
pub struct Effects {
    recent: Vec<(Event, u32)>,
    /// The latest notes go downwards, since a prompt stood above the hero when they began.
    notes_sink: bool,
}

impl Effects {
    pub fn tick(&mut self, events: &[Event], has_prompt_above: bool) {
        let is_noted = |it: &Event| {
            use Event::*;
            matches!(
                it,
                HeroWounded { .. } | WeaponTaken { .. } | PotionLeft { .. } | FlaskDrunk { .. }
            )
        };
        if events.iter().any(is_noted) {
            self.notes_sink = has_prompt_above;
        }
        self.recent.retain_mut(|(event, age)| {
            *age += 1;
            *age < MEMORY_TICKS && !events.iter().any(|new| replaces(new, event))
        });
        self.recent.extend(events.iter().map(|&event| (event, 0)));
    }

    pub fn shake(&self) -> Point {
        let shakes = self.recent.iter().map(|&(event, age)| {
            let strength: u32 = match event {
                Event::BombExploded { .. } => 6,
                Event::HeroWounded { .. } => 3,
                _ => 0,
            };
            motion::shake(age, strength.saturating_sub(age / 3))
        });
        shakes.sum()
    }

    pub fn keys_in_flight(&self) -> u32 {
        let flying = |&&(event, age): &&(Event, u32)| {
            matches!(event, Event::KeyTaken { .. }) && age < FLIGHT_TICKS
        };
        self.recent.iter().filter(flying).count() as u32
    }

    /// Whether words about the hero are rising, which a label nearby would overlap.
    pub fn has_note(&self) -> bool {
        self.recent.iter().any(|&(event, age)| {
            age < NOTE_TICKS
                && matches!(event, Event::HeroWounded { .. } | Event::FlaskDrunk { .. })
        })
    }

    /// Whether the door is saying how many keys are missing.
    pub fn is_refusing(&self) -> bool {
        self.recent
            .iter()
            .any(|&(event, age)| matches!(event, Event::DoorRefused { .. }) && age < REFUSAL_TICKS)
    }

    pub fn draw_in_room(&self, painter: &mut Painter, camera: &Camera, view: &View, calm: bool) {
        for &(event, age) in &self.recent {
            if matches!(event, Event::Ended(Outcome::Lost(cause)) if cause != Cause::Time) {
                painter
                    .sprite_centered(sheets::hero_falling(age / 9), camera.locate(view.hero.cell));
            }
        }
        for &(event, age) in &self.recent {
            let is_blast = matches!(event, Event::BombExploded { .. });
            let age = if calm && is_blast { age + BLAST_GLARE_TICKS } else { age };
            if let Some((frame, at)) = puff_of(event, age) {
                painter.sprite_centered(frame, camera.locate(at));
            }
        }
    }

    /// A few words that rise from where something happened.
    pub fn draw_notes(&self, painter: &mut Painter, words: Words, camera: &Camera) {
        let text = words.text;
        for &(event, age) in &self.recent {
            let (note, color, at) = match event {
                Event::DoorRefused { at, missing } if age < REFUSAL_TICKS => {
                    let hint = Hint::remark(text.count("door-missing", missing), ORANGE);
                    let rattle = if age < 12 { age as i32 % 4 - 2 } else { 0 };
                    let door = camera.locate(at);
                    let rise = if door.y - 36 < PLAY_AREA.y() { 60 } else { -27 };
                    painter.hint_plate(&[hint], door + point(rattle, rise), PLAY_AREA);
                    continue;
                }
                _ if age >= NOTE_TICKS => continue,
                Event::HeroWounded { at, damage } => {
                    (text.count("note-poison", damage), ORANGE, at)
                }
                Event::WeaponTaken { at, weapon } => (weapon_name(text, weapon), CYAN, at),
                Event::PotionLeft { at } => (text.get("note-full-health"), SILVER, at),
                Event::FlaskDrunk { at, effect, amount, .. } => {
                    let helps = matches!(effect, Effect::Potion | Effect::Tonic);
                    (
                        text.count(&format!("note-{effect}"), amount),
                        if helps { LIME } else { ORANGE },
                        at,
                    )
                }
                _ => continue,
            };
            let margin = painter.font.width(&note) / 2 + 2;
            let drift =
                if self.notes_sink { 14 + motion::rise(age) } else { -28 - motion::rise(age) };
            let place = camera.locate(at) + point(0, drift);
            let y = place.y.clamp(PLAY_AREA.y(), CANVAS.y - LINE_HEIGHT);
            let place = point(place.x.min(CANVAS.x - margin).max(margin), y);
            painter.text(&note, place, Pen::new(color).centered().outlined());
        }
    }

    /// Pickups on their way to the status bar.
    pub fn draw_flights(&self, painter: &mut Painter, camera: &Camera) {
        for &(event, age) in &self.recent {
            let (frame, from, to) = match event {
                Event::KeyTaken { at } => (sheets::key(), at, status_bar::KEYS),
                Event::WeaponTaken { at, weapon } => {
                    (sheets::weapon(weapon.model), at, status_bar::WEAPON)
                }
                Event::FlaskDrunk { at, effect: Effect::Potion, look, .. } => {
                    (sheets::flask(look), at, status_bar::HEARTS)
                }
                Event::FlaskDrunk { at, effect: Effect::Tonic, look, .. } => {
                    (sheets::flask(look), at, status_bar::ATTACK)
                }
                _ => continue,
            };
            match age.checked_sub(FLIGHT_TICKS) {
                None => {
                    let (from, done) = (camera.locate(from), age as f32 / FLIGHT_TICKS as f32);
                    // Up first and across later, so that it swings.
                    let way = (to - from).cast::<f32>();
                    let flown =
                        point((way.x * done.powi(3)) as i32, (way.y * done.powf(1.5)) as i32);
                    painter.sprite_centered(frame, from + flown);
                }
                Some(since_landing) => {
                    if let Some(sparkle) = Puff::Sparkle.frame(since_landing) {
                        painter.sprite_centered(sparkle, to);
                    }
                }
            }
        }
    }
}

/// Whether the words for `new` would be written over those for `old`.
fn replaces(new: &Event, old: &Event) -> bool {
    match old {
        Event::DoorRefused { .. }
        | Event::WeaponTaken { .. }
        | Event::PotionLeft { .. }
        | Event::Blocked => std::mem::discriminant(new) == std::mem::discriminant(old),
        _ => false,
    }
}

impl Puff {
    fn frame(self, age: u32) -> Option<Frame> {
        let frame_ticks = match self {
            Self::Burst | Self::Spark | Self::Dust | Self::Slash | Self::Sparkle => 3,
            Self::Death | Self::Healing | Self::Poison => 5,
        };
        motion::frame_once(age, frame_ticks, 6)
            .map(|column| sheets::EFFECTS.frame(column, self as u32))
    }
}

fn puff_of(event: Event, age: u32) -> Option<(Frame, Cell)> {
    let (puff, at) = match event {
        Event::BombExploded { at } => {
            return Some((sheets::BLAST.frame(motion::frame_once(age, 4, 8)?, 0), at));
        }
        // Dust waits until the hero has left the cell.
        Event::Stepped { from } => return Some((Puff::Dust.frame(age.checked_sub(3)?)?, from)),
        Event::ChestOpened { at, .. } => (Puff::Burst, at),
        Event::EnemyHit { at } => (Puff::Spark, at),
        Event::EnemyDied { at } => (Puff::Death, at),
        Event::HeroWounded { at, .. } => (Puff::Slash, at),
        Event::KeyTaken { at } | Event::WeaponTaken { at, .. } => (Puff::Sparkle, at),
        Event::FlaskDrunk { at, effect: Effect::Potion, .. } => (Puff::Healing, at),
        Event::FlaskDrunk { at, effect: Effect::Tonic, .. } => (Puff::Sparkle, at),
        Event::FlaskDrunk { at, .. } => (Puff::Poison, at),
        _ => return None,
    };
    Some((puff.frame(age)?, at))
}
