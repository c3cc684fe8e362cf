//! Arena without a window.

use super::*;
use std::fs;

fn simulate(arguments: &str) -> Value {
    let lines = json_lines(&escape(&format!("simulate arena {arguments}")).output().unwrap());
    let [summary] = <[Value; 1]>::try_from(lines).unwrap();
    summary
}

#[test]
fn simulate_prints_one_object_that_the_seed_decides_and_that_accounts_for_every_match() {
    let arguments = "--games 2 --teams 3 --team-size 1 --skills Veteran,novice,regular --seed";
    let summary = simulate(&format!("{arguments} a"));
    let count = |field: &str| summary[field].as_u64().unwrap();
    let wins = Vec::from_iter(summary["wins"].as_array().unwrap().iter().flat_map(Value::as_u64));
    assert_eq!((count("games"), wins.len()), (2, 3));
    assert_eq!(count("by_boss") + count("by_elimination"), wins.iter().sum::<u64>());
    assert_eq!(count("draws") + count("unfinished"), 2 - wins.iter().sum::<u64>());
    assert_eq!(summary["skills"], serde_json::json!(["veteran", "novice", "regular"]));
    assert_eq!(summary, simulate(&format!("{arguments} A")));
    assert_ne!(summary["median_ticks"], simulate(&format!("{arguments} b"))["median_ticks"]);
}

#[test]
fn options_that_arena_or_another_mode_has_no_use_for_are_wrong_usage() {
    for arguments in [
        "simulate arena --teams 5",
        "simulate arena --team-size 0",
        "simulate arena --skills expert",
        "simulate arena --teams 3 --skills novice,veteran",
        "simulate arena --record a.replay",
        "simulate arena --difficulty hard",
        "simulate arena --stage crater",
        "simulate duel --teams 2",
        "play escape --skills novice",
        "play arena --trace --reveal",
        "drive arena",
    ] {
        assert_eq!(escape(arguments).output().unwrap().status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn check_and_simulate_name_a_mistake_in_the_tuning_and_check_one_in_a_picture_or_prefab() {
    let folder = tempfile::tempdir().unwrap();
    let (copy, arena) = (folder.path().join("data"), folder.path().join("data/arena"));
    copy_folder(&data(""), &copy);
    let run = |command: &str| escape(command).arg("--data-dir").arg(&copy).output().unwrap();
    let assert_problem = |wanted: &str| {
        let output = run("check --seeds 1");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(wanted) && output.status.code() == Some(1), "{said}");
    };
    fs::copy(arena.join("prefabs/shot.rgs"), arena.join("prefabs/boss.rgs")).unwrap();
    assert_problem("boss.rgs: its root must have the Figure script");
    fs::copy(arena.join("marks.png"), arena.join("gear.png")).unwrap();
    assert_problem("gear.png: this picture must be 192x72 pixels");

    let text = fs::read_to_string(arena.join("match.toml")).unwrap();
    fs::write(arena.join("match.toml"), text.replacen("\nspeed = ", "\nspeed = -", 1)).unwrap();
    let line = 1 + text.lines().position(|line| line.starts_with("speed = ")).unwrap();
    assert_problem(&format!("match.toml: line {line}: "));
    assert_refusal(&run("simulate arena"), &format!("match.toml: line {line}: "));
}
