//! Each mode, by fingers alone.

use super::{player::Player, *};
use crate::{
    arena::screens::battle::Battle,
    duel::screens::combat::Combat,
    escape::screens::{cleared::Cleared, descent, playing::Playing},
    ui::screens::pause::Pause,
};
use fyrox::event::TouchPhase::{Ended, Moved, Started};

impl Player {
    fn with_fingers(launch: Launch) -> Self {
        let mut player = Self::new(launch);
        player.controls.touch.is_in_use = true;
        player.wait(30);
        player
    }

    fn swipe(&mut self, from: Point, way: Point) {
        for (phase, place) in [(Started, from), (Moved, from + way), (Ended, from + way)] {
            self.controls.touch(1, phase, place);
        }
        self.wait(30);
    }

    fn touch_spot(&mut self, is_it: impl Fn(&Spot) -> bool) {
        let spot = self.controls.mouse.spots.iter().rfind(|it| is_it(it));
        self.swipe(spot.expect("a finger has nothing to tap for that").area.center(), point(0, 0));
    }

    fn touch_rows(&mut self, ids: &[&str]) {
        for id in ids {
            let row = self.row(id).unwrap_or_else(|| panic!("{id} is not offered"));
            self.touch_spot(|it| (it.item, it.button) == (Some(row), Some(Button::Confirm)));
        }
    }
}

#[test]
fn a_trial_is_reached_by_taps_and_won_by_swipes_and_taps() {
    let mut player = Player::with_fingers(Launch::default());
    player.touch_rows(&["menu-trials"]);
    player.touch_spot(|it| it.item == Some(0));
    player.touch_spot(|it| it.button == Some(Button::Pause));
    assert!(player.is_on::<Pause>());
    player.touch_rows(&["menu-resume"]);
    for sign in super::packs::FIRST_TRIAL.chars() {
        let ways = [('u', (0, -1)), ('l', (-1, 0)), ('d', (0, 1)), ('r', (1, 0))];
        let (x, y) = ways.iter().find(|it| it.0 == sign).map_or((0, 0), |it| it.1);
        player.swipe(point(60, 120), point(x, y) * 20);
    }
    player.wait(120);
    assert!(player.is_on::<Cleared>() && !player.is_on::<Playing>());
}

#[test]
fn a_swipe_brings_the_rest_of_a_long_list_and_a_hint_is_a_button() {
    let mut player = Player::with_fingers(Launch::default());
    player.touch_rows(&["menu-settings"]);
    assert_eq!(player.row("setting-gamepad"), None);
    (0..10).for_each(|_| player.swipe(point(4, 200), point(0, -30)));
    assert!(player.row("setting-gamepad").is_some());
    player.touch_spot(|it| it.button == Some(Button::Back));
    assert!(player.is_on::<Title>());
}

#[test]
fn in_the_descent_a_chest_is_opened_only_by_a_second_tap() {
    let mut launch = Launch { mode: Some(ModeId::Descent), ..Launch::default() };
    launch.descent.seed = Some(Seed::new("fingers"));
    let mut player = Player::with_fingers(launch);
    let presenter = |it: &Player| {
        let presenter = &it.screen::<descent::playing::Playing>().presenter;
        let (view, reached) = (&presenter.view, presenter.view.reached());
        let is_near = |cell: &&crate::Cell| {
            view.layout().cells.iter().any(|it| reached[*it] && it.steps_to(**cell) == 1)
        };
        let chest =
            view.layout().cells.iter().filter(|it| view.squares[**it].is_a_chest()).find(is_near);
        (presenter.recording.moves(), presenter.camera.locate(*chest.unwrap()))
    };
    let (_, chest) = presenter(&player);
    player.swipe(chest, point(0, 40));
    player.swipe(chest, point(0, 0));
    assert_eq!(presenter(&player).0, 0);
    assert!(player.controls.mouse.spots.iter().any(|it| it.button == Some(Button::Attack)));
    player.swipe(chest, point(0, 0));
    player.wait(120);
    assert_eq!(presenter(&player).0, 1);
}

#[test]
fn two_duellists_tap_their_own_abilities() {
    let mut launch = Launch { mode: Some(ModeId::Duel), ..Launch::default() };
    launch.duel.fighters = Some(["vesk".into(), "brakka".into()]);
    launch.duel.players = [crate::Chooser::Human; 2];
    let mut player = Player::with_fingers(launch);
    player.wait(200);
    player.touch_spot(|it| it.item == Some(0));
    assert!(player.screen::<Combat>().session.recording.rounds.is_empty());
    player.touch_spot(|it| it.item == Some(4));
    assert_eq!(player.screen::<Combat>().session.recording.rounds.len(), 1);
}

#[test]
fn in_arena_one_thumb_walks_while_the_other_aims_and_a_tap_on_the_map_opens_the_pack() {
    let mut launch = Launch::default();
    launch.arena.seed = Some(Seed::new("thumbs"));
    let mut player = Player::with_fingers(launch);
    player.go(crate::arena::screens::battle::open(None));
    player.wait(30);
    let me = |it: &Player| it.screen::<Battle>().presenter.seen().me.clone();
    let before = me(&player);
    for (id, from, way) in [(1, point(100, 200), point(30, 0)), (2, point(450, 200), point(0, -12))]
    {
        player.controls.touch(id, Started, from);
        player.controls.touch(id, Moved, from + way);
    }
    player.wait(10);
    let after = me(&player);
    assert!(after.at.x > before.at.x && after.at.y == before.at.y);
    assert_eq!(after.eye.unwrap().aim, arena_rules::Angle::of(arena_rules::Point { x: 0, y: -1 }));
    player.touch_spot(|it| it.button == Some(Button::ArenaPack));
    assert!(player.screen::<Battle>().trading.is_open());
}
