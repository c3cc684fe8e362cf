//! A creature of a camp, and whom it takes for prey.

use super::{Figure, Player, Who, World};
use crate::{ground::Route, prelude::*};

/// A creature or a boss decides once in so many ticks.
pub const BETWEEN_DECISIONS: u32 = 6;
/// One that has just appeared leaves those in its camp alone for a moment.
const WAKING: Ticks = Ticks(90);

#[derive(Clone, Debug)]
pub struct Creature {
    pub kind: CreatureKind,
    pub level: u8,
    pub figure: Figure,
    pub post: Point,
    pub(super) camp: usize,
    pub(super) mood: Mood,
    pub(super) going: Going,
    pub(super) route: Route,
    pub(super) wakes_at: Ticks,
    pub(super) stroll_dice: Dice,
    pub loot_dice: Dice,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Mood {
    /// It strolls or rests `until` it chooses again.
    Calm { until: Ticks },
    /// It has minded `foe` `since` it was stirred, and last saw it at `seen_at`.
    Stirred { foe: usize, since: Ticks, seen_at: Ticks },
    /// It minds nobody until it is back.
    Homing,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Going {
    Nowhere,
    Straight(Stride),
    ByRoute,
}

pub(super) const CALM: Mood = Mood::Calm { until: Ticks(0) };

impl Creature {
    /// Another takes the place of one that has died.
    pub fn renew(&mut self, level: u8, figure: Figure, now: Ticks) {
        (self.level, self.figure, self.wakes_at) = (level, figure, now + WAKING);
        (self.mood, self.going) = (CALM, Going::Nowhere);
    }

    pub fn foe(&self) -> Option<usize> {
        let Mood::Stirred { foe, .. } = self.mood else { return None };
        Some(foe)
    }

    pub fn is_at_rest(&self) -> bool {
        let is_well = self.figure.is_whole() && self.figure.poison.is_none();
        is_well && matches!(self.mood, Mood::Calm { .. })
    }
}

impl World {
    pub(super) fn run_creature(&mut self, index: usize) {
        if !self.creatures[index].figure.is_alive() {
            return;
        }
        if self.is_turn(index, BETWEEN_DECISIONS) && !self.creatures[index].figure.is_busy(self.now)
        {
            self.decide(index);
        }
        let (creature, rules) = (&mut self.creatures[index], &self.tuning.creatures);
        let stride = match creature.going {
            Going::Nowhere => None,
            Going::Straight(stride) => Some(stride),
            Going::ByRoute => Some(Stride::full(creature.route.heading(creature.figure.at))),
        };
        if let Some(stride) = stride {
            let speed = rules.breed(creature.kind).speed;
            creature.figure.roam(stride, speed, &self.ground.barred, self.now);
        }
        if creature.foe().is_none() {
            let camps = &rules.camps;
            creature.figure.heal(camps.heal_percent_per_second, camps.heal_after, self.now);
        }
        self.run_ongoing(Who::Creature(index));
    }

    /// Whether the wild would take on this player.
    pub(super) fn is_prey(&self, index: usize) -> bool {
        let player = &self.players[index];
        player.is_standing() && !player.is_hidden() && !self.ground.is_refuge(player.figure.at)
    }

    /// The prey within `reach` of `at`, with no obstacle between.
    pub(super) fn prey_in_sight(&self, at: Point, reach: i32) -> impl Iterator<Item = usize> {
        let is_in_sight = move |&(index, player): &(usize, &Player)| {
            player.figure.at.is_within(at, reach)
                && self.is_prey(index)
                && self.ground.is_clear(at, player.figure.at)
        };
        self.players.iter().enumerate().filter(is_in_sight).map(|(index, _)| index)
    }

    pub(super) fn nearest(&self, at: Point, players: impl Iterator<Item = usize>) -> Option<usize> {
        players.min_by_key(|&index| self.players[index].figure.at.distance_squared(at))
    }
}
