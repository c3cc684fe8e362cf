//! One person's end of a game.

mod checks;

mod inbox;
mod recordings;

use crate::{play::Replica, prelude::*};
use net::{Invite, Peer};
use online::{Connection, Dialler, Met};
use recordings::Recordings;
use std::sync::Arc;

const MOST_QUEUED_REQUESTS: usize = 32;
/// Without a snapshot for this long, a match is shown as cut off.
const LONGEST_SILENCE: Ticks = Ticks::from_seconds(3);

/// Where a client is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It has no seat yet.
    Connecting,
    /// Before and between matches.
    Lobby,
    /// It has a view.
    Playing,
    /// It has no seat, and is given the recording of each match.
    Watching,
    /// It is cut off, and hopes to get its seat back.
    Reconnecting,
    /// For good.
    Ended(Failure),
}

/// Joins a server and follows its lobby and matches. Its only clock is [`tick`](Self::tick).
pub struct Client {
    connection: Connection,
    greeting: Greeting,
    stage: Stage,
    /// From the first welcome on.
    tuning: Option<Tuning>,
    lobby: Option<Lobby>,
    seat: Option<Seat>,
    playing: Option<Playing>,
    past_corrections: Corrections,
    /// The match's number, and the seat that was played in it.
    last_result: Option<(u32, Seat)>,
    news: Vec<News>,
    recordings: Recordings,
    requests: VecDeque<Request>,
    /// Well within the server's, so that no honest client is sent away.
    rate_limit: RateLimit,
}

struct Playing {
    number: u32,
    replica: Replica,
    silence: Ticks,
}

impl Client {
    /// Says hello on `link`, and ends when that does.
    pub fn new(link: Link, hello: Hello) -> Self {
        Self::on(Connection::new(link, None), hello)
    }

    /// Dials the invite. When cut off, it dials again for three minutes, and accepts only the
    /// server that it first met.
    pub fn dial(invite: &Invite, hello: Hello) -> Self {
        Self::dial_with(online::dialler(invite), hello).with_pass(invite.pass)
    }

    pub(crate) fn with_pass(mut self, pass: Option<Pass>) -> Self {
        self.greeting.pass = pass;
        self
    }

    pub(crate) fn dial_with(mut dialler: Dialler, hello: Hello) -> Self {
        Self::on(Connection::new(dialler(None), Some(dialler)), hello)
    }

    fn on(connection: Connection, hello: Hello) -> Self {
        Self {
            connection,
            greeting: hello.into(),
            stage: Stage::Connecting,
            tuning: None,
            lobby: None,
            seat: None,
            playing: None,
            past_corrections: Corrections::default(),
            last_result: None,
            news: Vec::new(),
            recordings: Recordings::default(),
            requests: VecDeque::new(),
            rate_limit: RateLimit::new(30, Ticks::PERIOD * 6),
        }
    }

    /// Call it 60 times a second, in every stage. Outside a match, `input` is ignored.
    pub fn tick(&mut self, input: Input) {
        if matches!(self.stage, Stage::Ended(_)) {
            return;
        }
        if let Some(Lobby { starts_in: Some(left), .. }) = &mut self.lobby {
            left.count_down();
        }
        if let Err(failure) = self.read().and_then(|()| self.connection.tick()) {
            return self.end(self.greeting.explain(failure));
        }
        self.rate_limit.refill(Ticks::PERIOD);
        self.send_requests();
        self.play(input);
    }

    fn play(&mut self, input: Input) {
        let Some(playing) = &mut self.playing else { return };
        if let Some(datagram) = playing.replica.tick(input) {
            self.connection.send_datagram(&wire::stamp(playing.number, &datagram));
        }
        playing.silence.count_up();
        if playing.silence > LONGEST_SILENCE {
            self.stage = Stage::Reconnecting;
        } else if playing.replica.view().is_some() {
            self.stage = Stage::Playing;
        }
    }

