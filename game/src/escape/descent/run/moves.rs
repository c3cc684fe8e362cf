//! What a player can ask for. As text, a move is a line of `drive`, and so it is stored.

use crate::escape::descent::prelude::*;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Move {
    /// Walks beside the cell, and opens the chest or tries the door.
    Open(Cell),
    /// Walks beside the cell, and strikes the chest or the enemy.
    Strike(Cell),
    /// Walks there, and takes what lies there.
    Go(Cell),
    /// Drinks a flask, or pours it on the torch.
    Use(FlaskKind),
    /// Throws poison at any cell.
    Throw(Cell),
    /// Takes the boon in this place of the offer, counted from 0.
    Choose(usize),
    Mark(Cell, Option<Mark>),
}

/// A player's note on a chest. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// 0 is for a harmless one.
    Danger(u8),
    Bomb,
}

/// Why a move was not made. Each has the text `refusal-NAME`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    thiserror::Error,
    strum_macros::AsRefStr,
    strum_macros::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[error("that cell is out of reach")]
    OutOfReach,
    #[error("there is no chest or door there")]
    NothingToOpen,
    #[error("there is no chest or enemy there")]
    NothingToStrike,
    #[error("there is no chest there")]
    NothingToMark,
    #[error("the hero has no such flask")]
    NoSuchFlask,
    #[error("no such boon is offered")]
    NotOffered,
    #[error("a boon must be chosen first")]
    MustChoose,
}

const USAGE: &str = "the commands are open X Y, strike X Y, go X Y, choose N, use potion|tonic|oil, throw X Y and mark X Y N|bomb|none";

impl FromStr for Move {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let cell = |x: &str, y: &str| {
            Some(Cell::new(x.parse::<u8>().ok()?.into(), y.parse::<u8>().ok()?.into()))
        };
        let parsed = || match Vec::from_iter(line.split_whitespace())[..] {
            ["open", x, y] => cell(x, y).map(Self::Open),
            ["strike", x, y] => cell(x, y).map(Self::Strike),
            ["go", x, y] => cell(x, y).map(Self::Go),
            ["throw", x, y] => cell(x, y).map(Self::Throw),
            ["use", name] => {
                let flask = FlaskKind::VARIANTS.iter().find(|flask| flask.to_string() == name);
                flask.copied().filter(|&flask| flask != FlaskKind::Poison).map(Self::Use)
            }
            ["choose", number] => number.parse::<usize>().ok()?.checked_sub(1).map(Self::Choose),
            ["mark", x, y, "none"] => Some(Self::Mark(cell(x, y)?, None)),
            ["mark", x, y, "bomb"] => Some(Self::Mark(cell(x, y)?, Some(Mark::Bomb))),
            ["mark", x, y, danger] => Some(Self::Mark(
                cell(x, y)?,
                Some(Mark::Danger(danger.parse().ok().filter(|&it| it < 100)?)),
            )),
            _ => None,
        };
        parsed().ok_or(USAGE)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Open(Cell { x, y }) => write!(formatter, "open {x} {y}"),
            Self::Strike(Cell { x, y }) => write!(formatter, "strike {x} {y}"),
            Self::Go(Cell { x, y }) => write!(formatter, "go {x} {y}"),
            Self::Throw(Cell { x, y }) => write!(formatter, "throw {x} {y}"),
            Self::Use(flask) => write!(formatter, "use {flask}"),
            Self::Choose(place) => write!(formatter, "choose {}", place + 1),
            Self::Mark(Cell { x, y }, None) => write!(formatter, "mark {x} {y} none"),
            Self::Mark(Cell { x, y }, Some(mark)) => write!(formatter, "mark {x} {y} {mark}"),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Danger(danger) => danger.fmt(formatter),
            Self::Bomb => formatter.write_str("bomb"),
        }
    }
}

impl From<Move> for String {
    fn from(made: Move) -> Self {
        made.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        line.parse().map_err(|_| "a move is unknown")
    }
}
