use crate::support::*;
use duel_rules::{Attribute, Effect, Event, Preview, Seat};
use std::collections::BTreeSet;

fn raise(attribute: Attribute, amount: u32) -> Effect {
    Effect::Raise { attribute, amount }
}

fn lower(attribute: Attribute, amount: u32) -> Effect {
    Effect::Lower { attribute, amount }
}

#[test]
fn damage_is_a_percentage_of_strength() {
    let round = start(&plain()).play([HIT, WAIT]).unwrap();
    let hit = Event::Damaged { amount: 100, blocked: 0, critical: false };
    assert_eq!(events(&round, Seat::One), [hit]);
    assert_eq!(round.after.sides.map(|side| side.health), [1000, 900]);
}

#[test]
fn damage_is_rolled_within_a_quarter_either_way_as_the_preview_says() {
    let roster = Sample::new().load().unwrap();
    let roll = |seed| damage(&start_with_seed(&roster, seed).play([HIT, HIT]).unwrap(), Seat::One);
    assert!((0..2000).map(roll).collect::<BTreeSet<_>>().into_iter().eq(75..=125));
    assert_eq!(start(&roster).preview(Seat::One, HIT), [Preview::Damage { least: 75, most: 125 }]);
}

#[test]
fn the_weakest_attack_still_deals_one() {
    let mut roster = plain();
    roster.fighters[0].strength = 1;
    assert_eq!(damage(&start(&roster).play([HIT, WAIT]).unwrap(), Seat::One), 1);
}

#[test]
fn a_finisher_grows_with_the_health_that_the_rival_has_lost() {
    let mut duel = start(&plain());
    assert_eq!(duel.preview(Seat::One, FINISH), [Preview::Damage { least: 120, most: 120 }]);
    for _ in 0..5 {
        duel.play([HIT, WAIT]).unwrap();
    }
    assert_eq!(damage(&duel.play([FINISH, WAIT]).unwrap(), Seat::One), 120 + 100);
}

#[test]
fn healing_restores_health_up_to_the_maximum() {
    let mut duel = start_with_special(&[Effect::Heal { amount: 70 }]);
    duel.play([WAIT, HIT]).unwrap();
    for (amount, health) in [(70, 970), (30, 1000), (0, 1000)] {
        let round = duel.play([SPECIAL, WAIT]).unwrap();
        assert_eq!(events(&round, Seat::One), [Event::Healed { amount }]);
        assert_eq!(round.after.side(Seat::One).health, health);
    }
}

#[test]
fn regaining_energy_stops_at_the_maximum() {
    let mut duel = start_with_special(&[Effect::Energy { amount: 40 }]);
    duel.play([FINISH, WAIT]).unwrap();
    for (amount, energy) in [(40, 80), (20, 100)] {
        let round = duel.play([SPECIAL, WAIT]).unwrap();
        assert_eq!(events(&round, Seat::One), [Event::Energized { amount }]);
        assert_eq!(round.after.side(Seat::One).energy, energy);
    }
}

#[test]
fn each_attribute_can_be_raised_up_to_its_limit() {
    use Attribute::*;
    let limits = [(Strength, 200), (Speed, 60), (Shield, 150), (Magic, 400), (Critical, 100)];
    for (attribute, amount) in limits {
        let round = start_with_special(&[raise(attribute, 999)]).play([SPECIAL, WAIT]).unwrap();
        assert_eq!(events(&round, Seat::One), [Event::Raised { attribute, amount }]);
    }
}

#[test]
fn each_attribute_of_the_rival_can_be_lowered_down_to_its_limit() {
    use Attribute::*;
    let limits = [(Strength, 110), (Speed, 35), (Shield, 10), (Magic, 10), (Critical, 10)];
    for (attribute, amount) in limits {
        let mut duel = start_with_special(&[raise(attribute, 10), lower(attribute, 999)]);
        duel.play([WAIT, SPECIAL]).unwrap();
        let round = duel.play([SPECIAL, WAIT]).unwrap();
        assert_eq!(events(&round, Seat::One)[1], Event::Lowered { attribute, amount });
    }
}

#[test]
fn changes_to_strength_last() {
    let effects = [raise(Attribute::Strength, 40), lower(Attribute::Strength, 20)];
    let mut duel = start_with_special(&effects);
    duel.play([SPECIAL, WAIT]).unwrap();
    for _ in 0..3 {
        let round = duel.play([HIT, HIT]).unwrap();
        assert_eq!(Seat::BOTH.map(|seat| damage(&round, seat)), [120, 90]);
    }
}

#[test]
fn effects_happen_and_are_previewed_in_their_order() {
    let attribute = Attribute::Strength;
    let mut duel =
        start_with_special(&[raise(attribute, 40), Effect::Damage { power: 50, finishing: 0 }]);
    assert_eq!(
        duel.preview(Seat::One, SPECIAL),
        [Preview::Raise { attribute, amount: 40 }, Preview::Damage { least: 120, most: 120 }]
    );
    assert_eq!(damage(&duel.play([SPECIAL, WAIT]).unwrap(), Seat::One), 120);
}

#[test]
fn a_preview_stops_at_the_cap_where_the_effect_will() {
    let attribute = Attribute::Speed;
    let mut duel = start_with_special(&[raise(attribute, 999), Effect::Heal { amount: 20 }]);
    let (before, previews) = (duel.state().side(Seat::One).speed, duel.preview(Seat::One, SPECIAL));
    assert_eq!(duel.preview_in_need(Seat::One, SPECIAL)[1], Preview::Heal { amount: 20 });
    let round = duel.play([SPECIAL, WAIT]).unwrap();
    let act = round.acts.iter().find(|act| act.seat == Seat::One).unwrap();
    let amount = act.after.side(Seat::One).speed - before;
    assert!((1..999).contains(&amount));
    assert_eq!(previews, [Preview::Raise { attribute, amount }, Preview::Heal { amount: 0 }]);
}
