//! What the rules report. Sound, sprites and the status bar react to it and never feed back.

use super::prelude::*;
use fyrox::script::ScriptMessagePayload;
use serde::{Deserializer, de};
use std::fmt;

/// Why a run was lost: poison, time, or the kind of the thing that killed. It has the texts
/// `cause-NAME` and `tip-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cause(pub &'static str);

impl Cause {
    pub const BOMB: Self = Self("bomb");
    pub const POISON: Self = Self("poison");
    pub const TIME: Self = Self("time");
    /// Those that a dealt level can bring. Stored digests know them by their places here.
    pub const OF_THE_DECK: [Self; 4] = [Self::BOMB, Self("enemy"), Self::POISON, Self::TIME];
}

impl<'de> Deserialize<'de> for Cause {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let known = Self::OF_THE_DECK.into_iter().find(|cause| cause.0 == name);
        let known = known.or_else(|| Some(Self(Kind::named(&name)?.name)));
        known.ok_or_else(|| de::Error::custom("the cause of a loss is unknown"))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Cleared,
    Lost(Cause),
}

/// A replay checks the state after each tick that has one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped {
        from: Cell,
    },
    /// The hero turned, and the cell was not free.
    Blocked,
    Attacked {
        weapon: Option<WeaponStats>,
    },
    Wounded,
    /// Something has come out of another thing.
    Revealed,
    Moved,
    /// The hero has come out somewhere else.
    Carried,
    Vanished,
    KeysMissing {
        at: Cell,
        missing: u32,
    },
    Deed(Deed),
    Ended(Outcome),
}

impl Event {
    /// How many, if a door has refused for want of them.
    pub fn missing_keys(&self) -> Option<u32> {
        if let Self::KeysMissing { missing, .. } = *self { Some(missing) } else { None }
    }
}

/// What happened in one tick.
#[derive(Clone, Debug, Default)]
pub struct TickLog {
    /// What the hero began.
    pub action: Option<Action>,
    pub events: Vec<Event>,
    pub feedback: Vec<(Cell, Feedback)>,
}

impl TickLog {
    pub fn outcome(&self) -> Option<Outcome> {
        self.events.iter().find_map(|event| match *event {
            Event::Ended(outcome) => Some(outcome),
            _ => None,
        })
    }

    pub fn deeds(&self) -> impl Iterator<Item = Deed> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None })
    }

    pub fn has_a_step(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Stepped { .. }))
    }

    /// The first end in a tick stands.
    pub fn end(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.events.push(Event::Ended(outcome));
        }
    }
}

/// Sent to every script after a tick that will be seen, so that all pose their sprites for it,
/// whatever order the engine updates them in.
#[derive(Debug, ScriptMessagePayload)]
pub struct Animate {
    /// Since the level began. It runs on after the level's end.
    pub now: Ticks,
    pub origin: Origin,
    /// Nothing may flash.
    pub calm: bool,
    pub events: Vec<Event>,
}
