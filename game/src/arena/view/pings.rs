//! The places that the team has marked, in the field and on the minimap.

use super::{minimap, minimap::Minimap, prompts};
use crate::arena::prelude::*;

const SHOWN: Ticks = Ticks::from_seconds(5);

/// Each with its age.
#[derive(Default)]
pub struct Pings(Vec<(rules::Point, Ticks)>);

impl Pings {
    pub fn add(&mut self, at: rules::Point) {
        self.0.push((at, Ticks::ZERO));
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|(_, age)| age.count_up());
        self.0.retain(|&(_, age)| age < SHOWN);
    }

    pub fn draw(&self, painter: &mut Painter, minimap: &Minimap, corner: Point) {
        for &(at, age) in &self.0 {
            let (on_canvas, hop) = (pixel_of(at) - corner, [0, 2, 3, 2][age.frame(6, 4) as usize]);
            painter.sprite_centered(Icon::Warning, on_canvas - point(0, 18 + hop));
            painter.sprite_centered(Icon::Down, on_canvas - point(0, 5 + hop));
            prompts::point_to(painter, Icon::Warning, on_canvas);
            painter.sprite_centered(Icon::Warning, minimap.locate(at, minimap::corner(painter)));
        }
    }
}
