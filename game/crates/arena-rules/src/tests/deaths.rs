use super::stage::*;

#[test]
fn the_dead_return_at_their_start_after_a_wait_that_grows_with_the_match() {
    for (seconds, wait) in [(0, 9), (600, 21), (3000, 35)] {
        let mut stage = Stage::duel(9.0);
        stage.skip_to(seconds).fell(MOON, &[SUN]);
        assert_eq!(stage.member(SUN).life, Life::Waiting(Ticks::from_seconds(wait)));
        assert_eq!(stage.run_until(|stage| stage.member(SUN).life == Life::Alive), wait * SECOND);
        assert_eq!((stage.body(SUN).at, stage.body(SUN).health), (at(4.0, 4.0), 100));
    }
}

#[test]
fn the_dead_do_nothing_and_see_only_what_their_team_sees() {
    let mut stage = Stage::duel(1.0);
    stage.put(SUN_MATE, 38.0, 43.0).fell(MOON, &[SUN]).walk(SUN, 0).attack(SUN);
    assert_eq!(stage.order(SUN, Order::Use(Slot::First)), Err(Refusal::Unable));
    let member = stage.member(SUN);
    assert_eq!(
        (member.at, member.eye, member.body, stage.lost(MOON)),
        (at(24.0, 24.0), None, None, 0)
    );
    assert_eq!(
        [MOON, MOON_MATE].map(|it| stage.seen(SUN, Who::Player(it)).is_some()),
        [false, true]
    );
    assert_eq!(stage.view_of(MOON).standings[0].alive, [false, true]);
}

#[test]
fn death_keeps_gear_drops_a_share_of_coins_and_earns_the_killer_experience() {
    let mut stage = Stage::duel(2.0);
    stage.put(MOON_MATE, 30.0, 24.0).give(SUN, Slot::Third, item(ItemKind::Horn)).players[SUN]
        .coins = 100;
    stage.skip_to(300).fell(MOON, &[SUN]).run(16 * SECOND);
    let purses =
        [SUN, MOON, MOON_MATE].map(|it| (stage.players[it].coins, stage.players[it].experience));
    assert_eq!(purses, [(75, 0), (25, 50), (0, 35)]);
    assert_eq!(stage.players[SUN].slots[2], Some(item(ItemKind::Horn)));
}

#[test]
fn one_who_has_returned_is_protected_for_a_while_or_until_it_attacks() {
    let mut stage = Stage::duel(9.0);
    stage.fell(MOON, &[SUN]).run_until(|stage| stage.body(SUN).is_alive());
    let is_hurt = |stage: &mut Stage| stage.hit(MOON, Who::Player(SUN), 9).lost(SUN) > 0;
    assert!(is_hurt(stage.clone().attack(SUN)));
    assert!(!is_hurt(stage.run(3 * SECOND - 1)));
    assert!(is_hurt(stage.run(1)));
}

#[test]
fn health_returns_slowly_after_a_while_unhurt_and_quickly_at_the_team_s_own_start() {
    let lost_after = |x, y, ticks| {
        Plan::new().start().put(SUN, x, y).hit(MOON, Who::Player(SUN), 90).run(ticks).lost(SUN)
    };
    assert_eq!(lost_after(24.0, 24.0, 6 * SECOND), 90);
    assert_eq!(lost_after(24.0, 24.0, 16 * SECOND), 60);
    assert_eq!(lost_after(43.0, 43.0, 16 * SECOND), 60);
    assert_eq!(lost_after(6.0, 4.0, 270), 30);
}

#[test]
fn two_players_can_fell_each_other_in_one_tick() {
    let mut stage = Stage::duel(1.0);
    stage.hit(SUN, Who::Player(MOON), 99).hit(MOON, Who::Player(SUN), 99);
    stage.inputs[MOON] = Input { attack: true, aim: Angle::degrees(180), ..Input::default() };
    stage.attack(SUN);
    assert_eq!([SUN, MOON].map(|it| stage.players[it].score.deaths), [1, 1]);
}

/// Three teams of two, of which Sun is out and has returned as wasps.
fn with_sun_as_wasps() -> Stage {
    let plan = Plan::new().teams(&[2, 2, 2]).camp(CreatureKind::Hare, 12, 36, 0);
    let mut stage = plan.camp(CreatureKind::Wasp, 36, 24, 0).start();
    stage.skip_to(420).fell(MOON, &[SUN, SUN_MATE]);
    assert_eq!(stage.run_until(|stage| stage.body(SUN).is_alive()), 12 * SECOND);
    stage
}

#[test]
fn the_players_of_a_team_that_is_out_return_as_creatures_that_harass() {
    let mut stage = with_sun_as_wasps();
    assert_eq!(stage.member(SUN).life, Life::Creature(CreatureKind::Wasp));
    assert_eq!(stage.run(3 * SECOND).arena.census().fighting, 0);
    stage.put(SUN, 24.0, 24.0).put(MOON, 24.8, 24.0).attack(SUN);
    let seen = stage.seen(MOON, Who::Player(SUN)).unwrap();
    let wasp = BodyKind::Creature { kind: CreatureKind::Wasp, level: 3 };
    assert_eq!((seen.kind, seen.action, stage.lost(MOON)), (wasp, Action::WindingUp, 0));
    assert_eq!(stage.run(SECOND).lost(MOON), 4);
    assert_eq!(
        stage.view_of(MOON).standings[0],
        Standing { alive: vec![false; 2], lives: None, out: true }
    );
}

#[test]
fn a_returned_creature_cannot_loot_shop_or_hurt_in_a_start_and_returns_again() {
    let mut stage = with_sun_as_wasps();
    stage.put(SUN, 42.3, 43.0).attack(SUN).run(SECOND);
    assert_eq!(stage.lost(MOON), 0);
    stage.put(SUN, 6.0, 24.0).lay(at(6.0, 24.0), LootKind::Coins(500));
    assert_eq!(stage.order(SUN, Order::Upgrade(Slot::First)), Err(Refusal::Unable));
    let member = stage.run(SECOND).member(SUN);
    assert_eq!((member.coins, member.near), (0, vec![]));
    stage.fell(MOON, &[SUN]);
    assert_eq!(stage.run_until(|stage| stage.body(SUN).is_alive()), 12 * SECOND);
}

#[test]
fn a_returned_creature_cannot_slay_the_stag_or_keep_it_from_healing() {
    let mut stage = with_sun_as_wasps();
    assert_eq!(stage.slay(SUN, STAG).figure(STAG).health, 1);
    assert_eq!(stage.run(1).verdict(), None);
    assert!(stage.run(SECOND).figure(STAG).health > 300);
}
