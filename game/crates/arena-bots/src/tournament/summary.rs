//! The figures of a tournament.

use super::{Record, Used};
use arena_rules::Verdict;
use serde::Serialize;

/// How the matches of a tournament ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// How many were played.
    pub games: u32,
    /// By team.
    pub wins: Vec<u32>,
    /// The last teams fell together.
    pub draws: u32,
    /// Won by the last hit on the Stag.
    pub by_boss: u32,
    /// Won by the last team standing.
    pub by_elimination: u32,
    /// Given up after 30 minutes.
    pub unfinished: u32,
    /// Of all matches, the unfinished too.
    pub median_ticks: u32,
    /// Likewise.
    pub longest_ticks: u32,
    /// In how many of them each thing was used.
    pub used: Used,
}

impl Summary {
    pub(super) fn of(records: &[Record], teams: usize) -> Self {
        let mut lengths: Vec<_> = records.iter().map(|record| record.length.0).collect();
        lengths.sort_unstable();
        let length = |rank: usize| lengths.get(rank).copied().unwrap_or(0);
        let last = lengths.len().saturating_sub(1);
        let mut summary = Self {
            games: records.len() as u32,
            wins: vec![0; teams],
            draws: 0,
            by_boss: 0,
            by_elimination: 0,
            unfinished: 0,
            median_ticks: length(last / 2).midpoint(length(last.div_ceil(2))),
            longest_ticks: length(last),
            used: Used::of(records.iter().map(|record| &record.usage)),
        };
        for record in records {
            match record.verdict {
                Some(Verdict::Boss(_)) => summary.by_boss += 1,
                Some(Verdict::Elimination(_)) => summary.by_elimination += 1,
                Some(Verdict::Draw) => summary.draws += 1,
                None => summary.unfinished += 1,
            }
            if let Some(team) = record.verdict.and_then(Verdict::winner) {
                summary.wins[team.index()] += 1;
            }
        }
        summary
    }
}
