//! What a creature decides.

use super::{CALM, Going, Mood, Who, World};
use crate::prelude::*;

/// A calm creature keeps this near its post.
const STROLL: i32 = CELL * 3 / 4;
const STROLL_PACE: u8 = 110;

impl World {
    pub(super) fn decide(&mut self, index: usize) {
        match self.creatures[index].mood {
            Mood::Calm { until } => self.idle(index, until),
            Mood::Stirred { foe, since, seen_at } => self.fight(index, foe, since, seen_at),
            Mood::Homing => self.go_home(index),
        }
    }

    /// Turns it on `foe` if it is calm, and a wasp's whole swarm with it.
    pub(super) fn provoke_creature(&mut self, index: usize, foe: usize) {
        let camp = self.creatures[index].camp;
        self.camps[camp].is_awake = true;
        if !self.is_prey(foe) {
            return;
        }
        let is_swarm = self.camps[camp].kind == CreatureKind::Wasp;
        let stirred = if is_swarm { self.camps[camp].members.clone() } else { index..index + 1 };
        for creature in &mut self.creatures[stirred] {
            if let Mood::Calm { .. } = creature.mood {
                creature.mood = Mood::Stirred { foe, since: self.now, seen_at: self.now };
            }
        }
    }

    fn idle(&mut self, index: usize, until: Ticks) {
        let creature = &self.creatures[index];
        let (at, notice) = (creature.figure.at, self.tuning.creatures.breed(creature.kind).notice);
        if self.now >= creature.wakes_at
            && let Some(foe) = self.nearest(at, self.prey_in_sight(at, notice))
        {
            return self.provoke_creature(index, foe);
        }
        let creature = &mut self.creatures[index];
        if !at.is_within(creature.post, 3 * STROLL) {
            creature.mood = Mood::Homing;
        } else if self.now >= until {
            let dice = &mut creature.stroll_dice;
            // In the eight directions of a keyboard, so that a masked player can pass for it.
            let eighth = match at.is_within(creature.post, STROLL) {
                true => dice.roll(0..=7) as u16,
                false => (Angle::of(creature.post - at) + Angle(1 << 12)).0 >> 13,
            };
            let stride = Stride { direction: Angle(eighth << 13), pace: STROLL_PACE };
            let (going, lasts) = match creature.going {
                Going::Nowhere if until > Ticks(0) => (Going::Straight(stride), 12..=36),
                _ => (Going::Nowhere, 40..=240),
            };
            creature.going = going;
            creature.mood = Mood::Calm { until: self.now + Ticks(dice.roll(lasts)) };
        }
    }

    fn go_home(&mut self, index: usize) {
        let creature = &mut self.creatures[index];
        let (at, post) = (creature.figure.at, creature.post);
        if at.is_within(post, STROLL) {
            (creature.mood, creature.going) = (CALM, Going::Nowhere);
        } else if creature.route.plan(&self.ground.barred, at, post, self.now) {
            creature.going = Going::ByRoute;
        } else {
            // Too far round for a search: better a jump than a camp that stays empty.
            (creature.figure.at, creature.going) = (post, Going::Nowhere);
        }
    }

    fn fight(&mut self, index: usize, foe: usize, since: Ticks, seen_at: Ticks) {
        let (creature, rules) = (&self.creatures[index], &self.tuning.creatures);
        let (kind, level, at) = (creature.kind, creature.level, creature.figure.at);
        let (breed, to) = (rules.breed(kind), self.players[foe].figure.at);
        let attack = rules.attack(kind);
        // A hare forgets a foe that it has left behind.
        let sight = attack.map_or(2 * breed.notice, |_| 2 * breed.leash);
        let sees = at.is_within(to, sight) && self.ground.is_clear(at, to);
        let seen_at = if sees { self.now } else { seen_at };
        if !self.is_prey(foe)
            || self.now > seen_at + rules.camps.patience
            || !at.is_within(self.camps[creature.camp].at, breed.leash)
        {
            self.creatures[index].mood = Mood::Homing;
            return self.go_home(index);
        }
        let (way, is_ready) = (Angle::of(to - at), self.now >= creature.figure.ready_at);
        let (runs, rests) = (rules.habits.hare_runs, rules.habits.hare_rests);
        let is_winded = (self.now - since).0 % (runs + rests).0 >= runs.0;
        let going = match attack {
            None if is_winded => Going::Nowhere,
            None => self.flee(index, to),
            Some(attack) if !sees || !at.is_within(to, attack.from) => Going::ByRoute,
            Some(_) if is_ready => {
                self.wind_up(Who::Creature(index), kind, level, way);
                Going::Nowhere
            }
            Some(_) if kind == CreatureKind::Toad && at.is_within(to, rules.habits.toad_keeps) => {
                self.flee(index, to)
            }
            Some(_) => Going::Nowhere,
        };
        let creature = &mut self.creatures[index];
        (creature.mood, creature.going) = (Mood::Stirred { foe, since, seen_at }, going);
        match going {
            Going::ByRoute => _ = creature.route.plan(&self.ground.barred, at, to, self.now),
            Going::Nowhere => creature.figure.facing = way,
            Going::Straight(_) => {}
        }
    }

    /// The way that takes it farthest from `danger` without leaving its leash.
    fn flee(&self, index: usize, danger: Point) -> Going {
        let creature = &self.creatures[index];
        let (home, at) = (self.camps[creature.camp].at, creature.figure.at);
        let leash = self.tuning.creatures.breed(creature.kind).leash - CELL / 2;
        let away = Angle::of(at - danger);
        let ways = [0, 45, -45, 90, -90, 135, -135].map(|turn| away + Angle::degrees(turn));
        let worth = |way: &Angle| {
            let to = nudge(&self.ground.barred, at, *way, CELL / 2);
            (to.is_within(home, leash) && !to.is_within(at, CELL / 4), to.distance_squared(danger))
        };
        ways.into_iter()
            .max_by_key(worth)
            .map_or(Going::Nowhere, |it| Going::Straight(Stride::full(it)))
    }
}
