use super::stage::*;
use Slot::*;

const SWORD: WeaponKind = WeaponKind::Sword;

fn slots(stage: &mut Stage) -> [Option<Gear>; 3] {
    stage.member(SUN).slots.map(|held| held.map(|held| held.gear))
}

#[test]
fn taking_gear_picks_the_nearest_and_drops_what_the_slot_held() {
    let (mut stage, bow) = (Stage::duel(9.0), weapon(WeaponKind::Bow));
    stage.lay(at(25.0, 24.0), LootKind::Gear(item(ItemKind::Horn)));
    stage.lay(at(24.0, 24.5), LootKind::Gear(bow));
    assert_eq!(stage.member(SUN).near, [Near::Gear(bow)]);
    stage.inputs[SUN].order = Some(Order::Take(First));
    let seat = stage.players[SUN].seat;
    let told = [Event::Took { seat, gear: bow }, Event::Dropped { seat, gear: weapon(SWORD) }];
    assert_eq!(stage.run(1).view_of(SUN).events, told);
    assert_eq!(slots(&mut stage), [Some(bow), None, None]);
    assert_eq!(stage.lying(), [item(ItemKind::Horn), weapon(SWORD)].map(LootKind::Gear));
}

#[test]
fn gear_out_of_reach_or_round_a_corner_cannot_be_taken() {
    let mut stage = Plan::new().wall((25, 24), (25, 24)).start();
    stage.put(SUN, 24.15, 24.2).lay(at(22.5, 24.0), LootKind::Gear(weapon(SWORD)));
    stage.lay(at(25.0, 24.85), LootKind::Gear(weapon(SWORD)));
    assert_eq!(stage.order(SUN, Order::Take(Second)), Err(Refusal::TooFar));
}

#[test]
fn the_first_slot_always_holds_a_weapon() {
    let (mut stage, horn) = (Stage::duel(9.0), item(ItemKind::Horn));
    stage.give(SUN, Second, horn).lay(at(24.0, 24.0), LootKind::Gear(horn));
    let orders = [
        Order::Drop(First),
        Order::Take(First),
        Order::Swap(First, Second),
        Order::Swap(Third, First),
    ];
    for order in orders {
        assert_eq!(stage.order(SUN, order), Err(Refusal::NeedsWeapon));
    }
    assert_eq!(slots(&mut stage), [Some(weapon(SWORD)), Some(horn), None]);
}

#[test]
fn an_empty_slot_cannot_be_used_dropped_or_swapped_with_another() {
    for order in [Order::Use(Third), Order::Drop(Third), Order::Swap(Second, Third)] {
        assert_eq!(Stage::duel(9.0).order(SUN, order), Err(Refusal::NothingThere));
    }
}

#[test]
fn a_second_weapon_can_be_wielded_stays_in_hand_when_swapped_and_can_be_dropped() {
    let mut stage = Stage::duel(2.5);
    stage.give(SUN, Second, weapon(WeaponKind::Spear)).order(SUN, Order::Use(Second)).unwrap();
    stage.order(SUN, Order::Swap(Second, Third)).unwrap();
    assert_eq!((stage.attack(SUN).lost(MOON), stage.member(SUN).wielded), (20, Third));
    stage.order(SUN, Order::Drop(Third)).unwrap();
    assert_eq!(stage.member(SUN).wielded, First);
}

#[test]
fn changing_weapons_does_not_skip_the_wait_after_an_attack() {
    let mut stage = Stage::duel(1.0);
    stage.give(SUN, Second, weapon(SWORD)).attack(SUN).order(SUN, Order::Use(Second)).unwrap();
    assert_eq!(stage.attack(SUN).lost(MOON), 14);
}

#[test]
fn of_two_who_reach_for_the_same_gear_each_gets_it_half_of_the_time() {
    let takers = (0..4).map(|delay| {
        let mut stage = Stage::duel(1.0);
        stage.run(delay).lay(at(24.5, 24.0), LootKind::Gear(weapon(SWORD)));
        stage.inputs[MOON].order = Some(Order::Take(Second));
        let _ = stage.order(SUN, Order::Take(Second));
        [SUN, MOON].map(|it| stage.players[it].slots[1].is_some())
    });
    let mut takers: Vec<_> = takers.collect();
    takers.sort();
    assert_eq!(takers, [[false, true], [false, true], [true, false], [true, false]]);
}
