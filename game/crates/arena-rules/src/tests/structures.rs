use super::stage::*;
use Slot::*;

fn at_the_bonfire(experience: u32) -> Stage {
    let mut stage = Plan::new().start();
    stage.put(SUN, 27.4, 5.0).players[SUN].experience = experience;
    stage
}

fn at_the_smithy(coins: u32) -> Stage {
    let mut stage = Plan::new().start();
    stage.put(SUN, 6.9, 24.0).players[SUN].coins = coins;
    stage
}

#[test]
fn everyone_knows_the_bonfire_and_sees_who_is_inside_its_ring() {
    let mut stage = Plan::new().camp(CreatureKind::Golem, 22, 5, 0).start();
    let bonfire = Landmark { place: Place::Bonfire { ring: cells(3.5) }, at: at(24.0, 5.0) };
    assert!(stage.view_of(MOON).landmarks.contains(&bonfire));
    assert!(stage.seen(MOON, Who::Creature(0)).is_some());
    assert!(stage.put(SUN, 27.4, 5.0).seen(MOON, Who::Player(SUN)).is_some());
    assert!(stage.put(SUN, 27.6, 5.0).seen(MOON, Who::Player(SUN)).is_none());
}

#[test]
fn the_bonfire_trades_experience_for_a_gain_in_each_stat_that_outlasts_death() {
    let mut stage = at_the_bonfire(5 * 30 + 48);
    assert_eq!(stage.member(SUN).near, [Near::Bonfire]);
    for stat in Stat::ALL.into_iter().chain([Stat::Health]) {
        stage.order(SUN, Order::Train(stat)).unwrap();
    }
    assert_eq!((stage.member(SUN).health, stage.member(SUN).experience), (132, 0));
    let member = stage.fell(MOON, &[SUN]).run(10 * SECOND).member(SUN);
    assert_eq!((member.stats, member.trained), ([132, 109, 103, 107, 4], [2, 1, 1, 1, 1]));
}

#[test]
fn training_needs_the_ring_enough_experience_and_a_level_to_gain() {
    let train = Order::Train(Stat::Damage);
    assert_eq!(at_the_bonfire(29).order(SUN, train), Err(Refusal::TooLittleExperience));
    assert_eq!(at_the_bonfire(30).put(SUN, 27.6, 5.0).order(SUN, train), Err(Refusal::TooFar));
    let mut stage = at_the_bonfire(100_000);
    assert_eq!((0..).find(|_| stage.order(SUN, train) == Err(Refusal::AtItsBest)), Some(12));
}

#[test]
fn the_smithy_sells_every_kind_of_weapon_rarer_and_dearer_with_time() {
    let stock = [(0, 40), (120, 100), (400, 220), (720, 440)];
    for (rarity, (seconds, price)) in Rarity::ALL.into_iter().zip(stock) {
        let ware = |kind| Ware { gear: Gear::Weapon(Weapon { kind, rarity, level: 1 }), price };
        let near = at_the_smithy(0).skip_to(seconds).member(SUN).near;
        assert_eq!(near, [Near::Smithy(WeaponKind::ALL.map(ware).into())]);
    }
}

#[test]
fn buying_a_weapon_costs_its_price_and_drops_what_the_slot_held() {
    let (mut stage, bow) = (at_the_smithy(85), weapon(WeaponKind::Bow));
    for slot in [First, Third] {
        stage.order(SUN, Order::Buy(bow, slot)).unwrap();
    }
    assert_eq!(stage.order(SUN, Order::Buy(bow, Second)), Err(Refusal::TooFewCoins));
    assert_eq!(
        (stage.players[SUN].slots, stage.players[SUN].coins),
        ([Some(bow), None, Some(bow)], 5)
    );
    assert_eq!(stage.lying(), [LootKind::Gear(weapon(WeaponKind::Sword))]);
}

#[test]
fn the_smithy_sells_only_its_stock_and_only_to_those_at_it() {
    let buy = Order::Buy(weapon(WeaponKind::Bow), Second);
    assert_eq!(at_the_smithy(999).skip_to(120).order(SUN, buy), Err(Refusal::SoldOut));
    for order in [buy, Order::Upgrade(First)] {
        assert_eq!(at_the_smithy(999).put(SUN, 7.1, 24.0).order(SUN, order), Err(Refusal::TooFar));
    }
    assert_eq!(
        at_the_smithy(999).order(SUN, Order::Buy(item(ItemKind::Horn), Second)),
        Err(Refusal::TooFar)
    );
}

#[test]
fn the_smithy_upgrades_a_weapon_for_ever_more_coins_up_to_its_highest_level() {
    let mut stage = at_the_smithy(45 + 80 + 115 + 149);
    assert_eq!(stage.order(SUN, Order::Upgrade(Second)), Err(Refusal::NothingThere));
    let results = [(); 4].map(|()| stage.order(SUN, Order::Upgrade(First)));
    assert_eq!(results, [Ok(()), Ok(()), Ok(()), Err(Refusal::TooFewCoins)]);
    stage.players[SUN].coins += 1;
    stage.order(SUN, Order::Upgrade(First)).unwrap();
    assert_eq!(stage.order(SUN, Order::Upgrade(First)), Err(Refusal::AtItsBest));
    assert_eq!((stage.players[SUN].weapon().level, stage.players[SUN].coins), (5, 0));
}

#[test]
fn smithies_lairs_and_rival_starts_are_known_once_seen() {
    let mut stage = Plan::new().start();
    let bonfire = Place::Bonfire { ring: cells(3.5) };
    assert_eq!(stage.places(SUN), [Place::Start(Team::Sun), bonfire]);
    for (x, y) in [(11.0, 24.0), (24.0, 34.0), (38.0, 43.0), (4.0, 4.0)] {
        stage.put(SUN, x, y).run(1);
    }
    let starts = [Team::Sun, Team::Moon].map(Place::Start);
    assert_eq!(
        stage.places(SUN),
        [starts[0], starts[1], bonfire, Place::Smithy, Place::Lair(BossKind::Stag)]
    );
}

#[test]
fn the_smithy_raises_an_item_that_has_levels_and_no_other() {
    let mut stage = at_the_smithy(1000);
    let item = |kind, level| Some(Gear::Item(Item { kind, rarity: Rarity::Common, level }));
    stage.players[SUN].slots[1..]
        .copy_from_slice(&[item(ItemKind::Whetstone, 1), item(ItemKind::Lens, 1)]);
    let results =
        [Second, Second, Second, Slot::Third].map(|slot| stage.order(SUN, Order::Upgrade(slot)));
    assert_eq!(results, [Ok(()), Ok(()), Err(Refusal::AtItsBest), Err(Refusal::AtItsBest)]);
    assert_eq!(
        (stage.players[SUN].slots[1], stage.players[SUN].coins),
        (item(ItemKind::Whetstone, 3), 1000 - 45 - 80)
    );
}
