//! The merchant's comings and goings.

use super::{News, World, rewards};
use crate::prelude::*;

/// How many places it weighs before each visit.
const PLACES_WEIGHED: usize = 96;

#[derive(Clone, Debug)]
pub struct Merchant {
    pub visit: Option<Visit>,
    comes_at: Ticks,
    last_place: Option<Point>,
    dice: Dice,
}

#[derive(Clone, Debug)]
pub struct Visit {
    pub at: Point,
    pub wares: Vec<Ware>,
    /// None until anyone has seen it.
    pub leaves_at: Option<Ticks>,
    opens_at: Ticks,
}

impl Merchant {
    pub fn new(comes_at: Ticks, seed: &Seed) -> Self {
        Self { visit: None, comes_at, last_place: None, dice: seed.dice("merchant") }
    }
}

impl Visit {
    pub fn is_shut(&self, now: Ticks) -> bool {
        now < self.opens_at
    }
}

impl World {
    pub(super) fn run_merchant(&mut self) {
        let (now, merchant) = (self.now, &mut self.merchant);
        if let Some(visit) = merchant.visit.take_if(|visit| visit.leaves_at == Some(now)) {
            merchant.last_place = Some(visit.at);
            merchant.comes_at = now + self.tuning.structures.merchant.away;
        }
        if self.settings.merchant && merchant.visit.is_none() && now >= merchant.comes_at {
            let (at, wares) = (self.merchant_place(), self.merchant_wares());
            self.merchant.visit = Some(Visit { at, wares, leaves_at: None, opens_at: now });
            for team in Team::ALL {
                if self.bell_lasts(team).is_some() {
                    self.news.push(News::Team(team, Event::BellRang));
                }
            }
        }
    }

    /// That of the best bell that the team carries.
    pub fn bell_lasts(&self, team: Team) -> Option<Ticks> {
        let players = self.members(team).filter(|(_, player)| player.beast.is_none());
        let bells =
            players.flat_map(|(_, player)| player.items()).filter(|it| it.kind == ItemKind::Bell);
        bells.map(|bell| self.tuning.item(bell).lasts).max()
    }

    /// The first random place that is far enough, or else the farthest.
    fn merchant_place(&mut self) -> Point {
        let players = self.players.iter().filter(|player| player.figure.is_alive());
        let starts = self.ground.map.starts.iter().map(|start| start.center());
        let shunned: Vec<_> =
            players.map(|it| it.figure.at).chain(starts).chain(self.merchant.last_place).collect();
        let far = self.tuning.structures.merchant.far;
        let shortfall = |at: &Point| shunned.iter().map(|it| (far - it.distance(*at)).max(0)).max();
        let places =
            [(); PLACES_WEIGHED].map(|()| self.ground.random_clearing(&mut self.merchant.dice));
        places.into_iter().min_by_key(shortfall).expect("it weighs some places")
    }

    fn merchant_wares(&mut self) -> Vec<Ware> {
        let (tuning, dice) = (&self.tuning, &mut self.merchant.dice);
        let mut kinds = tuning.item_kinds();
        dice.shuffle(&mut kinds);
        kinds.truncate(tuning.structures.merchant.wares as usize);
        kinds.sort();
        let ware = |&kind: &ItemKind| {
            let weights = &tuning.structures.merchant.rarity_weights;
            let gear = Gear::Item(rewards::item_of(kind, weights, tuning, dice));
            Ware { gear, price: tuning.price(gear) }
        };
        kinds.iter().map(ware).collect()
    }

    pub(super) fn start_merchant_timer_if_seen(&mut self) {
        let is_seen = |at| Team::ALL.into_iter().any(|team| self.sees(team, at));
        if self.merchant.visit.as_ref().is_some_and(|it| it.leaves_at.is_none() && is_seen(it.at))
            && let Some(visit) = &mut self.merchant.visit
        {
            visit.leaves_at = Some(self.now + self.tuning.structures.merchant.stays);
        }
    }

    /// A player was hurt at `at`.
    pub(super) fn alarm_merchant(&mut self, at: Point) {
        let rules = &self.tuning.structures.merchant;
        if let Some(visit) = &mut self.merchant.visit
            && visit.at.is_within(at, rules.shuts_within)
        {
            visit.opens_at = self.now + rules.shut_for;
        }
    }

    pub fn merchant_near(&self, index: usize) -> Option<&Visit> {
        self.merchant.visit.as_ref().filter(|visit| self.is_at_shop(index, visit.at))
    }
}
