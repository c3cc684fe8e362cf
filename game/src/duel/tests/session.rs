use super::roster;
use crate::duel::session::DuelSession;
use dice::Seed;
use duel_rules::{Computer, Seat, Slot};

fn session(rival: Option<Computer>, seed: &str) -> DuelSession {
    DuelSession::new(&roster(), (None, None), [None, rival], Seed::new(seed))
}

#[test]
fn a_choice_can_be_changed_until_the_rival_is_ready() {
    let mut session = session(None, "a");
    assert!(session.choose(Seat::One, Slot::Second) && session.choose(Seat::One, Slot::Third));
    assert_eq!(session.resolve(), None);
    session.choose(Seat::Two, Slot::First);
    assert_eq!(session.resolve().unwrap().choices, [Slot::Third, Slot::First]);
    assert!(!session.is_ready(Seat::One) && !session.is_ready(Seat::Two));
}

#[test]
fn a_choice_that_cannot_be_used_is_refused_and_leaves_the_earlier_one() {
    let mut session = session(None, "a");
    session.play([Slot::Second; 2]).unwrap();
    assert!(session.choose(Seat::One, Slot::First) && !session.choose(Seat::One, Slot::Second));
    session.choose(Seat::Two, Slot::First);
    assert_eq!(session.resolve().unwrap().choices[0], Slot::First);
}

#[test]
fn the_computers_choice_is_the_same_whatever_the_player_has_chosen() {
    for (computer, seed) in
        Computer::ALL.into_iter().flat_map(|computer| ["a", "b", "c"].map(|seed| (computer, seed)))
    {
        let answers = Slot::ALL.map(|pending| {
            let mut session = session(Some(computer), seed);
            assert!(session.choose(Seat::One, pending));
            while !session.is_ready(Seat::Two) {
                std::thread::yield_now();
                session.hear_computers();
            }
            session.resolve().unwrap().choices[1]
        });
        assert_eq!(answers, [answers[0]; 4], "{computer}");
    }
}

#[test]
fn seeds_draw_two_different_fighters_and_every_stage() {
    let duels: Vec<_> = (0..30).map(|seed| session(None, &seed.to_string()).recording).collect();
    assert!(duels.iter().all(|duel| duel.fighters[0] != duel.fighters[1]));
    assert!(roster().stages.iter().all(|stage| duels.iter().any(|duel| duel.stage == *stage)));
}
