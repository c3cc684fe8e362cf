//! Makes the recording of a match, on its server.

use super::*;
use crate::snapshot::Encoder;
use arena_bots::Match;

pub struct Recorder {
    pub recording: Recording,
    /// By team, each with the events of the views that were passed over.
    encoders: Vec<(Encoder, Vec<Event>)>,
}

impl Recorder {
    /// For a match that has yet to tick.
    pub fn new(number: u32, game: &Match) -> Self {
        let encoders = game.view(Team::Sun).standings.iter().map(|_| Default::default()).collect();
        let mut recorder = Self { recording: Recording::new(number), encoders };
        recorder.note(game);
        recorder
    }

    /// Call it after each tick.
    pub fn note(&mut self, game: &Match) {
        if self.recording.is_complete || game.view(Team::Sun).tick != game.now() {
            return;
        }
        let is_over = game.outcome().is_some();
        for (team, (encoder, events)) in Team::ALL.into_iter().zip(&mut self.encoders) {
            let view = game.view(team);
            events.extend(&view.events);
            if is_over || view.tick.0.is_multiple_of(PERIOD.0) {
                let snapshot =
                    encoder.encode(&View { events: std::mem::take(events), ..view.clone() }, 0);
                encoder.acknowledge(self.recording.snapshots(team).len() as u32);
                self.recording.is_complete |= !self.recording.push(team, snapshot) || is_over;
            }
        }
    }
}
