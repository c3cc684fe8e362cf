use crate::support::*;
use std::fs;

/// Checks that `sample` is refused at that place, with `cause` in the explanation.
#[track_caller]
fn refused(sample: &Sample, file: &str, line: Option<usize>, cause: &str) {
    let mistake = sample.load().unwrap_err();
    assert_eq!((&mistake.path, mistake.line), (&sample.path(file), line), "{mistake}");
    assert!(mistake.cause.contains(cause), "{mistake}");
}

#[track_caller]
fn edit_is_refused(file: &str, old: &str, new: &str, line: usize, cause: &str) {
    refused(&Sample::new().edit(file, old, new), file, Some(line), cause);
}

#[test]
fn a_mistake_is_shown_as_file_line_and_cause() {
    let sample = Sample::new().edit(FIGHTER, "speed = 50", "speed = 201");
    let cause = "this value will not do; write a whole number from 1 to 200";
    let expected = format!("{}:8: {cause}", sample.path(FIGHTER).display());
    assert_eq!(sample.load().unwrap_err().to_string(), expected);
}

#[test]
fn broken_syntax_is_refused() {
    edit_is_refused(FIGHTER, "\"Ñandú\"", "\"Ñandú", 2, "double quotes");
    edit_is_refused(STAGE, "lasts = 2", "lasts = 2\nlasts = 3", 7, "duplicate");
}

#[test]
fn unknown_fields_and_names_are_refused() {
    edit_is_refused(RULES, "speed_fade", "sped_fade", 17, "`sped_fade`");
    edit_is_refused(FIGHTER, "cost = 20", "price = 20", 28, "`price`");
    edit_is_refused(FIGHTER, "amount = 10", "amont = 10", 31, "`amont`");
    edit_is_refused(FIGHTER, "warrior", "bard", 4, "`assassin`");
    edit_is_refused(FIGHTER, "\"speed\"", "\"luck\"", 31, "`critical`");
    edit_is_refused(STAGE, "calm", "rain", 3, "`heat`");
}

#[test]
fn a_missing_field_is_refused_where_its_table_starts() {
    edit_is_refused(FIGHTER, "speed = 50", "", 1, "`speed`");
    edit_is_refused(FIGHTER, "cost = 20", "", 25, "`cost`");
}

#[test]
fn a_number_out_of_range_is_refused_with_the_range() {
    for wrong in ["0", "-1", "10000", "4294967297", "99999999999999999999", "1.5", "\"9\""] {
        edit_is_refused(FIGHTER, "1000", wrong, 5, "from 1 to 9999");
    }
    edit_is_refused(FIGHTER, "amount = 20", "amount = 0", 22, "from 1 to 999");
    edit_is_refused(STAGE, "pause = 3", "pause = 0", 5, "from 1 to 20");
    edit_is_refused(RULES, "last_round = 100", "last_round = 201", 3, "from 1 to 200");
}

