//! How a bot fares over many runs.

use super::{Bot, BotKind};
use crate::escape::run::prelude::*;

/// `first`, and then `FIRST-2`, `FIRST-3` and so on.
pub fn seeds_from(first: Seed) -> impl Iterator<Item = Seed> {
    (1..).map(move |game| first.numbered(game))
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Tally {
    /// With every cause that a deck can bring, if only as 0.
    #[default(Cause::OF_THE_DECK.map(|cause| (cause, 0)).into())]
    pub losses: BTreeMap<Cause, u32>,
    /// Of every run, won or lost.
    lengths: Vec<Ticks>,
}

impl Tally {
    /// Lets a bot play one more run, and returns that.
    pub fn play(&mut self, course: &Course, bot: BotKind, runtime: &mut Runtime) -> Result<Run> {
        let mut run = Run::begin(course, runtime)?;
        if let Some(cause) = Bot::new(bot).play(&mut run, runtime)? {
            *self.losses.entry(cause).or_default() += 1;
        }
        self.lengths.push(run.ticks());
        Ok(run)
    }

    pub fn games(&self) -> u32 {
        self.lengths.len() as u32
    }

    pub fn wins(&self) -> u32 {
        self.games() - self.losses.values().sum::<u32>()
    }

    pub fn median_ticks(&self) -> Option<Ticks> {
        let mut lengths = self.lengths.clone();
        lengths.sort();
        lengths.get(lengths.len() / 2).copied()
    }

    pub fn longest(&self) -> Option<Ticks> {
        self.lengths.iter().copied().max()
    }
}
