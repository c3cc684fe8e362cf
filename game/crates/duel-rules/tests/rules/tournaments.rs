use crate::support::*;
use dice::Seed;
use duel_rules::{Computer, Condition, Roster, Summary, Tournament};

fn summary(
    roster: &Roster,
    fighters: Option<[usize; 2]>,
    games: impl Iterator<Item = u32>,
) -> Summary {
    let mut tournament =
        Tournament::new(roster, [Computer::Random; 2], fighters, Seed::new("test"));
    games.for_each(|game| tournament.play(game));
    tournament.summary()
}

#[test]
fn one_lap_meets_every_pair_of_different_fighters() {
    let roster = shipped();
    let count = roster.fighters.len();
    let summary = summary(&roster, None, 0..(count * (count - 1)) as u32);
    assert_eq!(summary.wins[0] + summary.wins[1] + summary.draws, summary.games);
    assert_eq!(summary.pairings.len(), count);
    for (id, rivals) in &summary.pairings {
        assert!(rivals.len() == count - 1 && !rivals.contains_key(id));
        assert!(rivals.iter().all(|(rival, rate)| rate + summary.pairings[rival][id] == 1.0));
        assert!((summary.abilities[id].values().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn each_pairing_goes_round_the_stages() {
    // Two hits bring a fighter down only if the second is in the heat.
    let mut roster = plain();
    roster.fighters[0].abilities = [(); 4].map(|()| roster.fighters[0].abilities[0].clone());
    roster.fighters[0].health = 210;
    roster.stages[0].pause = 1;
    roster.stages.push(roster.stages[0].clone());
    roster.stages[1].condition = Condition::Heat;
    let rounds =
        [0, 1, 2, 3].map(|game| summary(&roster, Some([0, 0]), game..game + 1).median_rounds);
    assert_eq!(rounds, [3, 2, 3, 2]);
}

#[test]
fn wins_are_counted_by_player_and_by_fighter() {
    let mut roster = plain();
    roster.fighters[1].id = "giant".into();
    (roster.fighters[0].health, roster.fighters[1].health) = (1, 9999);
    assert_eq!(summary(&roster, Some([1, 0]), 0..10).wins, [10, 0]);
    let swapping = summary(&roster, None, 0..10);
    assert_eq!((swapping.wins, swapping.earliest_fall), ([5, 5], Some(1)));
    assert_eq!((swapping.fighters["giant"], swapping.pairings["sample"]["giant"]), (1.0, 0.0));
}

#[test]
fn a_draw_is_half_a_win_and_no_fall() {
    let roster = Sample::new().edit(RULES, "last_round = 100", "last_round = 2").load().unwrap();
    let summary = summary(&roster, None, 0..3);
    assert_eq!((summary.draws, summary.median_rounds, summary.earliest_fall), (3, 2, None));
    assert_eq!(summary.fighters["sample"], 0.5);
}

#[test]
fn the_order_of_the_games_does_not_matter() {
    assert_eq!(summary(&shipped(), None, 0..60), summary(&shipped(), None, (0..60).rev()));
}

#[test]
fn no_games_make_an_empty_summary() {
    let summary = summary(&shipped(), None, 0..0);
    assert_eq!((summary.games, summary.median_rounds, summary.fighters.len()), (0, 0, 0));
}

#[test]
fn mirror_matches_favour_neither_seat() {
    let roster = shipped();
    for (index, fighter) in roster.fighters.iter().enumerate() {
        let [one, two] = summary(&roster, Some([index; 2]), 0..1000).wins;
        // The difference has a standard deviation of 32.
        assert!(one.abs_diff(two) < 120, "{}: {one} to {two}", fighter.id);
    }
}
