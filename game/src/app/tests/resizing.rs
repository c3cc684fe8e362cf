//! A canvas that changes its size in the middle of a game.

use super::{player::Player, *};
use crate::{
    arena::screens::battle::Battle,
    engine::{render::composer::Composer, testing::loaded},
};

const WIDE: Point = point(854, 400);

impl Player {
    fn resize(&mut self, canvas: Point) {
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
fn a_stage_is_drawn_once_on_the_smallest_canvas_and_mirrored_to_the_edges_of_a_larger_one() {
    let mut player = Player::new(Launch { mode: Some(ModeId::Duel), ..Launch::default() });
    let mut composer = loaded(Composer::load(&player.runtime.assets));
    for (canvas, copies) in [(BASE_CANVAS, 1), (point(854, 360), 3), (WIDE, 9)] {
        player.resize(canvas);
        composer.compose(&player.runtime, &player.picture()).unwrap();
        let batches = Vec::from_iter(composer.showings().iter().map(|it| it.0.len()));
        let middle = batches[copies / 2];
        assert!(
            batches[..copies / 2].iter().all(|&it| it == middle - 1),
            "the one fighter is not mirrored"
        );
        let areas = Vec::from_iter(composer.showings().iter().map(|it| it.2));
        let (_, of_the_scene) = areas.split_last().unwrap();
        let within = |it: &Area| {
            (it.right_bottom_corner().inf(&canvas) - it.position.sup(&point(0, 0))).product()
        };
        assert_eq!(
            (of_the_scene.len(), of_the_scene.iter().map(within).sum()),
            (copies, canvas.product())
        );
    }
}
