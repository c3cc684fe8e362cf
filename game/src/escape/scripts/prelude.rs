//! All that a script of Escape needs.

pub(crate) use crate::escape::rules::thing::thing;
pub use crate::{engine::script::*, escape::rules::prelude::*};

/// Implements `ScriptTrait` for a script that only needs to pose its node. Its `animate` method
/// gets the [`Animate`] message that follows each tick.
macro_rules! animated {
    ($script:ident) => {
        impl ScriptTrait for $script {
            fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
                ctx.message_dispatcher.subscribe_to::<Animate>(ctx.handle);
                Ok(())
            }

            fn on_message(
                &mut self,
                message: &mut dyn fyrox::script::ScriptMessagePayload,
                ctx: &mut fyrox::script::ScriptMessageContext,
            ) -> GameResult {
                if let Some(animate) = message.downcast_ref::<Animate>() {
                    self.animate(&mut ctx.scene.graph[ctx.handle], animate);
                }
                Ok(())
            }
        }
    };
}
pub(crate) use animated;
