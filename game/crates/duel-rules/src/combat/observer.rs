//! Who is told what happens in a round.

use crate::{Act, Event, Seat, Slot, State};
use std::mem;

pub(crate) trait Observer {
    fn saw_event(&mut self, event: Event);
    /// Follows the events of that act.
    fn saw_act(&mut self, seat: Seat, slot: Slot, after: &State);
}

/// For imagined rounds. The compiler removes the calls, and with them the making of events.
pub(crate) struct NoObserver;

impl Observer for NoObserver {
    fn saw_event(&mut self, _: Event) {}
    fn saw_act(&mut self, _: Seat, _: Slot, _: &State) {}
}

/// For real rounds: writes down each act.
#[derive(Default)]
pub(crate) struct EventLog {
    acts: Vec<Act>,
    events: Vec<Event>,
}

impl EventLog {
    pub fn into_acts(self) -> Vec<Act> {
        self.acts
    }
}

impl Observer for EventLog {
    fn saw_event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn saw_act(&mut self, seat: Seat, slot: Slot, after: &State) {
        self.acts.push(Act { seat, slot, events: mem::take(&mut self.events), after: *after });
    }
}
