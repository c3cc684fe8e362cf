//! Decides when the recording of a match is as whole as it will get, and hands it over as a replay.

use super::{prelude::*, replay::Replay};
use crate::engine::clock;
use arena_netcode::{Client, Recording};
use jiff::Timestamp;
use std::sync::mpsc::Sender;

/// A match that was left sooner is not worth a file.
const SHORTEST: Ticks = Ticks::from_seconds(10);

pub struct ReplaySaver {
    replays: Sender<Replay>,
    /// The serial of the latest match, and when it was first met, until it is handed over.
    open: Option<(u32, Option<Timestamp>)>,
}

impl ReplaySaver {
    pub fn new(replays: Sender<Replay>) -> Self {
        Self { replays, open: None }
    }

    /// With `is_leaving`, no more will come.
    pub fn follow(&mut self, client: &mut Client, is_leaving: bool) {
        client.take_earlier_recording().into_iter().for_each(|earlier| self.hand_over(&earlier));
        let Some(recording) = client.recording() else { return };
        if self.open.is_none_or(|(serial, _)| serial != recording.serial) {
            self.open = Some((recording.serial, Some(clock::now())));
        }
        if recording.is_complete || is_leaving {
            self.hand_over(recording);
        }
    }

    fn hand_over(&mut self, recording: &Recording) {
        let started = self.open.as_mut().and_then(|(_, started)| started.take());
        let is_long_enough =
            recording.length() >= if recording.finish.is_some() { Ticks(1) } else { SHORTEST };
        if let Some(started) = started.filter(|_| is_long_enough) {
            _ = self.replays.send(Replay { started, recording: recording.clone() });
        }
    }
}
