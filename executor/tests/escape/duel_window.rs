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
        // Round the four keys, or the next that can be used.
        let [one, two] = [0, 1].map(|seat| {
            let (abilities, round) =
                (&state["fighters"][seat]["abilities"], state["round"].as_u64().unwrap() as usize);
            (0..4)
                .map(|step| (round + seat + step) % 4)
                .find(|&slot| abilities[slot]["usable"] == true)
                .unwrap()
        });
        // A charged blow follows by itself.
        let keys = [["q", "e", "r", "t"][one], ["z", "x", "c", "v"][two]];
        let chooses = |&seat: &usize| state["fighters"][seat]["charging"].is_null();
        (0..2).filter(chooses).for_each(|seat| screen.press(keys[seat]));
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
