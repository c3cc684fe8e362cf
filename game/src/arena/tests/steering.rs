use super::{add_boar, first_view};
use crate::{
    arena::{pixels::nearest_way, steering::Steering},
    engine::{
        input::{Click, Controls, Input, Pad, PadId, move_stick},
        prelude::*,
    },
};
use arena_rules as rules;
use arena_rules::{Angle, Order, Slot, View};
use fyrox::keyboard::{KeyCode, KeyCode::*};
use gilrs::Axis;

const ME: Point = point(320, 172);

struct Hands {
    steering: Steering,
    controls: Controls,
    view: View,
}

impl Hands {
    fn new() -> Self {
        Self { steering: Steering::default(), controls: Controls::default(), view: first_view() }
    }

    fn hold(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.controls.press(Input::Key(key), None));
    }

    fn lean(&mut self, [across, up]: [Axis; 2], x: f32, y: f32) {
        let value =
            |axis| [(across, x), (up, y)].iter().find(|it| it.0 == axis).map_or(0.0, |it| it.1);
        [across, up]
            .into_iter()
            .for_each(|axis| move_stick(&mut self.controls, PadId(0), axis, value));
    }

    fn tick(&mut self) -> rules::Input {
        let input = self.steering.steer(&self.controls, (&self.view, &self.view.members[0]), ME);
        self.controls.end_tick();
        input
    }
}

const LEFT_STICK: [Axis; 2] = [Axis::LeftStickX, Axis::LeftStickY];
const RIGHT_STICK: [Axis; 2] = [Axis::RightStickX, Axis::RightStickY];

fn degrees(angle: Angle) -> u32 {
    nearest_way(angle, 360)
}

#[test]
fn two_keys_walk_a_diagonal_at_the_pace_of_one_and_opposites_cancel() {
    let mut hands = Hands::new();
    hands.hold(&[KeyS, KeyD]);
    let stride = hands.tick().stride.unwrap();
    assert_eq!((degrees(stride.direction), stride.pace), (45, 255));
    hands.hold(&[KeyW, KeyA]);
    assert_eq!(hands.tick().stride, None);
}

#[test]
fn a_stick_walks_any_way_at_any_pace_and_rests_in_its_dead_zone() {
    let mut hands = Hands::new();
    hands.lean(LEFT_STICK, 0.866, -0.5);
    let stride = hands.tick().stride.unwrap();
    assert_eq!((degrees(stride.direction), stride.pace), (30, 255));
    hands.lean(LEFT_STICK, -0.55, 0.0);
    let stride = hands.tick().stride.unwrap();
    assert_eq!((degrees(stride.direction), stride.pace), (180, 127));
    hands.lean(LEFT_STICK, 0.1, 0.1);
    assert_eq!(hands.tick().stride, None);
}

#[test]
fn losing_the_focus_or_the_pad_lets_go_of_the_sticks() {
    let losses: [fn(&mut Controls); 2] =
        [|it| it.set_focused(false), |it| it.unplug_gamepad(PadId(0))];
    for lose in losses {
        let mut hands = Hands::new();
        hands.lean(LEFT_STICK, 1.0, 0.0);
        assert!(hands.tick().stride.is_some());
        lose(&mut hands.controls);
        assert_eq!(hands.tick().stride, None);
    }
}

#[test]
fn whichever_of_mouse_keys_and_stick_was_used_last_aims() {
    let mut hands = Hands::new();
    hands.hold(&[KeyA]);
    assert_eq!(degrees(hands.tick().aim), 180);
    hands.controls.point_at(ME + point(0, 50));
    assert_eq!([degrees(hands.tick().aim), degrees(hands.tick().aim)], [90, 90]);
    hands.hold(&[ArrowUp]);
    assert_eq!((degrees(hands.tick().aim), hands.steering.crosshair()), (270, None));
    hands.controls.release(Input::Key(ArrowUp));
    hands.controls.point_at(ME + point(50, 50));
    assert_eq!(degrees(hands.tick().aim), 45);
    hands.lean(RIGHT_STICK, 1.0, 0.0);
    assert_eq!((degrees(hands.tick().aim), hands.steering.crosshair()), (0, None));
}

#[test]
fn keys_lean_an_attack_to_a_target_near_their_line_and_the_mouse_does_not() {
    let mut hands = Hands::new();
    add_boar(&mut hands.view, (4, 1));
    add_boar(&mut hands.view, (1, 2));
    hands.hold(&[ArrowRight]);
    assert_eq!(degrees(hands.tick().aim), 0);
    hands.hold(&[Space]);
    assert_eq!(degrees(hands.tick().aim), 14);
    hands.controls.release(Input::Key(ArrowRight));
    hands.controls.point_at(ME + point(50, 0));
    assert_eq!(degrees(hands.tick().aim), 0);
}

#[test]
fn a_click_shorter_than_a_tick_attacks_once_and_a_held_trigger_goes_on() {
    let mut hands = Hands::new();
    hands.controls.click(Click::Left, ME);
    hands.controls.release(Input::Mouse(Click::Left));
    assert_eq!([hands.tick().attack, hands.tick().attack], [true, false]);
    hands.controls.press_pad(PadId(0), Pad::RightTrigger);
    assert_eq!([hands.tick().attack, hands.tick().attack], [true, true]);
}

#[test]
fn the_click_that_closes_a_menu_does_not_attack() {
    let mut hands = Hands::new();
    hands.controls.click(Click::Left, ME);
    hands.steering.rest();
    hands.controls.end_tick();
    assert!(!hands.tick().attack);
}

#[test]
fn the_right_button_uses_the_second_slot_once() {
    let mut hands = Hands::new();
    hands.controls.click(Click::Right, ME);
    assert_eq!([hands.tick().order, hands.tick().order], [Some(Order::Use(Slot::Second)), None]);
}

#[test]
fn a_mouse_that_has_rested_since_the_lobby_does_not_aim() {
    let mut hands = Hands::new();
    hands.controls.point_at(ME + point(50, 0));
    hands.hold(&[KeyA]);
    assert_eq!([degrees(hands.tick().aim), degrees(hands.tick().aim)], [180, 180]);
}
