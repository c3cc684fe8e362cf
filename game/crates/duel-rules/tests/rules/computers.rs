use crate::support::*;
use dice::Seed;
use duel_rules::{Attribute, Computer, Duel, Effect, Entrant, Seat, Slot, Tournament};
use std::collections::HashSet;

fn choice(computer: Computer, duel: &Duel, seed: u32) -> Slot {
    computer.choose(duel, Seat::One, &Seed::new(&seed.to_string()))
}

#[test]
fn a_computer_is_named_in_any_letter_case() {
    for computer in Computer::ALL {
        assert_eq!(computer.to_string().to_uppercase().parse(), Ok(computer));
    }
    assert_eq!(
        "clever".parse::<Computer>().unwrap_err().to_string(),
        r#""clever" is not a computer player; choose random, greedy, wary, sharp or search"#
    );
}

#[test]
fn random_picks_every_affordable_ability_and_no_other() {
    let mut duel = start(&plain());
    duel.play([FINISH, WAIT]).unwrap();
    let picks: HashSet<_> = (0..50).map(|seed| choice(Computer::Random, &duel, seed)).collect();
    assert_eq!(picks, [HIT, WAIT, SPECIAL].into());
}

#[test]
fn greedy_takes_the_most_damage_now() {
    assert_eq!(choice(Computer::Greedy, &start(&plain()), 0), FINISH);
}

#[test]
fn greedy_heals_when_that_gains_more() {
    let mut roster = plain();
    roster.fighters[0].speed = 60;
    roster.fighters[0].abilities[SPECIAL.index()].effects = vec![Effect::Heal { amount: 200 }];
    let mut duel = start(&roster);
    duel.play([WAIT, HIT]).unwrap();
    assert_eq!(choice(Computer::Greedy, &duel, 0), FINISH);
    duel.play([WAIT, HIT]).unwrap();
    assert_eq!(choice(Computer::Greedy, &duel, 0), SPECIAL);
}

#[test]
fn search_gives_up_a_round_for_a_gain_that_lasts() {
    let duel = start_with_special(&[Effect::Raise { attribute: Attribute::Strength, amount: 200 }]);
    assert_eq!(choice(Computer::Search, &duel, 0), SPECIAL);
}

#[test]
fn search_takes_the_only_win() {
    let mut roster = plain();
    roster.fighters[0].speed = 60;
    (roster.fighters[0].health, roster.fighters[1].health) = (1, 110);
    assert_eq!(choice(Computer::Search, &start(&roster), 0), FINISH);
}

#[test]
fn no_computer_sees_the_duels_coming_dice() {
    let roster = shipped();
    for computer in Computer::ALL {
        let with_dice =
            |dice| [0, 1, 2].map(|seed| choice(computer, &start_with_seed(&roster, dice), seed));
        let expected = with_dice(0);
        assert!((1..8).all(|dice| with_dice(dice) == expected), "{computer}");
    }
}

fn wins(players: [Entrant; 2], games: u32) -> u32 {
    let mut tournament = Tournament::new(&shipped(), players, None, Seed::new("quick"));
    (0..games).for_each(|game| tournament.play(game));
    tournament.summary().wins[0]
}

#[test]
fn each_computer_beats_the_one_below_more_often_than_not_but_far_from_always() {
    for &[lower, higher] in Computer::ALL.array_windows() {
        let wins = wins([higher.into(), lower.into()], 560);
        assert!((310..480).contains(&wins), "{higher} won {wins} of 560");
    }
}

#[test]
fn knowing_the_rivals_choice_nearly_always_wins_from_either_seat() {
    assert!(wins([Entrant::Seer, Computer::Search.into()], 56) >= 52);
    assert!(wins([Computer::Search.into(), Entrant::Seer], 56) <= 4);
}

#[test]
fn search_beats_a_rival_who_always_takes_the_earliest_ability() {
    let roster = shipped();
    for pair in (0..8).map(|fighter| [fighter, (fighter + 3) % 8]) {
        let (seed, mut duel) = (Seed::new("habit"), Duel::new(&roster, pair, 0, &Seed::new("")));
        while duel.state().outcome.is_none() {
            let earliest = duel.usable(Seat::Two).next().unwrap();
            duel.play([Computer::Search.choose(&duel, Seat::One, &seed), earliest]).unwrap();
        }
        assert_eq!(duel.state().outcome, Some(duel_rules::Outcome::Won(Seat::One)), "{pair:?}");
    }
}
