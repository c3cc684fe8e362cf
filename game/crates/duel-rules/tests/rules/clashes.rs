//! Stances, what beats them, and rests.

use crate::support::*;
use duel_rules::{Clash::*, Kind::*, *};

const KINDED: Slot = SPECIAL;

/// A [`plain`] duel in which the first fighter is the faster. Each one's `KINDED` is of that kind,
/// and deals 100 unless it is a support.
fn between(kinds: [Kind; 2]) -> Duel {
    let mut roster = plain();
    roster.fighters[0].speed = 60;
    for (fighter, kind) in roster.fighters.iter_mut().zip(kinds) {
        let effect = match kind {
            Support => Effect::Energy { amount: 1 },
            _ => Effect::Damage { power: 50, finishing: 0 },
        };
        let ability = &mut fighter.abilities[KINDED.index()];
        (ability.named_kind, ability.effects) = (Some(kind), vec![effect]);
    }
    start(&roster)
}

/// What came of each one's act, and what it dealt.
fn meet(kinds: [Kind; 2]) -> [(Clash, u32); 2] {
    let round = between(kinds).play([KINDED; 2]).unwrap();
    Seat::BOTH.map(|seat| {
        (round.acts.iter().find(|it| it.seat == seat).unwrap().clash, damage(&round, seat))
    })
}

#[test]
fn every_stance_stops_a_strike_and_answers_it_however_slow_its_owner_is() {
    for stance in [Guard, Counter, Evade] {
        assert_eq!(meet([Strike, stance]), [(Stopped, 0), (Answered, 100)]);
        assert_eq!(meet([stance, Strike]), [(Answered, 100), (Stopped, 0)]);
    }
}

#[test]
fn a_guard_stops_a_feint_and_an_evade_stops_a_break_without_an_answer() {
    for kinds in [[Feint, Guard], [Break, Evade]] {
        assert_eq!(meet(kinds), [(Stopped, 0), (Held, 0)]);
    }
}

#[test]
fn a_feint_or_a_break_goes_through_the_other_stances_and_hits_harder() {
    for kinds in [[Feint, Counter], [Feint, Evade], [Break, Guard], [Break, Counter]] {
        assert_eq!(meet(kinds), [(Pierced, 150), (Wasted, 0)]);
    }
}

#[test]
fn a_stance_is_wasted_on_a_support_or_on_another_stance() {
    assert_eq!(meet([Support, Counter]), [(Plain, 0), (Wasted, 0)]);
    assert_eq!(meet([Guard, Counter]), [(Wasted, 0); 2]);
}

#[test]
fn a_faster_strike_hits_what_is_open_harder_and_cuts_it_short() {
    for open in [Feint, Break, Charged, Support] {
        assert_eq!(meet([Strike, open]), [(Punished, 150), (CutShort, 0)]);
    }
}

#[test]
fn a_slower_strike_hits_what_is_open_harder_but_comes_too_late_to_stop_it() {
    assert_eq!(meet([Feint, Strike]), [(Plain, 100), (Punished, 150)]);
}

#[test]
fn like_blows_simply_land() {
    for kinds in [[Strike, Strike], [Feint, Break]] {
        assert_eq!(meet(kinds), [(Plain, 100); 2]);
    }
}

#[test]
fn what_is_stopped_or_cut_short_is_paid_for_all_the_same() {
    for kinds in [[Strike, Guard], [Strike, Feint]] {
        let round = between(kinds).play([KINDED; 2]).unwrap();
        assert_eq!(round.after.sides.map(|side| side.energy), [90; 2]);
    }
}

#[test]
fn a_charged_blow_is_paid_for_once_must_follow_and_goes_through_any_stance() {
    for stance in [Guard, Counter, Evade] {
        let mut duel = between([Charged, stance]);
        let gathering = duel.play([KINDED; 2]).unwrap();
        assert_eq!((gathering.acts[0].clash, damage(&gathering, Seat::One)), (Gathered, 0));
        assert_eq!(duel.obstacle(Seat::One, HIT), Some(Obstacle::Charging));
        let release = duel.play([KINDED; 2]).unwrap();
        assert_eq!((damage(&release, Seat::One), release.after.sides[0].energy), (150, 100));
        assert_eq!(duel.obstacle(Seat::One, HIT), None);
    }
}

#[test]
fn a_strike_ends_a_charge_while_it_gathers_but_not_as_it_is_released() {
    let mut duel = between([Charged, Strike]);
    assert_eq!(duel.play([KINDED; 2]).unwrap().after.sides[0].charging, None);
    let mut duel = between([Strike, Charged]);
    duel.play([WAIT, KINDED]).unwrap();
    let round = duel.play([KINDED; 2]).unwrap();
    assert_eq!(Seat::BOTH.map(|seat| damage(&round, seat)), [100; 2]);
}

#[test]
fn an_ability_of_format_1_that_deals_no_damage_is_not_open() {
    let round = between([Strike; 2]).play([HIT, WAIT]).unwrap();
    assert!(round.acts.iter().all(|act| act.clash == Plain));
}

#[test]
fn a_kind_is_said_to_beat_another_exactly_when_the_other_gets_nothing_of_the_round() {
    for (one, other) in Kind::ALL.into_iter().flat_map(|one| Kind::ALL.map(|other| (one, other))) {
        let [(own, _), (rivals, _)] = meet([one, other]);
        let has_the_better = own.is_won() || rivals == Wasted && own != Wasted;
        assert_eq!(beats(one, other), has_the_better, "{one:?} and {other:?}");
    }
}

#[test]
fn an_ability_rests_for_its_rounds_after_it_is_used() {
    let mut roster = plain();
    roster.fighters[0].abilities[HIT.index()].rest = 2;
    let mut duel = start(&roster);
    duel.play([HIT, WAIT]).unwrap();
    for _ in 0..2 {
        assert_eq!(duel.play([HIT, WAIT]).unwrap_err().to_string(), "player 1 must rest ability 1");
        duel.play([WAIT; 2]).unwrap();
    }
    assert!(duel.play([HIT, WAIT]).is_ok());
}

#[test]
fn the_first_ability_cuts_its_rest_short_when_there_is_nothing_else() {
    let mut roster = plain();
    roster.fighters[0].abilities.iter_mut().for_each(|ability| ability.rest = 9);
    let mut duel = start(&roster);
    [HIT, WAIT, SPECIAL, FINISH].into_iter().for_each(|slot| _ = duel.play([slot, WAIT]).unwrap());
    assert!(duel.usable(Seat::One).eq([HIT]));
}
