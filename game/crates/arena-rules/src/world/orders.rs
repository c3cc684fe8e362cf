//! Orders, and those of them that move gear between the slots and the ground.

use super::World;
use crate::prelude::*;

impl World {
    /// A refused order changes nothing. `way` is where a dash would go.
    pub(super) fn obey(&mut self, index: usize, order: Order, way: Angle) -> Result<(), Refusal> {
        if !self.players[index].is_standing() {
            return Err(Refusal::Unable);
        }
        match order {
            Order::Use(slot) => match self.players[index].slots[slot as usize] {
                Some(Gear::Weapon(_)) => {
                    self.players[index].wielded = slot;
                    Ok(())
                }
                Some(Gear::Item(item)) if item.kind.is_active() => self.activate(index, item, way),
                _ => Err(Refusal::NothingThere),
            },
            Order::Take(slot) => self.take(index, slot),
            Order::Drop(slot) => self.drop_slot(index, slot),
            Order::Swap(one, other) => self.swap(index, one, other),
            Order::Open => self.open_chest(index),
            Order::Buy(gear, slot) => self.buy(index, gear, slot),
            Order::Upgrade(slot) => self.upgrade(index, slot),
            Order::Train(stat) => self.train(index, stat),
        }
    }

    fn take(&mut self, index: usize, slot: Slot) -> Result<(), Refusal> {
        let (lying, gear) = self.gear_near(index).ok_or(Refusal::TooFar)?;
        check_fit(Some(gear), slot)?;
        self.loot.remove(lying);
        self.fill(index, slot, Some(gear));
        self.tell_team(index, |seat| Event::Took { seat, gear });
        Ok(())
    }

    fn drop_slot(&mut self, index: usize, slot: Slot) -> Result<(), Refusal> {
        self.players[index].slots[slot as usize].ok_or(Refusal::NothingThere)?;
        check_fit(None, slot)?;
        self.fill(index, slot, None);
        Ok(())
    }

    /// The weapon in hand stays in hand.
    fn swap(&mut self, index: usize, one: Slot, other: Slot) -> Result<(), Refusal> {
        let player = &mut self.players[index];
        let [in_one, in_other] = [one, other].map(|slot| player.slots[slot as usize]);
        in_one.or(in_other).ok_or(Refusal::NothingThere)?;
        check_fit(in_one, other).and(check_fit(in_other, one))?;
        player.slots.swap(one as usize, other as usize);
        player.wielded = match player.wielded {
            slot if slot == one => other,
            slot if slot == other => one,
            slot => slot,
        };
        Ok(())
    }

    /// Drops what the slot held.
    pub(super) fn fill(&mut self, index: usize, slot: Slot, gear: Option<Gear>) {
        let held = std::mem::replace(&mut self.players[index].slots[slot as usize], gear);
        self.refit(index);
        if let Some(gear) = held {
            self.lay(self.players[index].figure.at, LootKind::Gear(gear));
            self.tell_team(index, |seat| Event::Dropped { seat, gear });
        }
    }
}

pub(super) fn check_fit(gear: Option<Gear>, slot: Slot) -> Result<(), Refusal> {
    let fits = slot != Slot::First || matches!(gear, Some(Gear::Weapon(_)));
    if fits { Ok(()) } else { Err(Refusal::NeedsWeapon) }
}
