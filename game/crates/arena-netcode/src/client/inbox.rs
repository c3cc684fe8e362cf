//! What a client does with all that its server sends.

use super::*;

const MOST_READS_A_TICK: usize = 128;
const MOST_NEWS: usize = 256;

impl Client {
    pub(super) fn read(&mut self) -> Result<(), Failure> {
        let mut owes_a_receipt = false;
        for _ in 0..MOST_READS_A_TICK {
            match self.connection.poll() {
                Some(Incoming::Connected(_)) => {
                    self.connection.send(&self.greeting.encode(wire::PROTOCOL))
                }
                Some(Incoming::Message(bytes)) => owes_a_receipt |= self.read_message(&bytes)?,
                Some(Incoming::Datagram(bytes)) => self.read_datagram(&bytes)?,
                Some(Incoming::Closed(closure)) => {
                    self.connection.lose(&closure)?;
                    self.stop_playing();
                    self.stage = Stage::Reconnecting;
                }
                None => break,
            }
        }
        if owes_a_receipt && self.connection.is_welcomed() {
            self.connection.send(&wire::encode(&ToServer::HasPiece));
        }
        Ok(())
    }

    fn read_datagram(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        if let Some(playing) = &mut self.playing
            && let Some(snapshot) = wire::unstamp(playing.number, bytes)
        {
            playing.replica.receive(snapshot).map_err(|_| Failure::Broken)?;
            playing.silence = Ticks(0);
        }
        Ok(())
    }

    /// Returns whether it was a piece of a recording.
    fn read_message(&mut self, bytes: &[u8]) -> Result<bool, Failure> {
        let is_welcomed = self.connection.is_welcomed();
        let largest = if is_welcomed { wire::LARGEST_NOTICE } else { net::LARGEST_MESSAGE };
        match (wire::decode(bytes, largest)?, is_welcomed) {
            (ToClient::Welcome { token, tuning }, false) => {
                let tuning = Tuning::from_texts(tuning.each_ref().map(String::as_str));
                self.tuning = Some(tuning.map_err(|_| Failure::Broken)?);
                self.greeting.token = Some(token);
                self.connection.welcome();
                self.recordings.is_link_new = true;
            }
            (ToClient::Lobby { lobby, seat, is_playing }, true) => {
                let lobby = checks::lobby(lobby, seat)?;
                if seat.is_none() != self.greeting.watches {
                    return Err(Failure::Broken);
                }
                self.enter(lobby, seat, is_playing);
            }
            (ToClient::Pings(pings), true) => {
                let people = self.lobby.iter_mut().flat_map(|lobby| &mut lobby.people);
                people.zip(pings).for_each(|(person, ping)| person.ping_ms = ping);
            }
            (ToClient::News(news), true) => self.add_news(checks::news(news)?),
            (ToClient::Result { number, seat, over }, _) => {
                let over = checks::result(over, seat)?;
                self.recordings.finish(number, &over);
                seat.into_iter().for_each(|seat| self.learn_result(number, seat, over.clone()));
            }
            (ToClient::Recorded { number, piece }, true) => {
                return self
                    .recordings
                    .add(number, piece)
                    .map(|()| true)
                    .map_err(|_| Failure::Broken);
            }
            _ => return Err(Failure::Broken),
        }
        Ok(false)
    }

    fn enter(&mut self, lobby: Lobby, seat: Option<Seat>, is_playing: bool) {
        self.recordings.follow(&lobby, seat, is_playing);
        let number = lobby.matches_begun;
        let is_another_match = |it: &Playing| it.number != number || self.seat != seat;
        if !is_playing || self.playing.as_ref().is_some_and(is_another_match) {
            self.stop_playing();
            self.stage = Stage::Lobby;
        }
        if seat.is_none() {
            self.stage = Stage::Watching;
        }
        if let (true, None, Some(tuning), Some(seat)) =
            (is_playing, &self.playing, &self.tuning, seat)
        {
            let mut replica = Replica::new(tuning, seat);
            if self.connection.is_in_memory() {
                replica.send_every_tick();
            }
            self.playing = Some(Playing { number, replica, silence: Ticks(0) });
        }
        // It may be needed to come back.
        self.greeting.pass = lobby.pass.or(self.greeting.pass);
        (self.lobby, self.seat) = (Some(lobby), seat);
    }

    fn learn_result(&mut self, number: u32, seat: Seat, over: News) {
        self.connection.send(&wire::encode(&ToServer::SawResult(number)));
        // A result that comes before the welcome may be one that was seen on the last link.
        if !self.connection.is_welcomed() && self.last_result == Some((number, seat)) {
            return;
        }
        self.last_result = Some((number, seat));
        self.add_news(over);
        if self.playing.is_some() {
            self.stop_playing();
            self.stage = Stage::Lobby;
        }
    }

    fn add_news(&mut self, news: News) {
        if self.news.len() == MOST_NEWS {
            let dispensable = self.news.iter().position(|it| !matches!(it, News::Over { .. }));
            self.news.remove(dispensable.unwrap_or(0));
        }
        self.news.push(news);
    }
}
