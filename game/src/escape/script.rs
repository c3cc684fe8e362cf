//! What Escape's scripts share, besides what all scripts do.

pub use super::event::Animate;
pub use crate::platform::script::*;
pub use fyrox::script::{ScriptMessageContext, ScriptMessagePayload};

/// Asks for the [`Animate`] message that follows each tick.
pub fn subscribe_to_animation(ctx: &mut ScriptContext) -> GameResult {
    ctx.message_dispatcher.subscribe_to::<Animate>(ctx.handle);
    Ok(())
}
