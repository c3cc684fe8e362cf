//! Camps: they refill, and sleep while nobody is near. They are also the buckets by which the
//! creatures near a place are found.

use super::{CALM, Creature, Figure, Going, World};
use crate::{ground::Route, map, prelude::*};
use std::ops::Range;

/// A camp takes stock once in so many ticks.
const REVIEW: u32 = 8;
/// Creatures in a fight part once in so many ticks.
const PARTING: u32 = 3;
/// It wakes this far beyond sight, so that nobody sees it asleep.
const WAKING_MARGIN: i32 = 4 * CELL;

#[derive(Clone, Debug)]
pub struct Camp {
    pub at: Point,
    pub kind: CreatureKind,
    pub depth: u8,
    pub members: Range<usize>,
    pub is_awake: bool,
    /// The corners of a rectangle round its middle and its members' bodies.
    least: Point,
    most: Point,
}

impl Camp {
    /// False only if no part of any member is within `reach`.
    pub fn is_near(&self, at: Point, reach: i32) -> bool {
        (at.x + reach >= self.least.x)
            & (at.x - reach <= self.most.x)
            & (at.y + reach >= self.least.y)
            & (at.y - reach <= self.most.y)
    }
}

impl World {
    pub(super) fn add_camp(&mut self, map::Camp { at, kind, depth }: map::Camp, seed: &Seed) {
        let (camp, first, at) = (self.camps.len(), self.creatures.len(), at.center());
        let count = self.tuning.creatures.count(kind, depth);
        let members = first..first + count;
        self.camps.push(Camp { at, kind, depth, members, is_awake: true, least: at, most: at });
        let ring = if count == 1 { 0 } else { CELL / 2 + count as i32 * CELL / 10 };
        for place in 0..count {
            let way = Angle::degrees((360 * place / count) as i32);
            let post = nudge(&self.ground.barred, at, way, ring);
            let (level, figure) = self.creature_figure(camp, post);
            let index = first + place;
            self.creatures.push(Creature {
                kind,
                level,
                figure,
                post,
                camp,
                mood: CALM,
                going: Going::Nowhere,
                route: Route::default(),
                wakes_at: Ticks(0),
                stroll_dice: seed.dice(&format!("whims {index}")),
                loot_dice: seed.dice(&format!("loot {index}")),
            });
        }
        self.bound(camp);
    }

    pub(super) fn run_camps(&mut self) {
        self.part_creatures();

        for camp in 0..self.camps.len() {
            if self.is_review_due(camp) {
                self.review(camp);
            }
            if self.camps[camp].is_awake {
                for creature in self.camps[camp].members.clone() {
                    self.run_creature(creature);
                }
                self.bound(camp);
            }
        }
    }

    pub(super) fn is_review_due(&self, camp: usize) -> bool {
        self.is_turn(camp, REVIEW)
    }

    pub fn bound(&mut self, index: usize) {
        let camp = &mut self.camps[index];
        let (mut least, mut most) = (camp.at, camp.at);
        for creature in &self.creatures[camp.members.clone()] {
            let at = if creature.figure.is_alive() { creature.figure.at } else { creature.post };
            least = Point { x: least.x.min(at.x), y: least.y.min(at.y) };
            most = Point { x: most.x.max(at.x), y: most.y.max(at.y) };
        }
        let radius = self.tuning.creatures.breed(camp.kind).radius;
        let margin = Point { x: radius, y: radius };
        (camp.least, camp.most) = (least - margin, most + margin);
    }

    /// A camp refills on time whoever is near, as waiting would tell of the unseen.
    fn review(&mut self, index: usize) {
        let mut is_astir = false;
        let level = self.tuning.creatures.level(self.camps[index].depth, self.now);
        for member in self.camps[index].members.clone() {
            let creature = &self.creatures[member];
            if !creature.figure.is_alive() {
                if self.now >= creature.figure.hurt_at + self.tuning.creatures.camps.refill {
                    let (level, figure) = self.creature_figure(index, creature.post);
                    self.creatures[member].renew(level, figure, self.now);
                }
            } else if !creature.is_at_rest() {
                is_astir = true;
            } else if creature.level != level {
                let health = self.tuning.creatures.health(creature.kind, level);
                let creature = &mut self.creatures[member];
                creature.level = level;
                (creature.figure.health, creature.figure.most_health) = (health, health);
            }
        }
        self.camps[index].is_awake = is_astir || self.may_be_seen(&self.camps[index]);
    }

    fn may_be_seen(&self, camp: &Camp) -> bool {
        let sight = &self.tuning.basics.sight;
        let reach = match self.settings.sight {
            Sight::Circle => sight.circle,
            Sight::Cone => sight.cone.max(sight.around_cone),
        };
        let mut watchers = self.players.iter().map(|player| match player.figure.is_alive() {
            true => player.figure.at,
            false => self.ground.start(player.seat.team),
        });
        camp.is_near(self.ground.map.bonfire.center(), self.tuning.structures.bonfire.ring)
            || watchers.any(|at| camp.is_near(at, reach + WAKING_MARGIN))
    }

    fn creature_figure(&mut self, camp: usize, post: Point) -> (u8, Figure) {
        let (creatures, Camp { kind, depth, .. }) = (&self.tuning.creatures, &self.camps[camp]);
        let level = creatures.level(*depth, self.now);
        let (radius, health) = (creatures.breed(*kind).radius, creatures.health(*kind, level));
        (level, Figure::new(self.last_serial.next(), post, radius, health))
    }

    /// Keeps the creatures in a fight a little apart. Sorted by band and then from left to right,
    /// each meets only its neighbours. The bands shift each time, so none always splits a pair.
    fn part_creatures(&mut self) {
        const BAND: i32 = 4 * CELL;
        const MOST_NEIGHBOURS: usize = 6;
        if !self.is_turn(0, PARTING) {
            return;
        }
        let shift = if self.is_turn(0, 2 * PARTING) { BAND / 2 } else { 0 };
        let mut crowd = Vec::new();
        for camp in self.camps.iter().filter(|camp| camp.is_awake) {
            for index in camp.members.clone() {
                let creature = &self.creatures[index];
                let figure = &creature.figure;
                if creature.foe().is_some() && figure.is_alive() && !figure.is_busy(self.now) {
                    crowd.push(((figure.at.y + shift) / BAND, figure.at.x, index));
                }
            }
        }
        crowd.sort_unstable();
        for (place, &(band, x, one)) in crowd.iter().enumerate() {
            let next = crowd[place + 1..].iter().take(MOST_NEIGHBOURS);
            for &(.., other) in next.take_while(|it| it.0 == band && it.1 < x + CELL) {
                self.part(one, other);
            }
        }
    }

    fn part(&mut self, one: usize, other: usize) {
        const MOST_PUSH: i32 = CELL / 10;
        let Ok([one, other]) = self.creatures.get_disjoint_mut([one, other]) else { return };
        let (one, other) = (&mut one.figure, &mut other.figure);
        if one.at.is_within(other.at, one.radius + other.radius) {
            let push = MOST_PUSH.min((one.radius + other.radius - one.at.distance(other.at)) / 2);
            let way = Angle::of(other.at - one.at);
            other.at = nudge(&self.ground.barred, other.at, way, push);
            one.at = nudge(&self.ground.barred, one.at, way + Angle::degrees(180), push);
        }
    }
}
