//! Goals for loot, and for spending it.

use super::*;

impl Planner {
    pub(super) fn offer_loot(&self, scene: &Scene, offers: &mut Offers) {
        for loot in scene.view.loot.iter().filter(|loot| scene.is_near(loot.at, 14 * CELL)) {
            let distance = scene.me.at.distance(loot.at);
            let is_nearest = || !scene.teammates().any(|it| it.at.is_within(loot.at, distance - 1));
            let is_left = || self.tracks.seen_for(loot.id, scene.now) > Ticks::from_seconds(3);
            match loot.kind {
                LootKind::Coins(_) | LootKind::Experience(_) if is_nearest() || is_left() => {
                    offers.push((Purpose::Gather, loot.at, 120));
                }
                LootKind::Gear(gear) if self.may_have(scene, loot) => {
                    let gain = self.preferences.gain(scene.tuning, scene.me, gear);
                    let value = gain.map(|gain| 120 + 4 * gain.percent.min(24) as i32);
                    offers.extend(value.map(|value| (Purpose::Loot, loot.at, value)));
                }
                _ => {}
            }
        }
        for &at in self.memory.chests.iter().filter(|_| !scene.is_a_stand_in) {
            let mut in_sight = scene.view.loot.iter().filter(|loot| loot.at == at);
            if in_sight.all(|chest| self.may_have(scene, chest)) {
                offers.push((Purpose::Loot, at, 110));
            }
        }
    }

    pub(super) fn offer_shopping(&self, scene: &Scene, leads: bool, offers: &mut Offers) {
        let (tuning, me) = (scene.tuning, scene.me);
        // A shop is worth a step for one purchase, and a journey only for several.
        let value = |at: Point, purchases: u32, each: i32| {
            let enough = if scene.is_near(at, 8 * CELL) { 1 } else { scene.traits.savings };
            let lingering = if scene.is_near(at, 4 * CELL) { 120 } else { 0 };
            (purchases >= enough).then(|| lingering + each * purchases.min(8) as i32)
        };
        let training = self.preferences.next_training(tuning, me);
        let trainings = training.map_or(0, |(_, cost)| me.experience / cost.max(1));
        for mark in &scene.view.landmarks {
            let (purpose, value) = match mark.place {
                Place::Bonfire { .. } => {
                    // It shuns rivals at the bonfire, but not for ever.
                    let dares = trainings >= 7 || !self.is_watched(scene, mark.at);
                    (Purpose::Train, value(mark.at, trainings, 45).filter(|_| dares))
                }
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
        let weapon = self.preferences.best_weapon(scene.tuning, scene.me);
        let upgrade =
            weapon.and_then(|(_, weapon)| scene.tuning.upgrade_price(Gear::Weapon(weapon)));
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
}
