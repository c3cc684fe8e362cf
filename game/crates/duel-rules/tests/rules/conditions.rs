use crate::support::*;
use duel_rules::{Condition, Duel, Seat};

/// A duel at its second round, in which `condition` has just come with an amount of 20.
fn under(condition: Condition, speeds: [u32; 2]) -> Duel {
    let mut roster = plain();
    [roster.fighters[0].speed, roster.fighters[1].speed] = speeds;
    roster.stages[0].condition = condition;
    roster.stages[0].pause = 1;
    let mut duel = start(&roster);
    duel.play([WAIT, WAIT]).unwrap();
    duel
}

fn exchange(mut duel: Duel) -> [u32; 2] {
    let round = duel.play([HIT, HIT]).unwrap();
    Seat::BOTH.map(|seat| damage(&round, seat))
}

#[test]
fn wind_adds_to_the_damage_of_the_slower() {
    assert_eq!(exchange(under(Condition::Wind, [40, 50])), [120, 100]);
    assert_eq!(exchange(under(Condition::Wind, [50, 40])), [100, 120]);
    assert_eq!(exchange(under(Condition::Wind, [50, 50])), [100, 100]);
}

#[test]
fn heat_adds_to_the_damage_of_both() {
    assert_eq!(exchange(under(Condition::Heat, [40, 50])), [120, 120]);
}

#[test]
fn calm_restores_more_energy_to_both_and_adds_no_damage() {
    let mut duel = under(Condition::Calm, [40, 50]);
    assert_eq!(exchange(duel.clone()), [100, 100]);
    let after = duel.play([FINISH, FINISH]).unwrap().after;
    assert_eq!(after.sides.map(|side| side.energy), [100 - 80 + 10 + 20; 2]);
}

#[test]
fn a_condition_comes_and_goes_and_each_change_is_known_a_round_ahead() {
    let mut duel = start(&Sample::new().load().unwrap());
    let sign = |condition: Option<Condition>| if condition.is_some() { '#' } else { '.' };
    let (mut now, mut coming) = (String::new(), String::new());
    for _ in 0..11 {
        now.push(sign(duel.state().condition));
        coming.push(sign(duel.state().coming));
        duel.play([WAIT, WAIT]).unwrap();
    }
    assert_eq!(now, "...##...##.");
    assert_eq!(coming, "..##...##..");
}
