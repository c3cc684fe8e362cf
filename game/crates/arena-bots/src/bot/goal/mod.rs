//! What a bot does when it is not fighting. Each goal has a value, and the walk is its cost.

mod leading;
mod supplies;

use super::*;

/// How far from its leader a bot goes for anything but urgent shopping.
const LEADER_RADIUS: i32 = 9 * CELL;
/// From this value on, a goal is worth leaving a person for.
const URGENT: i32 = 220;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Explore,
    Farm,
    Gather,
    Loot,
    Train,
    Smithy,
    Merchant,
    Boss,
    Hunt,
    Follow,
    Rest,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub purpose: Purpose,
    pub at: Point,
}

impl Goal {
    /// How near it has to get.
    pub fn reach(self) -> i32 {
        match self.purpose {
            Purpose::Loot => tenths(4),
            Purpose::Gather | Purpose::Smithy | Purpose::Merchant => tenths(14),
            Purpose::Follow => tenths(28),
            _ => tenths(20),
        }
    }

    /// Whether it is `other`, though perhaps at a place that has moved a little.
    pub fn resembles(self, other: Self) -> bool {
        self.purpose == other.purpose && self.at.is_within(other.at, 3 * CELL)
    }
}

/// Goals with their values.
type Offers = Vec<(Purpose, Point, i32)>;

impl Planner {
    /// Whom the team keeps with: a person who is playing, or else its first living bot.
    pub fn leader<'a>(&self, scene: &Scene<'a>) -> &'a Member {
        let is_playing = |member: &&Member| {
            scene.is_person(member)
                && self.tracks.idle_for(member.seat, scene.now) < Ticks::from_seconds(25)
        };
        let bot = || scene.living().find(|member| !scene.is_person(member));
        scene.living().find(is_playing).or_else(bot).unwrap_or(scene.me)
    }

    fn choose_goal(&self, scene: &Scene) -> Goal {
        if let Some((at, _)) = self.call.filter(|&(at, until)| {
            scene.now < until && !self.is_recovering && !self.memory.has_given_up(at)
        }) {
            return Goal { purpose: Purpose::Answer, at };
        }
        let leader = self.leader(scene);
        let leads = leader.seat == scene.me.seat;
        let mut offers = Offers::new();
        self.offer_loot(scene, &mut offers);
        if !scene.is_a_stand_in {
            self.offer_shopping(scene, leads, &mut offers);
        }
        if self.is_recovering || leads && scene.is_last_hope() && scene.view.members.len() > 1 {
            offers.retain(|&(_, at, _)| scene.is_near(at, 4 * CELL));
            offers.push((Purpose::Rest, scene.home(), 10));
        } else if leads {
            self.offer_camps(scene, &mut offers);
            self.offer_exploring(scene, &mut offers);
            self.offer_battles(scene, &mut offers);
            self.offer_waiting(scene, &mut offers);
        } else {
            let may_leave = |value| value >= URGENT && scene.is_person(leader);
            offers.retain(|&(_, at, value)| {
                at.is_within(leader.at, LEADER_RADIUS) || may_leave(value)
            });
            offers.push((Purpose::Follow, leader.at, 20));
        }

        let is_open = |&(purpose, at, _): &(_, Point, _)| {
            matches!(purpose, Purpose::Follow | Purpose::Rest) || !self.memory.has_given_up(at)
        };
        let score = |(purpose, at, value): (_, Point, i32)| {
            let goal = Goal { purpose, at };
            let resolve = if goal.resembles(self.goal) { 140 } else { 100 };
            (value * resolve * 10 / (scene.me.at.distance(at) / tenths(1) + 80), goal)
        };
        let best = offers.into_iter().filter(is_open).map(score).max_by_key(|&(score, _)| score);
        best.map_or(Goal { purpose: Purpose::Rest, at: scene.home() }, |(_, goal)| goal)
    }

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
        let is_open_ended =
            matches!(self.goal.purpose, Purpose::Follow | Purpose::Rest | Purpose::Answer);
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
        self.memory.give_up(self.goal.at, scene.now + Ticks::from_seconds(seconds));
        self.goal_progress = (i32::MAX, scene.now);
        self.reconsider_at = scene.now;
    }

    /// Whether the merchant is shut, and has something that it wants.
    fn awaits_merchant(&self, scene: &Scene) -> bool {
        let is_wanted = |wares: &[_]| self.deals(scene, wares).next().is_some();
        scene.me.near.iter().any(|near| matches!(near, Near::Merchant(wares) if is_wanted(wares)))
    }
}
