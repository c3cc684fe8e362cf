//! Reads numbers and `name=value` words, each within a stated range.

use anyhow::{Context, Result, bail, ensure};
use std::ops::RangeInclusive;

pub fn number(name: &str, text: &str, range: RangeInclusive<f32>) -> Result<f32> {
    let (low, high) = (range.start(), range.end());
    text.parse()
        .ok()
        .filter(|value| range.contains(value))
        .with_context(|| format!("{name} must be a number from {low} to {high}, not `{text}`"))
}

/// The settings on one line. Ask for each one that is allowed, then call [`Self::finish`].
pub struct Settings<'a> {
    unread: Vec<(&'a str, &'a str)>,
    allowed: Vec<&'static str>,
}

impl<'a> Settings<'a> {
    pub fn new(words: &[&'a str]) -> Result<Self> {
        let mut unread: Vec<(&str, &str)> = Vec::new();
        for word in words {
            let (name, value) = word
                .split_once('=')
                .with_context(|| format!("expected name=value, not `{word}`"))?;
            let repeated = unread.iter().any(|(earlier, _)| *earlier == name);
            ensure!(!repeated, "`{name}` is set twice");
            unread.push((name, value));
        }
        Ok(Self { unread, allowed: Vec::new() })
    }

    pub fn text(&mut self, name: &'static str) -> Option<&'a str> {
        self.allowed.push(name);
        let index = self.unread.iter().position(|(given, _)| *given == name)?;
        Some(self.unread.remove(index).1)
    }

    pub fn optional(
        &mut self,
        name: &'static str,
        range: RangeInclusive<f32>,
    ) -> Result<Option<f32>> {
        self.text(name).map(|text| number(name, text, range)).transpose()
    }

    pub fn get(
        &mut self,
        name: &'static str,
        default: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f32> {
        Ok(self.optional(name, range)?.unwrap_or(default))
    }

    pub fn finish(self) -> Result<()> {
        if let Some((name, _)) = self.unread.first() {
            bail!("unknown setting `{name}`; choose from {}", self.allowed.join(", "));
        }
        Ok(())
    }
}

pub fn semitones(text: &str) -> Result<i32> {
    text.parse()
        .ok()
        .filter(|semitones| (-48..=48).contains(semitones))
        .with_context(|| format!("expected whole semitones from -48 to 48, not `{text}`"))
}
