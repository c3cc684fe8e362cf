//! What a run notes of each level as it is played. These names are a stored format.

use super::prelude::*;

/// The part of a run that was played in one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub entry: Entry,
    pub ticks: Ticks,
    pub moments: Vec<Moment>,
    pub outcome: Option<Outcome>,
    /// What the chests that were left closed held, once there is an outcome.
    pub unopened: Vec<Content>,
    /// Which of the level's doors was opened, in reading order.
    #[serde(default, skip_serializing_if = "is_first")]
    pub door: usize,
}

fn is_first(door: &usize) -> bool {
    *door == 0
}

impl Leg {
    pub fn new(entry: Entry) -> Self {
        Self {
            entry,
            ticks: Ticks::ZERO,
            moments: Vec::new(),
            outcome: None,
            unopened: Vec::new(),
            door: 0,
        }
    }

    pub fn moment_at(&self, time: Ticks) -> Option<Moment> {
        self.moments
            .binary_search_by_key(&time, |moment| moment.0)
            .ok()
            .map(|index| self.moments[index])
    }

    /// That of the tick which follows `time`.
    pub fn action_after(&self, time: Ticks) -> Option<Action> {
        self.moment_at(Ticks(time.0 + 1))?.1
    }
}

impl Routes {
    /// The level of each of `legs`, and then the one that comes next if its door is open.
    pub fn taken_by(&self, legs: &[Leg]) -> impl Iterator<Item = usize> {
        self.follow(
            legs.iter().take_while(|leg| leg.outcome == Some(Outcome::Cleared)).map(|leg| leg.door),
        )
    }
}

/// All of a run's state as a level begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// None in the first level.
    pub carried: Option<Carried>,
    pub labels: Labels,
}

/// A tick of a level in which something happened: the action, if any, and the digest after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment(pub Ticks, pub Option<Action>, pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// The door is open, and there is a level behind it.
    BetweenLevels,
    Won,
    Lost(Cause),
}

impl Status {
    pub fn of(legs: &[Leg], routes: &Routes) -> Self {
        match legs.last().and_then(|leg| leg.outcome) {
            None => Self::Playing,
            Some(Outcome::Lost(cause)) => Self::Lost(cause),
            Some(Outcome::Cleared) if routes.taken_by(legs).count() > legs.len() => {
                Self::BetweenLevels
            }
            Some(Outcome::Cleared) => Self::Won,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost(_))
    }

    /// As the JSON has it: `status` and `cause`.
    pub fn fields(self) -> (&'static str, Option<Cause>) {
        match self {
            Self::Playing | Self::BetweenLevels => ("playing", None),
            Self::Won => ("won", None),
            Self::Lost(cause) => ("lost", Some(cause)),
        }
    }
}
