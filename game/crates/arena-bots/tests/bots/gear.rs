use crate::stage::*;
use arena_bots::Skill;
use arena_rules::{WeaponKind::*, *};

fn first_order(edit: impl FnMut(&mut View)) -> Option<Order> {
    Stage::new(Skill::Regular, Sword).orders(4, edit).first().copied()
}

#[test]
fn a_bot_takes_a_better_weapon_and_leaves_a_worse() {
    let order = |held, found| {
        first_order(|view| {
            hold(view, Slot::First, weapon(Sword, held));
            lay(view, weapon(Sword, found), spot(4, 2));
        })
    };
    assert_eq!(order(Rarity::Common, Rarity::Epic), Some(Order::Take(Slot::First)));
    assert_eq!(order(Rarity::Epic, Rarity::Common), None);
}

#[test]
fn a_bot_with_full_slots_gives_up_the_item_that_is_worth_least() {
    let order = first_order(|view| {
        hold(view, Slot::Second, item(ItemKind::Whetstone));
        hold(view, Slot::Third, item(ItemKind::Bell));
        lay(view, item(ItemKind::Gloves), spot(2, 0));
    });
    assert_eq!(order, Some(Order::Take(Slot::Third)));
}

#[test]
fn a_swordsman_takes_a_fang_and_leaves_a_quiver() {
    let order = |kind| first_order(|view| lay(view, item(kind), spot(2, 0)));
    assert_eq!(order(ItemKind::Fang), Some(Order::Take(Slot::Second)));
    assert_eq!(order(ItemKind::Quiver), None);
}

#[test]
fn a_bot_finds_and_opens_chests() {
    let settings = Settings { chests: Frequency::Often, ..terms(Sword, 1) };
    let mut opened = 0;
    Stage::on(field(), &settings, Skill::Regular).play(150, |view| {
        opened += view.events.iter().filter(|it| matches!(it, Event::ChestOpened { .. })).count();
    });
    assert!(opened >= 2, "{opened}");
}

#[test]
fn a_bot_with_experience_walks_to_the_bonfire_and_trains() {
    let orders =
        Stage::new(Skill::Regular, Sword).orders(8, |view| view.members[0].experience = 200);
    assert!(matches!(orders.first(), Some(Order::Train(_))), "{orders:?}");
}

fn at_the_smithy(coins: u32) -> Member {
    let mut map = field();
    map.smithies = vec![spot(-5, 0).cell()];
    let settings = Settings { starting_coins: coins, ..terms(Sword, 1) };
    let mut stage = Stage::on(map, &settings, Skill::Regular);
    stage.play(6, |_| {});
    stage.view.members.remove(0)
}

#[test]
fn a_bot_spends_its_coins_at_the_smithy() {
    let bot = at_the_smithy(200);
    assert!(bot.coins < 100);
    assert!(matches!(bot.slots[0].unwrap().gear, Gear::Weapon(weapon) if weapon.level > 1));
}

#[test]
fn a_bot_buys_a_weapon_when_that_gains_more_than_an_upgrade() {
    let gear = weapon(Hammer, Rarity::Legendary);
    let order = first_order(|view| {
        view.members[0].coins = 500;
        view.members[0].near.push(Near::Smithy(vec![Ware { gear, price: 400 }]));
    });
    assert!(matches!(order, Some(Order::Buy(bought, _)) if bought == gear), "{order:?}");
}

#[test]
fn a_bot_buys_the_best_that_it_can_afford_from_a_merchant_who_is_open() {
    let order = |shut| {
        first_order(|view| {
            let (place, at) = (Place::Merchant { shut, leaves_in: Ticks(6000) }, spot(0, 6));
            view.landmarks.push(Landmark { place, at });
            let bot = &mut view.members[0];
            bot.coins = 100;
            let wares = [(ItemKind::Bell, 10), (ItemKind::Gloves, 90), (ItemKind::Whetstone, 101)];
            if bot.at.is_within(at, 2 * CELL) {
                let ware = |(kind, price)| Ware { gear: item(kind), price };
                bot.near.push(Near::Merchant(wares.map(ware).to_vec()));
            }
        })
    };
    assert_eq!(order(false), Some(Order::Buy(item(ItemKind::Gloves), Slot::Second)));
    assert_eq!(order(true), None);
}
