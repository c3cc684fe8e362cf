//! Puts the recording of each match together, from its pieces, its lobbies and its result.

use super::*;
use crate::recording::Piece;

#[derive(Default)]
pub struct Recordings {
    pub latest: Option<Arc<Recording>>,
    pub earlier: Option<Arc<Recording>>,
    begun: u32,
    /// No lobby has come on this link yet.
    pub is_link_new: bool,
}

impl Recordings {
    fn of(&mut self, number: u32) -> Option<&mut Recording> {
        self.latest.as_mut().filter(|it| it.number == number).map(Arc::make_mut)
    }

    pub fn follow(&mut self, lobby: &Lobby, seat: Option<Seat>, is_playing: bool) {
        let (number, is_link_new) = (lobby.matches_begun, std::mem::take(&mut self.is_link_new));
        if let Some(earlier) = self.latest.take_if(|it| it.number != number) {
            self.earlier = Some(earlier);
        }
        if is_playing && self.latest.is_none() {
            self.begun += 1;
            let mut recording = Recording::new(number);
            recording.serial = self.begun;
            self.latest = Some(recording.into());
        }
        let Some(recording) = self.of(number) else { return };
        if is_playing {
            recording.seat = seat;
            recording.name(&lobby.people);
        } else {
            // The match has ended while the client was cut off.
            recording.is_complete |= is_link_new;
        }
    }

    pub fn add(&mut self, number: u32, piece: Option<Piece>) -> Result<(), Malformed> {
        let recording = self.of(number).ok_or(Malformed)?;
        recording.is_complete = piece.is_none();
        piece.map_or(Ok(()), |piece| recording.add(piece))
    }

    pub fn finish(&mut self, number: u32, over: &News) {
        if let (Some(recording), News::Over { outcome, length, map_seed, .. }) =
            (self.of(number), over.clone())
        {
            recording.finish = Some(Finish { outcome, length, map_seed });
        }
    }
}
