//! The guarantees are checked here by code that shares nothing with the dealer's.

use super::stage::{
    ATTACK, INTERACT, LEFT, OPEN_ROOM, RIGHT, Stage, Status, enemy, level_file, runtime, scene,
    weapon,
};
use crate::{
    engine::script::*,
    escape::{
        deal::{Deal, Exit, Plan, deal},
        level::campaign::Campaign,
        rules::prelude::*,
        tests::stage::loaded,
    },
};
use proptest::{
    prelude::*,
    test_runner::{RngSeed, TestRunner},
};
use std::{collections::BTreeSet, sync::Arc};
use strum::IntoEnumIterator;

const WAYS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

fn shipped_plans() -> Vec<Plan> {
    loaded(Campaign::load(&runtime().assets, None))
        .level_files
        .into_iter()
        .map(|level_file| level_file.plan)
        .collect()
}

fn deals(plan: &Plan, seeds: u32) -> impl Iterator<Item = Deal> {
    (0..seeds).map(|seed| deal(plan, &Seed::new(&seed.to_string())).unwrap())
}

fn foes(deal: &Deal) -> impl Iterator<Item = EnemyStats> {
    deal.values()
        .filter_map(|content| if let Content::Enemy(stats) = content { Some(*stats) } else { None })
}

fn bonuses(deal: &Deal) -> impl Iterator<Item = u32> {
    deal.values().filter_map(|content| {
        if let Content::Weapon(arms) = content { Some(arms.bonus) } else { None }
    })
}

fn card_of(content: Content) -> Card {
    match content {
        Content::Key => Card::Key,
        Content::Bomb => Card::Bomb,
        Content::Weapon(_) => Card::Weapon,
        Content::Enemy(EnemyStats { loot: Loot::Key, .. }) => Card::EnemyWithKey,
        Content::Enemy(_) => Card::Enemy,
        Content::Flask(dose) => match dose.effect {
            Effect::Potion => Card::Potion,
            Effect::Poison => Card::Poison,
            Effect::Tonic => Card::Tonic,
            Effect::Weakness => Card::Weakness,
        },
    }
}

fn assert_fair(plan: &Plan, deal: &Deal) {
    let beside =
        |cell: Cell, (x, y): (i32, i32), far: i32| Cell::new(cell.x + x * far, cell.y + y * far);
    let free = |cell: Cell| {
        plan.board.is_floor(cell) && cell != plan.doors[0].cell && !deal.contains_key(&cell)
    };
    let (mut reached, mut frontier) = (BTreeSet::new(), vec![plan.hero]);
    while let Some(cell) = frontier.pop() {
        if free(cell) && reached.insert(cell) {
            frontier.extend(WAYS.map(|way| beside(cell, way, 1)));
        }
    }
    for &goal in deal.keys().chain([&plan.doors[0].cell]) {
        assert!(
            WAYS.iter().any(|&way| reached.contains(&beside(goal, way, 1))),
            "{goal} is out of reach"
        );
    }
    for &chest in deal.keys() {
        assert!(plan.board.is_floor(chest) && chest != plan.doors[0].cell);
        let near = deal
            .keys()
            .filter(|other| (other.x - chest.x).abs() < 2 && (other.y - chest.y).abs() < 2);
        assert_eq!(near.count(), 1, "{chest} touches another chest");
        for way in WAYS {
            assert!(
                !free(beside(chest, way, 1)) || free(beside(chest, way, 2)),
                "no step back from {chest}"
            );
        }
    }
    let (mut health, attack) = (5, 1 + bonuses(deal).max().unwrap_or(0));
    for stats in foes(deal).filter(|stats| stats.loot == Loot::Key) {
        let blows = (1..).take_while(|blow| (blow - 1) * attack < stats.health);
        health -= blows.filter(|blow| blow % 3 == 0).count() as i32 * stats.attack as i32;
    }
    assert!(health > 0, "the keys' holders are too strong");
    for card in Card::iter() {
        assert_eq!(
            deal.values().filter(|&&content| card_of(content) == card).count() as u32,
            plan.deck.count(card)
        );
    }
    for (cell, pin) in &plan.chests {
        assert!(pin.is_none_or(|pin| pin == card_of(deal[cell])) && deal.contains_key(cell));
    }
    assert_eq!(bonuses(deal).collect::<BTreeSet<_>>().len() as u32, plan.deck.weapons);
}

/// `FAIR_SEEDS=10000` makes this the full check.
#[test]
fn every_deal_of_every_shipped_level_is_fair() {
    let seeds = std::env::var("FAIR_SEEDS").map_or(300, |seeds| seeds.parse().unwrap());
    for plan in shipped_plans() {
        deals(&plan, seeds).for_each(|deal| assert_fair(&plan, &deal));
    }
}

