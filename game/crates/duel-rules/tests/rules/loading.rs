use crate::support::*;
use duel_rules::{Attribute, Class, Effect};

#[test]
fn the_frozen_sample_of_format_1_still_loads() {
    let roster = Sample::new().load().unwrap();
    let fighter = &roster.fighters[0];
    assert_eq!((&*fighter.id, &*fighter.name, fighter.class), ("sample", "Ñandú", Class::Warrior));
    assert_eq!(
        fighter.ability(SPECIAL).effects,
        [
            Effect::Raise { attribute: Attribute::Strength, amount: 40 },
            Effect::Lower { attribute: Attribute::Speed, amount: 10 }
        ]
    );
    assert_eq!(roster.stages[0].name.es, "Patio");
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let sample = Sample::new();
    for file in [RULES, FIGHTER, STAGE] {
        sample.write(file, format!("\u{feff}{}", sample.read(file).replace('\n', "\r\n")));
    }
    assert_eq!(sample.load(), Sample::new().load());
    assert_eq!(sample.edit(FIGHTER, "1000", "0").load().unwrap_err().line, Some(5));
}

#[test]
fn the_letter_case_of_a_class_kind_attribute_or_condition_changes_nothing() {
    let sample = Sample::new()
        .edit(FIGHTER, "warrior", "Warrior")
        .edit(FIGHTER, "\"damage", "\"DAMAGE")
        .edit(FIGHTER, "\"speed", "\"Speed")
        .edit(STAGE, "calm", "cAlM");
    assert_eq!(sample.load(), Sample::new().load());
}

#[test]
fn a_copied_folder_is_another_fighter_and_they_are_sorted_by_class_and_id() {
    let sample = Sample::new();
    let text = sample.read(FIGHTER);
    sample.write("fighters/abel/fighter.toml", text.replace("warrior", "mage"));
    sample.write("fighters/Zoe/fighter.toml", &text);
    let roster = sample.load().unwrap();
    assert!(roster.fighters.iter().map(|fighter| &fighter.id).eq(["sample", "Zoe", "abel"]));
    assert_eq!((roster.find_fighter("ZOE"), roster.find_fighter("zo")), (Some(1), None));
    assert_eq!(roster.find_stage("Yard"), Some(0));
}

#[test]
fn other_files_and_hidden_folders_are_ignored() {
    let sample = Sample::new();
    for file in ["fighters/notes.txt", "fighters/.trash/fighter.toml", "fighters/sample/body.png"] {
        sample.write(file, "anything");
    }
    assert_eq!(sample.load(), Sample::new().load());
}

#[test]
fn the_frozen_sample_of_format_2_still_loads() {
    use duel_rules::Kind::*;
    let [sting, ward, kindle, smite] = &Sample::of_format_2().load().unwrap().fighters[0].abilities;
    assert_eq!(
        [sting, ward, kindle, smite].map(|it| (it.kind().unwrap(), it.rest)),
        [(Feint, 1), (Guard, 0), (Support, 0), (Charged, 2)]
    );
    assert_eq!(
        ward.effects,
        [Effect::Chill { rounds: 2 }, Effect::Seal { slot: FINISH, rounds: 3 }]
    );
    assert_eq!(
        [sting.effects[1], kindle.effects[0]],
        [Effect::Poison { amount: 5, rounds: 4 }, Effect::Burn { amount: 9, rounds: 1 }]
    );
}