#[test]
fn a_name_needs_both_languages_and_must_fit_the_screen() {
    edit_is_refused(FIGHTER, ", es = \"Burla\"", "", 27, "`es`");
    edit_is_refused(STAGE, r#"{ en = "Yard", es = "Patio" }"#, "\"Yard\"", 2, "both languages");
    edit_is_refused(FIGHTER, "Burla", " ", 27, "1 to 18");
    edit_is_refused(FIGHTER, "Burla", &"ñ".repeat(19), 27, "19 characters");
    edit_is_refused(FIGHTER, "Ñandú", "Maximiliano", 2, "1 to 10");
    assert!(Sample::new().edit(FIGHTER, "Ñandú", "Łucja").load().is_ok());
    assert!(Sample::new().edit(FIGHTER, "Burla", &"n\u{303}".repeat(18)).load().is_ok());
    edit_is_refused(FIGHTER, "Ñandú", r"A\nB", 2, "one line");
    assert!(Sample::new().edit(FIGHTER, "Burla", &"ñ".repeat(18)).load().is_ok());
}

#[test]
fn a_fighter_needs_exactly_four_abilities() {
    let sample = Sample::new();
    let text = sample.read(FIGHTER);
    let (three, last) = text.split_at(text.rfind("[[abilities]]").unwrap());
    sample.write(FIGHTER, three);
    refused(&sample, FIGHTER, Some(10), "this has 3");
    sample.write(FIGHTER, text.clone() + &last.replacen("finish", "fifth", 1));
    refused(&sample, FIGHTER, Some(10), "this has 5");
}

#[test]
fn the_first_ability_is_free_and_the_others_can_be_paid_for() {
    edit_is_refused(FIGHTER, "cost = 0", "cost = 5", 13, "must cost 0");
    edit_is_refused(FIGHTER, "cost = 80", "cost = 101", 37, "more than 100 energy");
}

#[test]
fn a_fighter_needs_an_attack_and_something_else() {
    let harmless = Sample::new()
        .edit(FIGHTER, r#""damage", power = 50"#, r#""heal", amount = 1"#)
        .edit(FIGHTER, r#""damage", power = 60, finishing = 100"#, r#""heal", amount = 1"#);
    refused(&harmless, FIGHTER, Some(10), "deals damage");
    let ruthless = Sample::new().edit(FIGHTER, r#""heal", amount"#, r#""damage", power"#).edit(
        FIGHTER,
        r#""lower", attribute = "speed", amount"#,
        r#""damage", power"#,
    );
    refused(&ruthless, FIGHTER, Some(10), "deals no damage");
}

#[test]
fn an_ability_has_one_or_two_effects_with_the_fields_of_their_kinds() {
    let hit = r#"{ kind = "damage", power = 50 }"#;
    edit_is_refused(FIGHTER, hit, "", 14, "this has 0");
    edit_is_refused(FIGHTER, hit, &[hit; 3].join(","), 14, "this has 3");
    edit_is_refused(FIGHTER, hit, &[hit; 2].join(","), 14, "only once");
    edit_is_refused(FIGHTER, "power = 50", "amount = 50", 14, "`power`");
    edit_is_refused(FIGHTER, r#"attribute = "speed", "#, "", 31, "`attribute`");
}

#[test]
fn ids_are_plain_and_differ_in_more_than_letter_case() {
    edit_is_refused(FIGHTER, "\"taunt\"", "\"HIT\"", 26, "already has the id `hit`");
    edit_is_refused(FIGHTER, "\"taunt\"", "\"a/b\"", 26, "a-z");

    let sample = Sample::new();
    sample.write("fighters/my hero/fighter.toml", sample.read(FIGHTER));
    refused(&sample, "fighters/my hero", None, "a-z");

    let sample = Sample::new();
    let folders_ignore_case = sample.path("fighters/Sample").exists();
    if !folders_ignore_case {
        sample.write("fighters/Sample/fighter.toml", sample.read(FIGHTER));
        refused(&sample, "fighters/sample", None, "only in letter case");
    }
}

#[test]
fn a_newer_format_is_refused_as_such_whatever_else_it_holds() {
    edit_is_refused(STAGE, "format = 1", "gravity = 9\nformat = 2", 2, "newer version");
    edit_is_refused(FIGHTER, "format = 1", "format = 0", 1, "no format 0");
    edit_is_refused(FIGHTER, "format = 1", "", 1, "`format`");
}

#[test]
fn a_roster_has_from_1_to_64_fighters_and_stages() {
    for (parent, folder) in [("fighters", "fighters/sample"), ("stages", "stages/yard")] {
        let sample = Sample::new();
        fs::remove_dir_all(sample.path(folder)).unwrap();
        refused(&sample, parent, None, "it has 0");
        (0..65).for_each(|id| fs::create_dir(sample.path(&format!("{parent}/{id}"))).unwrap());
        refused(&sample, parent, None, "it has 65");
    }
}

#[test]
fn a_file_that_is_missing_huge_or_not_utf_8_is_refused() {
    let sample = Sample::new();
    sample.write(FIGHTER, b"format = 1\nname = \"\xd1u\"");
    refused(&sample, FIGHTER, Some(2), "UTF-8");
    sample.write(FIGHTER, "#".repeat(64 * 1024 + 1));
    refused(&sample, FIGHTER, None, "64 KiB");
    fs::remove_file(sample.path(FIGHTER)).unwrap();
    refused(&sample, FIGHTER, None, "cannot be read");
}

#[test]
fn a_kind_must_fit_its_effects_and_what_lasts_needs_its_rounds() {
    for (old, new, line, cause) in [
        ("\"support\"", "\"break\"", 28, "must deal damage"),
        ("\"charged\"", "\"support\"", 35, "cannot deal damage"),
        ("\"guard\"", "\"parry\"", 21, "`counter`"),
        (", rounds = 4", "", 16, "`amount` and `rounds`"),
        ("\"chill\",", "\"chill\", amount = 1,", 23, "takes `rounds`"),
        ("ability = 4", "ability = 1", 23, "from 2 to 4"),
        ("rest = 2", "rest = 10", 37, "from 0 to 9"),
        ("format = 2", "format = 3", 1, "newer version"),
    ] {
        refused(&Sample::of_format_2().edit(FIGHTER, old, new), FIGHTER, Some(line), cause);
    }
}
