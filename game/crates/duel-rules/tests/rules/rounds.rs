use crate::support::*;
use duel_rules::{Attribute, Effect, Outcome, Refusal, Seat, Slot};

#[test]
fn the_faster_acts_first_in_either_seat() {
    for seat in Seat::BOTH {
        let mut roster = plain();
        roster.fighters[seat.index()].speed += 1;
        let mut duel = start(&roster);
        assert_eq!(duel.state().first, Some(seat));
        let round = duel.play([HIT, HIT]).unwrap();
        assert_eq!((round.first, round.tossed), (seat, false));
        assert!(round.acts.iter().map(|act| act.seat).eq([seat, seat.rival()]));
    }
}

#[test]
fn a_change_of_speed_changes_the_order_from_the_next_round() {
    let mut duel = start_with_special(&[Effect::Raise { attribute: Attribute::Speed, amount: 20 }]);
    assert_eq!(duel.play([WAIT, SPECIAL]).unwrap().first, Seat::One);
    assert_eq!(duel.play([WAIT, WAIT]).unwrap().first, Seat::Two);
}

#[test]
fn a_tie_in_speed_is_a_fair_toss() {
    let roster = plain();
    assert_eq!(start(&roster).state().first, None);
    let rounds = (0..2000).map(|seed| start_with_seed(&roster, seed).play([HIT, HIT]).unwrap());
    let firsts = rounds.filter(|round| round.tossed && round.first == Seat::One).count();
    assert!((930..=1070).contains(&firsts), "{firsts}");
}

#[test]
fn a_fighter_brought_to_zero_loses_at_once_and_does_not_act() {
    let mut roster = plain();
    roster.fighters[1].speed = 60;
    roster.fighters.iter_mut().for_each(|fighter| fighter.health = 70);
    let mut duel = start(&roster);
    let round = duel.play([HIT, HIT]).unwrap();
    assert_eq!(round.acts.len(), 1);
    assert_eq!(round.after.sides.map(|side| side.health), [0, 70]);
    assert_eq!((round.after.round, round.after.outcome), (1, Some(Outcome::Won(Seat::Two))));
    assert_eq!(duel.play([HIT, HIT]), Err(Refusal::Over));
}

#[test]
fn an_ability_costs_energy_and_both_regain_ten_up_to_the_maximum() {
    let round = start(&plain()).play([FINISH, HIT]).unwrap();
    assert_eq!(round.acts[1].after.sides.map(|side| side.energy), [20, 100]);
    assert_eq!(round.after.sides.map(|side| side.energy), [30, 100]);
}

#[test]
fn an_ability_is_affordable_with_exactly_its_cost() {
    let mut duel = start(&plain());
    duel.play([FINISH, WAIT]).unwrap();
    while duel.obstacle(Seat::One, FINISH).is_some() {
        duel.play([WAIT, WAIT]).unwrap();
    }
    assert_eq!(duel.state().side(Seat::One).energy, 80);
}

#[test]
fn a_choice_that_costs_too_much_is_refused_and_changes_nothing() {
    let mut duel = start(&Sample::new().load().unwrap());
    duel.play([HIT, FINISH]).unwrap();
    let mut undisturbed = duel.clone();
    let refusal = duel.play([FINISH, FINISH]).unwrap_err();
    assert_eq!(
        refusal,
        Refusal::Unusable {
            seat: Seat::Two,
            slot: FINISH,
            obstacle: duel_rules::Obstacle::TooCostly
        }
    );
    assert_eq!(refusal.to_string(), "player 2 cannot afford ability 4");
    assert_eq!(duel.play([HIT, HIT]), undisturbed.play([HIT, HIT]));
}

#[test]
fn after_a_hundred_rounds_the_duel_is_a_draw_unless_the_last_one_wins_it() {
    let mut roster = plain();
    roster.fighters[1].health = 1;
    let mut duel = start(&roster);
    for _ in 0..99 {
        assert_eq!(duel.play([WAIT, WAIT]).unwrap().after.outcome, None);
    }
    let outcome = |choices| duel.clone().play(choices).unwrap().after.outcome;
    assert_eq!(outcome([WAIT, WAIT]), Some(Outcome::Draw));
    assert_eq!(outcome([HIT, WAIT]), Some(Outcome::Won(Seat::One)));
}

#[test]
fn slots_are_numbered_from_one_to_four() {
    assert!((0..=5).filter_map(Slot::from_number).eq(Slot::ALL));
    assert_eq!(Slot::from_number(1).map(Slot::index), Some(0));
}
