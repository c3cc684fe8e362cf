//! Fingers. One that comes down on a spot presses it; what the others do, the last picture says.

use super::{
    Button, Controls, Gesture, Input, Spot,
    button::{AIM_BUTTONS, DIRECTIONS, WALK_BUTTONS},
};
use crate::engine::geometry::Point;
pub use fyrox::event::TouchPhase;
use ticks::Ticks;

/// All in pixels of the canvas, which on a phone are about a sixth of a millimetre. A finger may miss
/// a spot by this much, and move as far and still tap.
const SLACK: i32 = 10;
/// A swipe through a menu takes a step for each such way.
const SWIPE_STEP: i32 = 28;
/// A drag of this length sets the hero walking, or turns them.
const STRIDE: i32 = 14;
/// From a stick's middle to its rim.
pub const STICK_REACH: i32 = 28;
/// The aiming stick attacks once it leans further.
const ATTACK_LEAN: f32 = 0.6;
/// A finger that rests for longer only selects, so that a row can be read about.
const LONGEST_TAP: Ticks = Ticks(30);

/// What a finger does on a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fingers {
    /// A tap chooses, and a swipe moves the cursor.
    #[default]
    Choose,
    /// The same, but the first tap on an item only selects it: there is more to read about each.
    Compare,
    /// A swipe steps, a drag walks, and a tap interacts.
    Walk,
    /// A stick appears under it: left of this column to walk, and right of it to aim and attack.
    Steer { middle: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Choosing(Spot),
    Pressing,
    Walking,
    /// With the buttons for up, left, down and right.
    Stick([Button; 4]),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    /// That of the picture that it came down on.
    layout: Fingers,
    role: Role,
    /// Its way is measured from here.
    anchor: Point,
    place: Point,
    held: Option<Button>,
    has_moved: bool,
    age: Ticks,
}

#[derive(Debug, Default)]
pub struct Touch {
    /// The screen was touched later than any key or button was pressed.
    pub is_in_use: bool,
    pub layout: Fingers,
    down: Vec<Finger>,
    /// The item that was tapped last on this screen.
    tapped: Option<usize>,
}

/// The place in [`DIRECTIONS`] of the one that `way` is nearest to.
fn heading(way: Point) -> usize {
    match way.x.abs() > way.y.abs() {
        true if way.x < 0 => 1,
        true => 3,
        false if way.y < 0 => 0,
        false => 2,
    }
}

fn length(way: Point) -> f32 {
    way.cast::<f32>().norm()
}

impl Touch {
    /// The middle of each stick, and the finger on it.
    pub fn sticks(&self) -> impl Iterator<Item = (Point, Point)> {
        let sticks = self.down.iter().filter(|it| matches!(it.role, Role::Stick(_)));
        sticks.map(|it| (it.anchor, it.place))
    }

    /// How hard fingers press `button`, from 0 to 1.
    pub(super) fn strength(&self, button: Button) -> f32 {
        let of = |finger: &Finger| match finger.role {
            _ if finger.held == Some(button) => 1.0,
            Role::Stick(buttons) => {
                let way = finger.place - finger.anchor;
                let mut parts = buttons.into_iter().zip([-way.y, -way.x, way.y, way.x]);
                parts.find(|it| it.0 == button).map_or(0.0, |it| it.1 as f32 / STICK_REACH as f32)
            }
            _ => 0.0,
        };
        self.down.iter().map(of).fold(0.0, f32::max).min(1.0)
    }
}

impl Controls {
    pub fn touch(&mut self, id: u64, phase: TouchPhase, place: Point) {
        self.touch.is_in_use = true;
        let known = self.touch.down.iter().position(|it| it.id == id);
        match (phase, known.map(|index| self.touch.down.remove(index))) {
            (TouchPhase::Started, _) => {
                let finger = self.put_down(id, place);
                self.touch.down.push(finger);
            }
            (TouchPhase::Moved, Some(mut finger)) => {
                self.drag(&mut finger, place);
                self.touch.down.push(finger);
            }
            (_, Some(mut finger)) => {
                self.hold_with(&mut finger, None);
                if phase == TouchPhase::Ended && !finger.has_moved && finger.age <= LONGEST_TAP {
                    self.tap(finger.role);
                }
            }
            (_, None) => {}
        }
    }

