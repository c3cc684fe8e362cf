//! Keeps the creatures in a fight a little apart.

use super::World;
use crate::{Angle, CELL, ground::nudge};

/// Creatures in a fight part once in so many ticks.
const PARTING: u32 = 3;

impl World {
    /// Sorted by band and then from left to right, each meets only its neighbours. The bands shift
    /// each time, so no pair is always split by one.
    pub(super) fn part_creatures(&mut self) {
        const BAND: i32 = 4 * CELL;
        const MOST_NEIGHBOURS: usize = 6;
        if !self.is_turn(0, PARTING) {
            return;
        }
        let shift = if self.is_turn(0, 2 * PARTING) { BAND / 2 } else { 0 };
        let mut crowd = Vec::new();
        for camp in self.camps.iter().filter(|camp| camp.is_awake) {
            for (index, creature) in camp.members.clone().zip(&self.creatures[camp.members.clone()])
            {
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
