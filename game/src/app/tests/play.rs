use super::{
    ENDING_SAME_SEED, PAUSE_NEW_RUN, PAUSE_SAME_SEED, PAUSE_TITLE, player::Player, seeded, *,
};
use crate::{
    arena::screens::battle::Battle,
    duel::screens::combat::Combat,
    engine::{
        input::{Button, Input, Pad, PadId},
        prelude::*,
    },
    escape::{rules::event::Cause, screens::playing::Playing},
};
use std::fs;

#[test]
fn no_tick_passes_while_the_game_is_paused() {
    let mut player = Player::new(seeded("a"));
    player.begin();
    player.wait(9);
    player.press(Button::Pause);
    player.choose(2);
    player.press(Button::Back);
    player.wait(100);
    assert_eq!(player.run().ticks(), Ticks(10));
    player.press(Button::Back);
    assert_eq!(player.run().ticks(), Ticks(24));
}

#[test]
fn losing_the_focus_pauses_until_the_player_resumes() {
    let mut player = Player::new(seeded("a"));
    player.begin();
    player.controls.set_focused(true);
    player.controls.set_focused(false);
    player.wait(5);
    player.controls.set_focused(true);
    player.wait(5);
    assert_eq!(player.run().ticks(), Ticks(1));
    player.press(Button::Confirm);
    assert_eq!(player.run().ticks(), Ticks(15));
}

#[test]
fn hiding_a_window_that_never_had_the_focus_pauses_until_the_player_resumes() {
    let mut player = Player::new(seeded("a"));
    player.begin();
    for is_hidden in [true, false] {
        player.controls.is_hidden = is_hidden;
        player.wait(5);
    }
    assert_eq!(player.run().ticks(), Ticks(1));
    player.press(Button::Confirm);
    assert_eq!(player.run().ticks(), Ticks(15));
}

#[test]
fn unplugging_the_pad_pauses_only_a_player_who_was_using_it() {
    let mut player = Player::new(seeded("a"));
    player.controls.press_pad(PadId(0), Pad::DPadUp);
    player.controls.unplug_gamepad(PadId(1));
    player.wait(5);
    player.controls.unplug_gamepad(PadId(0));
    player.wait(5);
    assert_eq!((player.run().ticks(), player.controls.held_direction()), (Ticks(5), None));
    player.tap(Input::Pad(Pad::Start), None);
    player.wait(5);
    assert_eq!(player.run().ticks(), Ticks(9));
}

#[test]
fn leaving_a_run_takes_its_scene_out_of_the_engine() {
    let mut player = Player::new(seeded("a"));
    let scenes = player.runtime.engine.scenes.iter().count();
    for (choice, left) in
        [(PAUSE_NEW_RUN, scenes), (PAUSE_SAME_SEED, scenes), (PAUSE_TITLE, scenes - 1)]
    {
        player.press(Button::Pause);
        player.choose(choice);
        assert_eq!(player.runtime.engine.scenes.iter().count(), left);
    }
}

#[test]
fn after_a_defeat_one_key_starts_a_new_run_and_the_menu_the_same_seed() {
    let mut player = Player::new(Launch { mode: Some(ModeId::Escape), ..Launch::default() });
    let seed = player.run().course.seed.clone();
    assert_eq!(player.wait_for_ending().cause, Some(Cause::TIME));
    player.choose(ENDING_SAME_SEED);
    assert_eq!(player.run().course.seed, seed);
    player.wait_for_ending();
    player.press(Button::Retry);
    assert!(player.run().ticks() < Ticks(15) && player.run().course.seed != seed);
}

#[test]
fn autoplay_wins_in_both_languages_even_with_a_very_long_seed_and_sets_no_record() {
    for (language, seed) in
        [(Language::ENGLISH, "escape".into()), (Language::SPANISH, "ñ{語}".repeat(100))]
    {
        let mut player = Player::new(Launch {
            play: PlayOptions { autoplay: true, ..PlayOptions::default() },
            language: Some(language),
            ..seeded(&seed)
        });
        assert_eq!(player.wait_for_ending().cause, None);
        assert_eq!(player.records().runs, []);
        assert_eq!(fs::read_dir(player.home.path().join("escape/replays")).unwrap().count(), 1);
    }
}

#[test]
fn a_tour_goes_through_every_mode_and_leaves_no_scene_behind() {
    let mut launch = Launch {
        play: PlayOptions { autoplay: true, tour: true, ..PlayOptions::default() },
        ..seeded("tour")
    };
    (launch.arena.seed, launch.arena.team_size) = (Some(Seed::new("tour")), 1);
    let mut player = Player::new(launch);
    let scenes = player.runtime.engine.scenes.iter().count();
    let stops = [Player::is_on::<Combat>, Player::is_on::<Battle>, Player::is_on::<Playing>];
    for has_come in stops {
        let arrives = (0..100_000).any(|_| {
            if let Some(battle) = player.app.stack.shown_mut::<Battle>() {
                battle.is_hurried = true;
            }
            player.wait(10);
            has_come(&player)
        });
        assert!(arrives);
        assert_eq!(player.runtime.engine.scenes.iter().count(), scenes);
    }
    assert_eq!(player.app.stack.depth(), 1);
}

#[test]
fn on_the_title_the_pictures_of_the_mode_that_was_left_are_freed() {
    for (mode, picture, exit) in [
        (ModeId::Escape, "data/sprites/hero.png", Button::Pause),
        (ModeId::Duel, "body.png", Button::Pause),
        (ModeId::Arena, "data/arena/terrain.png", Button::ArenaPause),
    ] {
        let mut player = Player::new(Launch {
            mode: Some(mode),
            play: PlayOptions { autoplay: true, ..PlayOptions::default() },
            ..seeded("a")
        });
        let is_loaded = |player: &Player| {
            let manager = player.runtime.engine.resource_manager.clone();
            let loaded = manager.state().resources();
            loaded.iter().filter_map(|it| manager.resource_path(it)).any(|it| it.ends_with(picture))
        };
        player.wait(30);
        assert!(is_loaded(&player), "{picture}");
        player.press(exit);
        player.press_each(&[Button::Up, Button::Confirm]);
        player.wait(60);
        assert!(player.is_on::<Title>());
        assert!(!is_loaded(&player), "{picture}");
    }
}
