//! What a kill drops, and how good random gear is.

use super::World;
use crate::prelude::*;

impl World {
    pub(super) fn drop_creature_loot(&mut self, index: usize) {
        let (tuning, creature) = (&self.tuning, &mut self.creatures[index]);
        let (breed, drops) = (tuning.creatures.breed(creature.kind), &tuning.loot.drops);
        let (level, dice) = (creature.level, &mut creature.loot_dice);
        let mut loot = treasure(breed.coins, breed.experience, level, tuning, dice);
        let weights = rarity_weights(tuning, level);
        let is_lucky = |chance: u32, frequency, dice: &mut Dice| {
            let in_ten_thousand = tuning.loot.at_frequency(chance * breed.gear_percent, frequency);
            dice.roll(1..=10_000) <= in_ten_thousand
        };
        if is_lucky(drops.weapon_chance, self.settings.weapons, dice) {
            loot.push(weapon(&weights, tuning, dice));
        }
        if is_lucky(drops.item_chance, self.settings.items, dice) {
            loot.push(item(&weights, tuning, dice));
        }
        self.scatter(self.creatures[index].figure.at, &loot);
    }

    /// Sure to hold a weapon and an item, unless the lobby wants none.
    pub(super) fn drop_boss_loot(&mut self, index: usize) {
        let (tuning, dice) = (&self.tuning, &mut self.bosses[index].dice);
        let reward = &tuning.bosses.reward;
        let mut loot = treasure(reward.coins, reward.experience, 1, tuning, dice);
        if self.settings.weapons != Frequency::Never {
            loot.push(weapon(&reward.rarity_weights, tuning, dice));
        }
        if self.settings.items != Frequency::Never {
            loot.push(item(&reward.rarity_weights, tuning, dice));
        }
        self.scatter(self.bosses[index].figure.at, &loot);
    }
}

/// Each is a base, times a random multiplier, times one for the level.
fn treasure(
    coins: u32,
    experience: u32,
    level: u8,
    tuning: &Tuning,
    dice: &mut Dice,
) -> Vec<LootKind> {
    let drops = &tuning.loot.drops;
    let mut amount = |base| {
        let luck = dice.roll(drops.least_luck_percent..=drops.most_luck_percent);
        percent(base, at_level(luck, drops.level_percent, level))
    };
    vec![LootKind::Coins(amount(coins)), LootKind::Experience(amount(experience))]
}

pub fn rarity_weights(tuning: &Tuning, level: u8) -> Vec<u32> {
    let quality = &tuning.loot.quality;
    let level = u32::from(level).min(quality.late_level);
    let pairs = quality.early_weights.iter().zip(&quality.late_weights);
    pairs.map(|(early, late)| early * (quality.late_level - level) + late * (level - 1)).collect()
}

pub fn weapon(weights: &[u32], tuning: &Tuning, dice: &mut Dice) -> LootKind {
    let kind = WeaponKind::ALL[dice.index(WeaponKind::ALL.len())];
    let (rarity, level) = (rarity(weights, dice), level(tuning.weapons.most_level, tuning, dice));
    LootKind::Gear(Gear::Weapon(Weapon { kind, rarity, level }))
}

pub fn item(weights: &[u32], tuning: &Tuning, dice: &mut Dice) -> LootKind {
    let kinds = tuning.item_kinds();
    let kind = kinds[dice.index(kinds.len())];
    LootKind::Gear(Gear::Item(item_of(kind, weights, tuning, dice)))
}

pub fn item_of(kind: ItemKind, weights: &[u32], tuning: &Tuning, dice: &mut Dice) -> Item {
    let most_level = if tuning.has_levels(kind) { tuning.items.most_level } else { 1 };
    Item { kind, rarity: rarity(weights, dice), level: level(most_level, tuning, dice) }
}

/// Common if all the weights are 0.
fn rarity(weights: &[u32], dice: &mut Dice) -> Rarity {
    let mut roll = dice.roll(1..=weights.iter().sum::<u32>().max(1));
    let picked = weights.iter().position(|&weight| {
        roll = roll.saturating_sub(weight);
        roll == 0
    });
    Rarity::ALL[picked.unwrap_or(0)]
}

fn level(most: u32, tuning: &Tuning, dice: &mut Dice) -> u8 {
    1 + (1..most).take_while(|_| dice.chance(tuning.loot.quality.next_level_chance)).count() as u8
}
