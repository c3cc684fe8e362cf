//! The mixer, as the speaker hears it.

use super::EFFECTS_BUS;
use fyrox::core::log::Log;
use fyrox_sound::engine::SoundEngine;

const _: () = assert!(desktop::SAMPLE_RATE == fyrox_sound::context::SAMPLE_RATE);

pub struct Output(pub SoundEngine);

impl desktop::Sound for Output {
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

    fn device_lost(&self, cause: &str) {
        Log::warn(format!(
            "there is no sound device, so the game is silent until one comes ({cause})"
        ));
    }
}
