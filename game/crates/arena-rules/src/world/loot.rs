//! What lies on the ground, and how it is gathered.

use super::{Serial, World};
use crate::prelude::*;

/// Coins and experience lie still for a moment, so that they can be seen to drop.
const SETTLING: Ticks = Ticks(18);
const BETWEEN_LOOKS: Ticks = Ticks(6);
const SCATTER: i32 = CELL / 2;

#[derive(Clone, Debug)]
pub struct Loot {
    pub serial: Serial,
    pub kind: LootKind,
    pub at: Point,
    pub ends_at: Ticks,
    /// When it next looks for a player to drift to. None for what does not drift.
    pub drifts_at: Option<Ticks>,
    /// Whether the gatherer's teammates get a share too.
    pub is_shared: bool,
    /// What a chest holds.
    pub holds: Vec<LootKind>,
}

impl Loot {
    pub fn new(serial: Serial, kind: LootKind, at: Point, ends_at: Ticks) -> Self {
        Self { serial, kind, at, ends_at, drifts_at: None, is_shared: true, holds: Vec::new() }
    }
}

impl World {
    /// Puts gear, coins or experience on the ground, where it can be walked to.
    pub fn lay(&mut self, at: Point, kind: LootKind) -> Option<&mut Loot> {
        let drops = &self.tuning.loot.drops;
        let (lasts, drifts_at) = match kind {
            LootKind::Coins(0) | LootKind::Experience(0) => return None,
            LootKind::Gear(_) | LootKind::Chest => (drops.gear_lasts, None),
            _ => (drops.treasure_lasts, Some(self.now + SETTLING)),
        };
        let loot =
            Loot::new(self.last_serial.next(), kind, self.ground.footing(at), self.now + lasts);
        Some(self.loot.push_mut(Loot { drifts_at, ..loot }))
    }

    pub(super) fn scatter(&mut self, around: Point, kinds: &[LootKind]) {
        for (turn, &kind) in (0..).zip(kinds) {
            let way = Angle::degrees(20 + 360 * turn / kinds.len() as i32);
            self.lay(nudge(&self.ground.obstacles, around, way, SCATTER), kind);
        }
    }

    pub fn gear_near(&self, index: usize) -> Option<(usize, Gear)> {
        let lying = self.loot_near(index, |kind| matches!(kind, LootKind::Gear(_)))?;
        let LootKind::Gear(gear) = self.loot[lying].kind else { return None };
        Some((lying, gear))
    }

    /// The nearest within the player's reach.
    pub(super) fn loot_near(
        &self,
        index: usize,
        wanted: impl Fn(LootKind) -> bool,
    ) -> Option<usize> {
        let (at, reach) = (self.players[index].figure.at, self.tuning.basics.player.reach);
        let is_near = |loot: &Loot| {
            wanted(loot.kind) && loot.at.is_within(at, reach) && self.ground.is_clear(at, loot.at)
        };
        let near = self.loot.iter().enumerate().filter(|(_, loot)| is_near(loot));
        near.min_by_key(|(_, loot)| loot.at.distance_squared(at)).map(|(lying, _)| lying)
    }

    pub(super) fn run_loot(&mut self) {
        let mut all = std::mem::take(&mut self.loot);
        all.retain_mut(|loot| {
            let drifts = loot.drifts_at.is_some_and(|at| self.now >= at);
            self.now < loot.ends_at && !(drifts && self.drift(loot))
        });
        self.loot = all;
    }

    /// Tells whether it has been gathered. It ignores the hidden, whom it would give away.
    fn drift(&mut self, loot: &mut Loot) -> bool {
        let rules = &self.tuning.loot.gathering;
        let draws = |&index: &usize| {
            let player = &self.players[index];
            player.figure.at.is_within(loot.at, rules.drift_from)
                && player.is_standing()
                && !player.is_hidden()
                && self.ground.is_clear(loot.at, player.figure.at)
        };
        let Some(nearest) = self.nearest(loot.at, (0..self.players.len()).filter(draws)) else {
            loot.drifts_at = Some(self.now + BETWEEN_LOOKS);
            return false;
        };
        let figure = &self.players[nearest].figure;
        if !figure.at.is_within(loot.at, figure.radius + rules.drift_speed) {
            loot.at = loot.at + Angle::of(figure.at - loot.at).offset(rules.drift_speed);
            return false;
        }
        match loot.kind {
            LootKind::Coins(coins) if !loot.is_shared => self.gain(nearest, coins, 0),
            LootKind::Coins(coins) => self.gain_and_share(nearest, coins, 0),
            LootKind::Experience(experience) => self.gain_and_share(nearest, 0, experience),
            LootKind::Gear(_) | LootKind::Chest => return false,
        }
        true
    }

    pub(super) fn gain_and_share(&mut self, index: usize, coins: u32, experience: u32) {
        self.gain(index, coins, experience);
        let rules = &self.tuning.loot.gathering;
        let (within, share) = (rules.share_within, rules.share_percent);
        let (team, at) = (self.players[index].seat.team, self.players[index].figure.at);
        for mate in self.sides[team.index()].players.clone().filter(|&mate| mate != index) {
            if self.players[mate].is_standing()
                && self.players[mate].figure.at.is_within(at, within)
            {
                self.gain(mate, percent(coins, share), percent(experience, share));
            }
        }
    }

    fn gain(&mut self, index: usize, coins: u32, experience: u32) {
        if coins > 0 || experience > 0 {
            let player = &mut self.players[index];
            player.coins = player.coins.saturating_add(coins);
            player.score.coins = player.score.coins.saturating_add(coins);
            player.experience = player.experience.saturating_add(experience);
            self.tell_team(index, |seat| Event::Gathered { seat, coins, experience });
        }
    }
}
