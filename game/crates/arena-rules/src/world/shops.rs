//! Training at the bonfire, and buying at a smithy or the merchant.

use super::{World, orders::check_fit};
use crate::prelude::*;

impl World {
    /// Whether the settings have such a place by now.
    pub fn is_open(&self, place: Place) -> bool {
        match place {
            Place::Bonfire { .. } => {
                self.settings.bonfire && self.now >= self.settings.bonfire_opens
            }
            Place::Smithy => self.now >= self.settings.smithies_open,
            _ => true,
        }
    }

    pub fn is_in_ring(&self, at: Point) -> bool {
        let ring = self.tuning.structures.bonfire.ring;
        self.is_open(Place::Bonfire { ring })
            && at.is_within(self.ground.map.bonfire.center(), ring)
    }

    pub fn is_at_smithy(&self, index: usize) -> bool {
        let mut smithies = self.settings.smithies_on(&self.ground.map);
        self.is_open(Place::Smithy)
            && smithies.any(|smithy| self.is_at_shop(index, smithy.center()))
    }

    pub(super) fn is_at_shop(&self, index: usize, shop: Point) -> bool {
        let at = self.players[index].figure.at;
        at.is_within(shop, self.tuning.structures.shop_reach) && self.ground.is_clear(at, shop)
    }

    /// The same at every smithy, and it never runs out.
    pub fn smithy_wares(&self) -> [Ware; 6] {
        let times = self.tuning.structures.smithy.rarer_from.iter();
        let rarity = Rarity::ALL[times.filter(|&&from| self.now >= from).count()];
        WeaponKind::ALL.map(|kind| {
            let gear = Gear::Weapon(Weapon { kind, rarity, level: 1 });
            Ware { gear, price: self.tuning.price(gear) }
        })
    }

    pub(super) fn buy(&mut self, index: usize, gear: Gear, slot: Slot) -> Result<(), Refusal> {
        let find = |wares: &[Ware]| wares.iter().find(|ware| ware.gear == gear).copied();
        let ware = match gear {
            Gear::Weapon(_) if self.is_at_smithy(index) => find(&self.smithy_wares()),
            Gear::Weapon(_) => return Err(Refusal::TooFar),
            Gear::Item(_) => match self.merchant_near(index) {
                None => return Err(Refusal::TooFar),
                Some(visit) if visit.is_shut(self.now) => return Err(Refusal::Shut),
                Some(visit) => find(&visit.wares),
            },
        };
        let ware = ware.ok_or(Refusal::SoldOut)?;
        check_fit(Some(gear), slot)?;
        pay(&mut self.players[index].coins, ware.price, Refusal::TooFewCoins)?;
        if let Some(visit) = &mut self.merchant.visit {
            visit.wares.retain(|other| *other != ware);
        }
        self.fill(index, slot, Some(gear));
        self.tell_team(index, |seat| Event::Bought { seat, gear });
        Ok(())
    }

    pub(super) fn upgrade(&mut self, index: usize, slot: Slot) -> Result<(), Refusal> {
        if !self.is_at_smithy(index) {
            return Err(Refusal::TooFar);
        }
        let player = &mut self.players[index];
        let gear = player.slots[slot as usize].ok_or(Refusal::NothingThere)?;
        let price = self.tuning.upgrade_price(gear).ok_or(Refusal::AtItsBest)?;
        pay(&mut player.coins, price, Refusal::TooFewCoins)?;
        player.slots[slot as usize] = Some(gear.raised());
        self.refit(index);
        self.tell_team(index, |seat| Event::Upgraded { seat });
        Ok(())
    }

    pub(super) fn train(&mut self, index: usize, stat: Stat) -> Result<(), Refusal> {
        if !self.is_in_ring(self.players[index].figure.at) {
            return Err(Refusal::TooFar);
        }
        let player = &mut self.players[index];
        let level = &mut player.trained[stat as usize];
        let training = self.tuning.training(stat, *level).ok_or(Refusal::AtItsBest)?;
        pay(&mut player.experience, training.cost, Refusal::TooLittleExperience)?;
        *level += 1;
        if stat == Stat::Health {
            player.figure.health += training.gain;
        }
        self.refit(index);
        self.tell_team(index, |seat| Event::Trained { seat, stat });
        Ok(())
    }
}

fn pay(purse: &mut u32, price: u32, too_little: Refusal) -> Result<(), Refusal> {
    *purse = purse.checked_sub(price).ok_or(too_little)?;
    Ok(())
}
