use super::stage::*;
use CreatureKind::*;

const IT: Who = Who::Creature(0);

/// One creature at (24, 24), and Sun `gap` cells to its left.
fn facing(kind: CreatureKind, gap: f64) -> Stage {
    let mut stage = Plan::new().lone(kind).start();
    stage.put(SUN, 24.0 - gap, 24.0);
    stage
}

fn until_it_winds_up(stage: &mut Stage) -> &mut Stage {
    stage.run_until(|it| it.seen(SUN, IT).is_some_and(|body| body.action == Action::WindingUp));
    stage
}

fn gap(stage: &Stage) -> i32 {
    stage.figure(IT).at.distance(stage.body(SUN).at)
}

#[test]
fn every_attack_follows_a_wind_up_and_can_be_sidestepped() {
    for (kind, wind_up, damage) in [(Boar, 42, 11), (Toad, 33, 7), (Wasp, 21, 3), (Golem, 54, 18)] {
        let mut stage = facing(kind, 2.5);
        let mut dodging = until_it_winds_up(&mut stage).clone();
        assert!(stage.run_until(|stage| stage.lost(SUN) > 0) >= wind_up, "{kind:?}");
        assert_eq!(stage.lost(SUN), damage);
        assert_eq!(dodging.run(6).walk(SUN, 90).run(wind_up + 20).lost(SUN), 0, "{kind:?}");
    }
}

#[test]
fn a_boar_shows_its_lane_and_then_charges_through_its_foe_once() {
    let mut stage = facing(Boar, 3.0);
    let warning = until_it_winds_up(&mut stage).view_of(SUN).warnings[0];
    let lane =
        Shape::Lane { heading: Angle::degrees(180), length: cells(4.4), half_width: cells(0.38) };
    assert_eq!((warning.at, warning.shape, warning.left), (at(24.0, 24.0), lane, Ticks(42)));
    assert_eq!(stage.run(42 + 30).lost(SUN), 11);
    assert!(stage.figure(IT).at.is_within(at(19.98, 24.0), 4));
}

#[test]
fn a_boar_s_charge_ends_at_an_obstacle() {
    let mut stage = Plan::new().lone(Boar).wall((21, 20), (21, 28)).start();
    stage.put(SUN, 22.0, 24.0).put(SUN_MATE, 20.0, 24.0);
    until_it_winds_up(&mut stage).run(42 + 30);
    assert_eq!((stage.figure(IT).at.cell().x, stage.lost(SUN), stage.lost(SUN_MATE)), (22, 11, 0));
}

#[test]
fn a_toad_spits_from_afar_and_backs_away() {
    let mut stage = facing(Toad, 1.5);
    stage
        .run_until(|stage| stage.view_of(SUN).shots.iter().any(|shot| shot.kind == ShotKind::Spit));
    assert!((cells(3.0)..cells(3.5)).contains(&gap(stage.run(4 * SECOND))));
}

#[test]
fn a_whole_swarm_comes_when_one_wasp_is_stirred_and_keeps_a_little_apart() {
    let mut stage = Plan::new().camp(Wasp, 24, 24, 0).camp(Boar, 24, 14, 0).start();
    stage.put(SUN, 19.0, 19.0).toughen(Who::Player(SUN)).run(SECOND);
    assert_eq!(stage.arena.census(), Census { creatures: 6, fighting: 0 });
    assert_eq!(stage.clone().hit(SUN, Who::Creature(4), 1).arena.census().fighting, 1);
    assert_eq!(stage.hit(SUN, IT, 1).arena.census().fighting, 4);
    let wasps: Vec<_> =
        stage.run(8 * SECOND).creatures[..4].iter().map(|it| it.figure.at).collect();
    for (index, wasp) in wasps.iter().enumerate() {
        assert!(wasp.is_within(stage.body(SUN).at, CELL));
        assert!(wasps[..index].iter().all(|other| !other.is_within(*wasp, cells(0.4))));
    }
}

#[test]
fn a_golem_never_strays_far_and_heals_at_home() {
    let mut stage = facing(Golem, 9.0);
    stage.hit(SUN, IT, 60);
    let strayed = (0..12 * SECOND).map(|_| stage.run(1).figure(IT).at.distance(at(24.0, 24.0)));
    assert!((cells(3.9)..cells(4.3)).contains(&strayed.max().unwrap()));
    assert!(stage.creatures[0].is_at_rest());
}

#[test]
fn a_hare_flees_and_never_attacks_but_can_be_run_down() {
    let mut stage = facing(Hare, 2.0);
    assert!(gap(stage.run(SECOND)) > cells(5.5));
    stage.inputs[SUN].attack = true;
    let chase = stage.run_until(|stage| {
        let way = Angle::of(stage.figure(IT).at - stage.body(SUN).at);
        (stage.inputs[SUN].aim, stage.inputs[SUN].stride) = (way, Some(Stride::full(way)));
        !stage.figure(IT).is_alive()
    });
    assert!(chase < 20 * SECOND && stage.lost(SUN) == 0);
}

