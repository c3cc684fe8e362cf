//! The client's end. It trusts nothing, and a snapshot that it refuses changes nothing.

use super::{scene::Core, *};

/// Reads the snapshots of one [`Encoder`](super::Encoder).
#[derive(Clone, Default)]
pub struct Decoder {
    /// Those that may yet be a base, from the oldest.
    frames: Vec<Frame>,
    chart: Option<Chart>,
    /// The number after that of the last event given.
    next_event: u32,
}

impl Decoder {
    /// The latest snapshot that it has read.
    pub fn acknowledged(&self) -> Option<u32> {
        self.frames.last().map(|frame| frame.sequence)
    }

    /// The view, with the events not given before, and the last input that it reflects. None for
    /// a snapshot that is late or repeated, or whose base is unknown.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<Option<(View, u32)>, Malformed> {
        let mut reader = Reader::new(bytes);
        let (sequence, age) = scene::code_numbers(0, 0, &mut reader);
        reader.check()?;
        if bytes.len() > LARGEST_SNAPSHOT || age > sequence {
            return Err(Malformed);
        }
        if self.acknowledged() >= Some(sequence) {
            return Ok(None);
        }
        let base = sequence - age;
        let (core, old_tables, mut next_event) = if age == 0 {
            (reader.whole::<Option<Core>>(&None).ok_or(Malformed)?, Tables::default(), 0)
        } else if let Some(base) = self.frames.iter().find(|frame| frame.sequence == base) {
            let mut core = base.core.clone();
            let elapsed = core.change(&base.core, age, &mut reader);
            (core, base.tables.aged(elapsed), base.next_event)
        } else {
            return Ok(None);
        };
        let is_same_match = self.frames.last().is_none_or(|last| last.core.is_same_match(&core));
        if !is_same_match || !limits::SIDES.contains(&core.side) {
            return Err(Malformed);
        }
        let events = events::read(&mut next_event, self.next_event, &mut reader)?;
        let tables = Tables::read(&old_tables, core.origin(), &mut reader)?;
        let cells = cells::read(core.side, &mut reader)?;
        reader.finish()?;

        let chart = self.chart.clone().unwrap_or_else(|| Chart::blank(core.side));
        let mut view = scene::put_together(&core, &tables, chart, events);
        if !limits::is_safe(&view) {
            return Err(Malformed);
        }
        for (cell, tile) in cells {
            view.chart.learn(cell, tile);
        }
        let applied_input = core.applied_input;
        self.chart = Some(view.chart.clone());
        self.next_event = self.next_event.max(next_event);
        // The encoder keeps its base, or moves it to one of the last that it sent.
        self.frames.retain(|it| it.sequence == base || sequence - it.sequence < HISTORY);
        self.frames.push(Frame { sequence, next_event, core, tables });
        Ok(Some((view, applied_input)))
    }
}
