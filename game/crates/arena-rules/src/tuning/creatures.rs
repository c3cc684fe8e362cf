//! `creatures.toml`.

use super::units::*;
use crate::prelude::*;

tables! {
    struct CreaturesFile {
        #[allow(dead_code)]
        format: Format,
        levels: Levels,
        camps: Camps,
        boar: Breed,
        toad: Breed,
        wasp: Breed,
        golem: Breed,
        hare: Breed,
        attacks: Attacks,
        habits: Habits,
    }

    struct Levels {
        at_centre: Within<1, 20>,
        one_more_every: Period,
        most: Within<1, 50>,
        health_percent: Percent,
        damage_percent: Percent,
    }

    struct Camps {
        refill: Period,
        patience: Period,
        heal_after: Delay,
        heal_percent_per_second: Within<1, 100>,
    }

    struct Breed {
        /// In a camp by a start, and in one at the centre.
        count: Exactly<Within<1, 16>, 2>,
        health: Health,
        radius: Radius,
        speed: Speed,
        notice: Distance,
        leash: Cells<2_000, 16_000>,
        knockback_percent: Within<0, 300>,
        coins: Amount,
        experience: Amount,
        gear_percent: Scale,
    }

    struct Attacks {
        boar: Attack,
        toad: Attack,
        wasp: Attack,
        golem: Attack,
    }

    #[derive(Clone, Copy)]
    struct Attack {
        damage: Damage,
        from: Reach,
        reach: Reach,
        wind_up: Seconds<200, 5_000>,
        recovery: Period,
    }

    struct Habits {
        charge_speed: Speed,
        spit_speed: Speed,
        toad_keeps: Distance,
        hare_runs: Period,
        hare_rests: Delay,
    }
}

impl CreaturesFile {
    pub fn breed(&self, kind: CreatureKind) -> &Breed {
        match kind {
            CreatureKind::Boar => &self.boar,
            CreatureKind::Toad => &self.toad,
            CreatureKind::Wasp => &self.wasp,
            CreatureKind::Golem => &self.golem,
            CreatureKind::Hare => &self.hare,
        }
    }

    pub fn attack(&self, kind: CreatureKind) -> Option<&Attack> {
        match kind {
            CreatureKind::Boar => Some(&self.attacks.boar),
            CreatureKind::Toad => Some(&self.attacks.toad),
            CreatureKind::Wasp => Some(&self.attacks.wasp),
            CreatureKind::Golem => Some(&self.attacks.golem),
            CreatureKind::Hare => None,
        }
    }

    pub fn level(&self, depth: u8, now: Ticks) -> u8 {
        let levels = &self.levels;
        let by_place = by_depth(1, levels.at_centre, depth);
        (by_place + now.0 / levels.one_more_every.0).min(levels.most) as u8
    }

    pub fn count(&self, kind: CreatureKind, depth: u8) -> usize {
        let count = &self.breed(kind).count;
        by_depth(count[0], count[1], depth) as usize
    }

    pub fn health(&self, kind: CreatureKind, level: u8) -> u32 {
        at_level(self.breed(kind).health, self.levels.health_percent, level)
    }
}

fn by_depth(at_start: u32, at_centre: u32, depth: u8) -> u32 {
    let depth = u32::from(depth);
    (at_start * (100 - depth) + at_centre * depth + 50) / 100
}
