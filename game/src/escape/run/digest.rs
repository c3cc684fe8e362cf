//! The checksum of a run's state. Stored replays hold it, so what goes in, and in which order, must
//! never change. That is why nothing here comes from a derive.

use super::prelude::*;

#[derive(Default)]
pub struct Digest(crc32fast::Hasher);

impl Digest {
    pub fn add(&mut self, numbers: &[u32]) {
        numbers.iter().for_each(|number| self.0.update(&number.to_le_bytes()));
    }

    pub fn at(&mut self, cell: Cell, numbers: &[u32]) {
        self.add(&[cell.x as u32, cell.y as u32]);
        self.add(numbers);
    }

    pub fn text(&mut self, text: &str) {
        self.0.update(text.as_bytes());
    }

    pub fn finish(self) -> u32 {
        self.0.finalize()
    }
}

pub fn of_state(attempt: &Attempt, player: &Player, scene: &Scene) -> u32 {
    let (hero, labels, mut digest) = (player.hero, attempt.room.labels, Digest::default());
    let outcome = match attempt.log.outcome() {
        None => 0,
        Some(Outcome::Cleared) => 1,
        Some(Outcome::Lost(cause)) => {
            2 + Cause::OF_THE_DECK.iter().take_while(|it| **it != cause).count() as u32
        }
    };
    digest.add(&[outcome, attempt.clock.unwrap_or_default().0, player.busy.0]);
    digest.at(hero.cell, &[hero.facing as u32, hero.health, hero.strength as u32, hero.keys]);
    hero.weapon.into_iter().for_each(|weapon| digest.add(&Content::Weapon(weapon).digest()));
    for effect in Effect::iter() {
        digest.add(&[labels.look(effect) as u32, labels.knows(effect).into()]);
    }
    attempt.room.things(scene).for_each(|((cell, _), thing)| digest.at(cell, &thing.digest()));
    digest.finish()
}