    fn put_down(&mut self, id: u64, place: Point) -> Finger {
        let (layout, spot) = (self.touch.layout, self.mouse.spot_near(place, SLACK));
        if layout == Fingers::Choose {
            self.mouse.place = Some(place);
        }
        let role = match layout {
            Fingers::Choose | Fingers::Compare => Role::Choosing(spot),
            _ if spot.button.is_some() => Role::Pressing,
            Fingers::Walk => Role::Walking,
            Fingers::Steer { middle } if place.x < middle => Role::Stick(WALK_BUTTONS),
            Fingers::Steer { .. } => Role::Stick(AIM_BUTTONS),
        };
        let (held, has_moved, age) = Default::default();
        let mut finger = Finger { id, layout, role, anchor: place, place, held, has_moved, age };
        match role {
            Role::Pressing => self.hold_with(&mut finger, spot.button),
            Role::Choosing(Spot { item: item @ Some(_), .. }) => {
                self.queue(Gesture { item, ..Gesture::default() })
            }
            _ => {}
        }
        finger
    }

    fn drag(&mut self, finger: &mut Finger, place: Point) {
        let way = place - finger.anchor;
        finger.place = place;
        finger.has_moved |= way.abs().max() > SLACK;
        match finger.role {
            // What is shown follows the finger, so the cursor goes the other way.
            Role::Choosing(_) if way.abs().max() >= SWIPE_STEP => {
                finger.anchor = place;
                let menu = Some(DIRECTIONS[heading(-way)]);
                self.queue(Gesture { menu, ..Gesture::default() });
            }
            Role::Walking if way.abs().max() >= STRIDE => {
                finger.anchor = place;
                self.hold_with(finger, Some(DIRECTIONS[heading(way)]));
            }
            Role::Stick(buttons) => {
                // Past its rim the stick is dragged along, so that turning back is a short way.
                let share = (STICK_REACH as f32 / length(way)).min(1.0);
                finger.anchor = place - way.map(|part| (part as f32 * share).round() as i32);
                let attacks =
                    buttons == AIM_BUTTONS && length(way) > ATTACK_LEAN * STICK_REACH as f32;
                self.hold_with(finger, attacks.then_some(Button::ArenaAttack));
            }
            _ => {}
        }
    }

    fn tap(&mut self, role: Role) {
        let spot = match role {
            Role::Choosing(spot) => spot,
            Role::Walking => Spot { button: Some(Button::Interact), ..Spot::default() },
            Role::Stick(AIM_BUTTONS) => {
                Spot { button: Some(Button::ArenaAttack), ..Spot::default() }
            }
            _ => return,
        };
        let Spot { button: Some(button), item, notch, .. } = spot else { return };
        let compares = self.touch.layout == Fingers::Compare && button == Button::Confirm;
        if std::mem::replace(&mut self.touch.tapped, item) != item && item.is_some() && compares {
            return;
        }
        let gesture = self.hold(Input::Touch(button));
        self.release(Input::Touch(button));
        // As with a click, a hint's button is a meaning in menus, whatever it is for.
        let menu = gesture.menu.or(matches!(role, Role::Choosing(_)).then_some(button));
        self.queue(Gesture { menu, item, notch, ..gesture });
    }

    fn hold_with(&mut self, finger: &mut Finger, button: Option<Button>) {
        let old = std::mem::replace(&mut finger.held, button);
        if old != button {
            old.into_iter().for_each(|old| self.release(Input::Touch(old)));
            button.into_iter().for_each(|new| self.press(Input::Touch(new), None));
        }
    }

    /// Forgets the fingers that `is_spent` says so of, though they stay on the screen.
    fn forget_fingers(&mut self, is_spent: impl Fn(&Finger) -> bool) {
        let spent = Vec::from_iter(self.touch.down.extract_if(.., |it| is_spent(it)));
        spent.into_iter().for_each(|mut finger| self.hold_with(&mut finger, None));
    }

    /// A finger that came down in play does nothing to the menu that has opened under it.
    pub(super) fn age_fingers(&mut self) {
        let layout = self.touch.layout;
        self.forget_fingers(|finger| finger.layout != layout);
        self.touch.down.iter_mut().for_each(|finger| finger.age.count_up());
    }

    pub(super) fn lift_fingers(&mut self) {
        self.forget_fingers(|_| true);
        self.touch.tapped = None;
    }
}

#[cfg(test)]
mod tests {
    use super::{Fingers, TouchPhase::*};
    use crate::engine::{
        geometry::{Area, point},
        input::{Button, Controls, Gesture, Spot},
    };

    fn controls(layout: Fingers) -> Controls {
        let mut controls = Controls::default();
        controls.touch.layout = layout;
        controls.mouse.spots = match layout {
            Fingers::Choose | Fingers::Compare => {
                vec![Spot::choice(Area::new(100, 100, 200, 20), 3)]
            }
            _ => vec![Spot::new(Area::new(600, 300, 40, 40), None, Button::Attack)],
        };
        controls
    }

