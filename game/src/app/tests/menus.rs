use super::{
    ENDING_SAME_SEED, PAUSE_NEW_RUN, PAUSE_SETTINGS, PAUSE_TITLE,
    player::{Hand, Player},
    sample, *,
};
use crate::{
    app::replays::Replays,
    engine::{
        files::paths_in,
        input::{Button, Click, Device, Input},
        prelude::*,
    },
    escape::{
        deck::difficulty::Difficulty,
        rules::event::Cause,
        run::daily::day_of_seed,
        screens::{
            custom_levels::{CustomLevels, Row},
            how_to_play::HowToPlay,
            viewer::Viewer,
        },
    },
};
use fyrox::keyboard::KeyCode;
use std::fs;

/// A player who has a save, records, and a good and a bad replay.
pub fn veteran(language: Language) -> Player {
    let files = [
        ("escape.save", "save-format-1.save"),
        ("records.json", "records-format-1.json"),
        ("journal.json", "journal-format-1.json"),
        ("replays/2026-12-25_085953_ESCAPE_d3a1.replay", "replay-format-1-bomb.replay"),
        (&format!("replays/1{}.REPLAY", "語w".repeat(50)), "records-format-1.json"),
    ]
    .map(|(name, source)| (name.to_owned(), fs::read(sample(source)).unwrap()));
    let files: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect();
    let mut launch = Launch { language: Some(language), ..Launch::default() };
    launch.duel.seed = Some(Seed::new("veteran"));
    (launch.online.bind, launch.arena.team_size) = ("127.0.0.1:0".parse().ok(), 1);
    Player::with_files(&files, launch)
}

fn tour(mut player: Player) {
    player.open(&["menu-escape", "menu-how-to-play"]);
    assert!(player.is_on::<HowToPlay>(), "{:?}", player.hand);
    player.press_each(&[Button::Back; 2]);

    player.open(&["menu-settings"]);
    for name in ["ghost", "music", "effects", "fullscreen", "scale", "flashes"] {
        player.find(&format!("setting-{name}"));
        player.press(Button::Left);
    }
    let settings = player.app.profile.settings;
    assert_eq!((settings.music_volume.0, settings.effects_volume.0, settings.scale.0), (90, 90, 1));
    assert!(settings.fullscreen && !settings.flashes_and_shake && !settings.ghost);
    for page in ["setting-keyboard", "setting-gamepad"] {
        player.open(&[page]);
        player.press(Button::Retry);
        player.press(Button::Back);
    }
    assert_ne!(player.app.profile.settings.bindings, settings.bindings);
    player.press(Button::Back);

    player.open(&["menu-replays"]);
    player.choose(1);
    assert!(player.is_on::<Replays>(), "{:?}", player.hand);
    player.choose(0);
    assert!(player.is_on::<Viewer>(), "{:?}", player.hand);
    player.press_each(&[Button::Up, Button::Confirm, Button::Back, Button::Back]);

    player.open(&["menu-escape", "menu-records"]);
    player.press_each(&[Button::Right; 5]);
    player.choose(0);
    assert!(player.is_on::<Viewer>(), "{:?}", player.hand);
    player.press_each(&[Button::Back; 2]);
    player.open(&["menu-custom-levels"]);
    assert!(player.is_on::<CustomLevels>(), "{:?}", player.hand);
    player.press(Button::Back);
    (0..6).for_each(|row| player.select(row));
    player.press(Button::Back);

    player.open(&["menu-continue"]);
    player.choose(PAUSE_SETTINGS);
    player.press(Button::Back);
    player.choose(0);
    assert_eq!(player.wait_for_ending().cause, Some(Cause::TIME));
    player.choose(ENDING_SAME_SEED);
    player.press(Button::Pause);
    player.choose(PAUSE_TITLE);
    player.open(&["menu-quit"]);
    assert!(player.has_quit);
}

#[test]
fn every_menu_works_by_keyboard_gamepad_and_mouse_and_its_words_fit_in_every_language() {
    for hand in [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse] {
        for language in [Language::ENGLISH, Language::SPANISH] {
            tour(Player { hand, ..veteran(language) });
        }
    }
}

#[test]
fn the_title_screen_starts_a_run_on_the_chosen_difficulty() {
    for (way, difficulty) in
        [(Button::Right, Difficulty::Hard), (Button::Left, Difficulty::Relaxed)]
    {
        let mut player = Player::new(Launch::default());
        player.open(&["menu-escape"]);
        player.press_each(&[Button::Down, way, Button::Up, Button::Confirm]);
        assert_eq!(player.run().course.difficulty, difficulty);
    }
}

