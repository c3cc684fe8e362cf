//! Many duels between computer players, to measure a roster or a player.

mod summary;

use crate::{Computer, Duel, Roster, Seat, Slot, computer};
use dice::Seed;
use summary::Counts;
pub use summary::Summary;

/// Who plays for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Entrant {
    /// It is `search`, told the rival's choice in advance. Its wins measure how much guessing matters.
    /// Against another seer it is told nothing.
    Seer,
    #[serde(untagged)]
    Computer(Computer),
}

impl From<Computer> for Entrant {
    fn from(computer: Computer) -> Self {
        Self::Computer(computer)
    }
}

/// Numbered games and their results. The first player always has [`Seat::One`].
#[derive(Clone, Debug)]
pub struct Tournament {
    roster: Roster,
    players: [Entrant; 2],
    pairings: Vec<[usize; 2]>,
    seed: Seed,
    counts: Counts,
}

impl Tournament {
    /// A tournament with no game played. With `fighters`, which are indices into the roster, each
    /// player keeps one. Without, the games go round every ordered pairing of different fighters.
    pub fn new(
        roster: &Roster,
        players: [impl Into<Entrant>; 2],
        fighters: Option<[usize; 2]>,
        seed: Seed,
    ) -> Self {
        let pairings = fighters.map_or_else(|| pairings(roster.fighters.len()), |pair| vec![pair]);
        let players = players.map(Into::into);
        Self { roster: roster.clone(), players, pairings, seed, counts: Counts::default() }
    }

    /// Plays the game with this number, counted from 0. No game depends on another.
    pub fn play(&mut self, game: u32) {
        let count = self.pairings.len();
        let (lap, pairing) = (game as usize / count, game as usize % count);
        // Each lap moves every pairing on to its next stage.
        let stage = (lap + pairing) % self.roster.stages.len();
        let seed = Seed::new(&format!("{} game {game}", self.seed));
        let mut duel = Duel::new(&self.roster, self.pairings[pairing], stage, &seed);
        loop {
            if let Some(outcome) = duel.state().outcome {
                return self.counts.record_outcome(&duel, outcome);
            }
            let choices = self.choices(&duel, &seed);
            self.counts.record_choices(&duel, choices);
            duel.play(choices).expect("a computer chooses what it can use");
        }
    }

    fn choices(&self, duel: &Duel, seed: &Seed) -> [Slot; 2] {
        let fair = |seat: Seat| match self.players[seat.index()] {
            Entrant::Computer(computer) => computer.choose(duel, seat, seed),
            Entrant::Seer => Computer::Search.choose(duel, seat, seed),
        };
        Seat::BOTH.map(|seat| match [seat, seat.rival()].map(|it| self.players[it.index()]) {
            [Entrant::Seer, Entrant::Computer(_)] => {
                computer::answer(duel, seat, fair(seat.rival()))
            }
            _ => fair(seat),
        })
    }

    /// The results of the games played so far.
    pub fn summary(&self) -> Summary {
        self.counts.summary()
    }
}

/// Every ordered pairing, so arranged that each `count` in a row give every fighter both seats.
fn pairings(count: usize) -> Vec<[usize; 2]> {
    // A roster of one has only the mirror match.
    let gaps = 1..count.max(2);
    gaps.flat_map(|gap| (0..count).map(move |first| [first, (first + gap) % count])).collect()
}
