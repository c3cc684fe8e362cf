//! The Inspector's numbers for the hero, the clock and what chests hold, as plain data.
//!
//! Each script writes its own here when a level is read, and play reads them from here. A replay
//! carries the [`Tuning`], so it plays the same after a designer has changed them.

use crate::escape::deck::{cards::Span, content::WeaponStats};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The least health that a hero can begin the level with.
    pub fn entry_health(&self) -> u32 {
        self.least_entry_health.min(self.max_health)
    }

    /// As stored digests have it. This must never change.
    pub fn digest(&self) -> Vec<u32> {
        [
            [self.clock_seconds, self.relaxed_clock_percent, self.hard_clock_percent].as_slice(),
            &[self.max_health, self.least_entry_health, self.base_attack],
            &[self.step_ticks, self.blocked_ticks, self.attack_ticks, self.interact_ticks],
            &[self.fuse_ticks, self.relaxed_fuse_ticks, self.blows_a_strike, self.hard_toll],
        ]
        .concat()
    }
}

/// The fields of the level's scripts and prefabs that the dealer needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Numbers {
    pub weapons: Vec<WeaponStats>,
    pub enemy_health: Span,
    pub enemy_attack: Span,
    pub enemy_pictures: Span,
    pub potion_heals: Span,
    pub poison_hurts: Span,
    pub tonic_amount: u32,
    pub weakness_amount: u32,
    pub tonic_drop_percent: u32,
    pub tuning: Tuning,
}
