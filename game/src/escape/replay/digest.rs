//! Checksums that tell whose times compare. Stored records hold them, so what goes in, and in which
//! order, must never change.

use super::{Recording, Setup};
use crate::escape::run::{digest::Digest, prelude::*};

fn add_room(digest: &mut Digest, setup: &Setup) {
    digest.text(&setup.board);
    digest.at(setup.hero, &[]);
    setup.doors().iter().for_each(|door| digest.at(door.cell, &[door.keys_needed]));
    digest.add(&setup.tuning.digest());
    for Placed { kind, cell, fields } in &setup.things {
        digest.at(*cell, &[]);
        digest.text(kind);
        fields.values().for_each(|value| digest.text(&format!(" {value}")));
    }
}

fn add_routes(digest: &mut Digest, routes: Option<&Routes>) {
    let doors = routes.iter().flat_map(|routes| routes.0.iter().flatten());
    doors.for_each(|level| digest.add(&[level.map_or(0, |level| level as u32)]));
}

impl Recording {
    /// The same for two runs if they had the same boards, deals and numbers, so that times compare.
    pub fn course(&self) -> u32 {
        let mut digest = Digest::default();
        digest.add(&[self.difficulty as u32]);
        add_routes(&mut digest, self.routes.as_ref());
        for setup in &self.setups {
            add_room(&mut digest, setup);
            setup.chests.iter().for_each(|&(cell, content)| digest.at(cell, &content.digest()));
        }
        digest.finish()
    }
}

/// The same for levels that deal and play alike on every seed. Scenery and names are left out.
pub fn edition(campaign: &Campaign) -> u32 {
    let mut digest = Digest::default();
    add_routes(&mut digest, campaign.forks());
    for level_file in &campaign.level_files {
        let Plan { chests, deck, numbers, .. } = &level_file.plan;
        add_room(&mut digest, &Setup::of(level_file, &Deal::new()));
        for (&cell, pin) in chests {
            digest.at(cell, &[pin.map_or(0, |card| card as u32 + 1)]);
        }
        // Cards that a level lacks add nothing, so a new card leaves old levels as they were.
        for card in Card::iter().filter(|&card| deck.count(card) > 0) {
            digest.add(&[card as u32, deck.count(card)]);
        }
        numbers.weapons.iter().for_each(|&weapon| digest.add(&Content::Weapon(weapon).digest()));
        let Numbers { enemy_health, enemy_attack, potion_heals, poison_hurts, .. } = numbers;
        for span in [enemy_health, enemy_attack, potion_heals, poison_hurts] {
            digest.add(&[span.min, span.max]);
        }
        digest.add(&[numbers.tonic_amount, numbers.weakness_amount, numbers.tonic_drop_percent]);
    }
    digest.finish()
}
