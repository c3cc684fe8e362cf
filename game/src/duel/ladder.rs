//! The ladder: one fighter against each of the others, who play better and better.

use super::{prelude::*, records::Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// From 0.
    pub number: usize,
    pub rival: usize,
    pub computer: Computer,
    pub stage: usize,
    pub is_top: bool,
}

/// One or more. The rivals come in a different order for each fighter, and the same each time.
pub fn rungs(roster: &Roster, fighter: usize) -> Vec<Rung> {
    let mut rivals = Vec::from_iter((0..roster.fighters.len()).filter(|&it| it != fighter));
    Seed::new(&roster.fighters[fighter].id).dice("ladder").shuffle(&mut rivals);
    rivals.extend(rivals.is_empty().then_some(fighter));
    let (top, best) = (rivals.len() - 1, Computer::ALL.len() - 1);
    let rung = |(number, rival): (usize, usize)| Rung {
        number,
        rival,
        computer: Computer::ALL[(number * best + top / 2).checked_div(top).unwrap_or(best)],
        stage: (fighter + number) % roster.stages.len(),
        is_top: number == top,
    };
    rivals.into_iter().enumerate().map(rung).collect()
}

/// How far one fighter has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The next to be fought. A lost one is fought again, and after the top it begins anew.
    pub rung: usize,
    /// In this climb.
    pub losses: u32,
    /// The fewest losses of any climb that has reached the top.
    pub best: Option<u32>,
}

impl Progress {
    /// From that fighter's records, the oldest first.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        records.into_iter().fold(Self::default(), Self::after)
    }

    pub fn after(mut self, record: &Record) -> Self {
        let Some(rung) = record.rung else { return self };
        if rung < self.rung {
            self.losses = 0;
        }
        match (record.is_won(), record.is_top) {
            (false, _) => Self { rung, losses: self.losses + 1, ..self },
            (true, false) => Self { rung: rung.saturating_add(1), ..self },
            (true, true) => Self {
                best: Some(self.losses.min(self.best.unwrap_or(u32::MAX))),
                ..Self::default()
            },
        }
    }
}
