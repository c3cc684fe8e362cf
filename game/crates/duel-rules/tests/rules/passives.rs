use crate::support::*;
use duel_rules::{Attribute, Class, Duel, Effect, Event, Seat};

fn start_as(class: Class, speed: u32) -> Duel {
    let mut roster = plain();
    roster.fighters[0].class = class;
    roster.fighters[0].speed = speed;
    start(&roster)
}

fn hits<const COUNT: usize>(mut duel: Duel) -> [u32; COUNT] {
    std::array::from_fn(|_| damage(&duel.play([HIT, WAIT]).unwrap(), Seat::One))
}

#[test]
fn each_class_starts_with_its_own_passive_and_no_other() {
    let mut roster = Sample::new().load().unwrap();
    for (class, expected) in [
        (Class::Warrior, (80, 0, 0)),
        (Class::Mage, (0, 100, 0)),
        (Class::Archer, (0, 0, 20)),
        (Class::Assassin, (0, 0, 0)),
    ] {
        roster.fighters[0].class = class;
        let side = start(&roster).state().sides[0];
        assert_eq!((side.shield, side.magic, side.critical), expected);
    }
}

#[test]
fn a_warriors_shield_takes_damage_before_health_does() {
    let sample = Sample::new().edit(RULES, "warrior_shield = 80", "warrior_shield = 130");
    let mut duel = start(&plain_from(sample));
    for (amount, blocked) in [(0, 100), (70, 30), (100, 0)] {
        let round = duel.play([HIT, WAIT]).unwrap();
        assert_eq!(
            events(&round, Seat::One),
            [Event::Damaged { amount, blocked, critical: false }]
        );
    }
}

#[test]
fn a_mages_magic_adds_to_strength() {
    assert_eq!(hits(start_as(Class::Mage, 50)), [150, 130, 118]);
}

#[test]
fn magic_drains_with_any_action_until_none_is_left() {
    let mut duel = start_as(Class::Mage, 50);
    let magic = [(); 8].map(|()| duel.play([WAIT, WAIT]).unwrap().after.sides[0].magic);
    assert_eq!(magic, [60, 36, 21, 12, 7, 4, 2, 1]);
    assert_eq!(duel.play([WAIT, WAIT]).unwrap().after.sides[0].magic, 0);
}

#[test]
fn magic_just_stored_is_whole_for_the_next_action() {
    let mut duel =
        start_with_special(&[Effect::Raise { attribute: Attribute::Magic, amount: 200 }]);
    duel.play([SPECIAL, WAIT]).unwrap();
    assert_eq!(hits(duel), [200]);
}

#[test]
fn one_in_five_of_an_archers_shots_is_critical_and_none_of_a_warriors() {
    let mut roster = plain();
    roster.fighters[0].class = Class::Archer;
    let mut criticals = 0;
    for seed in 0..2000 {
        let round = start_with_seed(&roster, seed).play([HIT, HIT]).unwrap();
        match events(&round, Seat::One) {
            [Event::Damaged { amount: 150, critical: true, .. }] => criticals += 1,
            [Event::Damaged { amount: 100, critical: false, .. }] => {}
            other => panic!("{other:?}"),
        }
        assert_eq!(damage(&round, Seat::Two), 100);
    }
    assert!((350..=450).contains(&criticals), "{criticals}");
}

#[test]
fn an_assassin_hits_harder_for_its_lead_which_fades() {
    assert_eq!(hits(start_as(Class::Assassin, 65)), [115, 110, 105, 100, 100]);
}

#[test]
fn a_lead_counts_only_up_to_a_limit() {
    assert_eq!(hits(start_as(Class::Assassin, 200)), [130]);
}

#[test]
fn an_assassins_speed_fades_no_further_than_any_speed_can_fall() {
    let mut duel = start_as(Class::Assassin, 24);
    let speeds = [(); 4].map(|()| duel.play([WAIT, WAIT]).unwrap().after.sides[0].speed);
    assert_eq!(speeds, [19, 14, 12, 12]);
}

#[test]
fn a_lead_gives_other_classes_no_damage() {
    assert_eq!(hits(start_as(Class::Warrior, 200)), [100]);
}
