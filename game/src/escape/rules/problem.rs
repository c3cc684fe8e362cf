//! What the level check finds.

use super::prelude::*;
use std::{fmt, ops::RangeInclusive};

/// Something wrong with a level, and how to mend it.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The game refuses a level with an error. A warning is advice.
    pub is_error: bool,
    pub fault: String,
    pub fix: String,
    pub node: Handle<Node>,
    /// What a player is told, in their own language.
    pub trouble: Trouble,
}

impl Problem {
    pub fn error(node: Handle<Node>, fault: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            is_error: true,
            fault: fault.into(),
            fix: fix.into(),
            node,
            trouble: Trouble::NotPlayable,
        }
    }

    pub fn warning(node: Handle<Node>, fault: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(node, fault, fix) }
    }

    /// Runs one step of a check, and gives what it finds this `trouble`, unless that has one.
    pub fn step<T>(
        trouble: Trouble,
        problems: &mut Vec<Self>,
        step: impl FnOnce(&mut Vec<Self>) -> T,
    ) -> T {
        let before = problems.len();
        let outcome = step(problems);
        let new = problems[before..].iter_mut().filter(|it| it.trouble == Trouble::NotPlayable);
        new.for_each(|problem| problem.trouble = trouble);
        outcome
    }

    /// The node to change, if there is one.
    pub fn culprit(&self) -> Option<Handle<Node>> {
        Some(self.node).filter(|node| node.is_some())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}; {}", self.fault, self.fix)
    }
}

/// What a thing is told when its level is checked, and where it notes what is wrong.
pub struct Inspection<'a> {
    /// What is being checked. For a prefab, the Level that names it.
    pub node: Handle<Node>,
    pub level: Handle<Node>,
    pub hero: Handle<Node>,
    pub deck: &'a Deck,
    pub prefabs: &'a Prefabs,
    /// Those that are not in chests.
    pub placed_keys: u32,
    pub numbers: &'a Numbers,
    pub problems: &'a mut Vec<Problem>,
}

impl Inspection<'_> {
    /// Notes an error of the node that is being checked.
    pub fn refuse(&mut self, fault: impl Into<String>, fix: impl Into<String>) {
        self.problems.push(Problem::error(self.node, fault, fix));
    }

    /// Refuses a `value` outside `range`.
    pub fn within(&mut self, field: &str, value: u32, range: RangeInclusive<u32>) {
        if let Some(fix) = range_fix(value.into(), (*range.start()).into(), (*range.end()).into()) {
            self.refuse(format!("{field} is {value}"), fix);
        }
    }
}

/// How to mend a `value` that is not from `least` to `most`.
pub fn range_fix(value: f64, least: f64, most: f64) -> Option<String> {
    match value {
        _ if value < least => Some(format!("make it {least} or more")),
        _ if value > most => Some(format!("make it {most} or less")),
        _ => None,
    }
}
