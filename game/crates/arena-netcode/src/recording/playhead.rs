//! Shows one team's part of a recording.

use super::*;
use crate::{
    play::{blend, moment},
    snapshot::Decoder,
};

/// It goes back by reading again from the start.
pub struct Playhead {
    team: Team,
    decoder: Decoder,
    /// How many snapshots it has read.
    read: usize,
    time: Ticks,
    reached: Option<View>,
    coming: Option<View>,
}

impl Playhead {
    /// At the start.
    pub fn new(team: Team) -> Self {
        Self {
            team,
            decoder: Decoder::default(),
            read: 0,
            time: Ticks::ZERO,
            reached: None,
            coming: None,
        }
    }

    /// How far it has come.
    pub fn time(&self) -> Ticks {
        self.time
    }

    /// Goes back to the start, unless `team`'s view at `time` lies ahead.
    pub fn rewind_for(&mut self, team: Team, time: Ticks) {
        if team != self.team || time < self.time {
            *self = Self::new(team);
        }
    }

    /// The view at `time`, with the events since the last call. The recording may have grown since.
    pub fn advance(&mut self, recording: &Recording, time: Ticks) -> Result<View, Malformed> {
        let mut events = Vec::new();
        self.time = self.time.max(time);
        loop {
            if self.coming.is_none() {
                self.coming = self.read(recording)?;
            }
            let Some(mut view) = self.coming.take_if(|view| view.tick <= time) else { break };
            events.append(&mut view.events);
            self.reached = Some(view);
        }
        let mut view = self.reached.clone().ok_or(Malformed)?;
        let (time, start) = (time.max(view.tick), view.tick);
        if let Some(coming) = &self.coming {
            blend(&mut view, coming, moment(time));
        }
        view.warnings.iter_mut().for_each(|warning| warning.left = warning.left - (time - start));
        Ok(View { tick: time, events, ..view })
    }

    fn read(&mut self, recording: &Recording) -> Result<Option<View>, Malformed> {
        let Some(snapshot) = recording.snapshots(self.team).get(self.read) else { return Ok(None) };
        let (view, _) = self.decoder.decode(snapshot)?.ok_or(Malformed)?;
        // A match may end between two periods.
        let is_in_step = view.tick.0.div_ceil(PERIOD.0) as usize == self.read;
        self.read += 1;
        (is_in_step && view.team == self.team).then_some(Some(view)).ok_or(Malformed)
    }
}
