//! Neither the server nor a rival can learn a choice early, or change their own.

use super::table::*;
use crate::{commitment::Turn, wire::*, *};
use duel_rules::{Seat, Slot};
use online::{Failure, Token, wire::encode};
use proptest::{prelude::*, test_runner::RngSeed};
use std::collections::BTreeSet;

fn turn(seat: Seat) -> Turn {
    Turn { bout: 1, round: 0, seat }
}

fn holds(messages: &[Vec<u8>], part: &[u8]) -> bool {
    messages.iter().any(|message| message.windows(part.len()).any(|it| it == part))
}

#[test]
fn until_the_rival_is_bound_nothing_leaves_a_client_that_could_open_its_commitment() {
    let mut table = Table::duelling();
    table.choose(GUEST, Slot::Third);
    table.run(Terms::default().turn);
    let (guest, commitment) = (&table.people[GUEST], table.play(HOST).bout.commitments[1].unwrap());
    assert_eq!((guest.reveals(), holds(&guest.said, &encode(&guest.secret))), (0, false));
    assert_eq!(commitment.open(turn(Seat::Two), guest.secret).unwrap().slot, Slot::Third);
    // The token that the server knows is of no use.
    assert!(holds(&guest.said, &encode(&guest.secret.derive(b"seat"))));
    assert_eq!(commitment.open(turn(Seat::Two), guest.secret.derive(b"seat")), None);
}

#[test]
fn one_reveal_reaches_neither_the_rival_nor_a_spectator_before_the_other() {
    let mut table = Table::duelling();
    let spectator = table.join("Cy", true);
    table.choose(HOST, Slot::First);
    table.people[HOST].is_frozen = true;
    table.choose(GUEST, Slot::Second);
    let commitment = table.play(spectator).bout.commitments[1].unwrap();
    let reveal = encode(&commitment.open(turn(Seat::Two), table.people[GUEST].secret).unwrap());
    let is_heard =
        |table: &Table| [HOST, spectator].map(|it| holds(&table.people[it].heard, &reveal));
    assert_eq!((table.people[GUEST].reveals(), is_heard(&table)), (1, [false; 2]));
    table.people[HOST].is_frozen = false;
    table.settle();
    assert_eq!(is_heard(&table), [true; 2]);
}

#[test]
fn the_same_choice_never_looks_the_same_twice() {
    let secret = Token::random();
    let made = (0..20).map(|_| encode(&Commitment::new(Slot::First, turn(Seat::One), secret).0));
    assert_eq!(BTreeSet::from_iter(made).len(), 20);
}

#[test]
fn the_dice_change_with_either_players_salt() {
    let fresh = || Commitment::new(Slot::First, turn(Seat::One), Token::random()).1;
    for seat in 0..2 {
        let mut reveals = [fresh(), fresh()];
        let health = (0..30).map(|_| {
            reveals[seat] = fresh();
            let mut duel = duel_rules::Duel::new(&ROSTER, [2, 3], 0, &dice::Seed::new(""));
            commitment::play(&mut duel, reveals).unwrap().after.sides.map(|side| side.health)
        });
        assert!(BTreeSet::from_iter(health).len() > 5);
    }
}

#[test]
fn a_client_leaves_a_server_that_changes_a_choice_a_commitment_or_the_past() {
    fn forged(seat: Seat) -> (Commitment, Reveal) {
        Commitment::new(Slot::Second, turn(seat), Token::random())
    }
    let lies: [fn(&mut Bout); 5] = [
        |bout| bout.rounds.iter_mut().for_each(|round| round[0] = forged(Seat::One).1),
        |bout| bout.rounds.iter_mut().for_each(|round| round[1].slot = Slot::Second),
        |bout| bout.commitments[0] = Some(forged(Seat::One).0),
        |bout| bout.rounds = vec![Seat::BOTH.map(|seat| forged(seat).1)],
        |bout| bout.fighters[0] += 1,
    ];
    for (index, lie) in lies.into_iter().enumerate() {
        let mut table = Table::duelling();
        table.people[GUEST].tamper =
            Box::new(move |update| lie(update.room.bout.as_mut().unwrap()));
        table.choose(HOST, Slot::First);
        table.choose(GUEST, Slot::First);
        assert_eq!(table.people[GUEST].client.failure(), Some(Failure::Broken), "lie {index}");
        assert!(table.play(GUEST).rounds.is_empty(), "lie {index}");
    }
}

