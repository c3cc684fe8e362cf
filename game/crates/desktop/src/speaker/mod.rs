//! The default sound device, with a short buffer. One that is missing or lost is tried again.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod device;

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

/// Frames a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// The frames that wait in the device, which are 35 ms of delay.
const BUFFER_FRAMES: usize = 1_536;
const RETRY_GAP: Duration = Duration::from_secs(2);

/// What a [`Speaker`] plays. It is called on the speaker's thread.
pub trait Sound: Send + Sync + 'static {
    /// Fills `frames` with what comes next, left and right.
    fn mix(&self, frames: &mut [(f32, f32)]);
    /// A device has been opened, and is about to play.
    fn device_found(&self);
    /// Nothing is heard until the next is found. It is told once for each loss.
    fn device_lost(&self, cause: &str);
}

/// Plays until it is dropped.
pub struct Speaker {
    /// Nothing is sent: the thread sees it go.
    _alive: Sender<()>,
}

impl Speaker {
    /// It returns at once, whether or not there is a device.
    pub fn start(sound: impl Sound) -> Self {
        let (sender, alive) = mpsc::channel();
        thread::spawn(move || keep_playing(&Arc::new(sound), &alive));
        Self { _alive: sender }
    }
}

fn keep_playing(sound: &Arc<impl Sound>, alive: &Receiver<()>) {
    let mut is_told = false;
    loop {
        let played = device::play(sound, alive, || {
            is_told = false;
            sound.device_found();
        });
        let Err(cause) = played else { return };
        if !std::mem::replace(&mut is_told, true) {
            sound.device_lost(&cause.to_string());
        }
        if alive.recv_timeout(RETRY_GAP) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}
