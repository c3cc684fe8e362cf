//! A picture is drawn only if it differs from the one before.

use super::{player::Player, seeded, *};
use crate::engine::{
    input::{Button, Input},
    prelude::*,
    render::{
        composer::Composer,
        picture::Quad,
        sheet::{FONT, ICONS},
        software::Pixels,
    },
    testing::loaded,
};
use fyrox::keyboard::KeyCode;

fn composer_for(player: &Player) -> Composer {
    loaded(Composer::load(&player.runtime.assets))
}

/// Once its textures have loaded.
pub fn is_new(composer: &mut Composer, player: &Player, picture: &Picture) -> bool {
    loop {
        let is_new = composer.compose(&player.runtime, picture).unwrap();
        if composer.is_ready {
            return is_new;
        }
        std::thread::yield_now();
    }
}

/// In how many of the next sixty ticks there is something new to draw.
fn changes_in_a_second(player: &mut Player) -> usize {
    let mut composer = composer_for(player);
    let mut has_changed = || {
        player.wait(1);
        is_new(&mut composer, player, &player.picture())
    };
    assert!(has_changed());
    (0..60).filter(|_| has_changed()).count()
}

fn bots_in(mode: ModeId) -> Player {
    let mut launch = Launch {
        mode: Some(mode),
        play: PlayOptions { autoplay: true, ..PlayOptions::default() },
        ..seeded("a")
    };
    (launch.duel.seed, launch.arena.seed) = (launch.run.seed.clone(), launch.run.seed.clone());
    let mut player = Player::new(launch);
    player.wait(200);
    player
}

#[test]
fn in_every_mode_play_is_drawn_anew_and_pause_only_as_its_cursor_bobs() {
    for mode in [ModeId::Escape, ModeId::Duel, ModeId::Arena] {
        let mut player = bots_in(mode);
        assert!(changes_in_a_second(&mut player) > 10, "{mode:?}");
        player.press(if mode == ModeId::Arena { Button::ArenaPause } else { Button::Pause });
        assert!((1..=6).contains(&changes_in_a_second(&mut player)), "{mode:?}");
    }
}

#[test]
fn a_menu_at_rest_is_seldom_drawn_and_a_key_shows_in_its_tick() {
    let mut player = Player::new(Launch::default());
    player.wait(120);
    assert!(changes_in_a_second(&mut player) <= 12);
    let mut composer = composer_for(&player);
    for _ in 0..20 {
        is_new(&mut composer, &player, &player.picture());
        player.tap(Input::Key(KeyCode::ArrowDown), None);
        player.wait(1);
        assert!(is_new(&mut composer, &player, &player.picture()));
    }
}

#[test]
fn a_change_in_the_scene_alone_is_noticed() {
    let mut player = bots_in(ModeId::Arena);
    let mut composer = composer_for(&player);
    let mut compose = |player: &Player| {
        let picture = Picture { overlay: Vec::new(), ..player.picture() };
        is_new(&mut composer, player, &picture)
    };
    assert_eq!([compose(&player), compose(&player)], [true, false]);
    player.wait(1);
    assert!(compose(&player));
}

#[test]
fn sheets_that_overlap_keep_their_order() {
    let player = Player::new(Launch::default());
    let mut composer = composer_for(&player);

    for sheets in [[FONT, ICONS, FONT, ICONS], [ICONS, FONT, ICONS, FONT]] {
        let area = Area::new(0, 0, 8, 8);
        let quads = sheets.map(|it| Quad { frame: Some(it.frame(0, 0)), area, color: UNTINTED });
        let picture = Picture { overlay: quads.into(), ..player.picture() };
        is_new(&mut composer, &player, &picture);
        let drawn = composer
            .canvas
            .batches
            .iter()
            .map(|it| it.material().data_ref().texture("diffuseTexture"));
        assert!(drawn.eq(sheets.map(|sheet| Some(loaded(player.runtime.assets.load(sheet.path))))));
    }
}

#[test]
fn drawing_only_what_has_changed_gives_the_same_pixels_as_drawing_all_and_is_far_less() {
    for mode in [ModeId::Escape, ModeId::Descent, ModeId::Duel] {
        let mut player = bots_in(mode);
        let (mut composer, mut drawn) = (composer_for(&player), 0);
        is_new(&mut composer, &player, &player.picture());
        let mut kept = Pixels::of(&composer);
        for tick in 0..200 {
            let old = composer.canvas.hashes.clone();
            player.run_ticks(1);
            is_new(&mut composer, &player, &player.picture());
            for change in composer.canvas.changes_since(&old) {
                kept.draw(&composer.canvas, change, None);
                drawn += change.size.product();
            }
            assert!(tick % 10 != 0 || kept == Pixels::of(&composer), "{mode:?}, tick {tick}");
        }
        assert!(drawn / 200 < BASE_CANVAS.product() / 2, "{mode:?}: {}", drawn / 200);
    }
}

#[test]
fn between_two_ticks_of_arena_the_camera_goes_evenly_from_the_one_to_the_other() {
    let mut player = bots_in(ModeId::Arena);
    let camera = |player: &Player| player.picture().scene.unwrap().center * PIXELS_PER_UNIT as f32;
    let mut halfway = 0;
    for _ in 0..120 {
        let from = camera(&player);
        player.run_ticks(1);
        let to = camera(&player);
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|share| {
            assert!(player.app.stack.glides());
            player.app.stack.glide(&mut player.runtime, share);
            camera(&player)
        });
        assert_eq!([start, end], [from, to]);
        assert!((middle - (from + to) / 2.0).abs().max() <= 1.5);
        halfway += u32::from(middle != from && middle != to);
    }
    assert!(halfway > 60, "{halfway}");
    player.press(Button::ArenaPause);
    assert!(!player.app.stack.glides());
}

#[test]
fn the_title_and_pause_draw_nothing_once_the_player_has_rested_for_five_seconds() {
    let mut paused = bots_in(ModeId::Escape);
    paused.press(Button::Pause);
    for mut player in [Player::new(Launch::default()), paused] {
        player.wait(300);
        assert_eq!(changes_in_a_second(&mut player), 0);
        player.press(Button::Down);
        assert!(changes_in_a_second(&mut player) > 0);
    }
}
