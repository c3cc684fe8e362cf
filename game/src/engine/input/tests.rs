use super::{
    Bindings, Button, Controls, Device, Gesture, Input, Pad, PadId, Slot, device, layout::Layout,
    move_stick,
};
use crate::engine::{
    files::DataDir,
    text::{Language, Text},
};
use fyrox::keyboard::{KeyCode, KeyCode::*};
use gilrs::Axis;
use strum::IntoEnumIterator;
use ticks::Ticks;

fn press(controls: &mut Controls, key: KeyCode) {
    controls.press(Input::Key(key), None);
}

fn gestures(controls: &mut Controls, ticks: usize) -> Vec<Gesture> {
    let mut next = || {
        let gesture = controls.gesture();
        controls.end_tick();
        gesture
    };
    (0..ticks).map(|_| next()).collect()
}

fn in_play(controls: &mut Controls, ticks: usize) -> Vec<Button> {
    gestures(controls, ticks).iter().filter_map(|gesture| gesture.play).collect()
}

fn label(controls: &Controls, button: Button) -> String {
    let text = Text::of(&DataDir::find().unwrap(), Language::ENGLISH);
    controls.labels(button, &text).collect::<Vec<_>>().join(" ")
}

#[test]
fn two_presses_within_one_frame_arrive_on_two_ticks() {
    let mut controls = Controls::default();
    press(&mut controls, KeyD);
    press(&mut controls, Space);
    assert_eq!(in_play(&mut controls, 1), [Button::Right]);
    assert_eq!(in_play(&mut controls, 9), [Button::Interact]);
}

#[test]
fn releasing_the_latest_key_falls_back_to_the_one_still_held() {
    let mut controls = Controls::default();
    press(&mut controls, ArrowUp);
    controls.end_tick();
    press(&mut controls, KeyA);
    assert_eq!(controls.held_direction(), Some((Button::Left, Ticks(0))));
    controls.release(Input::Key(KeyA));
    assert_eq!(controls.held_direction(), Some((Button::Up, Ticks(1))));
}

#[test]
fn losing_the_focus_leaves_nothing_pressed_or_held() {
    let mut controls = Controls::default();
    press(&mut controls, KeyW);
    controls.press(Input::Pad(Pad::DPadUp), None);
    controls.set_focused(false);
    assert_eq!((controls.gesture(), controls.held_direction()), (Gesture::default(), None));
}

#[test]
fn a_held_direction_repeats_in_menus_and_not_in_play() {
    let mut controls = Controls::default();
    press(&mut controls, ArrowDown);
    let second = gestures(&mut controls, 60);
    assert_eq!(second.iter().filter(|gesture| gesture.menu == Some(Button::Down)).count(), 8);
    assert_eq!(second.iter().filter(|gesture| gesture.play.is_some()).count(), 1);
}

#[test]
fn a_stick_presses_the_way_that_it_leans_furthest_and_once_however_it_trembles() {
    let mut controls = Controls::default();
    let mut last = (0.0, 0.0);
    let mut lean = |way: &[(f32, f32)]| {
        for &(x, y) in way {
            let value = |axis| if axis == Axis::LeftStickX { x } else { y };
            let changes = [(Axis::LeftStickX, x != last.0), (Axis::LeftStickY, y != last.1)];
            for (axis, _) in changes.into_iter().filter(|change| change.1) {
                move_stick(&mut controls, PadId(0), axis, value);
            }
            last = (x, y);
        }
        (in_play(&mut controls, 9), controls.held_direction().map(|held| held.0))
    };
    use Button::{Down, Right, Up};
    let trembling = [0.3, 0.59, 0.61, 0.58, 0.62, 0.45, 1.0, -1.0].map(|y| (0.0, y));
    assert_eq!(lean(&trembling), (vec![Up, Down], Some(Down)));
    assert_eq!(lean(&[(0.78, 0.0), (0.78, 0.63), (0.69, 0.72)]), (vec![Right], Some(Right)));
    assert_eq!(lean(&[(0.5, 0.86), (0.1, 0.1)]), (vec![Up], None));
    assert_eq!(lean(&[(0.75, 0.7), (0.1, 0.7), (0.0, 0.0)]), (vec![Right], None));
}

#[test]
fn prompts_name_the_device_that_was_used_last() {
    let mut controls = Controls::default();
    controls.press(Input::Pad(Pad::North), None);
    assert_eq!(label(&controls, Button::Interact), "A");
    press(&mut controls, KeyQ);
    assert_eq!(label(&controls, Button::Interact), "Space");
}

#[test]
fn keys_are_bound_by_their_place_and_labelled_as_the_layout_prints_them() {
    let mut controls = Controls::default();
    controls.layout.learn(KeyW, 'z');
    controls.layout.learn(KeyA, 'ф');
    controls.press(Input::Key(KeyW), Some('z'));
    assert_eq!(in_play(&mut controls, 1), [Button::Up]);
    assert_eq!([label(&controls, Button::Up), label(&controls, Button::Left)], ["↑ Z", "← A"]);
}

#[test]
fn a_key_that_another_button_has_is_refused_with_that_buttons_name() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.bind(Button::Attack, Slot::First, Input::Key(KeyW)), Err(Button::Up));
    assert_eq!(bindings.bind(Button::Up, Slot::Second, Input::Key(Enter)), Err(Button::Confirm));
    assert_eq!(
        bindings.bind(Button::Back, Slot::First, Input::Pad(Pad::South)),
        Err(Button::Confirm)
    );
    assert_eq!(bindings, Bindings::default());
}

#[test]
fn a_key_may_mean_one_thing_in_play_and_another_in_menus() {
    let mut controls = Controls::default();
    controls.bindings.bind(Button::Attack, Slot::First, Input::Key(Enter)).unwrap();
    press(&mut controls, Enter);
    let Gesture { play, menu, .. } = controls.gesture();
    assert_eq!((play, menu), (Some(Button::Attack), Some(Button::Confirm)));
}

#[test]
fn a_button_keeps_its_last_input() {
    let mut bindings = Bindings::default();
    assert!(bindings.clear(Button::Up, Device::Keyboard, Slot::First));
    assert!(!bindings.clear(Button::Up, Device::Keyboard, Slot::First));
    assert_eq!(bindings.get(Button::Up, Device::Keyboard), (Input::Key(KeyW), None));
}

#[test]
fn every_input_is_read_back_from_its_name_and_has_a_label() {
    let text = Text::of(&DataDir::find().unwrap(), Language::ENGLISH);
    assert!(device::all_keys().count() > 150);
    for input in device::all_keys().map(Input::Key).chain(Pad::iter().map(Input::Pad)) {
        assert_eq!(Input::named(input.device(), &input.name()), Some(input));
        assert_ne!(Layout::default().label(input, &text), "");
    }
}
