//! Turns keys, mouse and sticks into the input of the rules.
//!
//! The mouse aims from the moment that it is used, until aiming keys or a gamepad are. Those aim
//! where they point, or else where the player walks, and lean to a target close to that line.

use super::prelude::*;
pub use crate::engine::input::{AIM_BUTTONS, WALK_BUTTONS};
use crate::engine::{
    input,
    input::{Controls, Device},
};

pub const SLOT_BUTTONS: [Button; 3] = [Button::ArenaSlot1, Button::ArenaSlot2, Button::ArenaSlot3];

/// A stick rests within the first of these leans, and is fully pushed at the second.
const DEAD_ZONE: f32 = 0.25;
const FULL_LEAN: f32 = 0.85;
/// Half the gap between the eight ways of keys, so that they can hit anything.
const HELP_OF_KEYS: Angle = Angle(1 << 12);
const HELP_OF_STICKS: Angle = Angle(1 << 11);
const HELP_REACH: i32 = 7 * CELL;

#[derive(Default)]
pub struct Steering {
    aim: Angle,
    /// Where it was in the last tick, once there has been one.
    mouse: Option<Option<Point>>,
    mouse_aims: bool,
    /// Attack has been up since a menu was, so the press that closed that one does not strike.
    is_armed: bool,
}

/// The direction of four buttons, and how hard they push, up to 1.
pub fn push(controls: &Controls, buttons: [Button; 4]) -> Option<(Angle, f32)> {
    let [up, left, down, right] = buttons.map(|button| controls.strength(button));
    let lean = Vector2::new(right - left, down - up);
    let share = (lean.norm() - DEAD_ZONE) / (FULL_LEAN - DEAD_ZONE);
    let lean = lean.map(|part| (part * CELL as f32) as i32);
    (share > 0.0).then(|| (Angle::of(rules::Point { x: lean.x, y: lean.y }), share.min(1.0)))
}

fn helped(aim: Angle, most: Angle, (view, me): (&View, &Member)) -> Angle {
    let targets = view.bodies.iter().filter(|body| {
        let is_friend =
            matches!(body.kind, BodyKind::Player { seat, .. } if seat.team == view.team);
        !is_friend && Some(body.id) != me.body && body.at.distance(me.at) < HELP_REACH
    });
    let ways = targets.map(|body| Angle::of(body.at - me.at));
    ways.filter(|way| way.apart(aim).0 <= most.0).min_by_key(|way| way.apart(aim).0).unwrap_or(aim)
}

impl Steering {
    /// Where the mouse is, if it aims.
    pub fn crosshair(&self) -> Option<Point> {
        self.mouse.flatten().filter(|_| self.mouse_aims)
    }

    /// The input of a player who is busy in a menu.
    pub fn rest(&mut self) -> Input {
        self.is_armed = false;
        Input { aim: self.aim, ..Input::default() }
    }

    /// `on_canvas` is where the player is shown.
    pub fn steer(
        &mut self,
        controls: &Controls,
        seen: (&View, &Member),
        on_canvas: Point,
    ) -> Input {
        let (walk, aim) = (push(controls, WALK_BUTTONS), push(controls, AIM_BUTTONS));
        let has_sticks = controls.device() == Device::Gamepad || controls.touch.is_in_use;
        let last = self.mouse.replace(controls.mouse.place);
        let is_click = matches!(controls.gesture().input, Some(input::Input::Mouse(_)));
        let has_moved = is_click || last.is_some_and(|last| last != controls.mouse.place);
        let has_moved = has_moved && !controls.touch.is_in_use;
        self.mouse_aims = has_moved || self.mouse_aims && aim.is_none() && !has_sticks;

        let pressed = controls.gesture().arena;
        let is_pressed = pressed == Some(Button::ArenaAttack);
        let is_held = controls.strength(Button::ArenaAttack) > DEAD_ZONE;
        self.is_armed |= is_pressed || !is_held;
        let attack = self.is_armed && (is_held || is_pressed);

        let aim = if let Some(mouse) = self.crosshair() {
            let offset = mouse - on_canvas;
            if offset != Point::zeros() {
                self.aim = Angle::of(rules::Point { x: offset.x, y: offset.y });
            }
            self.aim
        } else {
            self.aim = aim.or(walk).map_or(self.aim, |(direction, _)| direction);
            let help = if has_sticks && aim.is_some() { HELP_OF_STICKS } else { HELP_OF_KEYS };
            if attack { helped(self.aim, help, seen) } else { self.aim }
        };
        let slot = SLOT_BUTTONS.iter().position(|&button| Some(button) == pressed);
        let stride =
            walk.map(|(direction, share)| Stride { direction, pace: (share * 255.0) as u8 });
        Input { stride, aim, attack, order: slot.map(|slot| Order::Use(Slot::ALL[slot])) }
    }
}
