use super::stage::*;
use WeaponKind::*;

/// What rivals at these offsets from Sun lose to one attack to the right.
fn losses(plan: Plan, kind: WeaponKind, rivals: &[(f64, f64)]) -> Vec<u32> {
    let mut stage = plan.teams(&[1, 4]).start();
    stage.put(SUN, 24.0, 24.0).give(SUN, Slot::First, weapon(kind));
    for (rival, (x, y)) in (1..).zip(rivals) {
        stage.put(rival, 24.0 + x, 24.0 + y);
    }
    stage.attack(SUN).run(SECOND);
    (1..=rivals.len()).map(|rival| stage.lost(rival)).collect()
}

#[test]
fn a_sword_cuts_all_in_a_wide_short_arc() {
    let rivals = [(1.0, 0.9), (0.6, -1.1), (-1.0, 0.0), (1.9, 0.0)];
    assert_eq!(losses(Plan::new(), Sword, &rivals), [14, 14, 0, 0]);
}

#[test]
fn a_spear_runs_through_all_in_a_long_narrow_line() {
    let rivals = [(1.0, 0.0), (2.7, 0.2), (1.0, 0.9), (3.0, 0.0)];
    assert_eq!(losses(Plan::new(), Spear, &rivals), [20, 20, 0, 0]);
}

#[test]
fn a_hammer_hits_all_around_where_it_lands() {
    let rivals = [(2.4, 0.0), (1.0, 1.4), (-0.8, 0.0), (1.0, -1.7)];
    assert_eq!(losses(Plan::new(), Hammer, &rivals), [34, 34, 0, 0]);
}

#[test]
fn an_arrow_flies_far_and_stops_at_the_first_that_it_meets() {
    assert_eq!(losses(Plan::new(), Bow, &[(5.0, 0.0), (3.0, 0.0), (2.0, 0.8)]), [0, 15, 0]);
    assert_eq!(losses(Plan::new(), Bow, &[(5.8, 0.0)]), [15]);
    assert_eq!(losses(Plan::new(), Bow, &[(6.1, 0.0)]), [0]);
}

#[test]
fn a_blunderbuss_fans_out_and_is_worst_up_close() {
    assert_eq!(losses(Plan::new(), Blunderbuss, &[(1.0, 0.0)]), [35]);
    assert_eq!(losses(Plan::new(), Blunderbuss, &[(3.3, 0.0), (3.1, 1.1), (3.1, -1.1)]), [7, 7, 7]);
    assert_eq!(losses(Plan::new(), Blunderbuss, &[(4.0, 0.0)]), [0]);
}

#[test]
fn an_orb_bursts_on_whom_it_meets_or_at_the_end_of_its_flight() {
    assert_eq!(losses(Plan::new(), Staff, &[(3.0, 0.0), (3.0, 1.1), (3.0, -1.8)]), [21, 21, 0]);
    assert_eq!(losses(Plan::new(), Staff, &[(5.0, 1.2), (3.0, 1.2)]), [21, 0]);
}

#[test]
fn no_attack_passes_an_obstacle() {
    for kind in WeaponKind::ALL {
        let attack = |plan: Plan| {
            let mut stage =
                plan.with(|it| edit(&mut it.tuning.weapons).staff.burst = 3 * CELL).start();
            stage.put(SUN, 24.15, 24.0).put(MOON, 25.85, 24.0).give(SUN, Slot::First, weapon(kind));
            stage.attack(SUN).run(SECOND).lost(MOON)
        };
        assert!(attack(Plan::new()) > 0, "{kind:?}");
        assert_eq!(attack(Plan::new().wall((25, 20), (25, 28))), 0, "{kind:?}");
    }
}

#[test]
fn no_attack_hurts_a_teammate_or_the_attacker() {
    for kind in WeaponKind::ALL {
        let mut stage = Stage::duel(1.2);
        stage.put(SUN_MATE, 24.6, 24.0).give(SUN, Slot::First, weapon(kind)).attack(SUN).run(30);
        assert!(stage.lost(MOON) > 0 && stage.lost(SUN_MATE) + stage.lost(SUN) == 0, "{kind:?}");
    }
}

#[test]
fn an_attack_acts_on_the_tick_of_the_press_and_repeats_while_held() {
    let mut stage = Stage::duel(1.0);
    stage.inputs[SUN].attack = true;
    assert_eq!(stage.run(1).lost(MOON), 14);
    assert_eq!(stage.seen(MOON, Who::Player(SUN)).unwrap().action, Action::Striking);
    assert_eq!(stage.run(23).lost(MOON), 14);
    assert_eq!(stage.run(1).lost(MOON), 28);
}

#[test]
fn a_shot_is_hostile_to_all_but_its_own_team() {
    let mut stage = Stage::duel(5.0);
    stage.give(SUN, Slot::First, weapon(Bow)).attack(SUN);
    assert_eq!([SUN, MOON].map(|it| stage.view_of(it).shots[0].hostile), [false, true]);
}

#[test]
fn rarity_and_level_raise_a_weapon_s_damage() {
    let mut stage = Stage::duel(1.0);
    let sword = Gear::Weapon(Weapon { kind: Sword, rarity: Rarity::Epic, level: 3 });
    // 14 times 155% is 22, and that times 124% is 27.
    assert_eq!(stage.give(SUN, Slot::First, sword).attack(SUN).lost(MOON), 27);
}

#[test]
fn a_hit_throws_a_creature_back_but_only_a_hammer_throws_a_player() {
    let mut stage = Plan::new().lone(CreatureKind::Toad).start();
    stage.skip_to(1).slay(SUN, Who::Creature(0)).run_until(|it| it.creatures[0].figure.is_alive());
    stage.put(SUN, 23.0, 24.0).inputs[SUN].attack = true;
    stage.run(1).put(SUN, 4.0, 4.0).run(6);
    assert!(stage.creatures[0].figure.at.is_within(at(24.25, 24.0), 8));

    for (kind, thrown) in [(Sword, 0.0), (Hammer, 1.3)] {
        let mut stage = Stage::duel(1.0);
        stage.give(SUN, Slot::First, weapon(kind)).attack(SUN).run(30);
        assert!(stage.body(MOON).at.is_within(at(25.0 + thrown, 24.0), 8), "{kind:?}");
    }
}

#[test]
fn hits_are_critical_as_often_as_the_stat_says() {
    let plan = Plan::new().with(|plan| edit(&mut plan.tuning.basics).player.critical_chance = 30);
    let mut stage = plan.start();
    stage.put(SUN, 24.0, 24.0).put(MOON, 25.0, 24.0).toughen(Who::Player(MOON));
    stage.inputs[SUN].attack = true;
    let events = stage.run(400 * 24).view_of(SUN).events;
    let count = |wanted| {
        let is_wanted = |event: &&Event| match **event {
            Event::Hurt { amount, critical, .. } => (amount, critical) == wanted,
            _ => false,
        };
        events.iter().filter(is_wanted).count()
    };
    assert_eq!(count((25, true)) + count((14, false)), 400);
    assert!((95..145).contains(&count((25, true))));
}

#[test]
fn damage_between_players_can_be_tuned_apart() {
    let plan =
        Plan::new().with(|it| edit(&mut it.tuning.basics).player.damage_to_rivals_percent = 50);
    assert_eq!(losses(plan, Spear, &[(1.0, 0.0)]), [10]);
}
