use super::{player::Player, sample, seeded, *};
use crate::{
    engine::{
        input::{Button, Click, Input, Pad},
        prelude::*,
    },
    escape::rules::hero::Action,
};
use fyrox::{keyboard::KeyCode, scene::dim2::rectangle::Rectangle};
use std::{collections::HashSet, fs};

/// On the page of the keyboard or, one further, of the gamepad, waiting for Attack's new input.
fn listening(page: &str) -> Player {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-settings"]);
    player.open(&[page]);
    (0..Button::Attack as usize).for_each(|_| player.press(Button::Down));
    player.press(Button::Confirm);
    player
}

#[test]
fn a_key_or_button_that_is_rebound_works_in_play_and_after_a_restart() {
    for (page, input) in [
        ("setting-keyboard", Input::Key(KeyCode::KeyQ)),
        ("setting-gamepad", Input::Pad(Pad::LeftTrigger)),
    ] {
        let mut player = listening(page);
        player.tap(input, None);
        player.wait(1);
        let mut player = player.restarted();
        player.open(&["menu-escape", "menu-new-run"]);
        player.tap(input, None);
        player.wait(1);
        let moments = &player.run().legs[0].moments;
        assert_eq!(moments[0].1, Some(Action::Attack));
    }
}

#[test]
fn a_taken_key_or_waiting_changes_nothing() {
    let (mut refused, mut patient) = (listening("setting-keyboard"), listening("setting-keyboard"));
    refused.tap(Input::Key(KeyCode::KeyW), None);
    for player in [&mut refused, &mut patient] {
        player.wait(300);
        player.tap(Input::Key(KeyCode::KeyQ), None);
        player.wait(1);
        assert_eq!(player.app.profile.settings, Default::default());
    }
}

#[test]
fn a_click_on_a_slider_sets_that_volume() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-settings"]);
    player.find("setting-music");
    let spots = player.picture().spots;
    let third = spots.iter().find(|spot| spot.notch == Some(3) && spot.item.is_some()).unwrap();
    player.click_at(Click::Left, third.area.position);
    player.wait(1);
    assert_eq!(player.restarted().app.profile.settings.music_volume.0, 30);
}

#[test]
fn a_change_of_language_shows_at_once() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-settings"]);
    player.press_each(&[Button::Right; 2]);
    assert_eq!(player.app.text.get("menu-quit"), "Salir");
}

#[test]
fn a_mistake_in_the_file_and_a_piece_that_cannot_be_played_are_told_on_screen() {
    let files = [("settings.toml", &b"scale = 0"[..]), ("music/torn.wav", b"RIFF")];
    assert_eq!(
        Player::with_files(&files, seeded("a")).troubles(),
        [Trouble::BadLines, Trouble::MusicSkipped]
    );
}

/// In two runs with fights, a bomb and the clock's last seconds: whether the camera ever shook, a
/// sprite was tinted, the blast glared, the bomb's marks blinked, and the clock did.
fn flashes(setting: &str) -> [bool; 5] {
    use crate::engine::render::sheet::FONT;
    let (mut seen, mut marks) = ([false; 5], HashSet::new());
    for name in ["replay-format-1-bomb.replay", "replay-format-1-time.replay"] {
        let launch = Launch { replay: Some(sample(name)), ..Launch::default() };
        let mut player = Player::with_files(&[("settings.toml", setting.as_bytes())], launch);
        let mut earlier: [Option<Vector2<f32>>; 2] = [None; 2];
        for _ in 0..2_750 {
            player.wait(1);
            let Picture { scene, overlay, .. } = player.picture();
            let view = scene.unwrap();
            // Following the hero never turns the camera round by whole pixels within two ticks.
            if let [Some(first), Some(second)] = earlier {
                let (before, after) = (second - first, view.center - second);
                let is_jolt = (before - after).norm() * 32.0;
                seen[0] |= (4.0..20.0).contains(&is_jolt);
            }
            earlier = [earlier[1], Some(view.center)];
            for sprite in player.runtime.engine.scenes[view.scene]
                .graph
                .linear_iter()
                .filter_map(|node| node.cast::<Rectangle>())
            {
                seen[1] |= sprite.has_scripts_assigned() && sprite.color() != UNTINTED;
                marks.extend((sprite.name() == "Danger").then(|| sprite.uv_rect().x() as u32));
            }
            seen[2] |= overlay.iter().any(|quad| {
                quad.frame
                    .is_some_and(|it| it.sheet.path.ends_with("blast.png") && it.area.x() == 96)
            });
            seen[4] |= overlay.iter().any(|quad| quad.color == RED && quad.sheet() == Some(FONT));
        }
    }
    seen[3] = marks.len() > 1;
    seen
}

