//! The start and the end of an active item's effect.

use super::{Figure, Who, World};
use crate::prelude::*;

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub item: Item,
    pub until: Ticks,
}

/// The creature that a mask shows.
#[derive(Clone, Debug)]
pub struct Disguise {
    pub kind: CreatureKind,
    pub level: u8,
    /// It is hurt and heals as the creature would, as the player's health would give it away.
    pub double: Figure,
    /// The one that it seems to belong to.
    camp: usize,
}

/// No creature dashes or walks through obstacles.
fn clash(one: ItemKind, other: ItemKind) -> bool {
    use ItemKind::*;
    matches!((one, other), (Mask, Spring | Lantern) | (Spring | Lantern, Mask))
}

impl World {
    pub(super) fn activate(&mut self, index: usize, item: Item, way: Angle) -> Result<(), Refusal> {
        if self.now < self.players[index].ready_at[item.kind as usize] {
            return Err(Refusal::CoolingDown);
        }
        self.end_effects(index, |effect| clash(effect.item.kind, item.kind));
        let disguise = (item.kind == ItemKind::Mask).then(|| self.disguise_for(index));
        let (player, facts) = (&mut self.players[index], self.tuning.item(item));
        player.ready_at[item.kind as usize] = self.now + facts.cooldown;
        player.effects.push(Effect { item, until: self.now + facts.lasts });
        if disguise.is_some() {
            player.disguise = disguise;
            player.figure.striking_until = Ticks(0);
            player.figure.glide = None;
        }
        match item.kind {
            ItemKind::Spring => player.heading = way,
            ItemKind::Lantern => player.figure.glide = None,
            _ => {}
        }
        self.refit(index);
        self.show(Who::Player(index), Event::Activated { who: Id(0), item: item.kind });
        Ok(())
    }

    /// One of the nearest camp's creatures, or a boar if the map has no camps.
    fn disguise_for(&self, index: usize) -> Disguise {
        let at = self.players[index].figure.at;
        let camp =
            (0..self.camps.len()).min_by_key(|&camp| self.camps[camp].at.distance_squared(at));
        self.disguise(index, camp.unwrap_or(0))
    }

    fn disguise(&self, index: usize, camp: usize) -> Disguise {
        let (kind, depth) =
            self.camps.get(camp).map_or((CreatureKind::Boar, 0), |camp| (camp.kind, camp.depth));
        let (creatures, figure) = (&self.tuning.creatures, &self.players[index].figure);
        let level = creatures.level(depth, self.now);
        let (radius, health) = (creatures.breed(kind).radius, creatures.health(kind, level));
        let double = Figure::new(figure.serial, figure.at, radius, health);
        Disguise { kind, level, double, camp }
    }

    /// It gains its levels and heals just when a calm creature of its camp would.
    pub(super) fn keep_up_disguise(&mut self, index: usize) {
        let player = &self.players[index];
        let Some(disguise) = &player.disguise else { return };
        let is_at_rest = disguise.double.is_whole() && player.figure.poison.is_none();
        if is_at_rest && self.is_review_due(disguise.camp) {
            self.players[index].disguise = Some(self.disguise(index, disguise.camp));
        } else if let Some(disguise) = &mut self.players[index].disguise {
            let camps = &self.tuning.creatures.camps;
            disguise.double.heal(camps.heal_percent_per_second, camps.heal_after, self.now);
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
    pub fn refit(&mut self, index: usize) {
        let player = &mut self.players[index];
        let slots = player.slots;
        player.effects.retain(|effect| slots.contains(&Some(Gear::Item(effect.item))));
        let had_lantern = player.actives.has(ItemKind::Lantern);
        player.actives =
            player.effects.iter().fold(Actives::default(), |all, it| all.with(it.item.kind));
        if had_lantern && !player.actives.has(ItemKind::Lantern) {
            player.figure.at = self.ground.footing(player.figure.at);
        }
        player.disguise.take_if(|_| !player.actives.has(ItemKind::Mask));
        player.figure.radius = match &player.disguise {
            Some(disguise) => disguise.double.radius,
            None => self.tuning.basics.player.radius,
        };
        if player.weapon_in(player.wielded).is_none() {
            player.wielded = Slot::First;
        }
        player.update_stats(&self.tuning);
    }
}
