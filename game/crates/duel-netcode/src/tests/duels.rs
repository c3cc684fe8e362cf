//! Duels between honest players.

use super::table::*;
use crate::{referee::*, server::LONGEST_ABSENCE, *};
use duel_rules::{Outcome, Seat, Slot};
use online::{Failure, Host, Token};
use ticks::Ticks;

#[test]
fn both_players_and_a_late_spectator_see_one_duel_and_a_rematch_keeps_the_score() {
    let mut table = Table::duelling();
    table.play_a_round();
    let spectator = table.join("Cy", true);
    let mut wins = [0; 2];
    for number in 1..=2 {
        table.finish();
        assert!(
            [GUEST, spectator].iter().all(|&it| table.play(it).rounds == table.play(HOST).rounds)
        );
        if let Some(Outcome::Won(seat)) = table.play(HOST).outcome() {
            wins[seat.index()] += 1;
        }
        assert_eq!((table.wins(), table.play(GUEST).bout.number), (wins, number));
        table.start();
    }
}

#[test]
fn no_duel_begins_until_both_are_ready_and_only_the_host_sets_its_terms() {
    let mut table = Table::new();
    let terms = |stage| Terms { stage: Some(stage), turn: Terms::TURNS[0] };
    table.people[HOST].client.propose(terms(2));
    table.people[HOST].client.propose(terms(99));
    table.people[GUEST].client.propose(terms(1));
    table.people[GUEST].client.pick(Some(3));
    table.people[HOST].client.pick(Some(99));
    table.settle();
    assert!(table.people[HOST].client.play().is_none());
    table.start();
    assert_eq!((table.room().terms, table.play(GUEST).bout.stage), (terms(2), 2));
}

#[test]
fn when_the_time_is_up_the_first_ability_that_can_be_used_is_played() {
    let mut table = Table::duelling();
    table.choose(HOST, Slot::Third);
    table.run(Terms::default().turn);
    assert!(table.play(HOST).rounds.is_empty());
    table.run(SHOWING);
    assert_eq!(table.play(HOST).rounds[0].choices, [Slot::Third, Slot::First]);
}

#[test]
fn a_player_who_stays_silent_forfeits_before_or_after_committing() {
    for commits in [false, true] {
        let mut table = Table::duelling();
        if commits {
            table.choose(GUEST, Slot::First);
        }
        table.people[GUEST].is_frozen = true;
        table.run(Terms::default().turn + SHOWING + GRACE + Ticks(20));
        assert_eq!((table.play(HOST).bout.forfeit, table.wins()), (Some(Seat::Two), [1, 0]));
    }
}

#[test]
fn a_choice_is_final() {
    let mut table = Table::duelling();
    table.choose(GUEST, Slot::Second);
    table.choose(GUEST, Slot::Third);
    table.choose(HOST, Slot::First);
    assert_eq!(table.play(HOST).rounds[0].choices, [Slot::First, Slot::Second]);
}

#[test]
fn the_clock_stands_for_a_player_who_is_cut_off_and_their_choice_survives() {
    let mut table = Table::duelling();
    table.choose(GUEST, Slot::Third);
    table.people[GUEST].is_cut_off = true;
    table.run(Ticks::from_seconds(60));
    assert!(!table.room().is_whole() && !table.play(HOST).is_ready(Seat::One));
    table.choose(HOST, Slot::Second);
    table.people[GUEST].is_cut_off = false;
    table.run(Ticks::from_seconds(3));
    assert_eq!(table.play(GUEST).rounds[0].choices, [Slot::Second, Slot::Third]);
}

#[test]
fn a_game_that_is_started_again_gets_its_seat_back_and_reveals_what_it_had_chosen() {
    let mut table = Table::duelling();
    table.play_a_round();
    let slot = table.play(GUEST).duel.usable(Seat::Two).last().unwrap();
    table.choose(GUEST, slot);
    table.people[GUEST] = table.person("Bo", false, table.people[GUEST].secret, &ROSTER);
    table.settle();
    table.play_a_round();
    assert_eq!(table.play(GUEST).rounds[1].choices[1], slot);
    table.finish();
}

#[test]
fn absences_add_up_to_a_forfeit_and_the_seat_goes_to_whoever_waits() {
    let mut table = Table::duelling();
    let [_, next] = [("Cy", true), ("Di", false)].map(|(name, watches)| table.join(name, watches));
    assert_eq!(table.room().spectators, ["Cy", "Di"]);
    for is_cut_off in [true, false, true] {
        assert_eq!(table.play(HOST).outcome(), None);
        table.people[GUEST].is_cut_off = is_cut_off;
        table.run(if is_cut_off { Ticks(LONGEST_ABSENCE.0 * 3 / 5) } else { Ticks(120) });
    }
    assert_eq!(table.play(HOST).outcome(), Some(Outcome::Won(Seat::One)));
    assert_eq!((table.people[next].client.seat(), table.play(next).seat), (Some(Seat::Two), None));
    assert_eq!(table.wins(), [0, 0]);
}

#[test]
fn conceding_gives_the_rival_the_duel() {
    let mut table = Table::duelling();
    table.people[HOST].client.concede();
    table.settle();
    assert_eq!(
        (table.play(GUEST).outcome(), table.wins()),
        (Some(Outcome::Won(Seat::Two)), [0, 1])
    );
}

#[test]
fn a_stranger_a_ninth_spectator_and_another_roster_are_each_refused_by_name() {
    let mut table = Table::new();
    let mut stranger = table.person("Eve", false, Token::random(), &ROSTER);
    stranger.client = stranger.client.with_pass(None);
    let mut other = ROSTER.clone();
    other.fighters[0].health += 1;
    table.people.extend([stranger, table.person("Mo", false, Token::random(), &other)]);
    table.settle();
    let ninth = (0..9).map(|_| table.join("Cy", true)).max().unwrap();
    let failures = [2, 3, ninth - 1, ninth].map(|it| table.people[it].client.failure());
    assert_eq!(
        failures,
        [Some(Failure::NeedsInvite), Some(Failure::OtherRoster), None, Some(Failure::Full)]
    );
}

#[test]
fn guests_learn_that_the_host_has_left() {
    let mut table = Table::duelling();
    table.server.close();
    table.settle();
    assert_eq!(table.people[GUEST].client.failure(), Some(Failure::HostLeft));
}
