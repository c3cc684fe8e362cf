//! Which sound each event makes.

use super::status_bar::URGENT;
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
    },
    escape::{
        deck::content::Kind,
        rules::{
            event::{Event, Outcome},
            view::View,
        },
        scripts::{flask::Effect, weapon::Model},
    },
};

pub fn of_event(event: &Event) -> Vec<Cue> {
    let one = |sound| vec![Cue::Play(sound)];
    match *event {
        Event::Stepped { .. } | Event::PotionLeft { .. } => one(Sfx::Step),
        Event::Blocked => one(Sfx::Bump),
        Event::Attacked { weapon } => one(match weapon.map(|weapon| weapon.model) {
            None => Sfx::AttackFist,
            Some(Model::Dagger) => Sfx::AttackDagger,
            Some(Model::Sword) => Sfx::AttackSword,
            Some(Model::Axe) => Sfx::AttackAxe,
            Some(Model::Crossbow) => Sfx::AttackCrossbow,
            Some(Model::Hammer) => Sfx::AttackHammer,
        }),
        Event::ChestOpened { held: Kind::Enemy, .. } => {
            vec![Cue::Play(Sfx::Chest), Cue::Play(Sfx::EnemyAppear)]
        }
        Event::ChestOpened { held: Kind::Bomb, .. } => {
            vec![Cue::Play(Sfx::Chest), Cue::Play(Sfx::Fuse)]
        }
        Event::ChestOpened { .. } => one(Sfx::Chest),
        Event::EnemyHit { .. } => one(Sfx::Hit),
        // These two follow a hit in its tick and take its place, which keeps the mix from clipping.
        Event::HeroWounded { .. } => vec![Cue::Stop(Sfx::Hit), Cue::Play(Sfx::Hurt)],
        Event::EnemyDied { .. } => vec![Cue::Stop(Sfx::Hit), Cue::Play(Sfx::EnemyDie)],
        Event::KeyTaken { .. } => one(Sfx::Key),
        Event::WeaponTaken { .. } => one(Sfx::Weapon),
        Event::FlaskDrunk { effect, .. } => one(match effect {
            Effect::Potion => Sfx::Potion,
            Effect::Poison => Sfx::Poison,
            Effect::Tonic => Sfx::Tonic,
            Effect::Weakness => Sfx::Weakness,
        }),
        Event::BombExploded { .. } => vec![Cue::Stop(Sfx::Fuse), Cue::Play(Sfx::Blast)],
        Event::DoorRefused { .. } => one(Sfx::DoorLocked),
        Event::Ended(Outcome::Cleared) => vec![Cue::Stop(Sfx::Fuse), Cue::Play(Sfx::DoorOpen)],
        Event::Ended(Outcome::Lost(_)) => {
            vec![Cue::Stop(Sfx::Fuse), Cue::Silence, Cue::Play(Sfx::Hurt)]
        }
        Event::EnemyStruck { .. } => Vec::new(),
    }
}

/// For a blow that leaves its enemy about to strike. `view` is of after the `events`.
pub fn of_wind_up(events: &[Event], view: &View) -> Option<Cue> {
    let is_wound_up = |cell| view.blows.get(cell).is_some_and(|count| count.is_wound_up());
    let winds_up = events.iter().any(|it| matches!(it, Event::EnemyHit { at } if is_wound_up(at)));
    winds_up.then_some(Cue::Play(Sfx::EnemyWindUp))
}

/// A tick for each of the last seconds.
pub fn of_clock(clock: Ticks) -> Option<Cue> {
    (clock <= URGENT && clock.0.is_multiple_of(Ticks::PER_SECOND)).then_some(Cue::Play(Sfx::Clock))
}
