//! Loops a sprite through the columns of its row: torches, glints, a sparking fuse. It has no rules.

use super::prelude::*;

script!(Flipbook);
animated!(Flipbook);

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "76778376-c573-4158-a85a-3655bd3ec527")]
#[visit(optional)]
pub struct Flipbook {
    /// How many columns of the sheet the loop has.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(4.into())]
    pub frames: InheritableVariable<u32>,
    /// How long each shows. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(8.into())]
    pub frame_ticks: InheritableVariable<u32>,
    /// How much longer the first one shows, for a glint now and then.
    #[reflect(max_value = 3600.0)]
    #[default(0.into())]
    pub rest_ticks: InheritableVariable<u32>,
    /// It holds still for a player who has turned flashes off.
    #[visit(skip)]
    #[reflect(hidden)]
    pub blinks: bool,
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
        let is_still = calm && self.blinks;
        sprite.show_column(if is_still { 0 } else { self.column(now.0.wrapping_add(lead)) });
    }
}
