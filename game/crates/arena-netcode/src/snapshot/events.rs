//! Events are numbered, and each snapshot repeats them until one is acknowledged.

use super::*;

/// Beyond this the oldest are dropped, those that only flash and sound first.
pub const MOST_WAITING: usize = 1024;
/// In snapshots: after a second, a flash or a sound would only mislead.
pub const OLDEST_COSMETIC: u32 = 30;

struct Waiting {
    number: u32,
    /// The first snapshot that could have had it.
    since: u32,
    event: Event,
}

/// The events that the client is not known to have.
#[derive(Default)]
pub struct Outbox {
    waiting: VecDeque<Waiting>,
    next_number: u32,
}

impl Outbox {
    pub fn add(&mut self, events: &[Event], sequence: u32) {
        for &event in events {
            self.waiting.push_back(Waiting { number: self.next_number, since: sequence, event });
            self.next_number += 1;
        }
        let mut excess = self.waiting.len().saturating_sub(MOST_WAITING);
        self.waiting.retain(|it| {
            let goes =
                is_cosmetic(it.event) && (excess > 0 || sequence - it.since > OLDEST_COSMETIC);
            excess = excess.saturating_sub(goes.into());
            !goes
        });
        self.waiting.drain(..excess);
    }

    /// The client has had all before that number.
    pub fn acknowledge(&mut self, next: u32) {
        self.waiting.retain(|it| it.number >= next);
    }

    /// Writes the oldest that fit in `room` bytes. `next` is the number after the base's last
    /// event, and the result is the same for this snapshot.
    pub fn write(&self, mut next: u32, room: usize, writer: &mut Writer) -> u32 {
        for waiting in &self.waiting {
            let fits = writer.within(room, |writer| {
                writer.flag(true);
                writer.number(waiting.number - next, 0);
                writer.whole(&waiting.event);
            });
            if !fits {
                break;
            }
            next = waiting.number + 1;
        }
        writer.flag(false);
        next
    }
}

/// The events from the number `wanted` on. It moves `next` as [`Outbox::write`] does.
pub fn read(next: &mut u32, wanted: u32, reader: &mut Reader) -> Result<Vec<Event>, Malformed> {
    let mut events = Vec::new();
    while reader.flag(false) {
        let number = next.checked_add(reader.number(0, 0)).ok_or(Malformed)?;
        *next = number.checked_add(1).ok_or(Malformed)?;
        let event = reader.whole(&Event::BellRang);
        if number >= wanted {
            events.push(event);
        }
    }
    Ok(events)
}

pub fn is_cosmetic(event: Event) -> bool {
    use Event::*;
    matches!(
        event,
        Attacked { .. }
            | Hurt { .. }
            | Blocked { .. }
            | Died { .. }
            | Activated { .. }
            | ShotEnded { .. }
            | Landed { .. }
            | ChestOpened { .. }
    )
}
