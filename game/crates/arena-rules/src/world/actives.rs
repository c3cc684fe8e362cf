//! The start and the end of an active item's effect.

use super::{Who, World};
use crate::{
    Actives, CreatureKind, Event, Gear, Id, Item, ItemFacts, ItemKind, Refusal, Slot, Stride, Ticks,
};

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub item: Item,
    pub facts: ItemFacts,
    pub until: Ticks,
}

/// The creature that a mask shows. It has health of its own, as the player's would give it away.
#[derive(Clone, Copy, Debug)]
pub struct Guise {
    pub kind: CreatureKind,
    pub level: u8,
    pub health: u32,
    pub most_health: u32,
    /// Of the camp that it seems to belong to.
    depth: u8,
}

/// No creature dashes or walks through obstacles.
fn clash(one: ItemKind, other: ItemKind) -> bool {
    use ItemKind::*;
    matches!((one, other), (Mask, Spring | Lantern) | (Spring | Lantern, Mask))
}

impl World {
    pub(super) fn activate(
        &mut self,
        index: usize,
        item: Item,
        stride: Option<Stride>,
    ) -> Result<(), Refusal> {
        if self.now < self.players[index].ready_at[item.kind as usize] {
            return Err(Refusal::CoolingDown);
        }
        self.end_effects(index, |effect| clash(effect.item.kind, item.kind));
        let guise = (item.kind == ItemKind::Mask).then(|| self.guise_for(index));
        let (player, facts) = (&mut self.players[index], self.tuning.item(item));
        player.ready_at[item.kind as usize] = self.now + facts.cooldown;
        player.effects.push(Effect { item, facts, until: self.now + facts.lasts });
        if guise.is_some() {
            player.guise = guise;
            player.figure.striking_until = Ticks(0);
            player.figure.glide = None;
        }
        match item.kind {
            ItemKind::Spring => player.heading = stride.map_or(player.aim, |it| it.direction),
            ItemKind::Lantern => player.figure.glide = None,
            _ => {}
        }
        self.refit(index);
        self.show(Who::Player(index), Event::Activated { who: Id(0), item: item.kind });
        Ok(())
    }

    /// One of the nearest camp's creatures.
    fn guise_for(&self, index: usize) -> Guise {
        let at = self.players[index].figure.at;
        let camp = self.camps.iter().min_by_key(|camp| camp.at.distance_squared(at));
        let (kind, depth) = camp.map_or((CreatureKind::Boar, 0), |camp| (camp.kind, camp.depth));
        self.guise(kind, depth)
    }

    fn guise(&self, kind: CreatureKind, depth: u8) -> Guise {
        let level = self.tuning.creatures.level(depth, self.now);
        let health = self.tuning.creatures.health(kind, level);
        Guise { kind, level, health, most_health: health, depth }
    }

    pub(super) fn end_effects_if_due(&mut self, index: usize) {
        let now = self.now;
        self.end_effects(index, |effect| now >= effect.until);
        // An unhurt creature gains its level on time, and so must one that only seems to be.
        if let Some(guise) = self.players[index].guise.filter(|it| it.health == it.most_health) {
            self.players[index].guise = Some(self.guise(guise.kind, guise.depth));
        }
    }

    pub(super) fn end_effects(&mut self, index: usize, ends: impl Fn(&Effect) -> bool) {
        let effects = &mut self.players[index].effects;
        if effects.iter().any(&ends) {
            effects.retain(|effect| !ends(effect));
            self.refit(index);
        }
    }

    /// Brings all else into line with the player's slots, training and effects.
    pub(super) fn refit(&mut self, index: usize) {
        let player = &mut self.players[index];
        let slots = player.slots;
        player.effects.retain(|effect| slots.contains(&Some(Gear::Item(effect.item))));
        let had_lantern = player.actives.has(ItemKind::Lantern);
        player.actives =
            player.effects.iter().fold(Actives::default(), |all, it| all.with(it.item.kind));
        if had_lantern && !player.actives.has(ItemKind::Lantern) {
            player.figure.at = self.ground.footing(player.figure.at);
        }
        player.guise = player.guise.filter(|_| player.actives.has(ItemKind::Mask));
        player.figure.radius = match player.guise {
            Some(guise) => self.tuning.creatures.breed(guise.kind).radius,
            None => self.tuning.basics.player.radius,
        };
        if player.weapon_in(player.wielded).is_none() {
            player.wielded = Slot::First;
        }
        player.reckon_stats(&self.tuning);
    }
}
