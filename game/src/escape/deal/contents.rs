//! What the chests hold: the shuffled deck, its numbers, and the third guarantee.

use super::{Deal, Plan, Unfair};
use crate::escape::rules::prelude::*;
use dice::Dice;
use std::iter::repeat_n;

const MOST_ATTEMPTS: usize = 1_000;

/// The plan has no standing faults. `cells` are as many as the deck has cards, and include the placed chests.
pub fn fill(plan: &Plan, cells: &BTreeSet<Cell>, dice: &mut Dice) -> Result<Deal, Unfair> {
    let numbers = &plan.numbers;
    let cards = lay_cards(plan, cells, dice);
    for _ in 0..MOST_ATTEMPTS {
        let mut weapons = numbers.weapons.clone();
        dice.shuffle(&mut weapons);
        let rolled = |&(cell, card): &_| (cell, roll(card, numbers, &mut weapons, dice));
        let deal = cards.iter().map(rolled).collect();
        if keys_can_be_won(&deal, numbers) {
            return Ok(deal);
        }
    }
    Err(Unfair::KeysTooWellGuarded { health: numbers.tuning.entry_health() })
}

fn lay_cards(plan: &Plan, cells: &BTreeSet<Cell>, dice: &mut Dice) -> Vec<(Cell, Card)> {
    let pinned: Vec<_> =
        plan.chests.iter().filter_map(|(&cell, &pin)| Some((cell, pin?))).collect();
    let mut loose = Vec::new();
    for card in Card::iter() {
        let pins = pinned.iter().filter(|&&(_, pin)| pin == card).count();
        loose.extend(repeat_n(card, plan.deck.count(card) as usize - pins));
    }
    dice.shuffle(&mut loose);
    let unpinned =
        cells.iter().copied().filter(|cell| !matches!(plan.chests.get(cell), Some(Some(_))));
    pinned.into_iter().chain(unpinned.zip(loose)).collect()
}

fn roll(card: Card, numbers: &Numbers, weapons: &mut Vec<WeaponStats>, dice: &mut Dice) -> Content {
    match card {
        Card::Key => Content::Key,
        Card::Bomb => Content::Bomb,
        Card::Weapon => Content::Weapon(weapons.pop().expect("there are kinds enough")),
        Card::Potion => Content::Flask(dose(Effect::Potion, numbers, dice)),
        Card::Poison => Content::Flask(dose(Effect::Poison, numbers, dice)),
        Card::Tonic => Content::Flask(dose(Effect::Tonic, numbers, dice)),
        Card::Weakness => Content::Flask(dose(Effect::Weakness, numbers, dice)),
        Card::EnemyWithKey => enemy(Loot::Key, numbers, dice),
        Card::Enemy => {
            let drops_tonic = dice.chance(numbers.tonic_drop_percent);
            let effect = if drops_tonic { Effect::Tonic } else { Effect::Potion };
            enemy(Loot::Flask(dose(effect, numbers, dice)), numbers, dice)
        }
    }
}

fn dose(effect: Effect, numbers: &Numbers, dice: &mut Dice) -> Dose {
    let amount = match effect {
        Effect::Potion => dice.roll(numbers.potion_heals.range()),
        Effect::Poison => dice.roll(numbers.poison_hurts.range()),
        Effect::Tonic => numbers.tonic_amount,
        Effect::Weakness => numbers.weakness_amount,
    };
    Dose { effect, amount }
}

fn enemy(loot: Loot, numbers: &Numbers, dice: &mut Dice) -> Content {
    Content::Enemy(EnemyStats {
        health: dice.roll(numbers.enemy_health.range()),
        attack: dice.roll(numbers.enemy_attack.range()),
        picture: dice.roll(numbers.enemy_pictures.range()),
        loot,
    })
}

/// On every difficulty and in any order of fights.
fn keys_can_be_won(deal: &Deal, numbers: &Numbers) -> bool {
    let bonuses = deal.values().filter_map(|content| match content {
        Content::Weapon(weapon) => Some(weapon.bonus),
        _ => None,
    });
    let attack = numbers.tuning.base_attack.saturating_add(bonuses.max().unwrap_or(0)).max(1);
    let (mut wounds, mut tolls) = (0_u32, 0_u32);
    for content in deal.values() {
        if let Content::Enemy(stats @ EnemyStats { loot: Loot::Key, .. }) = content {
            match stats.health.div_ceil(attack) / numbers.tuning.blows_a_strike {
                0 => tolls = tolls.saturating_add(numbers.tuning.hard_toll),
                strikes => wounds = wounds.saturating_add(strikes.saturating_mul(stats.attack)),
            }
        }
    }
    // Tolls never kill, but they can leave too little health for a strike that follows.
    wounds == 0 || wounds.saturating_add(tolls) < numbers.tuning.entry_health()
}
