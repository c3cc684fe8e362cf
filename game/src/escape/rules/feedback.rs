//! What a thing asks to be seen and heard. It has no part in the rules, or in a replay.

use super::prelude::*;
use std::borrow::Cow;

/// Each happens at a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    Sound(Sound),
    /// One that also stops when the level ends.
    LastingSound(Sound),
    Stop(Sound),
    Animation(Animation),
    /// By so many pixels at first.
    Shake(u32),
    /// Rising words about what the hero has gained or lost.
    Change(Phrase),
    /// Rising words that the next remark replaces.
    Remark(Phrase),
    /// A picture that flies to the status bar.
    Flight(Frame, Gauge),
}

/// A part of the status bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gauge {
    Health,
    Weapon,
    Attack,
    Keys,
    /// Only in the Descent.
    Flasks,
}

/// A text of `data/text/`, and how it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub count: u32,
    pub color: Color,
}

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>, color: Color) -> Self {
        Self { id: id.into(), count: 0, color }
    }

    /// With a value for its `$count`.
    pub fn counting(self, count: u32) -> Self {
        Self { count, ..self }
    }

    pub fn in_words(&self, text: &Text) -> String {
        text.count(&self.id, self.count)
    }
}
