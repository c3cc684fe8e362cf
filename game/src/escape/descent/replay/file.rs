//! A recording as a file. Anyone may have made the file, so all that play relies on is checked.

use super::Recording;
use crate::{
    engine::storage::{Flaw, Stored, sealed},
    escape::descent::{floor::FloorPlan, prelude::*, run::Entry},
};
use std::io;

/// The first that the Descent's recordings have.
const FORMAT: u32 = 2;
/// Of any number in it. Sums and products of a few such cannot overflow.
const LARGEST: u32 = 10_000;
const LONGEST_TEXT: usize = 4_000;

/// The tag that tells it from the other kinds of replay.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode<R> {
    Descent(R),
}

impl Stored for Recording {
    const LIMIT_MB: u64 = sealed::REPLAY_LIMIT_MB;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let Mode::<Self>::Descent(run) = sealed::unseal(bytes, sealed::REPLAY_FORMAT)?;
        let names = || run.plans.iter().map(|plan| &plan.room).chain([&run.seed]);
        let faults = [
            (run.plans.len() > FLOORS, "it has too many floors"),
            (
                !(1..=run.plans.len()).contains(&run.legs.len()),
                "its play and its floors do not match",
            ),
            (names().any(|name| name.chars().count() > LONGEST_TEXT), "a name in it is too long"),
            (!run.plans.iter().all(can_be_played), "the chests of a floor make no sense"),
            (!run.legs.iter().all(|leg| can_enter(&leg.entry)), "the hero makes no sense"),
        ];
        faults
            .into_iter()
            .find(|fault| fault.0)
            .map_or(Ok(()), |fault| Err(Flaw::damaged(fault.1)))?;
        Ok(run)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        sealed::seal(FORMAT, &Mode::Descent(self))
    }
}

fn can_be_played(FloorPlan { layout, chests, torch, .. }: &FloorPlan) -> bool {
    let is_sound = |&(cell, find): &(Cell, Find)| {
        let has_sound_numbers = match find {
            Find::Enemy(foe) => {
                (1..=LARGEST * 2).contains(&foe.health) && (1..=15).contains(&foe.attack)
            }
            Find::Weapon(weapon) => weapon.bonus <= LARGEST,
            _ => true,
        };
        has_sound_numbers && layout.is_ground[cell] && cell != layout.start
    };
    *torch <= LARGEST
        && chests.iter().all(is_sound)
        && chests.is_sorted_by(|one, next| one.0 < next.0)
}

fn can_enter(Entry { health, max_health, strength, weapon, kept }: &Entry) -> bool {
    let bonus = weapon.map_or(0, |weapon| weapon.bonus);
    let numbers = [
        *max_health,
        strength.unsigned_abs(),
        bonus,
        kept.level,
        kept.experience,
        kept.might,
        kept.embers,
    ];
    (1..=*max_health).contains(health)
        && numbers.iter().all(|&it| it <= LARGEST)
        && kept.flasks.len() <= 6
        && kept.boons.len() <= FLOORS
}
