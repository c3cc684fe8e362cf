//! The mixer, as the speaker hears it.

use super::EFFECTS_BUS;
use crate::engine::platform;
use fyrox_sound::engine::SoundEngine;

const _: () = assert!(platform::SAMPLE_RATE == fyrox_sound::context::SAMPLE_RATE);

pub struct Output(pub SoundEngine);

impl platform::Sound for Output {
    fn mix(&self, frames: &mut [(f32, f32)]) {
        self.0.state().render(frames);
    }

    /// The effects of a time without a device have waited, and would all sound at once.
    fn device_found(&self) {
        for context in self.0.state().contexts() {
            let mut state = context.state();
            let effects = state.sources_mut().iter_mut().filter(|it| it.bus() == EFFECTS_BUS);
            effects.for_each(|voice| _ = voice.pause());
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn device_lost(&self, cause: &str) {
        fyrox::core::log::Log::warn(format!(
            "there is no sound device, so the game is silent until one comes ({cause})"
        ));
    }
}
