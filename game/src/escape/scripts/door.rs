//! With too few keys the door says how many are missing. With enough, it takes them and the level ends.

use super::prelude::subscribe_to_animation;
use crate::{
    engine::runtime::script::*,
    escape::rules::{
        event::{Animate, Event, Outcome},
        hero::Hero,
    },
};
use fyrox::script::{ScriptMessageContext, ScriptMessagePayload};

const OPENING_FRAMES: u32 = 3;
const FRAME_TICKS: u32 = 6;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7194dc3d-dd78-4cad-9ac9-4ff544fbe428")]
#[visit(optional)]
pub struct Door {
    /// How many keys open this door.
    #[reflect(max_value = 2000.0)]
    pub keys_needed: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    opened_at: Option<Ticks>,
}

impl Default for Door {
    fn default() -> Self {
        Self { keys_needed: 3.into(), opened_at: None }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct MissingKeys(pub u32);

impl Door {
    pub fn unlock(&self, hero: &mut Hero) -> Result<(), MissingKeys> {
        if hero.keys < *self.keys_needed {
            return Err(MissingKeys(*self.keys_needed - hero.keys));
        }
        hero.keys = 0;
        Ok(())
    }
}

impl ScriptTrait for Door {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        subscribe_to_animation(ctx)
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(Animate { now, events, .. }) = message.downcast_ref() {
            if events.contains(&Event::Ended(Outcome::Cleared)) {
                self.opened_at = Some(*now);
            }
            if let Some(since) = self.opened_at {
                let column = 1 + (now.0 - since.0) / FRAME_TICKS;
                ctx.scene.graph[ctx.handle].show_column(column.min(OPENING_FRAMES));
            }
        }
        Ok(())
    }
}