#[test]
fn one_setting_stops_every_flash_and_shake() {
    assert_eq!([flashes(""), flashes("flashes_and_shake = false")], [[true; 5], [false; 5]]);
}

#[test]
fn a_change_that_could_not_be_written_goes_in_with_the_next() {
    let mut player = Player::new(Launch::default());
    let path = player.home.path().join("escape/settings.toml");
    player.open(&["menu-settings"]);
    assert_eq!(player.troubles(), []);
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    player.find("setting-music");
    player.press(Button::Left);
    assert_eq!(player.troubles(), [Trouble::NotRead]);
    fs::remove_dir(&path).and_then(|()| fs::write(&path, "")).unwrap();
    player.press_each(&[Button::Down, Button::Left]);
    let settings = player.restarted().app.profile.settings;
    assert_eq!((settings.music_volume.0, settings.effects_volume.0), (90, 90));
}

#[test]
fn esc_leaves_the_typing_of_a_seed_even_if_back_is_a_key_that_types() {
    let mut player =
        Player::with_files(&[("settings.toml", b"keyboard.back = 'Q'")], Launch::default());
    player.open(&["menu-escape", "menu-type-seed"]);
    player.tap(Input::Key(KeyCode::Escape), Some('\u{1b}'));
    player.wait(15);
    assert!(player.is_on::<Title>());
}

#[test]
fn a_language_in_the_players_folder_is_offered_by_its_name_and_kept() {
    let file =
        ("languages/zu.ftl", &b"language-name = isiZulu\nmenu-settings = Izilungiselelo\n"[..]);
    let mut player = Player::with_files(&[file], Launch::default());
    player.open(&["menu-settings"]);
    player.press(Button::Left);
    let lines = Vec::from_iter(player.picture().lines.into_iter().map(|it| it.0));
    assert!(
        ["isiZulu", "Izilungiselelo", "Larger text"]
            .iter()
            .all(|it| lines.contains(&it.to_string()))
    );
    assert_eq!(player.restarted().app.profile.settings.language, "zu".parse().ok());
}

#[test]
fn larger_text_is_in_the_large_font_at_once() {
    use crate::engine::render::sheet::{FONT, LARGE_FONT};
    let mut player = Player::new(Launch::default());
    let letters = |player: &Player| {
        [FONT, LARGE_FONT].map(|font| {
            player.picture().overlay.iter().filter(|it| it.sheet() == Some(font)).count()
        })
    };
    player.open(&["menu-settings"]);
    assert_eq!(letters(&player)[1], 0);
    player.open(&["setting-large-text"]);
    assert!(letters(&player)[1] > 4 * letters(&player)[0], "{:?}", letters(&player));
}

#[test]
fn a_click_on_a_tab_turns_to_its_page_and_changes_no_setting() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-settings"]);
    player.click(|spot| spot.item.is_none() && spot.notch == Some(2));
    player.wait(1);
    assert!(
        player.row("setting-whole-pixels").is_some() && player.row("setting-language").is_none()
    );
    assert_eq!(player.app.profile.settings, Default::default());
}

#[test]
fn a_language_that_is_dropped_on_the_window_is_spoken_at_once_and_an_earlier_one_is_not_lost() {
    let mut player = Player::new(Launch::default());
    let file = player.home.path().join("FR.ftl");
    for word in ["Quiter", "Quitter"] {
        fs::write(&file, format!("menu-quit = {word}\n")).unwrap();
        player.controls.dropped.push(file.clone());
        player.wait(30);
        assert_eq!(player.app.text.get("menu-quit"), word);
    }
    let earlier = fs::read_to_string(player.home.path().join("escape/languages/fr.ftl.old"));
    assert_eq!(earlier.unwrap(), "menu-quit = Quiter\n");
}
