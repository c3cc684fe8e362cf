//! A picture is drawn only if it differs from the one before.

use super::{player::Player, seeded, *};
use crate::{
    engine::{
        Picture,
        input::{Button, Input},
        render::{
            composer::Composer,
            palette::UNTINTED,
            sheet::{FONT, ICONS},
        },
    },
    shell::launch::{Launch, Mode},
    ui::paint::painter::{Area, Quad},
};
use fyrox::keyboard::KeyCode;
use std::collections::HashSet;

/// In how many of the next sixty ticks there is something new to draw.
fn changes_in_a_second(player: &mut Player) -> usize {
    let mut composer = Composer::new(&player.runtime).unwrap();
    let mut has_changed = || {
        player.wait(1);
        composer.compose(&player.runtime, &player.picture()).unwrap()
    };
    assert!(has_changed());
    (0..60).filter(|_| has_changed()).count()
}

fn bots_in(mode: Mode) -> Player {
    let mut launch = Launch { mode: Some(mode), autoplay: true, ..seeded("a") };
    (launch.duel.seed, launch.arena.seed) = (launch.run.seed.clone(), launch.run.seed.clone());
    let mut player = Player::new(launch);
    player.wait(200);
    player
}

#[test]
fn in_every_mode_play_is_drawn_anew_and_pause_only_as_its_cursor_bobs() {
    for mode in [Mode::Escape, Mode::Duel, Mode::Arena] {
        let mut player = bots_in(mode);
        assert!(changes_in_a_second(&mut player) > 10, "{mode:?}");
        player.press(if mode == Mode::Arena { Button::ArenaPause } else { Button::Pause });
        assert!((1..=6).contains(&changes_in_a_second(&mut player)), "{mode:?}");
    }
}

#[test]
fn a_menu_at_rest_is_seldom_drawn_and_a_key_shows_in_its_tick() {
    let mut player = Player::new(Launch::default());
    player.wait(120);
    assert!(changes_in_a_second(&mut player) <= 12);
    let mut composer = Composer::new(&player.runtime).unwrap();
    for _ in 0..20 {
        composer.compose(&player.runtime, &player.picture()).unwrap();
        player.tap(Input::Key(KeyCode::ArrowDown), None);
        player.wait(1);
        assert!(composer.compose(&player.runtime, &player.picture()).unwrap());
    }
}

#[test]
fn a_change_in_the_scene_alone_is_noticed() {
    let mut player = bots_in(Mode::Arena);
    let mut composer = Composer::new(&player.runtime).unwrap();
    let mut compose = |player: &Player| {
        let picture = Picture { overlay: Vec::new(), ..player.picture() };
        composer.compose(&player.runtime, &picture).unwrap()
    };
    assert_eq!([compose(&player), compose(&player)], [true, false]);
    player.wait(1);
    assert!(compose(&player));
}

#[test]
fn sheets_that_overlap_keep_their_order_and_reuse_their_surfaces_in_any_order() {
    let player = Player::new(Launch::default());
    let mut composer = Composer::new(&player.runtime).unwrap();
    let mut surfaces = HashSet::new();
    for sheets in [[FONT, ICONS, FONT, ICONS], [ICONS, FONT, ICONS, FONT]] {
        let area = Area::new(0, 0, 8, 8);
        let quads = sheets.map(|it| Quad { frame: Some(it.frame(0, 0)), area, color: UNTINTED });
        let picture = Picture { overlay: quads.into(), ..player.picture() };
        composer.compose(&player.runtime, &picture).unwrap();
        let bundles = &composer.layers[0].bundles;
        let drawn = bundles.iter().map(|it| it.material.data_ref().texture("diffuseTexture"));
        assert!(drawn.eq(sheets.map(|sheet| sheet.load(&player.runtime).ok())));
        surfaces.extend(bundles.iter().map(|bundle| bundle.data.key()));
    }
    assert_eq!(surfaces.len(), 4);
}
