use super::{roster, sample};
use crate::duel::{ladder::*, records::Record};
use duel_rules::{Computer, Outcome, Seat};

#[test]
fn a_ladder_meets_each_other_fighter_once_and_every_computer_in_rising_order() {
    let roster = roster();
    for fighter in 0..roster.fighters.len() {
        let rungs = rungs(&roster, fighter);
        let mut all = Vec::from_iter(rungs.iter().map(|rung| rung.rival).chain([fighter]));
        let mut computers = Vec::from_iter(rungs.iter().map(|rung| rung.computer));
        all.sort();
        computers.dedup();
        assert!(all.into_iter().eq(0..roster.fighters.len()) && computers == Computer::ALL);
    }
}

#[test]
fn a_lone_fighter_meets_its_twin_at_the_top() {
    let mut roster = roster();
    roster.fighters.truncate(1);
    assert!(matches!(rungs(&roster, 0)[..], [Rung { rival: 0, is_top: true, .. }]));
}

#[test]
fn progress_counts_the_losses_of_each_climb_and_keeps_the_fewest() {
    let after = |duels: &[(usize, bool)]| {
        let record = |&(rung, is_won): &(usize, bool)| Record {
            rung: Some(rung),
            is_top: rung == 1,
            outcome: Outcome::Won(if is_won { Seat::One } else { Seat::Two }),
            ..Record::of(&sample(), Seat::One).unwrap()
        };
        let Progress { rung, losses, best } =
            Progress::of(&Vec::from_iter(duels.iter().map(record)));
        (rung, losses, best)
    };
    let climb = [(0, false), (0, true), (1, false), (1, true)];
    assert_eq!([after(&climb[..3]), after(&climb)], [(1, 2, None), (0, 0, Some(2))]);
    assert_eq!(after(&[&climb[..], &[(0, true), (1, true)], &climb].concat()), (0, 0, Some(0)));
    assert_eq!(after(&[&climb[..3], &[(0, false)]].concat()), (0, 1, None), "begun anew");
}
