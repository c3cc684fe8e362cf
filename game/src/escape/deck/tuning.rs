//! The Inspector's numbers that play reads, as plain data.
//!
//! A survey reads them from a level's scripts, and a run sets them on the scripts that it plays
//! with. A replay carries them, so it plays the same after a designer has changed them.

use crate::escape::scripts::{bomb::Bomb, enemy::Enemy, level::Level, player::Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub clock_seconds: u32,
    pub relaxed_clock_percent: u32,
    pub hard_clock_percent: u32,
    pub max_health: u32,
    pub least_entry_health: u32,
    pub base_attack: u32,
    pub step_ticks: u32,
    pub blocked_ticks: u32,
    pub attack_ticks: u32,
    pub interact_ticks: u32,
    pub fuse_ticks: u32,
    pub relaxed_fuse_ticks: u32,
    pub blows_a_strike: u32,
    pub hard_toll: u32,
}

impl Tuning {
    pub fn of(level: &Level, player: &Player, bomb: &Bomb, enemy: &Enemy) -> Self {
        Self {
            clock_seconds: *level.clock_seconds,
            relaxed_clock_percent: *level.relaxed_clock_percent,
            hard_clock_percent: *level.hard_clock_percent,
            max_health: *player.max_health,
            least_entry_health: *player.least_entry_health,
            base_attack: *player.base_attack,
            step_ticks: *player.step_ticks,
            blocked_ticks: *player.blocked_ticks,
            attack_ticks: *player.attack_ticks,
            interact_ticks: *player.interact_ticks,
            fuse_ticks: *bomb.fuse_ticks,
            relaxed_fuse_ticks: *bomb.relaxed_fuse_ticks,
            blows_a_strike: *enemy.blows_a_strike,
            hard_toll: *enemy.hard_toll,
        }
    }

    /// The least health that a hero can begin the level with.
    pub fn entry_health(&self) -> u32 {
        self.least_entry_health.min(self.max_health)
    }

    pub fn set_level(&self, level: &mut Level) {
        *level.clock_seconds = self.clock_seconds;
        *level.relaxed_clock_percent = self.relaxed_clock_percent;
        *level.hard_clock_percent = self.hard_clock_percent;
    }

    pub fn set_player(&self, player: &mut Player) {
        *player.max_health = self.max_health;
        *player.least_entry_health = self.least_entry_health;
        *player.base_attack = self.base_attack;
        *player.step_ticks = self.step_ticks;
        *player.blocked_ticks = self.blocked_ticks;
        *player.attack_ticks = self.attack_ticks;
        *player.interact_ticks = self.interact_ticks;
    }

    pub fn set_bomb(&self, bomb: &mut Bomb) {
        *bomb.fuse_ticks = self.fuse_ticks;
        *bomb.relaxed_fuse_ticks = self.relaxed_fuse_ticks;
    }

    pub fn set_enemy(&self, enemy: &mut Enemy) {
        *enemy.blows_a_strike = self.blows_a_strike;
        *enemy.hard_toll = self.hard_toll;
    }
}
