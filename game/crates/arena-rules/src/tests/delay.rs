use super::stage::*;
use WeaponKind::*;

/// Moon stands `gap` to the right of Sun, is put far away, and `later` ticks on Sun attacks.
fn attack_after_flight(kind: WeaponKind, gap: f64, delay: u32, later: u32) -> Stage {
    let mut stage = Stage::duel(gap);
    let seat = stage.players[SUN].seat;
    stage.arena.compensate_lag(seat, Ticks(delay));
    stage.give(SUN, Slot::First, weapon(kind)).run(SECOND);
    stage.put(MOON, 40.0, 10.0).run(later - 1).attack(SUN);
    stage
}

#[test]
fn every_weapon_hits_where_its_target_was_when_the_player_saw_it() {
    for kind in WeaponKind::ALL {
        let hits = |delay| attack_after_flight(kind, 1.0, delay, 6).run(SECOND).lost(MOON) > 0;
        assert_eq!([hits(0), hits(12)], [false, true], "{kind:?}");
    }
}

#[test]
fn a_blow_looks_back_just_as_far_as_the_delay() {
    let hits = |delay, later| attack_after_flight(Sword, 1.0, delay, later).lost(MOON) > 0;
    assert_eq!([hits(1, 1), hits(1, 2), hits(7, 7), hits(7, 8)], [true, false, true, false]);
}

#[test]
fn no_claim_of_delay_looks_back_more_than_200_ms() {
    let hits = |later| attack_after_flight(Sword, 1.0, u32::MAX, later).lost(MOON) > 0;
    assert_eq!([hits(12), hits(13)], [true, false]);
}

#[test]
fn a_blow_misses_one_who_has_come_since_the_player_looked() {
    let mut stage = Stage::duel(6.0);
    let seat = stage.players[SUN].seat;
    stage.arena.compensate_lag(seat, Ticks(6));
    stage.run(SECOND).put(MOON, 25.0, 24.0).attack(SUN);
    assert_eq!(stage.lost(MOON), 0);
}

#[test]
fn a_late_shot_catches_up_with_a_timely_one_and_can_be_dodged() {
    let shot = |delay, flown| {
        let mut stage = attack_after_flight(Bow, 5.5, delay, 1);
        stage.run(flown).shots[0].at
    };
    assert_eq!([shot(6, 0), shot(6, 5), shot(6, 8)], [shot(0, 1), shot(0, 11), shot(0, 14)]);
    assert_eq!(attack_after_flight(Bow, 5.5, 9, 1).run(SECOND).lost(MOON), 0);
}

#[test]
fn a_creature_is_hit_where_it_was_however_far_it_has_gone() {
    let mut stage = Plan::new().lone(CreatureKind::Golem).start();
    let seat = stage.players[SUN].seat;
    stage.arena.compensate_lag(seat, Ticks(10));
    stage.put(SUN, 10.0, 10.0).creatures[0].figure.at = at(11.0, 10.0);
    stage.run(1).creatures[0].figure.at = at(24.0, 24.0);
    stage.run(9).attack(SUN);
    assert!(stage.lost_by(Who::Creature(0)) > 0);
}

#[test]
fn one_who_has_returned_is_not_hit_where_it_fell() {
    let mut stage = Stage::duel(1.0);
    let seat = stage.players[SUN].seat;
    stage.arena.compensate_lag(seat, Ticks(12));
    stage.fell(SUN, &[MOON]).run_until(|stage| stage.body(MOON).is_alive());
    stage.players[MOON].protected_until = Ticks(0);
    assert_eq!(stage.attack(SUN).lost(MOON), 0);
}

#[test]
fn a_hit_on_one_who_has_left_sight_tells_the_team_nothing() {
    let mut hit = attack_after_flight(Sword, 1.0, 12, 6);
    let mut missed = attack_after_flight(Sword, 1.0, 0, 6);
    assert!(hit.lost(MOON) > 0 && missed.lost(MOON) == 0);
    assert_eq!(bytes(&hit.view_of(SUN)), bytes(&missed.view_of(SUN)));
}

#[test]
fn the_delay_of_one_player_does_not_help_another() {
    let mut stage = Stage::duel(1.0);
    let mate = stage.players[SUN_MATE].seat;
    stage.arena.compensate_lag(mate, Ticks(12));
    stage.run(SECOND).put(MOON, 40.0, 10.0).attack(SUN);
    assert_eq!(stage.lost(MOON), 0);
}
