use super::stage::*;
use ItemKind::*;
use proptest::prelude::*;

/// What `measure` finds without the active, in its last tick, and in the tick after.
fn before_during_after<T>(
    mut stage: Stage,
    kind: ItemKind,
    lasts: u32,
    measure: impl Fn(&mut Stage) -> T,
) -> [T; 3] {
    let before = measure(&mut stage.clone());
    stage.activate(SUN, kind).run(lasts - 2);
    [before, measure(&mut stage.clone()), measure(stage.run(1))]
}

fn damage_taken(stage: &mut Stage) -> u32 {
    stage.inputs[MOON].aim = Angle::degrees(180);
    stage.attack(MOON).lost(SUN)
}

#[test]
fn a_lens_sees_through_obstacles_for_a_while() {
    let mut stage = Plan::new().wall((25, 14), (25, 34)).start();
    stage.put(SUN, 24.0, 24.0).put(MOON, 27.0, 24.0);
    let sees = |stage: &mut Stage| stage.run(1).seen(SUN, Who::Player(MOON)).is_some();
    assert_eq!(before_during_after(stage, Lens, 6 * SECOND, sees), [false, true, false]);
}

#[test]
fn a_feather_quickens_walking_for_a_while() {
    let step = |stage: &mut Stage| stage.walk(SUN, 0).run(1).body(SUN).at.x - at(24.0, 0.0).x;
    assert_eq!(before_during_after(Stage::duel(9.0), Feather, 4 * SECOND, step), [68, 92, 68]);
}

#[test]
fn a_horn_raises_damage_for_a_while() {
    let damage = |stage: &mut Stage| stage.attack(SUN).lost(MOON);
    assert_eq!(before_during_after(Stage::duel(1.0), Horn, 5 * SECOND, damage), [14, 20, 14]);
}

#[test]
fn a_drum_quickens_attacks_for_a_while() {
    let period = |stage: &mut Stage| {
        stage.inputs[SUN].attack = true;
        stage.run_until(|stage| stage.lost(MOON) == 28) - 1
    };
    assert_eq!(before_during_after(Stage::duel(1.0), Drum, 5 * SECOND, period), [24, 17, 24]);
}

#[test]
fn a_shell_lessens_damage_for_a_while() {
    assert_eq!(before_during_after(Stage::duel(1.0), Shell, 5 * SECOND, damage_taken), [14, 9, 14]);
}

#[test]
fn a_halo_stops_all_damage_for_a_while() {
    assert_eq!(before_during_after(Stage::duel(1.0), Halo, 90, damage_taken), [14, 0, 14]);
    let mut stage = Stage::duel(1.0);
    damage_taken(stage.activate(SUN, Halo));
    assert!(stage.view_of(MOON).events.iter().any(|event| matches!(event, Event::Blocked { .. })));
}

#[test]
fn a_cloak_hides_from_rivals_for_a_while() {
    let is_seen = |stage: &mut Stage| stage.run(1).seen(MOON, Who::Player(SUN)).is_some();
    assert_eq!(
        before_during_after(Stage::duel(2.0), Cloak, 4 * SECOND, is_seen),
        [true, false, true]
    );
}

#[test]
fn a_mask_shows_rivals_a_creature_for_a_while() {
    let is_creature = |stage: &mut Stage| {
        matches!(stage.run(1).seen(MOON, Who::Player(SUN)).unwrap().kind, BodyKind::Creature { .. })
    };
    let found = before_during_after(Stage::duel(2.0), Mask, 12 * SECOND, is_creature);
    assert_eq!(found, [false, true, false]);
}

#[test]
fn a_lantern_walks_through_obstacles_for_a_while() {
    let mut stage = Plan::new().wall((25, 14), (25, 34)).start();
    stage.put(SUN, 24.0, 24.0).walk(SUN, 0).run(SECOND);
    assert_eq!(stage.body(SUN).at.cell().x, 24);
    assert_eq!(stage.activate(SUN, Lantern).run(3 * SECOND).body(SUN).at.cell().x, 36);
    assert_eq!(stage.walk(SUN, 180).run(4 * SECOND).body(SUN).at.cell().x, 26);
}

#[test]
fn from_inside_an_obstacle_a_player_sees_only_a_little_and_cannot_strike() {
    let mut stage = Plan::new().wall((24, 24), (24, 24)).start();
    stage
        .activate(SUN, Lantern)
        .put(SUN, 24.0, 24.0)
        .put(MOON, 25.0, 24.0)
        .put(MOON_MATE, 27.0, 24.0);
    assert_eq!(stage.attack(SUN).lost(MOON), 0);
    let seen = [MOON, MOON_MATE].map(|rival| stage.seen(SUN, Who::Player(rival)).is_some());
    assert_eq!(seen, [true, false]);
}

