//! Loops a sprite through the columns of its row: torches, glints, a sparking fuse. It has no rules.

use super::{bomb::Bomb, prelude::subscribe_to_animation};
use crate::{engine::runtime::script::*, escape::rules::event::Animate};
use fyrox::script::{ScriptMessageContext, ScriptMessagePayload};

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
}

impl Default for Flipbook {
    fn default() -> Self {
        Self { frames: 4.into(), frame_ticks: 8.into(), rest_ticks: 0.into() }
    }
}

impl Flipbook {
    fn column(&self, time: u32) -> u32 {
        let period = self.frames.saturating_mul(*self.frame_ticks).saturating_add(*self.rest_ticks);
        Ticks((time % period.max(1)).saturating_sub(*self.rest_ticks))
            .frame(*self.frame_ticks, *self.frames)
    }
}

impl ScriptTrait for Flipbook {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        subscribe_to_animation(ctx)
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(Animate { now, calm, .. }) = message.downcast_ref() {
            // A bomb and its marked cells blink.
            let graph = &ctx.scene.graph;
            let family = [ctx.handle, graph[ctx.handle].parent()];
            let is_alarm = family.iter().any(|&node| graph.try_get_script_of::<Bomb>(node).is_ok());
            let node = &mut ctx.scene.graph[ctx.handle];
            // Out of step by place alone: anything else could hint at what a chest holds.
            let place = node.global_position();
            let lead = (place.x * 37.0 + place.y * 101.0).abs() as u32;
            let is_still = *calm && is_alarm;
            node.show_column(if is_still { 0 } else { self.column(now.0.wrapping_add(lead)) });
        }
        Ok(())
    }
}
