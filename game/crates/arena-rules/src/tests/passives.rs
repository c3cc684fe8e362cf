use super::stage::*;
use ItemKind::*;

#[test]
fn each_stat_item_raises_its_stat_while_carried_and_two_add_up() {
    let plain = [100, 100, 100, 100, 0];
    let charms = [(Heart, 25), (Whetstone, 14), (Boots, 9), (Gloves, 14), (Clover, 14)];
    for (stat, (kind, power)) in charms.into_iter().enumerate() {
        let mut stage = Stage::duel(9.0);
        let raised = |by| std::array::from_fn(|it| plain[it] + if it == stat { by } else { 0 });
        assert_eq!(stage.give(SUN, Slot::Second, item(kind)).member(SUN).stats, raised(power));
        assert_eq!(stage.give(SUN, Slot::Third, item(kind)).member(SUN).stats, raised(2 * power));
        assert_eq!(stage.order(SUN, Order::Use(Slot::Second)), Err(Refusal::NothingThere));
        for slot in [Slot::Second, Slot::Third] {
            stage.order(SUN, Order::Drop(slot)).unwrap();
        }
        assert_eq!(stage.member(SUN).stats, plain);
    }
}

#[test]
fn juggling_a_heart_heals_nothing() {
    let mut stage = Stage::duel(9.0);
    stage.give(SUN, Slot::Second, item(Heart)).run(20 * SECOND);
    assert_eq!(stage.member(SUN).health, 125);
    stage.order(SUN, Order::Drop(Slot::Second)).unwrap();
    assert_eq!(stage.member(SUN).health, 100);
    stage.hit(MOON, Who::Player(SUN), 50).order(SUN, Order::Take(Slot::Second)).unwrap();
    assert_eq!(stage.member(SUN).health, 50);
}

/// Sun has hit Moon once.
fn after_a_hit(with: WeaponKind, carrying: ItemKind) -> Stage {
    let mut stage = Stage::duel(1.0);
    stage.give(SUN, Slot::First, weapon(with)).give(SUN, Slot::Second, item(carrying));
    stage.attack(SUN).run(9);
    stage
}

#[test]
fn a_quiver_poisons_with_ranged_attacks_and_a_fang_with_melee_ones_for_a_while() {
    for kind in WeaponKind::ALL {
        let (fitting, other, dose) =
            if kind.is_ranged() { (Quiver, Fang, 4) } else { (Fang, Quiver, 5) };
        let mut stage = after_a_hit(kind, fitting);
        let hit = stage.lost(MOON);
        assert!(stage.seen(SUN, Who::Player(MOON)).unwrap().poisoned, "{kind:?}");
        assert_eq!(stage.run(SECOND).lost(MOON), hit + dose);
        assert_eq!(stage.run(5 * SECOND).lost(MOON), hit + 4 * dose);
        assert!(!stage.seen(SUN, Who::Player(MOON)).unwrap().poisoned);
        assert_eq!(after_a_hit(kind, other).run(5 * SECOND).lost(MOON), hit);
    }
}

#[test]
fn a_dropped_fang_poisons_no_more() {
    let mut stage = Stage::duel(1.0);
    stage.give(SUN, Slot::Second, item(Fang)).order(SUN, Order::Drop(Slot::Second)).unwrap();
    assert_eq!(stage.attack(SUN).run(5 * SECOND).lost(MOON), 14);
}

#[test]
fn poisons_do_not_add_up_and_a_weaker_one_does_not_replace_a_stronger() {
    let mut stage = Stage::duel(1.0);
    stage.give(SUN, Slot::Second, item(Fang)).give(
        SUN,
        Slot::Third,
        rare_item(Fang, Rarity::Epic, 1),
    );
    stage.put(SUN_MATE, 24.0, 24.0).give(SUN_MATE, Slot::Second, item(Fang));
    assert_eq!(stage.attack(SUN).attack(SUN_MATE).run(5 * SECOND).lost(MOON), 2 * 14 + 4 * 8);
}

#[test]
fn poison_s_hits_belong_to_whoever_applied_it_even_when_dead() {
    let mut stage = after_a_hit(WeaponKind::Sword, Fang);
    stage.hit(SUN_MATE, Who::Player(MOON), 80).fell(MOON, &[SUN]).run(2 * SECOND);
    let [seat, by] = [MOON, SUN].map(|it| stage.players[it].seat);
    assert!(stage.view_of(MOON).events.contains(&Event::Fell { seat, by: Killer::Player(by) }));
    let score = stage.players[SUN].score;
    assert_eq!((score.kills, score.damage, stage.players[SUN_MATE].score.kills), (1, 20, 0));
}