#[test]
fn a_spring_dashes_along_the_stride_or_else_the_aim_and_stops_at_obstacles() {
    let mut stage = Plan::new().wall((25, 14), (25, 34)).start();
    stage.put(SUN, 22.0, 24.0).inputs[SUN].aim = Angle::degrees(90);
    let mut walking = stage.clone();
    assert!(stage.activate(SUN, Spring).run(11).body(SUN).at.is_within(at(22.0, 26.6), 16));
    assert!(stage.run(SECOND).body(SUN).at.is_within(at(22.0, 26.6), 16));
    let stopped = walking.walk(SUN, 0).activate(SUN, Spring).run(11).body(SUN).at;
    assert!(stopped.is_within(at(24.15, 24.0), 2));
}

#[test]
fn every_active_is_shown_and_must_cool_down() {
    for kind in frozen_tuning().item_kinds().into_iter().filter(|kind| kind.is_active()) {
        let mut stage = Stage::duel(9.0);
        let facts = stage.tuning.item(Item { kind, rarity: Rarity::Common, level: 1 });
        let held = stage.activate(SUN, kind).member(SUN).slots[1].unwrap();
        assert_eq!((held.active_for, held.ready_in), (facts.lasts, facts.cooldown));
        let own = stage.seen(SUN, Who::Player(SUN)).unwrap().kind;
        assert!(matches!(own, BodyKind::Player { actives, .. } if actives.has(kind)));
        let again = Order::Use(Slot::Second);
        assert_eq!(stage.run(facts.cooldown.0 - 2).order(SUN, again), Err(Refusal::CoolingDown));
        assert_eq!(stage.order(SUN, again), Ok(()));
    }
}

#[test]
fn rarity_strengthens_every_item_and_level_those_that_have_levels() {
    let tuning = frozen_tuning();
    for kind in tuning.item_kinds() {
        let strength = |rarity, level| {
            let facts = tuning.item(Item { kind, rarity, level });
            facts.power + facts.lasts.0
        };
        assert!(
            Rarity::ALL.map(|rarity| strength(rarity, 1)).is_sorted_by(|a, b| a < b),
            "{kind:?}"
        );
        let grows = strength(Rarity::Epic, 3) > strength(Rarity::Epic, 1);
        assert_eq!(grows, tuning.has_levels(kind), "{kind:?}");
    }
    let best_shell = Item { kind: Shell, rarity: Rarity::Legendary, level: 9 };
    assert_eq!(tuning.item(best_shell).power, 90);
}

#[test]
fn an_active_ends_when_its_item_leaves_the_slots_or_its_bearer_falls() {
    let mut stage = Stage::duel(9.0);
    stage.activate(SUN, Horn).order(SUN, Order::Swap(Slot::Second, Slot::Third)).unwrap();
    assert_eq!(stage.member(SUN).stats[Stat::Damage as usize], 140);
    assert_eq!(stage.clone().fell(MOON, &[SUN]).member(SUN).stats[Stat::Damage as usize], 100);
    stage.order(SUN, Order::Drop(Slot::Third)).unwrap();
    assert_eq!(stage.member(SUN).stats[Stat::Damage as usize], 100);
}

#[test]
fn neither_retaking_an_active_nor_a_second_one_resets_its_cooldown() {
    let mut stage = Stage::duel(9.0);
    stage.activate(SUN, Halo).order(SUN, Order::Drop(Slot::Second)).unwrap();
    stage.order(SUN, Order::Take(Slot::Third)).unwrap();
    stage.give(SUN, Slot::Second, rare_item(Halo, Rarity::Epic, 1));
    for slot in [Slot::Second, Slot::Third] {
        assert_eq!(stage.order(SUN, Order::Use(slot)), Err(Refusal::CoolingDown));
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    /// The rock has a sealed hollow, and reaches the map's edge.
    #[test]
    fn a_lantern_never_ends_in_an_obstacle_a_hollow_or_outside_the_map(
        degrees in -100..100,
        ticks in 0..3 * SECOND,
        is_dropped: bool,
    ) {
        let mut plan = Plan::new().wall((38, 14), (46, 34));
        for (x, y) in (41..45).flat_map(|x| (20..28).map(move |y| (x, y))) {
            plan.map.tiles[y * 48 + x] = Tile::Grass;
        }
        let mut stage = plan.start();
        stage.put(SUN, 37.0, 24.0).walk(SUN, degrees).activate(SUN, Lantern);
        stage.give(SUN, Slot::Third, item(Spring)).order(SUN, Order::Use(Slot::Third)).unwrap();
        for _ in 0..ticks {
            let Cell { x, y } = stage.run(1).body(SUN).at.cell();
            prop_assert!((1..47).contains(&x) && (1..47).contains(&y));
        }
        stage.inputs[SUN].stride = None;
        if is_dropped {
            stage.order(SUN, Order::Drop(Slot::Second)).unwrap();
        } else {
            stage.run(3 * SECOND - ticks);
        }
        let places = stage.loot.iter().map(|it| it.at).chain([stage.body(SUN).at]);
        for Cell { x, y } in places.map(Point::cell) {
            prop_assert!(x < 38 || !(14..=34).contains(&y));
            prop_assert_eq!(plan.map.tile(Cell { x, y }), Tile::Grass);
        }
    }
}
