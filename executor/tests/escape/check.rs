use super::*;
use std::fs;
use tempfile::TempDir;

/// The exit status, standard output and standard error.
fn check(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [passed, problems] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), passed, problems)
}

/// A folder with `mine.rgs`: level 3, with each of `edits` made in its text.
fn edited_level(edits: &[(&str, &str)]) -> TempDir {
    let mut text = fs::read_to_string(data("levels/level3.rgs")).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.rgs"), text).unwrap();
    folder
}

#[test]
fn all_the_shipped_data_passes_without_a_warning() {
    let (status, passed, problems) = check(&mut escape("check --seeds 5"));
    assert_eq!((status, &*problems), (0, ""));
    assert!(
        ["level1.rgs", "level2.rgs", "level3.rgs", "bonus"]
            .iter()
            .all(|name| passed.contains(name)),
        "{passed}"
    );
}

#[test]
fn every_problem_of_every_file_is_listed_with_its_fix() {
    let folder = edited_level(&[("Keys<u32:2>", "Keys<u32:0>"), ("Min<u32:8>", "Min<u32:80>")]);
    let (status, passed, problems) = check(
        escape("check gone.rgs mine.rgs").arg(data("levels/level3.rgs")).current_dir(&folder),
    );
    let lines: Vec<_> = problems.lines().collect();
    assert!(lines[0].starts_with("error: gone.rgs: "), "{problems}");
    let expected = [
        "error: mine.rgs: the Level's Enemy Health runs backwards, from 80 to 22; swap Min and Max",
        "error: mine.rgs: the door needs 3 keys, and the level has 1; add keys, or lower the door's Keys Needed",
    ];
    assert_eq!((status, &lines[1..], passed.lines().count()), (1, &expected[..], 1));
}

#[test]
fn a_clock_that_the_paced_bot_cannot_meet_is_a_warning_of_check_alone() {
    let folder = edited_level(&[("ClockSeconds[Value<u32:120>", "ClockSeconds[Value<u32:5>")]);
    let warning = "warning: mine.rgs: the paced bot ran out of time in 3 of 3 runs; raise the Level's Clock Seconds\n";
    assert_eq!(
        check(escape("check mine.rgs --seeds 3").current_dir(&folder)),
        (0, "ok: mine.rgs\n".into(), warning.into())
    );
    let played =
        run_with_input(escape("drive escape --override-scene mine.rgs").current_dir(&folder), "");
    assert_eq!((&json_lines(&played)[0]["clock"], played.stderr.len()), (&300.into(), 0));
}

#[test]
fn a_level_fails_if_the_one_that_it_leads_to_has_no_fair_deal() {
    let folder = edited_level(&[("Bombs<u32:4>", "Bombs<u32:400>")]);
    let first =
        fs::read_to_string(data("levels/level2.rgs")).unwrap().replace("level3.rgs", "mine.rgs");
    fs::write(folder.path().join("first.rgs"), first).unwrap();
    let (status, _, problems) = check(escape("check first.rgs").current_dir(&folder));
    assert!(
        status == 1 && problems.starts_with("error: mine.rgs: the seed CHECK has no fair deal"),
        "{problems}"
    );
}

#[test]
fn a_lost_meta_a_copied_one_a_lost_texture_and_a_damaged_prefab_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("data");
    copy_folder(&data(""), &copy);
    fs::remove_file(copy.join("sounds/key.wav.meta")).unwrap();
    fs::copy(copy.join("ui/bar.png.meta"), copy.join("ui/logo.png.meta")).unwrap();
    for lost in ["tiles/crypt.png", "music/victory.ogg", "sounds/hit.wav"] {
        fs::remove_file(copy.join(lost)).unwrap();
    }
    let damaged = copy.join("props/forge/ash.rgs");
    fs::write(&damaged, "<<<<<<< HEAD").unwrap();
    let (status, _, problems) = check(escape("check --seeds 1 --data-dir").arg(&copy));
    let expected = [
        "key.wav: its .meta file is missing",
        "victory.ogg: this file of the game is missing",
        "hit.wav: this file of the game is missing",
        "logo.png: it has the same id as data/ui/bar.png",
        "level2.rgs: it uses a file that is missing",
        &format!("level3.rgs: {} did not load: line 1: a merge conflict", damaged.display()),
    ];
    assert!(status == 1 && expected.iter().all(|line| problems.contains(line)), "{problems}");
}
