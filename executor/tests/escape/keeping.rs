//! Saves, settings and the mouse in the real window.

use super::{screen::*, *};
use std::fs;

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..PATIENCE.as_secs() * 10 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(100));
    }
    panic!("never: {what}");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_killed_game_continues_from_the_usual_folder() {
    let screen = screen();
    let game = open(&screen, "play escape --seed test --trace");
    game.state();
    screen.press("Up");
    let before = game.state();
    let save = screen.folder().join("share/escape/escape.save");
    wait_until("the step is saved", || {
        let verdict = escape("replay --verify").arg(&save).output().unwrap();
        verdict.status.success()
            && json_lines(&verdict)[0]["ticks"].as_u64() >= before["tick"].as_u64()
    });
    drop(game);

    let game = open(&screen, "--trace");
    wait_for_backdrop(&screen, "title");
    screen.press("Return");
    let after = game.state();
    assert_eq!([&after["hero"], &after["things"]], [&before["hero"], &before["things"]]);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_run_is_saved_to_its_last_step_on_sigterm_on_sighup_and_when_the_display_goes() {
    for signal in [Some("TERM"), Some("HUP"), None] {
        let (screen, home) = (screen(), tempfile::tempdir().unwrap());
        let mut command = escape("play escape --seed test --trace --user-dir");
        let mut game = Game::start(screen.host(command.arg(home.path())));
        screen.focus("^Escape$");
        game.state();
        screen.press("Up");
        let last = game.state();
        if let Some(signal) = signal {
            assert_eq!(game.signal(signal), Some(0));
        }
        drop(screen);
        game.ending();
        let verdict = escape("replay --verify").arg(home.path().join("escape.save")).output();
        assert!(json_lines(&verdict.unwrap())[0]["ticks"].as_u64() >= last["tick"].as_u64());
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_seed_can_be_typed_with_a_dead_key() {
    let screen = screen();
    assert!(screen.host(Command::new("setxkbmap").arg("es")).status().unwrap().success());
    let game = Game::start(screen.host(&mut escape("--trace")).env("LC_ALL", "C.UTF-8"));
    screen.focus("^Escape$");
    wait_for_backdrop(&screen, "title");
    // 48 is the place of the Spanish acute accent, and 26 of E.
    screen.xdotool("key Return Down Down Down Down Return sleep 2 key 48 26 Return");
    assert_eq!(game.state()["seed"], "É");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn clicks_hit_their_mark_after_the_window_has_changed_size() {
    let screen = screen();
    let settings = screen.folder().join("config/escape/settings.toml");
    let _game = open(&screen, "");
    wait_for_backdrop(&screen, "title");
    // Settings, at twice the canvas.
    screen.xdotool("mousemove 776 570 click 1");
    thread::sleep(Duration::from_secs(2));
    screen.xdotool("search --name ^Escape$ windowsize --sync 900 700 sleep 2");
    // The arrow of the ghost's row, on a canvas of 640x480 at 1.4 times its size, 12 pixels down.
    screen.xdotool("mousemove 838 379 click 1");
    wait_until("the click is saved", || {
        fs::read_to_string(&settings).unwrap().contains("ghost = false")
    });
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn on_a_french_keyboard_the_same_places_walk_and_the_instructions_show_its_letters() {
    let instructions = |layout: &str| {
        let screen = screen();
        assert!(screen.host(Command::new("setxkbmap").arg(layout)).status().unwrap().success());
        let game = open(&screen, "play escape --seed test --trace");
        game.state();
        screen.xdotool("key Escape Down Down Return sleep 2");
        // The line of keys: nothing in it moves, and none of its letters has been pressed yet.
        let keys = screen.pixels()[1280 * 590..1280 * 630].to_vec();
        // 25 is the place of W on a US keyboard, and of Z on a French one.
        screen.xdotool("key Escape Escape 25");
        assert_eq!(game.state()["hero"]["facing"], "up");
        keys
    };
    let american = instructions("us");
    assert!(american == instructions("gb") && american != instructions("fr"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn when_no_file_can_grow_the_game_says_so_plays_on_and_keeps_the_earlier_save() {
    let screen = screen();
    let (save, earlier) =
        (screen.folder().join("escape.save"), data("../game/samples/save-format-1.save"));
    fs::copy(&earlier, &save).unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" play escape --trace --user-dir "$1""#;
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_escape")]).arg(screen.folder());
    let mut game = Game::start(screen.host(&mut command).stderr(Stdio::piped()));
    screen.focus("^Escape$");
    game.state();
    let mut said =
        BufReader::new(game.process.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    screen.press("e");
    game.state();
    assert!(said.any(|line| line.contains(".save: ") && line.contains("could not be saved")));
    screen.press("e");
    assert_eq!(game.state()["status"], "playing");
    assert!(fs::read(save).unwrap() == fs::read(earlier).unwrap());
}