#[test]
fn a_creature_finds_its_way_out_of_a_pocket_and_back() {
    let pocket =
        Plan::new().wall((22, 22), (22, 26)).wall((22, 22), (25, 22)).wall((22, 26), (25, 26));
    let mut stage = pocket.lone(Wasp).start();
    stage.put(SUN, 20.0, 24.0).hit(SUN, IT, 1);
    assert!(stage.run_until(|stage| stage.lost(SUN) > 0) < 4 * SECOND);
    stage.put(SUN, 4.0, 4.0);
    let mut last = stage.figure(IT).at;
    stage.run_until(|stage| {
        assert!(std::mem::replace(&mut last, stage.figure(IT).at).is_within(last, cells(0.1)));
        last.is_within(at(24.0, 24.0), CELL)
    });
}

#[test]
fn a_creature_does_not_notice_through_an_obstacle_and_gives_up_a_foe_that_it_cannot_find() {
    let mut stage = Plan::new().lone(Boar).wall((22, 2), (22, 45)).start();
    assert_eq!(stage.put(SUN, 21.0, 24.0).run(SECOND).arena.census().fighting, 0);
    assert_eq!(stage.hit(SUN, IT, 1).run(3 * SECOND).arena.census().fighting, 1);
    assert_eq!(stage.run(2 * SECOND).arena.census().fighting, 0);
}

#[test]
fn no_creature_chases_into_a_start_or_hurts_a_player_there() {
    for kind in [Boar, Toad, Wasp, Golem] {
        let mut stage = Plan::new().camp(kind, 10, 4, 0).start();
        stage.put(SUN, 8.5, 4.0);
        until_it_winds_up(&mut stage).put(SUN, 7.3, 4.0);
        for _ in 0..5 * SECOND {
            let middle = at(4.0, 4.0);
            assert!(
                stage.run(1).creatures.iter().all(|it| !it.figure.at.is_within(middle, 3 * CELL))
            );
        }
        assert_eq!((stage.lost(SUN), stage.arena.census().fighting), (0, 0), "{kind:?}");
    }
}

#[test]
fn a_beginner_who_never_dodges_beats_a_camp_by_a_start_with_any_weapon() {
    for (kind, arm) in
        [Boar, Toad, Wasp, Golem].into_iter().flat_map(|it| WeaponKind::ALL.map(|arm| (it, arm)))
    {
        let mut stage = Plan::new().camp(kind, 24, 24, 10).start();
        stage.put(SUN, 20.0, 24.0).give(SUN, Slot::First, weapon(arm)).inputs[SUN].attack = true;
        stage.run_until(|stage| {
            assert!(stage.lost(SUN) < 75, "{kind:?} against {arm:?}");
            let alive = stage.creatures.iter().filter(|it| it.figure.is_alive());
            let here = stage.body(SUN).at;
            let Some(foe) = alive.map(|it| it.figure.at).min_by_key(|it| it.distance(here)) else {
                return true;
            };
            let way = Angle::of(foe - here);
            stage.inputs[SUN].aim = way;
            stage.inputs[SUN].stride = (!foe.is_within(here, CELL)).then_some(Stride::full(way));
            false
        });
    }
}

#[test]
fn levels_rise_towards_the_centre_and_with_time_and_make_a_creature_stronger() {
    let mut stage = Plan::new().camp(Golem, 14, 24, 0).camp(Golem, 24, 24, 100).start();
    let levels = |stage: &Stage| stage.creatures.iter().map(|it| it.level).collect::<Vec<_>>();
    assert_eq!(levels(&stage), [1, 5, 5]);
    assert_eq!(levels(stage.skip_to(180).run(8)), [2, 6, 6]);
    assert_eq!(stage.figure(IT).health, 166);
    stage.put(SUN, 13.0, 24.0).run_until(|stage| stage.lost(SUN) > 0);
    assert_eq!(stage.lost(SUN), 21);
    assert_eq!(levels(stage.put(SUN, 4.0, 4.0).skip_to(3000).run(9 * SECOND)), [12, 12, 12]);
}

#[test]
fn a_camp_refills_on_time_whether_anyone_is_near_or_not() {
    for x in [4.0, 22.0] {
        let mut stage = Plan::new().lone(Boar).start();
        stage.put(SUN, x, 24.0).slay(SUN, IT).run(1);
        let wait = stage.run_until(|stage| stage.arena.census().creatures == 1);
        assert!((50 * SECOND - 1..50 * SECOND + 8).contains(&wait));
        assert_eq!(stage.figure(IT).health, 44);
    }
}

#[test]
fn a_camp_sleeps_while_nobody_is_near_and_strolls_when_watched() {
    let mut stage = Plan::new().lone(Boar).start();
    assert_eq!(stage.run(10 * SECOND).figure(IT).at, at(24.0, 24.0));
    let strolled = stage.put(SUN, 17.0, 24.0).run(10 * SECOND).figure(IT).at;
    assert!((1..2 * CELL).contains(&strolled.distance(at(24.0, 24.0))));
}

#[test]
fn the_attack_of_a_creature_that_dies_winding_up_never_lands() {
    let mut stage = facing(Golem, 1.0);
    until_it_winds_up(&mut stage).slay(SUN, IT).run(1);
    assert_eq!((stage.view_of(SUN).warnings.len(), stage.run(2 * SECOND).lost(SUN)), (0, 0));
}
