//! One duel after another between the same two: their terms, and the score.

use super::Seats;
use crate::duel::{ladder::Rung, prelude::*};

#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub seats: Seats,
    /// Without these two, those of the command line, or else of the seed.
    pub fighters: Option<[usize; 2]>,
    pub stage: Option<usize>,
    pub score: Score,
    pub rung: Option<Rung>,
}

impl Series {
    pub fn new(computers: [Option<Computer>; 2]) -> Self {
        Self {
            seats: Seats::new(computers),
            fighters: None,
            stage: None,
            score: Score::default(),
            rung: None,
        }
    }

    /// A ladder shows none.
    pub fn shown(&self, score: Score) -> Score {
        if self.rung.is_some() { Score::default() } else { score }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub is_best_of_three: bool,
    /// The duels that each has won of these three.
    pub duels: [u32; 2],
    /// Since the two sat down. A match is one duel, or the best of three.
    pub matches: [u32; 2],
}

impl Score {
    fn duels_to_win(self) -> u32 {
        1 + u32::from(self.is_best_of_three)
    }

    /// A draw counts for nothing.
    pub fn after(mut self, outcome: Outcome) -> Self {
        if let Outcome::Won(seat) = outcome {
            self.duels[seat.index()] += 1;
            self.matches[seat.index()] =
                self.matches[seat.index()].saturating_add(self.is_decided().into());
        }
        self
    }

    pub fn is_decided(self) -> bool {
        self.duels.contains(&self.duels_to_win())
    }

    pub fn for_the_next_duel(self) -> Self {
        if self.is_decided() { Self { duels: [0; 2], ..self } } else { self }
    }

    /// A plate in the middle of `area`, unless there is nothing to tell.
    pub fn draw(self, painter: &mut Painter, area: Area) {
        if self == Self::default() {
            return;
        }
        let (words, pips) = (
            format!("{} - {}", self.matches[0], self.matches[1]),
            if self.is_best_of_three { 24 } else { 4 },
        );
        let plate = area.centered(point(painter.font.width(&words) + 2 * pips + 12, 22));
        let [one, middle, two] = plate.inset(5, 0).columns([Px(pips), Fill, Px(pips)]);
        painter.panel(Skin::Plate, plate);
        painter.write(&words, middle, WHITE.centered());
        for (side, won) in [one, two].into_iter().zip(self.duels).filter(|_| self.is_best_of_three)
        {
            for duel in 0..2 {
                let pip = side.cell(duel, (2, 1), 0).centered(point(8, 8));
                painter.gauge(pip, (u32::from(won > duel as u32), 1), YELLOW);
            }
        }
    }
}
