//! Arena in the real window.

use super::{
    screen::*,
    sound::{Recorder, peak},
    *,
};

const TEAL: u32 = 0x257179;
const NAVY: u32 = 0x29366f;

fn place(state: &Value) -> [f64; 2] {
    ["x", "y"].map(|axis| state["you"][axis].as_f64().unwrap())
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn real_keys_start_a_match_and_walk_and_the_shadows_stay_on_the_palette() {
    let screen = screen();
    let game = open(&screen, "play arena --team-size 1 --seed window --trace");
    screen.xdotool("sleep 2 key Return");
    let start = place(&game.state());
    screen.xdotool("keydown d");
    let mut states = (0..100).map(|_| place(&game.state()));
    let [x, y] = states.find(|[x, _]| *x > start[0] + 1.0).expect("the player stood still");
    screen.xdotool("keyup d");
    assert!((y - start[1]).abs() < x - start[0]);
    assert_on_palette(&screen);
    let pixels = screen.pixels();
    let [lit, dim] =
        [TEAL, NAVY].map(|color| pixels.iter().filter(|&&pixel| pixel == color).count());
    assert!(lit > 50_000 && dim > 5_000, "{lit} pixels of grass are lit, and {dim} dim");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn sixteen_bots_at_their_hunting_are_heard_and_leave_room_for_the_music() {
    let screen = screen();
    let recorder = Recorder::plug_into(&screen);
    let settings = screen.folder().join("config/escape");
    std::fs::create_dir_all(&settings).unwrap();
    std::fs::write(settings.join("settings.toml"), "music_volume = 0").unwrap();
    let game = open(&screen, "play arena --teams 4 --team-size 4 --seed window --autoplay --trace");
    assert!((0..600).any(|_| game.state()["you"]["experience"] != 0), "nothing was hunted");
    // The music would add 0.2 at most.
    let loudest = peak(&recorder.take(1)).max(peak(&recorder.take(3)));
    assert!((0.02..0.79).contains(&loudest), "{loudest}");
}
