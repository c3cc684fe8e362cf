//! ALSA's `default` device, which PipeWire and PulseAudio move to wherever the player chooses.
//!
//! `tinyaudio`, and every `cpal` that can be linked beside it, retry a lost device without rest.

use super::{BUFFER_FRAMES, SAMPLE_RATE, Sound};
use alsa::{
    Direction, PCM, ValueOr,
    pcm::{Access, Format, HwParams},
};
use std::{
    ffi::{c_char, c_int},
    sync::{
        Arc,
        mpsc::{Receiver, TryRecvError},
    },
};

const PERIOD_FRAMES: usize = BUFFER_FRAMES / 4;

/// Until `alive` is closed, or the device fails.
pub fn play(
    sound: &Arc<impl Sound>,
    alive: &Receiver<()>,
    on_opening: impl FnOnce(),
) -> alsa::Result<()> {
    silence_log();
    let device = open()?;
    let output = device.io_i16()?;
    on_opening();
    let mut frames = [(0.0, 0.0); PERIOD_FRAMES];
    while alive.try_recv() != Err(TryRecvError::Disconnected) {
        sound.mix(&mut frames);
        let samples = frames.map(|(left, right)| [left, right].map(|it| (it * 32_767.0) as i16));
        let mut rest = samples.as_flattened();
        while !rest.is_empty() {
            match output.writei(rest) {
                Ok(written) => rest = &rest[written * 2..],
                // That mends a buffer that ran dry and a machine that slept, and passes on the rest.
                Err(error) => device.try_recover(error, true)?,
            }
        }
    }
    Ok(())
}

fn open() -> alsa::Result<PCM> {
    let device = PCM::new("default", Direction::Playback, false)?;
    {
        let wanted = HwParams::any(&device)?;
        wanted.set_access(Access::RWInterleaved)?;
        wanted.set_format(Format::s16())?;
        wanted.set_channels(2)?;
        wanted.set_rate(SAMPLE_RATE, ValueOr::Nearest)?;
        wanted.set_buffer_size_near(BUFFER_FRAMES as _)?;
        wanted.set_period_size_near(PERIOD_FRAMES as _, ValueOr::Nearest)?;
        device.hw_params(&wanted)?;
    }
    Ok(device)
}

/// ALSA would print several lines for each try at a missing device. This holds for one thread.
#[expect(unsafe_code, reason = "the `alsa` crate has no call for it")]
fn silence_log() {
    type Text = *const c_char;
    extern "C" fn ignore<List>(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: List) {}
    // SAFETY: ALSA only keeps the pointer, and the function reads none of its arguments.
    unsafe { alsa_sys::snd_lib_error_set_local(Some(ignore)) };
}