#[test]
fn on_any_board_a_deal_is_fair_or_refused() {
    let base = shipped_plans().remove(0);
    let dealt = std::cell::Cell::new(0);
    let floors = prop::collection::vec(prop::bool::weighted(0.85), 81);
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        ..Default::default()
    });
    let check = |(floor, keys, holders, seed): (Vec<bool>, u32, u32, String)| {
        let plan = Plan {
            board: Arc::new(Board::from_fn(9, 9, |cell| {
                cell == Cell::new(0, 0) || floor[(cell.y * 9 + cell.x) as usize]
            })),
            hero: Cell::new(0, 0),
            doors: vec![Exit { cell: Cell::new(6, 6), keys_needed: 3 }],
            chests: Default::default(),
            deck: Deck { keys, enemies_with_key: holders, weapons: 1, ..Deck::default() },
            ..base.clone()
        };
        if let Ok(deal) = deal(&plan, &Seed::new(&seed)) {
            assert_fair(&plan, &deal);
            dealt.set(dealt.get() + 1);
        }
        Ok(())
    };
    runner.run(&(floors, 0..8u32, 0..4u32, ".{0,8}"), check).unwrap();
    assert!(dealt.get() > 75, "only {} boards were dealt", dealt.get());
}

#[test]
fn numbers_cover_their_ranges_with_both_ends_and_go_no_further() {
    let expected = [(4..=12, 2..=3, 0..=2), (6..=15, 2..=5, 3..=5), (8..=22, 2..=6, 6..=8)];
    for (plan, (health, bonus, picture)) in shipped_plans().iter().zip(expected) {
        let deals: Vec<_> = deals(plan, 100).collect();
        let seen = |of: fn(EnemyStats) -> u32| {
            deals.iter().flat_map(foes).map(of).collect::<BTreeSet<_>>()
        };
        assert_eq!(seen(|stats| stats.health), health.collect());
        assert_eq!(seen(|stats| stats.attack), (1..=4).collect());
        assert_eq!(seen(|stats| stats.picture), picture.collect());
        assert_eq!(deals.iter().flat_map(bonuses).collect::<BTreeSet<_>>(), bonus.collect());

        let doses = |contents: Vec<Content>| -> BTreeSet<_> {
            let dose = |content| {
                if let Content::Flask(dose) = content {
                    Some(format!("{} {}", dose.effect, dose.amount))
                } else {
                    None
                }
            };
            contents.into_iter().filter_map(dose).collect()
        };
        let dropped = doses(deals.iter().flat_map(foes).map(|stats| stats.loot.into()).collect());
        assert!(dropped.iter().eq(["potion 2", "potion 3", "potion 4", "potion 5", "tonic 1"]));
        let found = doses(deals.iter().flat_map(|deal| deal.values().copied()).collect());
        assert!(found.iter().take(4).eq(["poison 2", "poison 3", "poison 4", "poison 5"]));
        assert!(found.iter().skip(4).take(5).eq(&dropped));
    }
}

#[test]
fn a_placed_chest_with_no_pin_can_hold_anything_in_the_deck() {
    let plan = shipped_plans().remove(2);
    let (&cell, _) = plan.chests.iter().find(|(_, pin)| pin.is_none()).unwrap();
    let held: Vec<_> = deals(&plan, 200).map(|deal| card_of(deal[&cell])).collect();
    assert!(Card::iter().all(|card| held.contains(&card) == (plan.deck.count(card) > 0)));
}

#[test]
fn a_deal_depends_only_on_the_seed_and_the_level() {
    let runtime = runtime();
    let alone = loaded(Campaign::load(
        &runtime.assets,
        Some(&runtime.assets.data.resolve("data/levels/level3.rgs")),
    ));
    let dealt = |plan: &Plan, seed| deal(plan, &Seed::new(seed)).unwrap();
    let in_a_run = &shipped_plans()[2];
    assert_eq!(dealt(&alone.level_files[0].plan, " Same "), dealt(in_a_run, "sAME"));
    assert_ne!(dealt(in_a_run, "same"), dealt(in_a_run, "other"));
}

#[test]
fn the_toughest_holder_that_the_dealer_allows_can_be_beaten_in_the_real_scripts() {
    let level_file = level_file(scene(&runtime(), OPEN_ROOM));
    let mut plan = Plan {
        deck: Deck { enemies_with_key: 1, weapons: 1, ..Deck::default() },
        ..level_file.plan
    };
    plan.numbers.weapons.truncate(1);
    plan.numbers.enemy_attack = Span::new(4, 4);
    let mut allows = |health| {
        plan.numbers.enemy_health = Span::new(health, health);
        deal(&plan, &Seed::new("any")).is_ok()
    };
    let survives = |health| {
        let mut stage = Stage::new(&["#D#", "C@C"], &[weapon(Model::Dagger, 2), enemy(health, 4)]);
        stage.hero_mut().health = 5;
        stage.act(&[&[LEFT, INTERACT, INTERACT, RIGHT, INTERACT][..], &[ATTACK; 8]].concat());
        stage.status() == Status::Playing
    };
    assert_eq!([allows(15), survives(15), allows(16), survives(16)], [true, true, false, false]);
}
