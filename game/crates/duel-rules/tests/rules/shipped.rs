//! What must hold of the data in `data/duel`.

use crate::support::*;
use dice::Seed;
use duel_rules::{Class, Condition, Duel, Preview, Seat, Slot};

#[test]
fn every_class_and_condition_is_in_use() {
    let roster = shipped();
    for class in [Class::Warrior, Class::Mage, Class::Archer, Class::Assassin] {
        assert!(roster.fighters.iter().filter(|fighter| fighter.class == class).count() >= 2);
    }
    for condition in [Condition::Wind, Condition::Calm, Condition::Heat] {
        assert!(roster.stages.iter().any(|stage| stage.condition == condition));
    }
}

#[test]
fn the_fourth_ability_is_an_attack_and_costs_the_most() {
    for fighter in shipped().fighters {
        let [others @ .., finisher] = &fighter.abilities;
        assert!(finisher.is_attack(), "{}", fighter.id);
        assert!(others.iter().all(|other| other.cost < finisher.cost), "{}", fighter.id);
    }
}

/// A proof, not a sample. A fighter is hit once in a round, and by no more than the preview: the
/// first round has no condition, and a rival who acts earlier can only weaken the blow.
#[test]
fn nobody_can_fall_in_the_first_round() {
    let roster = shipped();
    let critical_percent = critical_percent();
    let fighters = || 0..roster.fighters.len();
    for pair in fighters().flat_map(|one| fighters().map(move |two| [one, two])) {
        let duel = Duel::new(&roster, pair, 0, &Seed::new("any"));
        let health = duel.state().side(Seat::Two).health;
        for slot in Slot::ALL {
            for preview in duel.preview(Seat::One, slot) {
                if let Preview::Damage { most, .. } = preview {
                    let worst = most * critical_percent / 100;
                    assert!(worst < health, "{pair:?} {slot:?}: {worst} of {health}");
                }
            }
        }
    }
}

fn critical_percent() -> u32 {
    let text = std::fs::read_to_string(shipped_folder().join(RULES)).unwrap();
    let rules: toml::Table = text.parse().unwrap();
    rules["critical_percent"].as_integer().unwrap().try_into().unwrap()
}
