//! Loops a sprite through the columns of its row: torches, glints, a sparking fuse. It has no rules.

use super::prelude::*;
use crate::{engine::script::*, escape::rules::event::Animate};

script!(Flipbook);
animated!(Flipbook);

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "76778376-c573-4158-a85a-3655bd3ec527")]
#[visit(optional)]
pub struct Flipbook {
    /// How many columns of the sheet the loop has.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub frames: InheritableVariable<u32>,
    /// How long each shows. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub frame_ticks: InheritableVariable<u32>,
    /// How much longer the first one shows, for a glint now and then.
    #[reflect(max_value = 3600.0)]
    pub rest_ticks: InheritableVariable<u32>,
    /// It holds still for a player who has turned flashes off.
    #[visit(skip)]
    #[reflect(hidden)]
    pub blinks: bool,
}

impl Default for Flipbook {
    fn default() -> Self {
        Self { frames: 4.into(), frame_ticks: 8.into(), rest_ticks: 0.into(), blinks: false }
    }
}

impl Flipbook {
    fn column(&self, time: u32) -> u32 {
        let period = self.frames.saturating_mul(*self.frame_ticks).saturating_add(*self.rest_ticks);
        Ticks((time % period.max(1)).saturating_sub(*self.rest_ticks))
            .frame(*self.frame_ticks, *self.frames)
    }

    fn animate(&self, sprite: &mut Node, &Animate { now, calm, .. }: &Animate) {
        // Out of step by place alone: anything else could hint at what a chest holds.
        let place = sprite.global_position();
        let lead = (place.x * 37.0 + place.y * 101.0).abs() as u32;
        sprite.show_column(if calm && self.blinks {
            0
        } else {
            self.column(now.0.wrapping_add(lead))
        });
    }
}
