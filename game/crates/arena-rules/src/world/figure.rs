//! What players, creatures and bosses have in common.

use super::{Serial, World, poison::Poison, threats::Rush};
use crate::{ground::Grid, prelude::*};

/// How long a body shows that it has struck.
const STRIKE_POSE: Ticks = Ticks(12);

/// A body, by its index in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player(usize),
    Creature(usize),
    Boss(usize),
}

/// A body in one of its lives.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub serial: Serial,
    pub at: Point,
    pub facing: Angle,
    pub radius: i32,
    pub health: u32,
    pub most_health: u32,
    pub hurt_at: Ticks,
    /// The part of a point that it has healed, in hundredths for each tick of a second.
    healed: u64,
    /// When it can attack again.
    pub ready_at: Ticks,
    moving_until: Ticks,
    pub winding_until: Ticks,
    pub striking_until: Ticks,
    /// Nothing may move it off the ground of its warning.
    pub rooted_until: Ticks,
    pub poison: Option<Poison>,
    pub glide: Option<Glide>,
    pub rush: Option<Box<Rush>>,
}

/// Being thrown, or a leap.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    pub heading: Angle,
    pub speed: i32,
    pub after: Ticks,
    pub until: Ticks,
}

impl Figure {
    pub fn new(serial: Serial, at: Point, radius: i32, health: u32) -> Self {
        let facing = Angle::degrees(90);
        Self { serial, at, facing, radius, health, most_health: health, ..Self::default() }
    }

    /// Never 0.
    pub fn health_percent(&self) -> u8 {
        (u64::from(self.health) * 100 / u64::from(self.most_health)).max(1) as u8
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn is_whole(&self) -> bool {
        self.health == self.most_health
    }

    /// A creature or a boss stands still while it attacks.
    pub fn is_busy(&self, now: Ticks) -> bool {
        now < self.winding_until.max(self.striking_until) || self.rush.is_some()
    }

    pub fn action(&self, now: Ticks) -> Action {
        if now < self.winding_until {
            Action::WindingUp
        } else if self.is_busy(now) {
            Action::Striking
        } else if now < self.moving_until {
            Action::Moving
        } else {
            Action::Idle
        }
    }

    pub fn pose_striking(&mut self, now: Ticks) {
        self.striking_until = now + STRIKE_POSE;
    }

    pub fn step_to(&mut self, to: Point, now: Ticks) {
        self.at = to;
        self.moving_until = now + Ticks(1);
    }

    /// Walks as a creature does, looking where it goes.
    pub fn roam(&mut self, stride: Stride, speed: i32, shut: &Grid, now: Ticks) {
        self.facing = stride.direction;
        self.step_to(walk(self.at, stride, speed, |cell| shut.has(cell)), now);
    }

    /// One tick of healing, if it has been unhurt for `after`.
    pub fn heal(&mut self, percent_per_second: u32, after: Ticks, now: Ticks) {
        const POINT: u64 = 100 * Ticks::PER_SECOND as u64;
        if self.is_whole() || now < self.hurt_at + after {
            return;
        }
        self.healed += u64::from(self.most_health) * u64::from(percent_per_second);
        self.health = self.most_health.min(self.health + (self.healed / POINT) as u32);
        self.healed %= POINT;
    }
}

impl World {
    pub fn figure(&self, who: Who) -> &Figure {
        match who {
            Who::Player(index) => &self.players[index].figure,
            Who::Creature(index) => &self.creatures[index].figure,
            Who::Boss(index) => &self.bosses[index].figure,
        }
    }

    pub fn figure_mut(&mut self, who: Who) -> &mut Figure {
        match who {
            Who::Player(index) => &mut self.players[index].figure,
            Who::Creature(index) => &mut self.creatures[index].figure,
            Who::Boss(index) => &mut self.bosses[index].figure,
        }
    }

    /// The cells that `who` cannot enter.
    pub(super) fn shut_to(&self, who: Who) -> &Grid {
        match who {
            Who::Player(_) => &self.ground.obstacles,
            Who::Creature(_) | Who::Boss(_) => &self.ground.barred,
        }
    }

    /// What goes on whatever a body wants: a glide, a rush and poison.
    #[inline]
    pub(super) fn run_ongoing(&mut self, who: Who) {
        let figure = self.figure(who);
        if figure.glide.is_some() || figure.rush.is_some() || figure.poison.is_some() {
            self.glide(who);
            self.rush(who);
            self.run_poison(who);
        }
    }

    fn glide(&mut self, who: Who) {
        let (now, figure) = (self.now, self.figure(who));
        let Some(glide) = figure.glide.filter(|glide| now > glide.after) else { return };
        let to = nudge(self.shut_to(who), figure.at, glide.heading, glide.speed);
        let figure = self.figure_mut(who);
        figure.at = to;
        figure.glide = (now < glide.until).then_some(glide);
    }
}
