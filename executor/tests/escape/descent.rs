use super::*;
use serde_json::json;
use std::fs;

fn drive(options: &str, input: &str) -> Vec<Value> {
    json_lines(&run_with_input(&mut escape(&format!("drive descent --seed test {options}")), input))
}

fn chests(state: &Value) -> impl Iterator<Item = &Value> {
    state["things"].as_array().unwrap().iter().filter(|thing| thing["kind"] == "chest")
}

#[test]
fn the_first_line_has_the_documented_fields_and_each_rune_sums_what_is_revealed_around_it() {
    let [plain, revealed] =
        ["", "--reveal --hero SMITH --rank 3"].map(|options| drive(options, "").remove(0));
    assert_eq!(
        json!([
            plain["floor"],
            plain["status"],
            plain["cause"],
            plain["offer"],
            plain["hero"]["keys"]
        ]),
        json!([1, "playing", null, null, 0])
    );
    assert!(plain["torch"].is_u64() && chests(&plain).all(|chest| chest.get("holds").is_none()));
    assert_eq!(json!([revealed["rank"], revealed["hero"]["kind"]]), json!([3, "smith"]));
    let mut sum = 0;
    for rune in revealed["runes"].as_array().unwrap() {
        let is_near = |chest: &&Value| {
            ["x", "y"].iter().all(|axis| {
                chest[axis].as_u64().unwrap().abs_diff(rune[axis].as_u64().unwrap()) <= 1
            })
        };
        let danger: u64 = chests(&revealed)
            .filter(is_near)
            .filter_map(|chest| chest["holds"]["danger"].as_u64())
            .sum();
        let bombs = chests(&revealed)
            .filter(is_near)
            .filter(|chest| chest["holds"]["kind"] == "bomb")
            .count();
        assert_eq!(json!([rune["danger"], rune["bombs"]]), json!([danger, bombs]));
        sum += danger;
    }
    assert!(sum > 0);
}

#[test]
fn a_line_that_cannot_be_obeyed_gets_an_error_and_one_in_capitals_is_obeyed() {
    let hero = &drive("", "")[0]["hero"];
    let states = drive(
        "",
        &format!(
            "dance\nopen 1\nopen -1 2\nopen 0 0\nchoose 1\n\u{feff}GO {}  {} \r\n",
            hero["x"], hero["y"]
        ),
    );
    assert!(states[1..6].iter().all(|line| line["error"].is_string()));
    assert_eq!(states[6], states[0]);
}

#[test]
fn simulate_accounts_for_every_game_is_decided_by_the_seed_and_records_runs_that_verify() {
    let folder = tempfile::tempdir().unwrap();
    let simulate = || {
        json_lines(
            &escape(
                "simulate descent --bot local --rank 1 --games 6 --seed sim --record run.replay",
            )
            .current_dir(&folder)
            .output()
            .unwrap(),
        )
    };
    let lines = simulate();
    let [summary] = &lines[..] else { panic!("{lines:?}") };
    let by_cause: u64 =
        summary["losses"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
    let by_floor: u64 =
        summary["lost_on_floor"].as_array().unwrap().iter().filter_map(Value::as_u64).sum();
    assert_eq!(
        json!([summary["games"], summary["wins"], by_floor]),
        json!([6, 6 - by_cause, by_cause])
    );
    assert_eq!(simulate(), lines);
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let verdicts = json_lines(&escape("replay --verify").args(files).output().unwrap());
    assert_eq!(verdicts.iter().filter(|it| it["status"] == "lost").count() as u64, by_cause);
    assert_eq!(verdicts.len(), 6);
}

#[test]
fn options_of_other_modes_are_wrong_usage() {
    let wrong = [
        "drive descent --rank 11",
        "drive descent --hero king",
        "play descent --difficulty hard",
        "play descent --daily --rank 1",
        "drive escape --rank 1",
        "simulate escape --bot planner",
        "simulate descent --bot swift",
        "simulate descent --bot local --without bombs",
    ];
    for arguments in wrong {
        assert_eq!(escape(arguments).output().unwrap().status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn a_designers_room_is_tried_as_its_floor_and_one_that_is_too_small_fails_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("data");
    copy_folder(&data(""), &copy);
    let room = copy.join("descent/floor-03/mine.rgs");
    fs::copy(data("descent/floor-04/briar-court.rgs"), &room).unwrap();
    let state = json_lines(&run_with_input(
        escape("drive descent --seed a --data-dir").arg(&copy).arg("--override-scene").arg(&room),
        "",
    ))
    .remove(0);
    assert_eq!(
        json!([
            state["floor"],
            state["map"][0].as_str().unwrap().len(),
            state["hero"]["boons"].as_array().unwrap().len()
        ]),
        json!([3, 13, 2])
    );

    let room = copy.join("descent/floor-12/mine.rgs");
    fs::copy(data("descent/floor-01/porch.rgs"), &room).unwrap();
    let output = escape("check --data-dir").arg(&copy).arg(&room).output().unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("mine.rgs: floor 12 has no deal")
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb: run scripts/test"]
fn real_keys_reach_the_descent_from_the_title_and_make_the_move_that_drive_does_on_palette() {
    let (screen, folder) = (screen::screen(), tempfile::tempdir().unwrap());
    let game = screen::open(
        &screen,
        &format!("--seed test --trace --user-dir {}", folder.path().display()),
    );
    screen::wait_for_backdrop(&screen, "title");
    screen.press("Right Return Return");
    thread::sleep(Duration::from_secs(3));
    screen.press("Return");
    let first = game.state();
    thread::sleep(Duration::from_secs(1));
    screen.press("Up space");
    let wanted = drive(
        "",
        &format!("go {} {}\n", first["hero"]["x"], first["hero"]["y"].as_u64().unwrap() - 1),
    );
    assert_eq!([first, game.state()], wanted[..]);
    screen::assert_on_palette(&screen);
}

#[test]
fn a_room_that_no_floor_gets_or_whose_tally_would_mislead_fails_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("data");
    copy_folder(&data(""), &copy);
    let read = |name| fs::read_to_string(data(name)).unwrap();
    let cases = [
        (read("descent/floor-01/porch.rgs"), "no floor gets this room"),
        (
            read("descent/lessons/blows.rgs").replacen("<u32:40>", "<u32:39>", 1),
            "differs from another of its kind",
        ),
    ];
    for (scene, cause) in cases {
        let room = copy.join("descent/mine.rgs");
        fs::write(&room, scene).unwrap();
        let output = escape("check --data-dir").arg(&copy).arg(&room).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
}

#[test]
fn drive_tells_of_missing_keys_and_gives_a_marked_number_as_a_number() {
    let states = json_lines(&run_with_input(
        escape("drive descent --override-scene").arg(data("descent/lessons/runes.rgs")),
        "open 3 0\nmark 1 2 2\n",
    ));
    assert_eq!(
        json!(Vec::from_iter(states.iter().map(|it| &it["missing_keys"]))),
        json!([null, 2, null])
    );
    assert!(states[2]["things"].as_array().unwrap().iter().any(|it| it["mark"] == 2));
}
