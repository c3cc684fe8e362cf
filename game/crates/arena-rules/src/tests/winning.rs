use super::stage::*;

fn after_grace(sizes: &[usize]) -> Stage {
    let mut stage = Plan::new().teams(sizes).start();
    stage.skip_to(500);
    stage
}

#[test]
fn the_last_hit_on_the_stag_wins_whoever_did_the_rest() {
    let mut stage = after_grace(&[2, 2]);
    let health = stage.figure(STAG).health;
    assert_eq!(stage.hit(SUN, STAG, health - 1).run(1).verdict(), None);
    assert_eq!(stage.put(MOON, 22.0, 40.0).attack(MOON).verdict(), Some(Verdict::Boss(Team::Moon)));
    let view = stage.view_of(SUN);
    assert!(view.events.contains(&Event::BossSlain { kind: BossKind::Stag, by: Some(Team::Moon) }));
    let scores: Vec<_> =
        view.outcome.unwrap().scores.iter().map(|it| (it.damage, it.creatures)).collect();
    assert_eq!(scores, [(health - 1, 0), (0, 0), (1, 1), (0, 0)]);
}

#[test]
fn poison_that_slays_the_stag_wins_for_whoever_applied_it() {
    let mut stage = after_grace(&[2, 2]);
    let health = stage.figure(STAG).health;
    stage.put(SUN, 22.0, 40.0).give(SUN, Slot::Second, item(ItemKind::Fang)).attack(SUN);
    stage.put(SUN, 4.0, 4.0).hit(MOON, STAG, health - 15);
    assert_eq!(stage.run(SECOND).verdict(), Some(Verdict::Boss(Team::Sun)));
}

#[test]
fn poison_from_a_team_that_has_gone_out_cannot_slay_the_stag() {
    let mut stage = after_grace(&[2, 2, 2]);
    let health = stage.figure(STAG).health;
    stage.put(SUN, 22.0, 40.0).give(SUN, Slot::Second, item(ItemKind::Fang)).attack(SUN);
    stage.fell(MOON, &[SUN, SUN_MATE]).hit(MOON, STAG, health - 16).run(3 * SECOND);
    assert_eq!((stage.verdict(), stage.figure(STAG).health), (None, 1));
}

#[test]
fn a_team_is_out_only_when_all_its_members_are_dead_at_once() {
    let mut stage = after_grace(&[2, 2]);
    stage.fell(SUN, &[MOON]).run_until(|stage| stage.body(MOON).is_alive());
    assert_eq!(stage.fell(SUN, &[MOON_MATE]).verdict(), None);
    assert_eq!(stage.fell(SUN, &[MOON]).verdict(), Some(Verdict::Elimination(Team::Sun)));
}

#[test]
fn of_four_teams_the_last_one_standing_wins() {
    let mut stage = after_grace(&[2, 2, 2, 2]);
    assert_eq!(stage.fell(4, &[0, 1]).fell(4, &[6, 7]).run(20 * SECOND).verdict(), None);
    let events = stage.view_of(2).events;
    assert!([Team::Sun, Team::Star].iter().all(|&team| events.contains(&Event::TeamOut(team))));
    assert_eq!(stage.fell(0, &[2, 3]).verdict(), Some(Verdict::Elimination(Team::Leaf)));
}

#[test]
fn no_team_is_out_in_the_grace_time_but_its_end_puts_out_one_that_is_all_dead() {
    let mut stage = Plan::new().start();
    assert_eq!(stage.fell(SUN, &[MOON, MOON_MATE]).run(115 * SECOND).verdict(), None);
    stage.fell(SUN, &[MOON, MOON_MATE]).run_until(|stage| stage.verdict().is_some());
    assert_eq!(
        (stage.now, stage.verdict()),
        (Ticks::from_seconds(120), Some(Verdict::Elimination(Team::Sun)))
    );
    assert!(stage.view_of(SUN).events.contains(&Event::GraceEnded));
}

#[test]
fn a_team_of_one_has_three_lives_which_it_loses_only_after_the_grace_time() {
    let mut stage = Plan::new().teams(&[1, 2]).start();
    stage.skip_to(115);
    for lives in [3, 2, 1] {
        stage.fell(1, &[SUN]).run_until(|stage| stage.body(SUN).is_alive());
        let standings = stage.view_of(1).standings;
        assert_eq!((standings[0].lives, standings[1].lives), (Some(lives), None));
    }
    assert_eq!(stage.fell(1, &[SUN]).verdict(), Some(Verdict::Elimination(Team::Moon)));
}

#[test]
fn slaying_the_stag_outranks_being_put_out_in_the_same_tick() {
    for fallen in [&[SUN, SUN_MATE][..], &[SUN, SUN_MATE, MOON, MOON_MATE]] {
        let mut stage = after_grace(&[2, 2]);
        stage.put(SUN, 22.0, 40.0).figure_mut(STAG).health = 1;
        stage.inputs[SUN].attack = true;
        assert_eq!(stage.fell(MOON, fallen).verdict(), Some(Verdict::Boss(Team::Sun)));
    }
}

#[test]
fn the_last_teams_falling_together_draw() {
    let mut stage = after_grace(&[2, 2, 2]);
    assert_eq!(stage.fell(SUN, &[4, 5]).fell(4, &[0, 1, 2, 3]).verdict(), Some(Verdict::Draw));
}

#[test]
fn when_two_teams_strike_the_stag_s_last_point_together_neither_is_always_first() {
    let wins = (0..4).filter(|&delay| {
        let mut stage = after_grace(&[2, 2]);
        stage.run(delay).put(SUN, 22.0, 40.0).put(MOON, 22.0, 40.1).figure_mut(STAG).health = 1;
        stage.inputs[MOON].attack = true;
        stage.attack(SUN).verdict().unwrap() == Verdict::Boss(Team::Sun)
    });
    assert_eq!(wins.count(), 2);
}

#[test]
fn a_match_that_is_over_stands_still() {
    let mut stage = after_grace(&[2, 2]);
    stage.fell(SUN, &[MOON, MOON_MATE]).view_of(SUN);
    let last = stage.view_of(SUN);
    assert_eq!(stage.walk(SUN, 0).run(SECOND).view_of(SUN), last);
}
