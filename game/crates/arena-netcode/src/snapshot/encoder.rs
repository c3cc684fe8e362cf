//! The server's end.

use super::{
    cells::{Patch, Uncharted},
    *,
};

/// In bytes: the most that events take from the things in sight.
const EVENTS_SHARE: usize = 200;
/// In bytes: what the things in sight leave for the chart. The largest patch fits.
const CHART_SHARE: usize = 80;

/// Makes the snapshots for one client in one match.
#[derive(Default)]
pub struct Encoder {
    next_sequence: u32,
    /// The latest that the client has acknowledged.
    base: Option<Frame>,
    /// The latest since the base, with the cells that each had.
    sent: VecDeque<(Frame, Vec<Patch>)>,
    events: events::Outbox,
    uncharted: Option<Uncharted>,
}

impl Encoder {
    /// Ignores a snapshot that is older than the base, forgotten or not yet made.
    pub fn acknowledge(&mut self, sequence: u32) {
        let index = self.sent.iter().position(|(frame, _)| frame.sequence == sequence);
        let had = index.and_then(|index| self.sent.drain(..=index).next_back());
        if let (Some((frame, patches)), Some(uncharted)) = (had, &mut self.uncharted) {
            uncharted.acknowledge(&patches);
            self.events.acknowledge(frame.next_event);
            self.base = Some(frame);
        }
    }

    /// Every view must be of the same team and match.
    pub fn encode(&mut self, view: &View, applied_input: u32) -> Vec<u8> {
        let (view, sequence) = (limits::normalise(view.clone()), self.next_sequence);
        self.next_sequence += 1;
        self.events.add(&view.events, sequence);
        let uncharted = self.uncharted.get_or_insert_with(|| Uncharted::new(view.chart.side()));
        uncharted.add(&view.chart);
        let (core, mut tables) = scene::take_apart(view, applied_input);

        let mut writer = Writer::default();
        let age = self.base.as_ref().map_or(0, |base| sequence - base.sequence);
        scene::code_numbers(sequence, age, &mut writer);
        let (old_tables, next_event) = match &self.base {
            Some(base) => {
                let elapsed = base.core.clone().change(&core, age, &mut writer);
                (base.tables.aged(elapsed), base.next_event)
            }
            None => {
                writer.whole(&Some(core.clone()));
                (Tables::default(), 0)
            }
        };
        let next_event =
            self.events.write(next_event, writer.bytes.len() + EVENTS_SHARE, &mut writer);
        tables.write(&old_tables, core.origin(), LARGEST_SNAPSHOT - CHART_SHARE, &mut writer);
        let members: Vec<_> = core.places().collect();
        let patches = uncharted.write(&members, LARGEST_SNAPSHOT - 1, &mut writer);

        if self.sent.len() == HISTORY as usize {
            self.sent.pop_front();
        }
        self.sent.push_back((Frame { sequence, next_event, core, tables }, patches));
        writer.bytes
    }
}
