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
