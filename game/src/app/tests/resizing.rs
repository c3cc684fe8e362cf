//! A canvas that changes its size in the middle of a game.

use super::{drawing::is_new, player::Player, *};
use crate::{
    arena::screens::battle::Battle,
    engine::{
        render::{composer::Composer, picture::Picture, software::Pixels},
        testing::loaded,
    },
};

const WIDE: Point = point(854, 400);

impl Player {
    pub fn resize(&mut self, canvas: Point) {
        self.runtime.canvas = canvas;
        self.run_ticks(2);
    }
}

#[test]
fn a_paused_room_is_shown_as_if_the_game_had_started_at_the_new_size() {
    let center = |paused_first: bool| {
        let mut player = Player::new(seeded("wide"));
        if paused_first {
            player.press(Button::Pause);
        }
        player.resize(WIDE);
        player.run_ticks(if paused_first { 1 } else { 120 });
        player.picture().scene.unwrap().center
    };
    assert_eq!(center(true), center(false));
}

#[test]
fn what_a_team_sees_in_arena_is_the_same_on_every_canvas() {
    let view_on = |canvas| {
        let mut launch = Launch { mode: Some(ModeId::Arena), ..Launch::default() };
        (launch.arena.seed, launch.play.autoplay) = (Some(Seed::new("sight")), true);
        let mut player = Player::new(launch);
        player.resize(canvas);
        player.run_ticks(600);
        let view = player.screen::<Battle>().presenter.seen().view;
        (view.tick, view.bodies.clone(), view.members.clone())
    };
    assert_eq!(view_on(BASE_CANVAS), view_on(point(860, 480)));
}

#[test]
fn a_stage_is_mirrored_to_the_edges_of_a_larger_canvas_without_its_fighters() {
    let mut player = Player::new(Launch { mode: Some(ModeId::Duel), ..Launch::default() });
    let mut composer = loaded(Composer::load(&player.runtime.assets));
    let mut scene_on = |canvas| {
        player.resize(canvas);
        is_new(&mut composer, &player, &Picture { overlay: Vec::new(), ..player.picture() });
        Pixels::of(&composer)
    };
    let (pixels, margin) = (scene_on(point(860, 480)), point(110, 60));
    let is_mirrored = |(x, y): (i32, i32)| {
        let own = pixels.at(margin.x + x, margin.y + y);
        own == pixels.at(margin.x - 1 - x, margin.y + y)
            && (y >= margin.y || own == pixels.at(margin.x - 1 - x, margin.y - 1 - y))
    };
    let places = |rows: std::ops::Range<i32>| rows.flat_map(|y| (0..margin.x).map(move |x| (x, y)));
    assert!(places(0..40).all(is_mirrored));
    assert!(!places(40..360).all(is_mirrored), "the fighter is not mirrored");
}
