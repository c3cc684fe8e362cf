//! `solve`, and packs on the command line.

use super::*;
use serde_json::json;
use std::fs;

fn sample_pack() -> PathBuf {
    data("../game/samples/pack-format-1")
}

fn solve(arguments: &str, level: &str) -> Value {
    json_lines(&escape(&format!("solve {arguments}")).arg(data(level)).output().unwrap()).remove(0)
}

#[test]
fn the_moves_that_solve_prints_win_the_level_in_drive() {
    let level = "packs/trials/06-stand-well-back.rgs";
    let answer = solve("", level);
    assert_eq!(
        json!([answer["solved"], answer["verdict"], answer["steps"]]),
        json!([true, "solved", 22])
    );
    let moves =
        Vec::from_iter(answer["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    let states = json_lines(&run_with_input(
        escape("drive escape --override-scene").arg(data(level)),
        &moves.join("\n"),
    ));
    assert_eq!(
        json!([states[moves.len()]["status"], states[moves.len()]["tick"]]),
        json!(["won", answer["ticks"]])
    );
}

#[test]
fn past_its_budget_solve_says_unknown_and_it_refuses_dealt_chests() {
    let answer = solve("--budget 10", "packs/trials/06-stand-well-back.rgs");
    assert_eq!(
        json!([answer["solved"], answer["verdict"], answer["moves"]]),
        json!([null, "unknown", []])
    );
    assert_refusal(
        &escape("solve").arg(data("levels/level1.rgs")).output().unwrap(),
        "level1.rgs: its chests are dealt",
    );
}

#[test]
fn a_level_that_cannot_be_won_is_impossible_to_solve_and_a_warning_to_check() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (
        folder.path().join("shut.rgs"),
        fs::read_to_string(data("packs/trials/09-doorstops.rgs")).unwrap(),
    );
    // Each crate becomes a cracked wall.
    fs::write(
        &path,
        text.replace(
            "a3c51e72-6b0d-4f18-9e47-1d82c6b5f309",
            "e94a0d35-c1b7-4862-97f3-4d6b28a5c0e1",
        ),
    )
    .unwrap();
    let answer = json_lines(&escape("solve").arg(&path).output().unwrap()).remove(0);
    assert_eq!(json!([answer["solved"], answer["verdict"]]), json!([false, "impossible"]));
    assert!(
        String::from_utf8(escape("check").arg(&path).output().unwrap().stderr)
            .unwrap()
            .contains("cannot win it")
    );
}

#[test]
fn check_takes_a_pack_and_names_what_is_wrong_in_it() {
    let output = escape("check --seeds 2").arg(sample_pack()).output().unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stderr).contains("PointLight")
    );
    let folder = tempfile::tempdir().unwrap();
    test_bench::copy_folder(&sample_pack(), &folder.path().join("pack"));
    fs::remove_file(folder.path().join("pack/mine/mytune.ogg")).unwrap();
    let output = escape("check --seeds 2").arg(folder.path().join("pack")).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr)
                .contains("moss-gate.rgs: it uses mine/mytune.ogg")
    );
}

#[test]
fn a_run_with_over_two_hours_of_thought_is_recorded_and_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let replay = folder.path().join("long.replay");
    let mut command = escape("drive escape --override-scene");
    command.arg(data("packs/trials/01-first-steps.rgs")).arg("--record").arg(&replay);
    json_lines(&run_with_input(&mut command, &("wait 90000\n".repeat(5) + "right\n")));
    let verdict = json_lines(&escape("replay --verify").arg(&replay).output().unwrap()).remove(0);
    assert_eq!(json!([verdict["status"], verdict["ticks"]]), json!(["playing", 450_008]));
}

#[test]
fn start_puts_the_hero_on_empty_floor_and_leaves_the_deal_as_it_was() {
    let drive = |start: &str| {
        run_with_input(
            escape(&format!("drive escape --seed a {start} --override-scene"))
                .arg(data("levels/level1.rgs")),
            "",
        )
    };
    let [usual, moved] = ["", "--start 9,8"].map(|start| json_lines(&drive(start)).remove(0));
    assert_eq!(
        json!([moved["hero"]["x"], moved["hero"]["y"], moved["things"]]),
        json!([9, 8, usual["things"]])
    );
    assert_refusal(&drive("--start 0,0"), "(0,0), which is not empty floor");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_rectangle_and_a_sprite_with_standard_materials_show_in_the_window() {
    let screen = screen::screen();
    let level = sample_pack().join("moss-gate.rgs");
    let _game = screen::open(&screen, &format!("--seed a --override-scene {}", level.display()));
    let has_both = || {
        let pixels = screen.pixels();
        [0xff00ff, 0xffffff]
            .iter()
            .all(|color| pixels.iter().filter(|it| *it == color).count() > 100)
            .then_some(())
    };
    test_bench::retry_every(Duration::from_millis(250), has_both);
}