#[test]
fn a_client_leaves_a_server_that_takes_a_duel_back_or_begins_one_in_the_middle() {
    let lies: [fn(&mut Option<Bout>); 3] = [
        |bout| *bout = None,
        |bout| bout.iter_mut().for_each(|bout| bout.number += 1),
        |bout| bout.iter_mut().for_each(|bout| bout.number -= 1),
    ];
    for (index, lie) in lies.into_iter().enumerate() {
        let mut table = Table::duelling();
        table.people[GUEST].tamper = Box::new(move |update| lie(&mut update.room.bout));
        table.choose(HOST, Slot::First);
        assert_eq!(table.people[GUEST].client.failure(), Some(Failure::Broken), "lie {index}");
    }
    let (mut table, made_up) =
        (Table::new(), Commitment::new(Slot::First, turn(Seat::One), Token::random()).1);
    table.people[GUEST].tamper = Box::new(move |update| {
        update.room.bout.iter_mut().for_each(|it| it.rounds.push([made_up; 2]))
    });
    table.start();
    assert_eq!(table.people[GUEST].client.failure(), Some(Failure::Broken));
}

#[test]
fn a_server_cannot_force_a_choice_by_saying_that_the_time_is_up() {
    let mut table = Table::duelling();
    table.people[GUEST].tamper =
        Box::new(|update| update.room.bout.iter_mut().for_each(|it| it.time_left.0 = 0));
    table.choose(HOST, Slot::First);
    table.run(Terms::TURNS[0]);
    assert!(!table.play(GUEST).is_ready(Seat::Two));
}

#[test]
fn coming_and_going_does_not_put_off_the_forfeit_of_one_who_never_reveals() {
    let mut table = Table::duelling();
    table.people[GUEST].tamper =
        Box::new(|update| update.room.bout.iter_mut().for_each(|it| it.commitments[0] = None));
    [HOST, GUEST].into_iter().for_each(|person| table.choose(person, Slot::First));
    for (is_cut_off, ticks) in [(false, 600), (true, 2)].repeat(3) {
        table.people[GUEST].is_cut_off = is_cut_off;
        table.run(ticks::Ticks(ticks));
    }
    assert_eq!(table.play(HOST).bout.forfeit, Some(Seat::Two));
}

#[test]
fn a_player_forfeits_who_reveals_another_choice_or_copies_the_rivals() {
    for copies in [false, true] {
        let mut table = Table::duelling();
        table.choose(HOST, Slot::First);
        table.people[GUEST].is_frozen = true;
        let (mut commitment, mut reveal) =
            Commitment::new(Slot::First, turn(Seat::Two), Token::random());
        if copies {
            commitment = table.play(HOST).bout.commitments[0].unwrap();
            reveal = commitment.open(turn(Seat::One), table.people[HOST].secret).unwrap();
        } else {
            reveal.slot = Slot::Second;
        }
        table.people[GUEST].say(&encode(&Request::Commit(turn(Seat::Two), commitment)));
        table.people[GUEST].say(&encode(&Request::Reveal(turn(Seat::Two), reveal)));
        table.settle();
        assert_eq!(table.play(HOST).bout.forfeit, Some(Seat::Two));
    }
}

#[test]
fn nobody_can_commit_or_concede_for_another() {
    let mut table = Table::duelling();
    let spectator = table.join("Cy", true);
    let commitment = Commitment::new(Slot::First, turn(Seat::One), Token::random()).0;
    for person in [GUEST, spectator] {
        table.people[person].say(&encode(&Request::Commit(turn(Seat::One), commitment)));
    }
    table.people[spectator].say(&encode(&Request::Concede(1)));
    table.settle();
    assert_eq!((table.play(HOST).bout.commitments, table.play(HOST).outcome()), ([None; 2], None));
}

#[test]
fn a_flood_of_requests_gets_its_sender_sent_away() {
    let mut table = Table::new();
    (0..200).for_each(|it| table.people[GUEST].client.pick(Some(it % 2)));
    table.settle();
    assert_eq!(table.people[GUEST].client.failure(), Some(Failure::TooFast));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_update_is_refused_or_can_be_shown(place in any::<prop::sample::Index>(), byte in any::<u8>()) {
        let mut table = Table::duelling();
        table.play_a_round();
        let mut bytes = table.people[GUEST].heard.pop().unwrap();
        *place.get_mut(&mut bytes) = byte;
        let (near, far) = net::Link::pair();
        let mut client = Client::new(near, &ROSTER, Default::default());
        far.send(&bytes);
        client.tick();
        let stage = client.play().map(|play| play.bout.stage);
        prop_assert!(client.failure().is_some() || client.room().is_some() && stage < Some(ROSTER.stages.len()));
    }

    #[test]
    fn whatever_a_guest_sends_the_host_stays_connected(bytes in prop::collection::vec(0..6u8, 0..60)) {
        let mut table = Table::duelling();
        table.people[GUEST].say(&bytes);
        table.settle();
        prop_assert_eq!(table.people[HOST].client.failure(), None);
    }
}
