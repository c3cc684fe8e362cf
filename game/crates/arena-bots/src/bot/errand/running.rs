//! Seeing an errand through, or giving it up.

use super::{Errand, Purpose};
use crate::bot::{
    mind::{Mind, PATIENCE},
    scene::Scene,
};
use arena_rules::{Near, Ticks};

impl Mind {
    /// `is_busy` if it has just given an order, as when it is in the middle of its shopping.
    pub fn run_errand(&mut self, scene: &Scene, is_busy: bool) {
        let has_arrived = scene.is_near(self.errand.at, self.errand.reach());
        let is_at_merchant = scene.me.near.iter().any(|near| matches!(near, Near::Merchant(_)));
        let is_done = match self.errand.purpose {
            Purpose::Smithy | Purpose::Explore | Purpose::Hunt => has_arrived && !is_busy,
            Purpose::Merchant => is_at_merchant && !is_busy && !self.awaits_merchant(scene),
            _ => false,
        };
        let is_in_vain = scene.now - self.errand_progress.1 > PATIENCE;
        if is_done || is_in_vain {
            self.abandon_errand(scene);
        }
        if has_arrived || scene.now >= self.reconsider_at || self.errand.purpose == Purpose::Follow
        {
            let errand = self.choose_errand(scene);
            if !errand.resembles(self.errand) {
                self.errand_progress = (i32::MAX, scene.now);
                let is_leisurely =
                    |errand: Errand| matches!(errand.purpose, Purpose::Farm | Purpose::Explore);
                if is_leisurely(errand) && !is_leisurely(self.errand) {
                    self.sets_off_at =
                        scene.now + Ticks(self.dice.roll(0..=scene.traits.dawdling.0));
                }
            }
            (self.errand, self.reconsider_at) = (errand, scene.now + Ticks(40));
        }

        if scene.now < self.sets_off_at {
            self.destination = None;
        } else if !self.go(scene, self.errand.at, self.errand.reach()) {
            self.abandon_errand(scene);
        }
        let left = self.route.length(scene.me.at).max(scene.me.at.distance(self.errand.at));
        let is_open_ended = matches!(self.errand.purpose, Purpose::Follow | Purpose::Rest);
        if is_busy || is_open_ended || left < self.errand_progress.0 {
            self.errand_progress = (left, scene.now);
        }
    }

    fn abandon_errand(&mut self, scene: &Scene) {
        let seconds = match self.errand.purpose {
            Purpose::Explore | Purpose::Merchant => 120,
            Purpose::Boss | Purpose::Train => 10,
            _ => 40,
        };
        self.memory.give_up(self.errand.at, scene.now + Ticks::seconds(seconds));
        self.errand_progress = (i32::MAX, scene.now);
        self.reconsider_at = scene.now;
    }

    /// Whether the merchant is shut, and has something that it wants.
    fn awaits_merchant(&self, scene: &Scene) -> bool {
        let is_wanted = |wares: &[_]| self.deals(scene, wares).next().is_some();
        scene.me.near.iter().any(|near| matches!(near, Near::Merchant(wares) if is_wanted(wares)))
    }
}
