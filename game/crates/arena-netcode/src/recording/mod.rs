//! What each team saw of a match, for spectators and for replays.
//!
//! It holds views and no inputs, so showing it takes neither the rules nor their tuning. Its names and
//! the bits of its snapshots are a stored format.

mod playhead;
mod recorder;
mod track;

use crate::prelude::*;
pub use playhead::Playhead;
pub(crate) use recorder::Recorder;
use track::Track;

/// From one snapshot to the next.
pub(crate) const PERIOD: Ticks = Ticks(4);
/// Two hours, for each team.
const MOST_SNAPSHOTS: usize = 108_000;
/// Of all teams. A recording ends there, so that its file is within the limit of a replay.
const MOST_BYTES: usize = 6 << 20;

/// As much of a match as one client has been given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// Its own. None for a spectator.
    pub seat: Option<Seat>,
    /// Of the last person in each seat. Bots had the rest.
    pub names: Vec<(Seat, String)>,
    /// None if the match was given up, or left before its end.
    pub finish: Option<Finish>,
    /// By team.
    tracks: [Track; 4],
    /// The match's, on its server.
    #[serde(skip)]
    pub(crate) number: u32,
    /// Counts the recordings of one client. A server that restarts gives its numbers again.
    #[serde(skip)]
    pub serial: u32,
    /// No more of it will come.
    #[serde(skip)]
    pub is_complete: bool,
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Finish {
    pub outcome: Outcome,
    pub length: Ticks,
    pub map_seed: String,
}

/// Some of one team's snapshots, on their way to a client.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub team: Team,
    /// The index of the first.
    pub from: usize,
    pub snapshots: Vec<Vec<u8>>,
}

impl Recording {
    pub(crate) fn new(number: u32) -> Self {
        Self { number, ..Self::default() }
    }

    /// How far that team's view goes. None if there is nothing of it.
    pub fn length_for(&self, team: Team) -> Option<Ticks> {
        let last = self.tracks[team.index()].snapshots.len().checked_sub(1)?;
        Some(Ticks(last as u32 * PERIOD.0))
    }

    /// That of the longest view.
    pub fn length(&self) -> Ticks {
        Team::ALL.into_iter().filter_map(|team| self.length_for(team)).max().unwrap_or_default()
    }

    /// Those whose views it has.
    pub fn teams(&self) -> impl Iterator<Item = Team> {
        Team::ALL.into_iter().filter(|&team| self.length_for(team).is_some())
    }

    /// The same with plain text in it, if it is of a match. Its snapshots are judged as they are played.
    pub fn checked(mut self) -> Result<Self, Malformed> {
        let is_a_seat = |seat: &Seat| seat.place < Settings::MOST_SEATS;
        let seats = self.names.iter().map(|(seat, _)| seat);
        let is_sound = self.seat.iter().chain(seats.clone()).all(is_a_seat)
            && seats.is_sorted_by(|a, b| a < b)
            && self.teams().next().is_some();
        self.names.iter_mut().for_each(|(_, name)| *name = NAME.cut(name));
        self.finish.iter_mut().for_each(|it| it.map_seed = lobby::plain_seed(&it.map_seed));
        is_sound.then_some(self).ok_or(Malformed)
    }

    /// Becomes the same as `later`, which is this one after it has grown. Only what is new is copied.
    pub fn catch_up_with(&mut self, later: &Self) {
        for (own, later) in self.tracks.iter_mut().zip(&later.tracks) {
            own.snapshots.extend(later.snapshots.iter().skip(own.snapshots.len()).cloned());
            own.bytes = later.bytes;
        }
        let tracks = std::mem::take(&mut self.tracks);
        *self = Self { tracks, names: later.names.clone(), finish: later.finish.clone(), ..*later };
    }

    pub(crate) fn name(&mut self, people: &[Person]) {
        self.names.retain(|(seat, _)| people.iter().all(|person| person.seat != *seat));
        self.names.extend(people.iter().map(|person| (person.seat, person.name.clone())));
        self.names.sort();
    }

    /// A client that has dialled again is sent what it has already.
    pub(crate) fn add(&mut self, Piece { team, from, snapshots }: Piece) -> Result<(), Malformed> {
        let known = self.tracks[team.index()].snapshots.len().checked_sub(from).ok_or(Malformed)?;
        for snapshot in snapshots.into_iter().skip(known) {
            self.push(team, snapshot).then_some(()).ok_or(Malformed)?;
        }
        Ok(())
    }

    /// False if there is no room.
    fn push(&mut self, team: Team, snapshot: Vec<u8>) -> bool {
        let bytes: usize = self.tracks.iter().map(|track| track.bytes).sum();
        let track = &mut self.tracks[team.index()];
        let fits = bytes + snapshot.len() <= MOST_BYTES && track.snapshots.len() < MOST_SNAPSHOTS;
        if fits {
            track.bytes += snapshot.len();
            track.snapshots.push(snapshot);
        }
        fits
    }

    pub(crate) fn snapshots(&self, team: Team) -> &[Vec<u8>] {
        &self.tracks[team.index()].snapshots
    }
}
