//! What a bot does when it is not fighting. Each errand has a value, and the walk is its cost.

use super::{
    lines::is_blocked,
    mind::Mind,
    scene::{Scene, health_percent, tenths},
};
use arena_rules::{BossKind, CELL, LootKind, Member, Place, Point, Ticks};

/// How far from its leader a bot goes for anything but urgent shopping.
const TETHER: i32 = 9 * CELL;
/// From this value on, an errand is worth leaving a person for.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub purpose: Purpose,
    pub at: Point,
}

impl Errand {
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

/// Errands with their values.
pub type Offers = Vec<(Purpose, Point, i32)>;

impl Mind {
    /// Whom the team keeps with: a person who is playing, or else its first living bot.
    pub fn leader<'a>(&self, scene: &Scene<'a>) -> &'a Member {
        let is_playing = |member: &&Member| {
            scene.is_person(member)
                && self.tracks.idle_for(member.seat, scene.now) < Ticks::seconds(25)
        };
        let bot = || scene.living().find(|member| !scene.is_person(member));
        scene.living().find(is_playing).or_else(bot).unwrap_or(scene.me)
    }

    pub fn choose_errand(&self, scene: &Scene) -> Errand {
        let leader = self.leader(scene);
        let leads = leader.seat == scene.me.seat;
        let mut offers = Offers::new();
        self.offer_loot(scene, &mut offers);
        self.offer_shopping(scene, leads, &mut offers);
        if self.is_recovering || leads && scene.is_last_hope() && scene.view.members.len() > 1 {
            let is_worth_the_walk = scene.is_near(scene.home(), 20 * CELL) || scene.is_last_hope();
            offers.retain(|&(_, at, _)| scene.is_near(at, 4 * CELL));
            let place = if is_worth_the_walk { scene.home() } else { scene.me.at };
            offers.push((Purpose::Rest, place, 10));
        } else if leads {
            self.offer_camps(scene, &mut offers);
            self.offer_exploring(scene, &mut offers);
            self.offer_battles(scene, &mut offers);
            self.offer_waiting(scene, &mut offers);
        } else {
            let may_leave = |value| value >= URGENT && scene.is_person(leader);
            offers.retain(|&(_, at, value)| at.is_within(leader.at, TETHER) || may_leave(value));
            offers.push((Purpose::Follow, leader.at, 20));
        }

        let is_open = |&(purpose, at, _): &(_, Point, _)| {
            matches!(purpose, Purpose::Follow | Purpose::Rest) || !self.memory.has_given_up(at)
        };
        let score = |(purpose, at, value): (_, Point, i32)| {
            let errand = Errand { purpose, at };
            let resolve = if errand.resembles(self.errand) { 140 } else { 100 };
            (value * resolve * 10 / (scene.me.at.distance(at) / tenths(1) + 80), errand)
        };
        let best = offers.into_iter().filter(is_open).map(score).max_by_key(|&(score, _)| score);
        best.map_or(Errand { purpose: Purpose::Rest, at: scene.home() }, |(_, errand)| errand)
    }

    fn offer_loot(&self, scene: &Scene, offers: &mut Offers) {
        for loot in scene.view.loot.iter().filter(|loot| scene.is_near(loot.at, 14 * CELL)) {
            let distance = scene.me.at.distance(loot.at);
            let is_nearest = || !scene.teammates().any(|it| it.at.is_within(loot.at, distance - 1));
            match loot.kind {
                LootKind::Coins(_) | LootKind::Experience(_) => {
                    if is_nearest() || self.tracks.seen_for(loot.id, scene.now) > Ticks::seconds(3)
                    {
                        offers.push((Purpose::Gather, loot.at, 120));
                    }
                }
                LootKind::Gear(gear) if self.may_have(scene, loot) => {
                    let gain = self.taste.gain(scene.tuning, scene.me, gear);
                    let value = gain.map(|gain| 120 + 4 * gain.percent.min(24) as i32);
                    offers.extend(value.map(|value| (Purpose::Loot, loot.at, value)));
                }
                _ => {}
            }
        }
        for &at in &self.memory.chests {
            let mut in_sight = scene.view.loot.iter().filter(|loot| loot.at == at);
            if in_sight.all(|chest| self.may_have(scene, chest)) {
                offers.push((Purpose::Loot, at, 110));
            }
        }
    }

    fn offer_shopping(&self, scene: &Scene, leads: bool, offers: &mut Offers) {
        let (tuning, me) = (scene.tuning, scene.me);
        // A shop is worth a step for one purchase, and a journey only for several.
        let value = |at: Point, purchases: u32, each: i32| {
            let enough = if scene.is_near(at, 8 * CELL) { 1 } else { scene.traits.savings };
            let lingering = if scene.is_near(at, 4 * CELL) { 120 } else { 0 };
            (purchases >= enough).then(|| lingering + each * purchases.min(8) as i32)
        };
        let trainings = |member: &Member| {
            let training = self.taste.next_training(tuning, member);
            training.map_or(0, |(_, cost)| member.experience / cost.max(1))
        };
        for mark in &scene.view.landmarks {
            let (purpose, value) = match mark.place {
                Place::Bonfire { .. } => (Purpose::Train, value(mark.at, trainings(me), 45)),
                Place::Smithy => {
                    (Purpose::Smithy, value(mark.at, self.smithy_purchases(scene), 50))
                }
                Place::Merchant { .. } | Place::MerchantSign => {
                    (Purpose::Merchant, (me.coins >= 40).then_some(if leads { 230 } else { 150 }))
                }
                _ => continue,
            };
            offers.extend(value.map(|value| (purpose, mark.at, value)));
        }
    }

    /// Roughly how many times it could improve its weapon.
    fn smithy_purchases(&self, scene: &Scene) -> u32 {
        let weapon = self.taste.best_weapon(scene.tuning, scene.me);
        let upgrade = weapon.and_then(|(_, weapon)| scene.tuning.upgrade_price(weapon));
        let upgrades = upgrade.map_or(0, |price| (2 * scene.me.coins / price.max(1)).min(5));
        let has_deal = self.deals(scene, &self.memory.smithy_wares).next().is_some();
        if has_deal {
            upgrades.max(3)
        } else if upgrade.is_none() {
            // The stock gets better with time, so a full purse is worth a look.
            (scene.me.coins / 200).min(4)
        } else if upgrades >= 2 {
            upgrades
        } else {
            0
        }
    }

    fn offer_camps(&self, scene: &Scene, offers: &mut Offers) {
        let trained = scene.me.trained.iter().map(|&level| i32::from(level)).sum::<i32>();
        let fair_level = 1 + scene.living().count() as i32 + trained / 2;
        for camp in self.memory.camps.iter().filter(|camp| camp.empty_until <= scene.now) {
            let level = i32::from(camp.level);
            let is_too_hard = scene.traits.is_shrewd && level > fair_level;
            let value = if is_too_hard { 10 } else { 45 + 3 * level };
            offers.push((Purpose::Farm, camp.at, value * self.safety(scene, camp.at) / 100));
        }
    }

    fn offer_exploring(&self, scene: &Scene, offers: &mut Offers) {
        let (chart, home) = (&scene.view.chart, scene.home());
        let knows_smithy = scene.landmarks(|place| place == Place::Smithy).next().is_some();
        let seeks_smithy = self.has_smithies && !knows_smithy && scene.me.coins >= 40;
        let forbidden = scene.landmarks(|place| matches!(place, Place::Lair(_)));
        let forbidden: Vec<_> = forbidden.collect();
        for (at, visit) in self.memory.districts(scene) {
            if is_blocked(chart, at.cell())
                || !scene.is_near(at, 40 * CELL)
                || forbidden.iter().any(|lair| lair.is_within(at, 7 * CELL))
            {
                continue;
            }
            let value = match chart.tile(at.cell()) {
                None if seeks_smithy && at.is_within(home, 22 * CELL) => 70,
                None => 30,
                Some(_) => ((scene.now - visit.unwrap_or_default()).0 / 600).min(18) as i32,
            };
            offers.push((Purpose::Explore, at, value * self.safety(scene, at) / 100));
        }
    }

    /// In percent. A team that is not looking for a fight keeps to its side, away from its rivals.
    fn safety(&self, scene: &Scene, at: Point) -> i32 {
        let home = scene.home();
        let is_far = !at.is_within(home, home.distance(scene.centre()) + 3 * CELL);
        let is_watched = self.tracks.rivals(scene.now, 20).any(|it| it.at.is_within(at, 12 * CELL));
        let is_rival_start = |place| matches!(place, Place::Start(team) if team != scene.view.team);
        let is_theirs = scene.landmarks(is_rival_start).any(|start| start.is_within(at, 8 * CELL));
        match (is_watched || is_theirs, is_far) {
            (true, _) => 30,
            (_, true) => 65,
            _ => 100,
        }
    }

    /// A leader does not run off from a teammate who is hurt or busy close by.
    fn offer_waiting(&self, scene: &Scene, offers: &mut Offers) {
        let bots = scene.teammates().filter(|member| !scene.is_person(member));
        for member in bots.filter(|member| health_percent(member) < scene.traits.retreat_percent) {
            offers.push((Purpose::Follow, member.at, 60));
        }
    }

    /// Bosses and rivals, for a team that is together and fit.
    fn offer_battles(&self, scene: &Scene, offers: &mut Offers) {
        let members = &scene.view.members;
        let playing = members.iter().filter(|it| !scene.is_person(it)).count();
        let is_fit = |it: &&Member| health_percent(it) >= 60 && scene.is_near(it.at, 14 * CELL);
        let fit = scene.living().filter(is_fit).count();
        let (might, minutes) = (self.might(scene), (scene.now.0 / 3600) as i32);
        let is_rushed =
            self.memory.stag_wounded_at.is_some_and(|at| scene.now - at < Ticks::seconds(30));
        for mark in &scene.view.landmarks {
            let value = match mark.place {
                Place::Lair(BossKind::Stag) if scene.view.stag_wakes_in > Ticks(0) => 0,
                Place::Lair(BossKind::Stag) if is_rushed && 2 * fit >= playing => 600,
                Place::Lair(_) if fit < playing => 0,
                Place::Lair(BossKind::Stag) => (might + 100 * minutes - 1200).min(500),
                Place::Lair(_) if might + 15 * minutes >= 230 => 130,
                _ => 0,
            };
            offers.extend((value > 0).then_some((Purpose::Boss, mark.at, value)));
        }
        for rival in self.tracks.rivals(scene.now, 8).filter(|_| fit >= playing) {
            let alive = &scene.view.standings[rival.seat.team.index()].alive;
            if alive.iter().filter(|&&alive| alive).count() < fit {
                offers.push((Purpose::Hunt, rival.at, 150));
            }
        }
    }
}
