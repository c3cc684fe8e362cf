//! Picking up, opening, buying and training: what a bot does with whatever is within reach.

use super::*;

/// How long a person has to take a drop or a chest before a bot does.
const FIRST_PICK: Ticks = Ticks::from_seconds(8);
/// The gain, in percent, below which a bot keeps its coins.
const WORTH_BUYING: u32 = 5;

impl Planner {
    pub fn order(&self, scene: &Scene) -> Option<Order> {
        let (tuning, me) = (scene.tuning, scene.me);
        let (best, _) =
            self.preferences.best_weapon(tuning, me).filter(|_| !scene.is_a_stand_in)?;
        if best != Slot::First {
            // That frees the other slots for items.
            return Some(Order::Swap(Slot::First, best));
        }
        let may_have = |kind| {
            let mut alike = scene.view.loot.iter().filter(|loot| loot.kind == kind);
            alike.any(|loot| scene.is_near(loot.at, 3 * CELL) && self.may_have(scene, loot))
        };
        me.near.iter().find_map(|near| match near {
            &Near::Gear(gear) => {
                let gain = self.preferences.gain(tuning, me, gear)?;
                may_have(LootKind::Gear(gear)).then_some(Order::Take(gain.slot))
            }
            Near::Chest => may_have(LootKind::Chest).then_some(Order::Open),
            Near::Bonfire => {
                let (stat, cost) = self.preferences.next_training(tuning, me)?;
                (cost <= me.experience).then_some(Order::Train(stat))
            }
            Near::Smithy(wares) => self.smithy_deal(scene, wares),
            Near::Merchant(wares) => {
                let is_shut = |place| matches!(place, Place::Merchant { shut: true, .. });
                let is_open = scene.landmarks(is_shut).next().is_none();
                let (_, order) = self.deals(scene, wares).max_by_key(|&(gain, _)| gain)?;
                is_open.then_some(order)
            }
        })
    }

    /// The best that it can afford: a new weapon, or a level for the one that it has. Once that is at its
    /// best, a level for an item.
    pub fn smithy_deal(&self, scene: &Scene, wares: &[Ware]) -> Option<Order> {
        let (tuning, me) = (scene.tuning, scene.me);
        let (slot, weapon) = self.preferences.best_weapon(tuning, me)?;
        let (weapon, can_pay) =
            (Gear::Weapon(weapon), |price: Option<u32>| price.is_some_and(|it| it <= me.coins));
        let upgrade = can_pay(tuning.upgrade_price(weapon)).then(|| {
            let raised = weapon.raised();
            (self.preferences.gain_in(tuning, me, raised, slot).percent, Order::Upgrade(slot))
        });
        let deals = self.deals(scene, wares).chain(upgrade);
        let item = scene.items().find(|(.., held)| {
            tuning.upgrade_price(weapon).is_none() && can_pay(tuning.upgrade_price(held.gear))
        });
        deals
            .max_by_key(|&(gain, _)| gain)
            .map(|(_, order)| order)
            .or(item.map(|(slot, ..)| Order::Upgrade(slot)))
    }

    /// Each ware that it can afford and wants, with its gain.
    pub fn deals(&self, scene: &Scene, wares: &[Ware]) -> impl Iterator<Item = (u32, Order)> {
        wares.iter().filter(|ware| ware.price <= scene.me.coins).filter_map(|ware| {
            let gain = self.preferences.gain(scene.tuning, scene.me, ware.gear)?;
            (gain.percent >= WORTH_BUYING)
                .then_some((gain.percent, Order::Buy(ware.gear, gain.slot)))
        })
    }

    /// Whether a person on the team has had the chance to take it first. A stand-in takes nothing.
    pub fn may_have(&self, scene: &Scene, loot: &Loot) -> bool {
        let mut people = scene.teammates().filter(|member| scene.is_person(member));
        !scene.is_a_stand_in
            && (self.tracks.seen_for(loot.id, scene.now) >= FIRST_PICK
                || !people.any(|person| person.at.is_within(loot.at, 10 * CELL)))
    }
}
