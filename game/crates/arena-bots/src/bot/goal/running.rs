//! Seeing a goal through, or giving it up.

use super::{Goal, Purpose};
use crate::bot::{
    planner::{PATIENCE, Planner},
    scene::Scene,
};
use arena_rules::{Near, Ticks};

impl Planner {
    /// `is_busy` if it has just given an order, as when it is in the middle of its shopping.
    pub fn run_goal(&mut self, scene: &Scene, is_busy: bool) {
        let has_arrived = scene.is_near(self.goal.at, self.goal.reach());
        let is_at_merchant = scene.me.near.iter().any(|near| matches!(near, Near::Merchant(_)));
        let is_done = match self.goal.purpose {
            Purpose::Smithy | Purpose::Explore | Purpose::Hunt => has_arrived && !is_busy,
            Purpose::Merchant => is_at_merchant && !is_busy && !self.awaits_merchant(scene),
            _ => false,
        };
        let is_in_vain = scene.now - self.goal_progress.1 > PATIENCE;
        if is_done || is_in_vain {
            self.abandon_goal(scene);
        }
        if has_arrived || scene.now >= self.reconsider_at || self.goal.purpose == Purpose::Follow {
            let goal = self.choose_goal(scene);
            if !goal.resembles(self.goal) {
                self.goal_progress = (i32::MAX, scene.now);
                let is_leisurely =
                    |goal: Goal| matches!(goal.purpose, Purpose::Farm | Purpose::Explore);
                if is_leisurely(goal) && !is_leisurely(self.goal) {
                    self.sets_off_at =
                        scene.now + Ticks(self.dice.roll(0..=scene.traits.dawdling.0));
                }
            }
            (self.goal, self.reconsider_at) = (goal, scene.now + Ticks(40));
        }

        if scene.now < self.sets_off_at {
            self.destination = None;
        } else if !self.go(scene, self.goal.at, self.goal.reach()) {
            self.abandon_goal(scene);
        }
        let left = self.route.length(scene.me.at).max(scene.me.at.distance(self.goal.at));
        let is_open_ended = matches!(self.goal.purpose, Purpose::Follow | Purpose::Rest);
        if is_busy || is_open_ended || left < self.goal_progress.0 {
            self.goal_progress = (left, scene.now);
        }
    }

    fn abandon_goal(&mut self, scene: &Scene) {
        let seconds = match self.goal.purpose {
            Purpose::Explore | Purpose::Merchant => 120,
            Purpose::Boss | Purpose::Train => 10,
            _ => 40,
        };
        self.memory.give_up(self.goal.at, scene.now + Ticks::seconds(seconds));
        self.goal_progress = (i32::MAX, scene.now);
        self.reconsider_at = scene.now;
    }

    /// Whether the merchant is shut, and has something that it wants.
    fn awaits_merchant(&self, scene: &Scene) -> bool {
        let is_wanted = |wares: &[_]| self.deals(scene, wares).next().is_some();
        scene.me.near.iter().any(|near| matches!(near, Near::Merchant(wares) if is_wanted(wares)))
    }
}
