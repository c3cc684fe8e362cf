//! What each pair of choices is worth, some rounds ahead.
//!
//! Every later round is solved as a [`Matrix`] too, so neither seat can answer the other's choice,
//! just as in a real round. Blows deal their average.

use super::matrix::Matrix;
use crate::{
    Outcome, Seat, Slot, State,
    combat::{Matchup, Rolls},
};

/// For `seat`, looking at so many `rounds`, which is 1 or more.
pub(super) fn matrix(matchup: &Matchup, state: &State, seat: Seat, rounds: u32) -> Matrix {
    let usable = [seat, seat.rival()]
        .map(|seat| Slot::ALL.map(|slot| matchup.obstacle(state, seat, slot).is_none()));
    let mut matrix = Matrix { worth: [[0.0; 4]; 4], usable };
    for own in (0..4).filter(|&it| usable[0][it]).map(|it| Slot::ALL[it]) {
        for other in (0..4).filter(|&it| usable[1][it]).map(|it| Slot::ALL[it]) {
            let choices = Seat::BOTH.map(|chooser| if chooser == seat { own } else { other });
            let worth_if = |toss| worth(matchup, *state, seat, (choices, toss), rounds);
            matrix.worth[own.index()][other.index()] = match matchup.first(state, choices) {
                Some(first) => worth_if(first),
                None => (worth_if(Seat::One) + worth_if(Seat::Two)) / 2.0,
            };
        }
    }
    matrix
}

fn worth(
    matchup: &Matchup,
    mut state: State,
    seat: Seat,
    (choices, toss): ([Slot; 2], Seat),
    rounds: u32,
) -> f32 {
    matchup.play::<false>(&mut state, choices, Rolls::average(toss));
    match state.outcome {
        Some(Outcome::Won(winner)) if winner == seat => 1.0,
        Some(Outcome::Won(_)) => -1.0,
        Some(Outcome::Draw) => 0.0,
        None if rounds > 1 => matrix(matchup, &state, seat, rounds - 1).solve().1,
        None => {
            let [own, other] = [seat, seat.rival()].map(|seat| might(matchup, &state, seat));
            (own - other) / (own + other)
        }
    }
}

/// A guess at how much `seat` will deal before it falls: how long it lasts, times how hard it hits.
fn might(matchup: &Matchup, state: &State, seat: Seat) -> f32 {
    let (side, fighter) = (state.side(seat), matchup.fighter(seat));
    let coming =
        side.poison.total() + side.burning.total() / 2 + matchup.threat(state, seat.rival()) / 2;
    let health = side.endurance().saturating_sub(coming) as f32 / side.max_health as f32;
    let energy = side.energy as f32 / side.max_energy as f32;
    let sealed: u8 = side.sealed.iter().sum();
    // Even a fighter who is about to fall may guess right a few more times.
    let lasts = 0.15 + health + 0.08 * energy - 0.01 * f32::from(side.chill + sealed).min(10.0);
    let strength = (side.strength + side.magic / 4 + 1) as f32 / fighter.strength as f32;
    let critical = (side.critical * (matchup.rules.critical_percent - 100)) as f32 / 10_000.0;
    let tempo = if state.first == Some(seat) { 1.04 } else { 1.0 };
    lasts * strength * (1.0 + critical) * tempo
}