    fn slide(controls: &mut Controls, id: u64, way: &[(i32, i32)]) {
        for (index, &(x, y)) in way.iter().enumerate() {
            controls.touch(id, if index == 0 { Started } else { Moved }, point(x, y));
        }
    }

    fn lift(controls: &mut Controls, id: u64) -> Vec<Gesture> {
        controls.touch(id, Ended, point(0, 0));
        controls.waiting.drain(..).collect()
    }

    #[test]
    fn a_tap_on_or_just_beside_a_row_selects_it_and_chooses_it_on_lifting() {
        for (y, is_hit) in [(110, true), (128, true), (131, false)] {
            let mut controls = controls(Fingers::Choose);
            slide(&mut controls, 1, &[(150, y), (153, y)]);
            let meant = Vec::from_iter(lift(&mut controls, 1).iter().map(|it| (it.item, it.menu)));
            let wanted = [(Some(3), None), (Some(3), Some(Button::Confirm))];
            assert_eq!(meant, &wanted[..if is_hit { 2 } else { 0 }]);
        }
    }

    #[test]
    fn where_items_are_compared_only_a_second_tap_on_one_chooses_it() {
        let mut controls = controls(Fingers::Compare);
        let chooses = [(); 2].map(|()| {
            slide(&mut controls, 1, &[(150, 110)]);
            lift(&mut controls, 1).iter().any(|it| it.menu == Some(Button::Confirm))
        });
        assert_eq!(chooses, [false, true]);
    }

    #[test]
    fn a_finger_that_rests_swipes_or_is_cancelled_chooses_nothing() {
        let mut controls = controls(Fingers::Choose);
        slide(&mut controls, 1, &[(150, 110)]);
        (0..40).for_each(|_| controls.end_tick());
        assert_eq!(lift(&mut controls, 1), []);
        slide(&mut controls, 1, &[(150, 110), (150, 80), (150, 50)]);
        let meant = Vec::from_iter(lift(&mut controls, 1).iter().filter_map(|it| it.menu));
        assert_eq!(meant, [Button::Down; 2]);
        slide(&mut controls, 1, &[(150, 110)]);
        controls.touch(1, Cancelled, point(150, 110));
        assert!(controls.waiting.iter().all(|it| it.menu.is_none()));
    }

    #[test]
    fn a_drag_holds_a_direction_until_it_turns_while_another_finger_attacks() {
        let mut controls = controls(Fingers::Walk);
        slide(&mut controls, 1, &[(100, 100), (120, 102), (140, 99)]);
        slide(&mut controls, 2, &[(610, 310)]);
        assert_eq!(controls.held_direction().map(|it| it.0), Some(Button::Right));
        controls.touch(1, Moved, point(141, 80));
        assert_eq!(controls.held_direction().map(|it| it.0), Some(Button::Up));
        let meant = Vec::from_iter(lift(&mut controls, 1).iter().filter_map(|it| it.play));
        assert_eq!(meant, [Button::Right, Button::Attack, Button::Up]);
        assert_eq!(controls.held_direction(), None);
        slide(&mut controls, 1, &[(100, 100)]);
        assert_eq!(lift(&mut controls, 1)[0].play, Some(Button::Interact));
    }

    #[test]
    fn the_left_stick_walks_as_it_leans_and_the_right_one_aims_and_then_attacks() {
        let mut controls = controls(Fingers::Steer { middle: 320 });
        slide(&mut controls, 1, &[(100, 200), (114, 200)]);
        slide(&mut controls, 2, &[(500, 200), (500, 186)]);
        let buttons =
            [Button::ArenaRight, Button::ArenaLeft, Button::ArenaAimUp, Button::ArenaAttack];
        assert_eq!(buttons.map(|it| controls.strength(it)), [0.5, 0.0, 0.5, 0.0]);
        controls.touch(1, Moved, point(300, 200));
        controls.touch(1, Moved, point(244, 200));
        controls.touch(2, Moved, point(500, 100));
        assert_eq!(buttons.map(|it| controls.strength(it)), [0.0, 1.0, 1.0, 1.0]);
    }

    #[test]
    fn a_finger_that_came_down_in_play_does_nothing_to_the_menu_that_opens() {
        let mut controls = controls(Fingers::Walk);
        slide(&mut controls, 1, &[(100, 100), (120, 100)]);
        controls.touch.layout = Fingers::Choose;
        controls.end_tick();
        controls.touch(1, Moved, point(120, 200));
        assert_eq!((controls.held_direction(), lift(&mut controls, 1)), (None, vec![]));
    }
}
