//! The mouse acts on the spots that the last picture marked, so no screen does geometry twice.

use super::{Button, Click, Controls, Gesture, Input};
use crate::engine::geometry::{Area, Point};

/// A place on the canvas. Pointing at it selects `item`; a click also presses `button`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub area: Area,
    pub item: Option<usize>,
    pub button: Option<Button>,
    pub notch: Option<u32>,
}

impl Spot {
    /// A click presses `button` on `item`.
    pub fn new(area: Area, item: Option<usize>, button: Button) -> Self {
        Self { area, item, button: Some(button), notch: None }
    }

    /// A click chooses `item`.
    pub fn choice(area: Area, item: usize) -> Self {
        Self::new(area, Some(item), Button::Confirm)
    }
}

#[derive(Debug, Default)]
pub struct Mouse {
    /// Later ones lie on top.
    pub spots: Vec<Spot>,
    /// Where it is on the canvas, once it has been used.
    pub place: Option<Point>,
    pointed_item: Option<usize>,
    /// Touchpads turn the wheel by fractions of a step.
    wheel: f32,
}

impl Mouse {
    fn spot_at(&self, place: Point) -> Spot {
        self.spot_near(place, 0)
    }

    /// The uppermost of the nearest, if `place` misses that by no more than `slack`.
    pub(super) fn spot_near(&self, place: Point, slack: i32) -> Spot {
        let miss = |spot: &&Spot| {
            let inside = place - spot.area.position;
            (-inside).sup(&(inside - spot.area.size).add_scalar(1)).max().max(0)
        };
        let nearest = self.spots.iter().rev().min_by_key(miss);
        nearest.filter(|spot| miss(spot) <= slack).copied().unwrap_or_default()
    }
}

impl Controls {
    pub fn point_at(&mut self, place: Point) {
        self.mouse.place = Some(place);
        let item = self.mouse.spot_at(place).item;
        if std::mem::replace(&mut self.mouse.pointed_item, item) != item && item.is_some() {
            self.queue(Gesture { item, ..Gesture::default() });
        }
    }

    /// The button stays held until it is released.
    pub fn click(&mut self, click: Click, place: Point) {
        self.mouse.place = Some(place);
        let gesture = self.hold(Input::Mouse(click));
        let Spot { item, button, notch, .. } = self.mouse.spot_at(place);
        self.queue(match click {
            Click::Left => Gesture { menu: button, item, notch, ..gesture },
            Click::Right => {
                Gesture { play: Some(Button::Pause), menu: Some(Button::Back), item, ..gesture }
            }
            _ => Gesture { item, ..gesture },
        });
    }

    /// Upwards is positive.
    pub fn turn_wheel(&mut self, steps: f32) {
        self.mouse.wheel += steps;
        if self.mouse.wheel.abs() >= 1.0 {
            let is_up = std::mem::take(&mut self.mouse.wheel) > 0.0;
            let menu = Some(if is_up { Button::Up } else { Button::Down });
            self.queue(Gesture { menu, ..Gesture::default() });
        }
    }
}
