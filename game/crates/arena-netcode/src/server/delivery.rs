//! Sends each client as much of the recording as it may see.

use super::*;
use crate::recording::{PERIOD, Piece};

/// With the lengths of its snapshots, it is within [`wire::LARGEST_NOTICE`].
const LARGEST_PIECE: usize = 7 * 1024;
/// Half a second's. Fewer are not worth a message while the match runs.
const FEWEST_SNAPSHOTS: usize = 8;
/// Each piece waits for the receipt of the last, and for this. That bounds a slow link's queue, and
/// the rate of receipts.
const GAP: Ticks = Ticks(6);
/// The host's link is in memory, and a local server stops soon after its match.
const HOSTS_PIECES_A_TICK: usize = 64;

/// How far one link has come with one match.
#[derive(Default)]
pub(super) struct Delivery {
    /// How many snapshots, by team.
    sent: [usize; 4],
    pub awaits_a_receipt: bool,
    due_in: Ticks,
    is_done: bool,
}

/// What a client may see while a match runs. Afterwards it may see all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Watching {
    /// That team's view, as it happens.
    Team(Team),
    /// Every team's, so much later.
    Delayed(Ticks),
}

impl Default for Watching {
    fn default() -> Self {
        Self::Delayed(Ticks::from_seconds(60))
    }
}

impl Delivery {
    /// `watching` is None once the match is over.
    fn tick(
        &mut self,
        link: &Link,
        is_host: bool,
        recording: &Recording,
        watching: Option<Watching>,
    ) {
        self.due_in.count_down();
        if self.is_done || !is_host && (self.awaits_a_receipt || self.due_in.0 > 0) {
            return;
        }
        for _ in 0..if is_host { HOSTS_PIECES_A_TICK } else { 1 } {
            let piece = self.next_piece(recording, watching);
            if piece.is_none() && watching.is_some() {
                return;
            }
            (self.is_done, self.awaits_a_receipt, self.due_in) = (piece.is_none(), true, GAP);
            link.send(&wire::encode(&ToClient::Recorded { number: recording.number, piece }));
            if self.is_done {
                return;
            }
        }
    }

    /// Of the team that is furthest behind.
    fn next_piece(&mut self, recording: &Recording, watching: Option<Watching>) -> Option<Piece> {
        let unsent = |team: Team| {
            let all = recording.snapshots(team);
            let allowed = match watching {
                Some(Watching::Team(own)) if own != team => 0,
                Some(Watching::Delayed(delay)) => {
                    all.len().saturating_sub((delay.0 / PERIOD.0) as usize)
                }
                _ => all.len(),
            };
            all.get(self.sent[team.index()]..allowed).unwrap_or_default()
        };
        let team = Team::ALL.into_iter().max_by_key(|&team| unsent(team).len())?;
        if unsent(team).len() < watching.map_or(1, |_| FEWEST_SNAPSHOTS) {
            return None;
        }
        let mut bytes = 0;
        let fits = |snapshot: &&Vec<u8>| {
            bytes += snapshot.len() + 2;
            bytes <= LARGEST_PIECE
        };
        let snapshots = Vec::from_iter(unsent(team).iter().take_while(fits).cloned());
        let from = self.sent[team.index()];
        self.sent[team.index()] += snapshots.len();
        Some(Piece { team, from, snapshots })
    }
}

impl Server {
    /// Someone who comes after a match gets nothing of it.
    pub(super) fn deliver(&mut self) {
        let Some(Recorder { recording, .. }) = &self.recorder else { return };
        let is_running = self.game.is_some();
        let players =
            self.guests.iter_mut().filter_map(|Guest { person, link, delivery, .. }| {
                Some((link.as_ref()?, delivery, person.is_host, Watching::Team(person.seat.team)))
            });
        let watching = self.watching;
        let spectators =
            self.spectators.iter_mut().map(|it| (&it.link, &mut it.delivery, false, watching));
        for (link, delivery, is_host, watching) in players.chain(spectators) {
            if is_running {
                delivery.get_or_insert_default();
            }
            if let Some(delivery) = delivery {
                delivery.tick(link, is_host, recording, is_running.then_some(watching));
            }
        }
    }
}
