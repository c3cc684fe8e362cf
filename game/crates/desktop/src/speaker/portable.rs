//! The default device of Windows and macOS, by the library that Fyrox uses.

use super::{BUFFER_FRAMES, SAMPLE_RATE, Sound};
use std::{
    error::Error,
    sync::{Arc, mpsc::Receiver},
};
use tinyaudio::{OutputDeviceParameters, run_output_device};

/// The library keeps two.
const BLOCK_FRAMES: usize = BUFFER_FRAMES / 2;

/// Until `alive` is closed.
pub fn play(
    sound: &Arc<impl Sound>,
    alive: &Receiver<()>,
    on_opening: impl FnOnce(),
) -> Result<(), Box<dyn Error>> {
    let parameters = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 2,
        channel_sample_count: BLOCK_FRAMES,
    };
    let (sound, mut frames) = (sound.clone(), [(0.0, 0.0); BLOCK_FRAMES]);
    let _device = run_output_device(parameters, move |samples| {
        sound.mix(&mut frames);
        for (pair, (left, right)) in samples.chunks_exact_mut(2).zip(frames) {
            pair.copy_from_slice(&[left, right]);
        }
    })?;
    on_opening();
    let _ = alive.recv();
    Ok(())
}
