use crate::support::*;
use duel_rules::*;

/// The health that the second fighter loses in each round, as both make these choices.
fn losses<const N: usize>(duel: &mut Duel, choices: [[Slot; 2]; N]) -> [u32; N] {
    choices.map(|choices| {
        let before = duel.state().sides[1].health;
        before - duel.play(choices).unwrap().after.sides[1].health
    })
}

const INFLICT: [Slot; 2] = [SPECIAL, WAIT];
const PASS: [Slot; 2] = [WAIT; 2];

#[test]
fn poison_bites_in_each_of_its_rounds_from_the_next_on_and_past_a_shield() {
    let shield = Effect::Raise { attribute: Attribute::Shield, amount: 50 };
    let mut duel = start_with_special(&[Effect::Poison { amount: 7, rounds: 2 }, shield]);
    assert_eq!(losses(&mut duel, [[SPECIAL; 2], PASS, PASS, PASS]), [0, 7, 7, 0]);
    assert_eq!(
        (duel.state().sides[1].poison, duel.state().sides[1].shield),
        (Lasting::default(), 50)
    );
}

#[test]
fn doses_of_poison_add_up_and_burning_only_starts_again() {
    let rounds = [INFLICT, INFLICT, PASS, PASS, PASS];
    let of = |effect| losses(&mut start_with_special(&[effect]), rounds);
    assert_eq!(of(Effect::Poison { amount: 7, rounds: 2 }), [0, 7, 14, 14, 0]);
    assert_eq!(of(Effect::Burn { amount: 7, rounds: 2 }), [0, 7, 7, 7, 0]);
}

#[test]
fn a_stance_puts_out_burning_before_it_bites_and_leaves_poison() {
    let mut roster = plain();
    roster.fighters[0].abilities[SPECIAL.index()].effects =
        vec![Effect::Burn { amount: 100, rounds: 9 }, Effect::Poison { amount: 1, rounds: 9 }];
    roster.fighters[1].abilities[SPECIAL.index()].named_kind = Some(Kind::Guard);
    assert_eq!(losses(&mut start(&roster), [INFLICT, PASS, [WAIT, SPECIAL], PASS]), [0, 101, 1, 1]);
}

#[test]
fn no_ailment_takes_the_last_point_of_health() {
    let mut duel = start_with_special(&[Effect::Poison { amount: 999, rounds: 3 }]);
    assert_eq!(losses(&mut duel, [INFLICT, PASS, PASS]), [0, 999, 0]);
    assert_eq!(duel.state().outcome, None);
}

#[test]
fn a_chilled_fighter_acts_last_and_regains_no_energy_for_its_rounds() {
    let mut duel = start_with_special(&[Effect::Chill { rounds: 2 }]);
    let rounds = [[FINISH, SPECIAL], PASS, PASS, PASS].map(|choices| duel.play(choices).unwrap());
    assert_eq!(
        rounds.each_ref().map(|round| round.first),
        [Seat::One, Seat::Two, Seat::Two, Seat::One]
    );
    assert_eq!(rounds.map(|round| round.after.sides[0].energy), [20, 20, 30, 40]);
}

#[test]
fn a_sealed_ability_cannot_be_chosen_for_its_rounds_but_a_choice_already_made_stands() {
    let mut duel = start_with_special(&[Effect::Seal { slot: SPECIAL, rounds: 2 }]);
    assert_eq!(events(&duel.play([SPECIAL; 2]).unwrap(), Seat::Two).len(), 1);
    for _ in 0..2 {
        assert_eq!(duel.obstacle(Seat::Two, SPECIAL), Some(Obstacle::Sealed));
        duel.play(PASS).unwrap();
    }
    assert_eq!(duel.obstacle(Seat::Two, SPECIAL), None);
}
