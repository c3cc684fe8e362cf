use super::*;
use duel_rules::Computer;

fn bout(rival: Option<Computer>, seed: &str) -> Bout {
    Bout::new(&roster(), (None, None), [Contender(None), Contender(rival)], Seed::new(seed))
}

#[test]
fn a_choice_can_be_changed_until_the_rival_is_ready() {
    let mut bout = bout(None, "a");
    assert!(bout.choose(Seat::One, Slot::Second) && bout.choose(Seat::One, Slot::Third));
    assert_eq!(bout.resolve(), None);
    bout.choose(Seat::Two, Slot::First);
    assert_eq!(bout.resolve().unwrap().choices, [Slot::Third, Slot::First]);
    assert!(!bout.is_ready(Seat::One) && !bout.is_ready(Seat::Two));
}

#[test]
fn a_choice_that_costs_too_much_is_refused_and_leaves_the_earlier_one() {
    let mut bout = bout(None, "a");
    while bout.play([Slot::Fourth, Slot::First]).is_ok() {}
    assert!(bout.choose(Seat::One, Slot::First) && !bout.choose(Seat::One, Slot::Fourth));
    bout.choose(Seat::Two, Slot::First);
    assert_eq!(bout.resolve().unwrap().choices[0], Slot::First);
}

#[test]
fn the_computers_choice_is_the_same_whatever_the_player_has_chosen() {
    for (computer, seed) in
        Computer::ALL.into_iter().flat_map(|computer| ["a", "b", "c"].map(|seed| (computer, seed)))
    {
        let answers = Slot::ALL.map(|pending| {
            let mut bout = bout(Some(computer), seed);
            assert!(bout.choose(Seat::One, pending));
            while !bout.is_ready(Seat::Two) {
                std::thread::yield_now();
                bout.hear_computers();
            }
            bout.resolve().unwrap().choices[1]
        });
        assert_eq!(answers, [answers[0]; 4], "{computer}");
    }
}

#[test]
fn seeds_draw_two_different_fighters_and_every_stage() {
    let duels: Vec<_> = (0..30).map(|seed| bout(None, &seed.to_string()).recording).collect();
    assert!(duels.iter().all(|duel| duel.fighters[0] != duel.fighters[1]));
    assert!(roster().stages.iter().all(|stage| duels.iter().any(|duel| duel.stage == *stage)));
}
