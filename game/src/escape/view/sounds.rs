//! The sounds of a tick: the hero's, the clock's, and those that things ask for.

use super::status_bar::URGENT;
use crate::escape::rules::prelude::*;
use std::mem;

#[derive(Default)]
pub struct Sounds {
    /// To be stopped when the level ends.
    lasting: Vec<Sound>,
    /// The last tick ended in a wall. Walking on into it makes no new sound.
    was_blocked: bool,
}

impl Sounds {
    pub fn stop(&mut self, cues: &mut Vec<Cue>) {
        cues.extend(self.lasting.drain(..).map(Cue::Stop));
    }

    pub fn tick(&mut self, log: &TickLog, intent: Intent, cues: &mut Vec<Cue>) {
        let was_blocked = mem::replace(&mut self.was_blocked, log.events.contains(&Event::Blocked));
        for (_, feedback) in &log.feedback {
            match *feedback {
                Feedback::Sound(sound) => cues.push(Cue::Play(sound)),
                Feedback::LastingSound(sound) => {
                    self.lasting.push(sound);
                    cues.push(Cue::Play(sound));
                }
                Feedback::Stop(sound) => cues.push(Cue::Stop(sound)),
                _ => {}
            }
        }
        for &event in &log.events {
            match event {
                Event::Stepped { .. } => cues.push(Cue::Play(sound!("step"))),
                Event::Blocked if !was_blocked || intent.pressed.is_some() => {
                    cues.push(Cue::Play(sound!("bump")))
                }
                Event::Attacked { weapon } => cues.push(Cue::Play(of_attack(weapon))),
                Event::Ended(outcome) => {
                    self.stop(cues);
                    if outcome != Outcome::Cleared {
                        cues.extend([Cue::Silence, Cue::Play(sound!("hurt"))]);
                    }
                }
                _ => {}
            }
        }
    }
}

fn of_attack(weapon: Option<WeaponStats>) -> Sound {
    match weapon.map(|weapon| weapon.model) {
        None => sound!("attack_fist"),
        Some(Model::Dagger) => sound!("attack_dagger"),
        Some(Model::Sword) => sound!("attack_sword"),
        Some(Model::Axe) => sound!("attack_axe"),
        Some(Model::Crossbow) => sound!("attack_crossbow"),
        Some(Model::Hammer) => sound!("attack_hammer"),
    }
}

/// A tick for each of the last seconds.
pub fn of_clock(clock: Ticks) -> Option<Cue> {
    (clock <= URGENT && clock.0.is_multiple_of(Ticks::PER_SECOND))
        .then_some(Cue::Play(sound!("clock")))
}
