//! The client's end: snapshots and inputs go in, and a view to draw comes out in every tick.

use super::{blend::find, playback::Playback, prediction::Prediction, swings::Swings, *};
use crate::snapshot::Decoder;

/// With no snapshot for so long the player stands, as the server would undo its walk.
const LONGEST_BLIND: Ticks = Ticks(30);
/// The view's clock jumps only when it is so far behind the match's.
const MOST_DRIFT: Ticks = Ticks::from_seconds(1);

/// One seat's picture of a match.
pub struct Replica {
    seat: Seat,
    decoder: Decoder,
    outbox: Outbox,
    playback: Playback,
    prediction: Prediction,
    swings: Swings,
    view: Option<View>,
    /// Since the last snapshot.
    blind: Ticks,
    /// In ticks, from one datagram to the next.
    period: u32,
}

impl Replica {
    /// It sends 30 datagrams a second.
    pub fn new(tuning: &Tuning, seat: Seat) -> Self {
        Self {
            seat,
            decoder: Decoder::default(),
            outbox: Outbox::default(),
            playback: Playback::default(),
            prediction: Prediction::new(tuning),
            swings: Swings::default(),
            view: None,
            blind: Ticks(0),
            period: 2,
        }
    }

    /// For a link on which datagrams cost nothing: one in every tick, which saves a tick of delay.
    pub fn send_every_tick(&mut self) {
        self.period = 1;
    }

    /// What it tells shows after the next [`tick`](Self::tick).
    pub fn receive(&mut self, datagram: &[u8]) -> Result<(), Malformed> {
        match self.decoder.decode(datagram)? {
            Some((view, applied)) => self.accept(view, applied),
            None => Ok(()),
        }
    }

    pub(super) fn accept(&mut self, view: View, applied: u32) -> Result<(), Malformed> {
        let me = view.members.iter().find(|member| member.seat == self.seat).ok_or(Malformed)?;
        if !could_be_on_a_map(me.at) {
            return Err(Malformed);
        }
        if self.playback.newest().is_none_or(|newest| view.tick > newest) {
            self.blind = Ticks(0);
            self.outbox.acknowledge(applied);
            self.prediction.reconcile(&view, me, applied, &self.outbox);
        }
        self.playback.push(view);
        Ok(())
    }

    /// Plays the input, makes the next view, and gives the datagram to send, if one is due.
    pub fn tick(&mut self, mut input: Input) -> Option<Vec<u8>> {
        self.blind.count_up();
        input.stride.take_if(|_| self.blind > LONGEST_BLIND);
        let (input, seen) = (self.outbox.push(input), self.playback.shown());
        self.prediction.play(self.outbox.newest, input);
        self.show(input);
        let is_due = self.outbox.newest.is_multiple_of(self.period);
        is_due.then(|| self.outbox.packet(self.decoder.acknowledged(), seen).encode())
    }

    /// The seat's own body is predicted, and all else is a little old. Each event is in one view,
    /// and the bodies that it names are in that one or the one before.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    pub fn corrections(&self) -> Corrections {
        self.prediction.tally.summary()
    }

    fn show(&mut self, input: Input) {
        let ahead = Ticks(self.outbox.unplayed().len() as u32);
        let Some(mut view) = self.playback.advance(ahead) else { return };
        let (before, shown) = (self.view.take(), self.playback.shown());
        let next = before.as_ref().map(|before| before.tick + Ticks(1));
        view.tick = next.filter(|&next| shown - next <= MOST_DRIFT).unwrap_or(shown);

        let known = [&view.bodies[..], before.as_ref().map_or(&[], |before| &before.bodies)];
        view.events.retain(|event| match *event {
            Event::Attacked { who }
            | Event::Hurt { who, .. }
            | Event::Blocked { who }
            | Event::Activated { who, .. } => {
                known.iter().any(|bodies| find(bodies, who, |body| body.id).is_some())
            }
            _ => true,
        });
        self.prediction.show(&mut view, self.seat, input.aim);
        let attack = self.prediction.attack_period().filter(|_| input.attack);
        self.swings.show(&mut view, self.seat, attack);
        self.view = Some(view);
    }
}
