//! The first minute is fair, and no screen acts on a key that was meant for the one before.

use super::{player::Player, seeded, *};
use crate::{
    app::App,
    engine::{
        input::{Button, Device, Input},
        prelude::*,
        render::picture::Quad,
    },
    escape::{
        bot::BotKind,
        deck::difficulty::Difficulty,
        rules::{event::Cause, thing::Kind},
        run::report::Report,
        screens::playing::Playing,
        sheets,
    },
};
use fyrox::keyboard::KeyCode;
use serde_json::Value;
use std::collections::BTreeSet;

fn state(player: &Player) -> Value {
    serde_json::to_value(Report::of(player.run(), &player.runtime, true)).unwrap()
}

fn key(player: &Player, button: Button) -> Input {
    player.controls.bindings.get(button, Device::Keyboard).0
}

#[test]
fn each_room_waits_for_the_players_first_action() {
    let mut player = Player::new(seeded("a"));
    player.wait(600);
    assert_eq!(player.run().ticks(), Ticks::ZERO);
    while player.run().legs.len() == 1 {
        player.play_like(BotKind::Swift, 1);
    }
    player.wait(600);
    assert_eq!(player.run().leg().ticks, Ticks::ZERO);
    player.begin();
    player.wait(9);
    assert_eq!(player.run().leg().ticks, Ticks(10));
}

#[test]
fn a_held_direction_does_not_walk_into_what_a_chest_held_until_it_is_pressed_again() {
    let mut player = Player::new(seeded("p1"));
    player.controls.press(key(&player, Button::Right), None);
    player.wait(200);
    let before = state(&player)["hero"].clone();
    player.tap(key(&player, Button::Interact), None);
    player.wait(60);
    assert_eq!(state(&player)["hero"], before);
    player.controls.press(key(&player, Button::Right), None);
    player.wait(1);
    assert!(state(&player)["hero"]["health"].as_u64() < before["health"].as_u64());
}

#[test]
fn tapping_a_key_of_play_never_skips_the_ending_and_a_pause_lets_it_choose() {
    let mut player = Player::new(seeded("a"));
    player.begin();
    while player.is_on::<Playing>() {
        player.wait(10);
    }
    for _ in 0..10 {
        player.tap(Input::Key(KeyCode::Space), None);
        player.wait(25);
    }
    assert_eq!(player.wait_for_ending().cause, Some(Cause::TIME));
    player.tap(Input::Key(KeyCode::Space), None);
    player.wait(15);
    assert_eq!(player.run().ticks(), Ticks::ZERO);
}

#[test]
fn an_arrow_points_to_an_enemy_that_is_left_beyond_the_screen() {
    let mut launch = seeded("a");
    launch.run.first_level = Some(DataDir::find().unwrap().resolve("data/levels/level3.rgs"));
    let mut player = Player::new(launch);
    let has_arrow = |player: &Player| {
        player.picture().overlay.iter().any(|quad| quad.frame == Some(Icon::Enemy.into()))
    };
    assert!(!has_arrow(&player));
    player.play_like(BotKind::Paced, 1_200);
    assert!(has_arrow(&player));
}

#[test]
fn on_hard_how_to_play_gives_no_flask_away() {
    let poison_shown = |difficulty| {
        let mut player = Player::new(Launch::default());
        player.escape().options.difficulty = difficulty;
        player.open(&["menu-escape", "menu-how-to-play"]);
        let flask_sheet = sheets::key().sheet;
        let mut shown = Vec::<Frame>::new();
        for _ in 0..8 {
            player.wait(30);
            let is_it =
                |it: &&Quad| it.sheet() == Some(flask_sheet) && it.area.contains(point(344, 168));
            shown.extend(player.picture().overlay.iter().find(is_it).unwrap().frame);
        }
        shown.dedup();
        shown.len()
    };
    assert_eq!([Difficulty::Normal, Difficulty::Hard].map(poison_shown), [1, 8]);
}

#[test]
fn every_tip_fits_the_screen_in_both_languages() {
    for language in [Language::ENGLISH, Language::SPANISH] {
        let (App { text, font, .. }, mut tips) = (
            &Player::new(Launch { language: Some(language), ..Launch::default() }).app,
            BTreeSet::new(),
        );
        let deadly = Kind::all()
            .map(|kind| Cause(kind.name))
            .filter(|cause| text.has(&format!("cause-{cause}")));
        let causes = BTreeSet::from_iter(Cause::OF_THE_DECK.into_iter().chain(deadly));
        for cause in &causes {
            for (hands, difficulty) in [("bare", "hard"), ("armed", "normal")] {
                tips.insert(text.with(
                    &format!("tip-{cause}"),
                    [("hands", hands.into()), ("difficulty", difficulty.into())],
                ));
            }
        }
        // Two causes have a second tip: for bare hands, and for hard.
        assert!(
            tips.len() == causes.len() + 2 && tips.iter().all(|tip| font.width(tip) <= 620),
            "{tips:?}"
        );
    }
}
