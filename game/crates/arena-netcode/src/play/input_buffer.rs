//! The server's end: datagrams of any number and shape go in, and one input a tick comes out.

use super::{packet::Step, *};
use crate::snapshot::Encoder;

/// Beyond this the oldest steps are skipped, so that a stall is not replayed for long.
pub const MOST_WAITING: usize = 12;
/// The orders of skipped steps may still wait when as many again arrive.
const MOST_WAITING_ORDERS: usize = 2 * MOST_ORDERS;
/// In ticks: how long steps must wait needlessly before the buffer drains.
const PATIENCE: u32 = 90;
/// Skipping a step that walks corrects the client, so only one in so many ticks is.
const BETWEEN_SKIPS: u32 = 8;

/// One seat's inputs and snapshots.
#[derive(Default)]
pub struct InputBuffer {
    encoder: Encoder,
    steps: VecDeque<Waiting>,
    orders: VecDeque<(u32, Order)>,
    /// The numbers of the newest step and the newest order that have come.
    newest_step: u32,
    newest_order: u32,
    /// The number of the step that was played last.
    applied: u32,
    margin: JitterMargin<PATIENCE>,
    aim: Angle,
    /// How old the player's view was when the last input was played, for `Match::compensate_lag`.
    pub delay: Ticks,
    /// How many inputs have been taken since a datagram last came.
    pub silence: Ticks,
}

struct Waiting {
    number: u32,
    step: Step,
    seen: Ticks,
}

impl InputBuffer {
    /// A malformed datagram changes nothing.
    pub fn receive(&mut self, datagram: &[u8]) -> Result<(), Malformed> {
        let Packet { acknowledged, newest, seen, steps, orders } = Packet::decode(datagram)?;
        self.silence = Ticks(0);
        if let Some(sequence) = acknowledged {
            self.encoder.acknowledge(sequence);
        }
        for (age, step) in (0..steps.len() as u32).rev().zip(steps) {
            let number = newest - age;
            if number > self.newest_step {
                self.newest_step = number;
                self.steps.push_back(Waiting { number, step, seen: seen - Ticks(age) });
            }
        }
        while self.steps.len() > MOST_WAITING {
            self.skip();
        }
        for (number, order) in orders {
            if number > self.newest_order && self.orders.len() < MOST_WAITING_ORDERS {
                self.newest_order = number;
                self.orders.push_back((number, order));
            }
        }
        Ok(())
    }

    /// The input for the tick after `now`. If none has come the player stands: a guess would have
    /// to be taken back, whereas waiting keeps the client's prediction true.
    pub fn next_input(&mut self, now: Ticks) -> Input {
        self.silence.count_up();
        if self.margin.surplus > 0
            && self.steps.len() > 1
            && (self.steps[0].step.stride.is_none() || now.0.is_multiple_of(BETWEEN_SKIPS))
        {
            self.skip();
        }
        let mut input = Input { aim: self.aim, ..Input::default() };
        if let Some(Waiting { number, step, seen }) = self.steps.pop_front() {
            (input.stride, input.aim, input.attack) = (step.stride, step.aim, step.attack);
            (self.applied, self.aim) = (number, step.aim);
            self.delay = (now + Ticks(1) - seen).min(Arena::LONGEST_DELAY);
        }
        self.margin.note(self.steps.len() as u32);
        let due = self.orders.pop_front_if(|(number, _)| *number <= self.applied);
        Input { order: due.map(|(_, order)| order), ..input }
    }

    /// The datagram that tells the client of `view`, and of which input it follows.
    pub fn snapshot(&mut self, view: &View) -> Vec<u8> {
        self.encoder.encode(view, self.applied)
    }

    /// A press of attack passes to the next step, as it may have been a tap.
    fn skip(&mut self) {
        if let Some(skipped) = self.steps.pop_front()
            && let Some(next) = self.steps.front_mut()
        {
            next.step.attack |= skipped.step.attack;
            self.margin.shed(1);
        }
    }
}
