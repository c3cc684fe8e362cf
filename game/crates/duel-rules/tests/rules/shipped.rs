//! What must hold of the data in `data/duel`.

use crate::support::*;
use dice::Seed;
use duel_rules::{Class, Condition, Duel, Effect, Fighter, Kind, Preview, Seat, Slot};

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
fn every_rival_has_a_choice_that_punishes_each_ability() {
    let fighters = shipped().fighters;
    let kinds = |fighter: &Fighter| fighter.abilities.each_ref().map(|it| it.kind().unwrap());
    for (fighter, rival) in
        fighters.iter().flat_map(|it| fighters.iter().map(move |rival| (it, rival)))
    {
        for kind in kinds(fighter) {
            assert!(
                kinds(rival).iter().any(|&it| beats(it, kind)),
                "{} on {}'s {kind:?}",
                rival.id,
                fighter.id
            );
        }
    }
}

#[test]
fn every_kind_and_ailment_is_in_use_and_venom_edge_poisons() {
    let abilities =
        Vec::from_iter(shipped().fighters.into_iter().flat_map(|fighter| fighter.abilities));
    assert!(Kind::ALL.into_iter().all(|kind| abilities.iter().any(|it| it.kind() == Some(kind))));
    let with = |is_it: fn(&Effect) -> bool| {
        abilities.iter().find(|it| it.effects.iter().any(is_it)).map(|it| &*it.id)
    };
    assert_eq!(with(|it| matches!(it, Effect::Poison { .. })), Some("venom-edge"));
    assert!(
        with(|it| matches!(it, Effect::Burn { .. })).is_some()
            && with(|it| matches!(it, Effect::Chill { .. })).is_some()
            && with(|it| matches!(it, Effect::Seal { .. })).is_some()
    );
}

/// A proof, not a sample. A fighter is hit once in a round, and by no more than three times the preview: the
/// first round has no condition, and a rival who acts earlier can only weaken the blow.
#[test]
fn nobody_can_fall_in_the_first_round() {
    let roster = shipped();
    let critical_percent = critical_percent();
    let fighters = || 0..roster.fighters.len();
    for pair in fighters().flat_map(|one| fighters().map(move |two| [one, two])) {
        let duel = Duel::new(&roster, pair, 0, &Seed::new("any"));
        let health = duel.state().side(Seat::Two).health;
        for slot in Slot::ALL
            .into_iter()
            .filter(|&it| duel.fighter(Seat::One).ability(it).kind() != Some(Kind::Charged))
        {
            for preview in duel.preview(Seat::One, slot) {
                if let Preview::Damage { most, .. } = preview {
                    let worst = 3 * most * critical_percent / 100;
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
