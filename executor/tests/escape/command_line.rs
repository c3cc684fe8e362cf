use super::*;
use std::fs;

#[test]
fn simulate_prints_one_object_that_the_seed_decides() {
    let simulate = || {
        json_lines(&escape("simulate escape --games 3 --bot swift --seed sim").output().unwrap())
    };
    let lines = simulate();
    let [summary] = &lines[..] else { panic!("{lines:?}") };
    let lost =
        ["bomb", "enemy", "poison", "time"].map(|cause| summary["losses"][cause].as_u64().unwrap());
    assert_eq!(summary["games"], 3);
    assert_eq!(summary["wins"], 3 - lost.iter().sum::<u64>());
    assert!(summary["median_ticks"].as_u64().unwrap() > 1_000);
    assert_eq!(simulate(), lines);
}

#[test]
fn wrong_usage_exits_with_2() {
    let wrong = [
        "dance",
        "play chess",
        "drive escape --difficulty easy",
        "--lang klingon",
        "--window 3x3",
        "--frames 5",
        "--daily --seed a",
        "replay",
        "drive escape --fighters a,b",
        "play duel --daily",
        "simulate duel --players search,human",
        "simulate duel --players search",
        "replay one two",
        "simulate escape --games 0",
    ];
    for arguments in wrong {
        assert_eq!(escape(arguments).output().unwrap().status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn a_mistyped_command_gets_a_suggestion_and_a_missing_file_is_named() {
    let said = |arguments| String::from_utf8(escape(arguments).output().unwrap().stderr).unwrap();
    for (arguments, words) in [
        ("simulat", "'simulate'"),
        ("simulat escape", "'simulate'"),
        ("player.zip", "'player.zip' for '[FILE]': there is no such file"),
    ] {
        assert!(said(arguments).contains(words), "{arguments}: {}", said(arguments));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_exits_with_1() {
    assert_refusal(&escape("").output().unwrap(), "no display");
}

#[test]
fn it_runs_from_any_folder_finds_paths_from_there_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(data("levels/level3.rgs"), folder.path().join("mine.rgs")).unwrap();
    let mut command = escape("drive escape --override-scene mine.rgs");
    let output = run_with_input(command.current_dir(&folder).env_remove("CARGO_MANIFEST_DIR"), "");
    assert_eq!(json_lines(&output)[0]["clock"], 7200);
    assert_eq!((fs::read_dir(&folder).unwrap().count(), output.stderr.len()), (1, 0));
}

#[test]
fn a_missing_scene_or_data_folder_is_named() {
    assert_refusal(
        &escape("drive escape --override-scene nowhere.rgs").output().unwrap(),
        "nowhere.rgs: ",
    );
    assert_refusal(
        &escape("drive escape --data-dir nowhere").output().unwrap(),
        "nowhere: this is not the game's data",
    );
}

#[test]
fn a_copy_of_the_data_plays_until_a_file_that_a_level_uses_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("my data");
    copy_folder(&data(""), &copy);
    let drive = || run_with_input(escape("drive escape --data-dir").arg(&copy), "");
    assert_eq!(json_lines(&drive()).len(), 1);
    fs::remove_file(copy.join("tiles/crypt.png.meta")).unwrap();
    assert_refusal(&drive(), "level2.rgs: it uses a file that is missing");
    assert!(!copy.join("tiles/crypt.png.meta").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_display_that_cannot_be_used_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let output = escape("").env("WAYLAND_DISPLAY", folder.path().join("gone")).output().unwrap();
    assert_refusal(&output, "gone) cannot be used: Could not find wayland compositor");
}

#[test]
fn a_seed_is_taken_whole_up_to_its_limit_in_every_mode_however_its_accents_are_typed() {
    let most = user_text::SEED.most;
    for mode in ["drive escape", "drive duel", "simulate arena --games 1 --team-size 1"] {
        let with =
            |length| escape(mode).args(["--seed", &"n\u{303}".repeat(length)]).output().unwrap();
        for length in [most - 1, most] {
            assert_eq!(json_lines(&with(length))[0]["seed"], "Ñ".repeat(length), "{mode}");
        }
        assert_eq!(with(most + 1).status.code(), Some(2));
    }
}