    /// Requests go out in order once there is a seat: 30 at once, and then ten a second. Past 32
    /// waiting, the oldest is dropped.
    pub fn ask(&mut self, request: impl Into<Request>) {
        let request = match request.into() {
            Request::Say { text, to_team } => Request::Say { text: CHAT.cut(&text), to_team },
            Request::Command(Command::Terms(terms)) => match terms.checked() {
                Ok(terms) => Command::Terms(terms).into(),
                Err(_) => return,
            },
            other => other,
        };
        if self.requests.len() == MOST_QUEUED_REQUESTS {
            self.requests.pop_front();
        }
        self.requests.push_back(request);
        self.send_requests();
    }

    fn send_requests(&mut self) {
        while self.connection.is_welcomed()
            && let Some(request) = self.requests.pop_front_if(|_| self.rate_limit.spend(1))
        {
            self.connection.send(&wire::encode(&ToServer::Request(request)));
        }
    }

    /// Says goodbye, as dropping it does. The stage becomes [`Failure::Broken`], unless it had ended.
    /// The token still gets a seat in a running match back.
    pub fn leave(&mut self) {
        if !matches!(self.stage, Stage::Ended(_)) {
            self.end(Failure::Broken);
        }
    }

    fn end(&mut self, failure: Failure) {
        self.connection.hang_up();
        self.stop_playing();
        self.stage = Stage::Ended(failure);
    }

    fn stop_playing(&mut self) {
        if let Some(playing) = self.playing.take() {
            self.past_corrections = playing.replica.corrections();
        }
    }

    /// Where it is.
    pub fn stage(&self) -> Stage {
        self.stage.clone()
    }

    /// Whether a match is running, even if it has no view of that yet.
    pub fn is_in_a_match(&self) -> bool {
        self.playing.is_some()
    }

    /// The latest, from the first time that it has a seat.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// Its own, in the [`lobby`](Self::lobby).
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// Its own in the latest [`News::Over`]. After an absence, the lobby may give it another.
    pub fn seat_played(&self) -> Option<Seat> {
        self.last_result.map(|(_, seat)| seat)
    }

    /// With which a later [`Hello`] gets this seat back.
    pub fn token(&self) -> Option<Token> {
        self.greeting.token.filter(|_| self.tuning.is_some())
    }

    /// What is worth keeping of the server, once it has a lobby.
    pub fn met(&self) -> Option<Met> {
        let Lobby { name, pass, .. } = self.lobby()?;
        Some(Met {
            fingerprint: self.fingerprint()?,
            token: self.token()?,
            name: name.clone(),
            pass: *pass,
        })
    }

    /// The server's, once it has answered over a network.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.connection.fingerprint
    }

    /// The way to the server now, while there is one over a network.
    pub fn peer(&self) -> Option<Peer> {
        self.connection.peer()
    }

    /// The server's.
    pub fn tuning(&self) -> Option<&Tuning> {
        self.tuning.as_ref()
    }

    /// Of all its links so far.
    pub(crate) fn traffic(&self) -> Traffic {
        self.connection.traffic()
    }

    /// Of the running or the last match, since it began or was last rejoined.
    pub(crate) fn corrections(&self) -> Corrections {
        self.playing.as_ref().map_or(self.past_corrections, |it| it.replica.corrections())
    }

    /// What to draw, exactly while the stage is [`Stage::Playing`].
    pub fn view(&self) -> Option<&View> {
        self.playing.as_ref().filter(|_| self.stage == Stage::Playing)?.replica.view()
    }

    /// Of the latest match that it has been in or has watched. A player has only its own team's view until
    /// that is over.
    pub fn recording(&self) -> Option<&Arc<Recording>> {
        self.recordings.latest.as_ref()
    }

    /// The one before that, once.
    pub fn take_earlier_recording(&mut self) -> Option<Arc<Recording>> {
        self.recordings.earlier.take()
    }

    /// What has happened since the last call, up to the latest 256 items.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }
}
