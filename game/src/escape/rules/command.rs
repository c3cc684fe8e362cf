//! What `drive` reads and `solve` prints, one on a line.

use super::prelude::*;
use std::fmt;

/// One line of play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Does this, and goes on until the hero can act again.
    Act(Action),
    /// Does nothing for so long.
    Wait(Ticks),
}

impl Command {
    /// Of one line.
    pub const LONGEST_WAIT: Ticks = Ticks(100_000);

    /// From the `words` of a line, in small letters.
    pub fn parse(words: &[String]) -> Result<Self, String> {
        let Ticks(longest) = Self::LONGEST_WAIT;
        match words {
            [wait, rest @ ..] if wait == "wait" => {
                let ticks = rest.join(" ").parse().ok().filter(|it| (1..=longest).contains(it));
                let wrong = || format!("wait takes a number of ticks from 1 to {longest}");
                ticks.map(|ticks| Self::Wait(Ticks(ticks))).ok_or_else(wrong)
            }
            // An action has the name that it has in a replay.
            [word] if let Ok(action) = serde_json::from_value(word.as_str().into()) => {
                Ok(Self::Act(action))
            }
            _ => {
                Err("the commands are up, down, left, right, attack, interact and wait TICKS"
                    .into())
            }
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Act(action) => action.serialize(formatter),
            Self::Wait(Ticks(ticks)) => write!(formatter, "wait {ticks}"),
        }
    }
}
