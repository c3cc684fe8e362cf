//! Chests appear through the match, and are opened.

use super::{News, World, loot::Loot, rewards};
use crate::prelude::*;

impl World {
    /// Old chests make way for new ones. If new ones waited for room instead, seeing one appear
    /// would tell that a rival had opened another.
    pub(super) fn place_chests(&mut self) {
        let (tuning, rules) = (&self.tuning, &self.tuning.loot.chests);
        let rate = tuning.loot.at_frequency(100, self.settings.chests);
        let Some(every) = (rules.every.0 * 100).checked_div(rate) else { return };
        if self.now < self.last_chest_at + Ticks(every) {
            return;
        }
        self.last_chest_at = self.now;
        let dice = &mut self.chest_dice;
        let at = self.ground.random_clearing(dice);
        let weights = rewards::rarity_weights(tuning, tuning.creatures.level(100, self.now));
        let mut holds =
            vec![rewards::weapon(&weights, tuning, dice), rewards::item(&weights, tuning, dice)];
        if !dice.chance(rules.both_chance) {
            holds.remove(dice.index(2));
        }
        holds.push(LootKind::Coins(rules.coins));
        let ends_at = self.now + Ticks(every * rules.most);
        let chest = Loot::new(self.last_serial.next(), LootKind::Chest, at, ends_at);
        self.loot.push(Loot { holds, ..chest });
    }

    pub fn chest_near(&self, index: usize) -> Option<usize> {
        self.loot_near(index, |kind| kind == LootKind::Chest)
    }

    pub(super) fn open_chest(&mut self, index: usize) -> Result<(), Refusal> {
        let chest = self.chest_near(index).ok_or(Refusal::TooFar)?;
        let Loot { at, holds, .. } = self.loot.remove(chest);
        self.scatter(at, &holds);
        self.news.push(News::Place(at, Event::ChestOpened { at }));
        Ok(())
    }
}
