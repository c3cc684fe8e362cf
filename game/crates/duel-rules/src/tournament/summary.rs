//! The counts that a tournament keeps, and the figures made from them.

use crate::{Duel, Outcome, Seat, Slot};
use serde::Serialize;
use std::{collections::BTreeMap, iter::repeat_n};

type ById<T> = BTreeMap<String, T>;

/// The results of a tournament. In a win rate, which is 0 to 1, a draw is half a win.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub games: u32,
    /// How many each player won.
    pub wins: [u32; 2],
    pub draws: u32,
    /// The length of the middle duel, the longer if there are two; 0 with no games.
    pub median_rounds: u32,
    /// The earliest round in which a fighter fell, if any did.
    pub earliest_fall: Option<u32>,
    /// The win rate of each fighter that played.
    pub fighters: ById<f64>,
    /// Each fighter's win rate against each rival that it met.
    pub pairings: ById<ById<f64>>,
    /// For each fighter, each ability's share of its choices.
    pub abilities: ById<ById<f64>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Counts {
    wins: [u32; 2],
    draws: u32,
    /// How many duels lasted each number of rounds.
    lengths: BTreeMap<u32, u32>,
    earliest_fall: Option<u32>,
    fighters: ById<Average>,
    pairings: ById<ById<Average>>,
    abilities: ById<ById<Average>>,
}

impl Counts {
    pub fn record_choices(&mut self, duel: &Duel, choices: [Slot; 2]) {
        for (seat, choice) in Seat::BOTH.into_iter().zip(choices) {
            // A release is no choice.
            if duel.state().side(seat).charging.is_some() {
                continue;
            }
            let fighter = duel.fighter(seat);
            let shares = entry(&mut self.abilities, &fighter.id);
            for slot in Slot::ALL {
                entry(shares, &fighter.ability(slot).id).add(f64::from(slot == choice));
            }
        }
    }

    pub fn record_outcome(&mut self, duel: &Duel, outcome: Outcome) {
        let rounds = duel.state().round;
        *self.lengths.entry(rounds).or_default() += 1;
        match outcome {
            Outcome::Won(seat) => {
                self.wins[seat.index()] += 1;
                self.earliest_fall = Some(rounds.min(self.earliest_fall.unwrap_or(rounds)));
            }
            Outcome::Draw => self.draws += 1,
        }
        for seat in Seat::BOTH {
            let points = match outcome {
                Outcome::Won(winner) => f64::from(winner == seat),
                Outcome::Draw => 0.5,
            };
            let (id, rival) = (&duel.fighter(seat).id, &duel.fighter(seat.rival()).id);
            entry(&mut self.fighters, id).add(points);
            entry(entry(&mut self.pairings, id), rival).add(points);
        }
    }

    pub fn summary(&self) -> Summary {
        let games = self.lengths.values().sum();
        let mut lengths =
            self.lengths.iter().flat_map(|(&rounds, &duels)| repeat_n(rounds, duels as usize));
        Summary {
            games,
            wins: self.wins,
            draws: self.draws,
            median_rounds: lengths.nth(games as usize / 2).unwrap_or(0),
            earliest_fall: self.earliest_fall,
            fighters: averages(&self.fighters),
            pairings: map_values(&self.pairings, averages),
            abilities: map_values(&self.abilities, averages),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Average {
    total: f64,
    count: f64,
}

impl Average {
    fn add(&mut self, value: f64) {
        self.total += value;
        self.count += 1.0;
    }
}

fn entry<'a, T: Default>(map: &'a mut ById<T>, id: &str) -> &'a mut T {
    map.entry(id.to_owned()).or_default()
}

fn averages(map: &ById<Average>) -> ById<f64> {
    map_values(map, |average| average.total / average.count)
}

fn map_values<T, U>(map: &ById<T>, change: impl Fn(&T) -> U) -> ById<U> {
    map.iter().map(|(id, value)| (id.clone(), change(value))).collect()
}
