//! What Escape's scripts share, besides what all scripts do.

pub use crate::{engine::runtime::script::*, escape::rules::event::Animate};

/// Asks for the [`Animate`] message that follows each tick.
pub fn subscribe_to_animation(ctx: &mut ScriptContext) -> GameResult {
    ctx.message_dispatcher.subscribe_to::<Animate>(ctx.handle);
    Ok(())
}
