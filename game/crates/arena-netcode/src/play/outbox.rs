//! The inputs that a client has given and the server has not yet played.

use super::{packet::MOST_STEPS, *};

/// A second's worth. On a slower round trip the prediction falls short.
const MOST_KEPT: usize = 60;

#[derive(Default)]
pub struct Outbox {
    /// The number of the last of the inputs.
    pub newest: u32,
    inputs: VecDeque<Input>,
    /// They outlast their inputs, however long an outage is.
    orders: VecDeque<(u32, Order)>,
}

impl Outbox {
    /// Numbers the input. It comes back without its order if too many are under way.
    pub fn push(&mut self, mut input: Input) -> Input {
        self.newest = self.newest.saturating_add(1);
        input.order.take_if(|_| self.orders.len() == MOST_ORDERS);
        self.orders.extend(input.order.map(|order| (self.newest, order)));
        if self.inputs.len() == MOST_KEPT {
            self.inputs.pop_front();
        }
        self.inputs.push_back(input);
        input
    }

    /// The server has played all up to `applied`.
    pub fn acknowledge(&mut self, applied: u32) {
        let unplayed = self.newest.saturating_sub(applied) as usize;
        self.inputs.drain(..self.inputs.len().saturating_sub(unplayed));
        self.orders.retain(|&(number, _)| number > applied);
    }

    /// The oldest first.
    pub fn unplayed(&self) -> impl ExactSizeIterator<Item = Input> {
        self.inputs.iter().copied()
    }

    pub fn packet(&self, acknowledged: Option<u32>, seen: Ticks) -> Packet {
        let steps = self.unplayed().skip(self.inputs.len().saturating_sub(MOST_STEPS));
        Packet {
            acknowledged,
            newest: self.newest,
            seen,
            steps: steps.map(Into::into).collect(),
            orders: self.orders.iter().copied().collect(),
        }
    }
}