#[test]
fn the_daily_run_is_on_normal_whatever_was_chosen() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-escape", "difficulty-normal", "menu-daily", "menu-play"]);
    assert!(
        player.run().course.difficulty == Difficulty::Normal
            && day_of_seed(&player.run().course.seed).is_some()
    );
}

#[test]
fn a_typed_seed_takes_letters_that_are_also_bound_keys() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-escape", "menu-type-seed"]);
    use KeyCode::*;
    let typed = [
        (Enter, '\r'),
        (KeyW, 'w'),
        (Space, ' '),
        (KeyX, 'x'),
        (Backspace, '\u{8}'),
        (Semicolon, 'ñ'),
        (Enter, '\r'),
    ];
    for (key, letter) in typed {
        player.tap(Input::Key(key), Some(letter));
    }
    player.wait(30);
    assert_eq!(player.run().course.seed, Seed::new("w ñ"));
}

#[test]
fn an_empty_answer_is_refused_in_words_until_a_letter_is_typed() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-escape", "menu-type-seed"]);
    player.tap(Input::Key(KeyCode::Enter), Some('\r'));
    player.wait(1);
    assert!(player.shows("Type something first."));
    player.tap(Input::Key(KeyCode::KeyW), Some('w'));
    player.wait(1);
    assert!(!player.shows("Type something first."));
}

#[test]
fn a_seed_can_be_picked_from_the_grid_with_a_pad_or_the_mouse() {
    let mut player = Player { hand: Hand::On(Device::Gamepad), ..Player::new(Launch::default()) };
    player.open(&["menu-escape", "menu-type-seed"]);
    player.press_each(&[Button::Left, Button::Confirm, Button::Down, Button::Confirm]);
    player.click_at(Click::Left, point(100, 115));
    player.hand = Hand::Mouse;
    player.choose(40);
    assert_eq!(player.run().course.seed, Seed::new("jsa"));
}

#[test]
fn custom_levels_lists_the_players_folder_plays_a_good_level_and_explains_a_bad_one() {
    let level = fs::read(DataDir::find().unwrap().resolve("data/levels/level3.rgs")).unwrap();
    let torn = format!("levels/torn {}.rgs", "語".repeat(70));
    let files = [("levels/Mine.RGS", &level[..]), (&torn, b"FTAX:0;"), ("levels/zebra.txt", b"no")];
    let mut player = Player::with_files(&files, Launch::default());
    player.open(&["menu-escape", "menu-custom-levels"]);
    // The last row is the editor.
    player.press_each(&[Button::Up, Button::Up, Button::Confirm]);
    let list = player.screen::<CustomLevels>();
    let refusal = list.refusal.as_ref().unwrap().in_words(&player.app.text);
    assert!(refusal.starts_with("torn") && refusal.contains("cut short"));

    player.press_each(&[Button::Up, Button::Confirm, Button::Pause]);
    player.choose(PAUSE_NEW_RUN);
    assert_eq!(player.run().course.deals.len(), 1);
    player.press(Button::Pause);
    player.choose(PAUSE_TITLE);
    player.open(&["menu-escape", "menu-new-run"]);
    assert_eq!(player.run().course.deals.len(), 3);
}

#[test]
fn a_pasted_seed_is_played_whole_and_one_past_the_limit_is_not_taken() {
    let most = user_text::SEED.most;
    let mut player = Player::new(Launch::default());
    player.open(&["menu-escape", "menu-type-seed"]);
    for length in [most + 1, most] {
        crate::engine::input::clipboard::HANDED.set("n\u{303}".repeat(length));
        player.controls.type_text(&crate::engine::input::PASTE.to_string());
        player.wait(2);
    }
    player.controls.type_text("\r");
    player.wait(30);
    assert_eq!(player.run().course.seed, Seed::new(&"ñ".repeat(most)));
}

#[test]
fn every_level_is_listed_however_many_there_are_and_a_macs_hidden_files_are_not() {
    let names = Vec::from_iter((0..1_100).map(|number| format!("levels/{number:04}.rgs")));
    let hidden = ["levels/._pond.rgs", "replays/._pond.replay"];
    let files = names.iter().map(String::as_str).chain(hidden).map(|name| (name, &b""[..]));
    let mut player = Player::with_files(&Vec::from_iter(files), Launch::default());
    player.open(&["menu-escape", "menu-custom-levels"]);
    let list = player.screen::<CustomLevels>();
    let own = list.rows.iter().filter_map(|row| match row {
        Row::Level(level) => level.strip_prefix(player.home.path().join("escape")).ok(),
        _ => None,
    });
    assert!(own.eq(names.iter().map(Path::new)));
    assert_eq!(paths_in(&player.home.path().join("escape/replays")).count(), 0);
}
