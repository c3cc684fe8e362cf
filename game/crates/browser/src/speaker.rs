//! The page's sound, which browsers allow only from the first input on.

use wasm_bindgen::prelude::*;

/// Frames a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// What a [`Speaker`] plays.
pub trait Sound: 'static {
    /// Fills `frames` with what comes next, left and right.
    fn mix(&self, frames: &mut [(f32, f32)]);
    /// Sound is about to start, or to go on after a gap.
    fn device_found(&self);
}

/// Gives so many frames, and is told whether they follow a gap.
type Mixer = Closure<dyn FnMut(usize, bool) -> Vec<f32>>;

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    fn play(rate: u32, mixer: &Mixer);
    fn stop();
}

/// Plays until it is dropped.
pub struct Speaker {
    _mixer: Mixer,
}

impl Speaker {
    /// It returns at once.
    pub fn start(sound: impl Sound) -> Self {
        let mixer = Mixer::new(move |count: usize, follows_a_gap: bool| {
            if follows_a_gap {
                sound.device_found();
            }
            let mut frames = vec![(0.0, 0.0); count];
            sound.mix(&mut frames);
            // All of the left, and then all of the right.
            frames.iter().map(|it| it.0).chain(frames.iter().map(|it| it.1)).collect()
        });
        play(SAMPLE_RATE, &mixer);
        Self { _mixer: mixer }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        stop();
    }
}
