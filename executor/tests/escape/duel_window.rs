//! Duel in the real window.

use super::{
    screen::*,
    sound::{Recorder, peak},
    *,
};

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn two_players_real_keys_play_a_duel_from_selection_to_rematch_as_drive_would() {
    let screen = screen();
    let game = open(&screen, "play duel --seed test --trace");
    screen.xdotool("sleep 2 key --delay 300 Right Down Return a w Return");
    let mut state = game.state();
    assert_eq!([&state["fighters"][0]["id"], &state["fighters"][1]["id"]], ["wrenna", "sirel"]);
    let mut driven = Game::start(&mut escape("drive duel --seed test --fighters wrenna,sirel"));
    assert_eq!(state, driven.state());

    while state["status"] == "playing" {
        // Round the four keys, or the first when that costs too much.
        let [one, two] = [0, 1].map(|seat| {
            let (fighter, slot) =
                (&state["fighters"][seat], (state["round"].as_u64().unwrap() as usize + seat) % 4);
            if fighter["abilities"][slot]["cost"].as_u64() <= fighter["energy"].as_u64() {
                slot
            } else {
                0
            }
        });
        screen.press(&format!("{} {}", ["q", "e", "r", "t"][one], ["z", "x", "c", "v"][two]));
        state = game.state();
        assert_eq!(state, driven.drive(&format!("{} {}", one + 1, two + 1)));
        assert_on_palette(&screen);
    }
    screen.xdotool("sleep 3 key Return");
    let again = game.state();
    assert_eq!((&again["round"], &again["seed"]), (&0.into(), &"TEST-2".into()));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_music_keys_pause_resume_halve_and_restore_the_music() {
    let screen = screen();
    let recorder = Recorder::plug_into(&screen);
    let game = open(&screen, "play duel --fighters vesk,sirel --trace");
    game.state();
    let peak_after = |keys: &str| {
        screen.press(keys);
        // What was already on its way to the card.
        recorder.take(2);
        peak(&recorder.take(3))
    };
    let [paused, half, full] = ["1", "2 0", "3"].map(peak_after);
    // The piece peaks at 0.49, and its bus has a gain of 0.4.
    assert!(paused == 0.0 && (0.04..0.1).contains(&half) && full > 0.1, "{paused}, {half}, {full}");
}
