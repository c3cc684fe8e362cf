//! A duel's state as the JSON that `drive` and `--trace` print. Its field names are public.

use super::prelude::*;
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Report<'a> {
    pub round: u32,
    pub status: &'static str,
    pub winner: Option<usize>,
    /// In the last round.
    first: Option<usize>,
    fighters: [FighterReport<'a>; 2],
    stage: &'a str,
    condition: Option<Condition>,
    coming: Option<Condition>,
    seed: &'a str,
}

#[derive(Debug, Serialize)]
struct FighterReport<'a> {
    id: &'a str,
    class: Class,
    #[serde(flatten)]
    side: Side,
    abilities: [AbilityReport<'a>; 4],
}

#[derive(Debug, Serialize)]
struct AbilityReport<'a> {
    id: &'a str,
    cost: u32,
    kind: Option<Kind>,
    usable: bool,
}

impl<'a> Report<'a> {
    pub fn of(duel: &'a Recording) -> Self {
        let state = duel.last_state();
        let fighter = |seat: Seat| {
            let own = &duel.fighters[seat.index()];
            let abilities = Slot::ALL.map(|slot| {
                let (it, usable) =
                    (own.ability(slot), own.obstacle(state.side(seat), slot).is_none());
                AbilityReport { id: &it.id, cost: it.cost, kind: it.kind(), usable }
            });
            FighterReport { id: &own.id, class: own.class, side: *state.side(seat), abilities }
        };
        Self {
            round: state.round,
            status: if duel.is_over() { "over" } else { "playing" },
            winner: match state.outcome {
                Some(Outcome::Won(seat)) => Some(seat.number()),
                Some(Outcome::Draw) | None => None,
            },
            first: duel.rounds.last().map(|round| round.first.number()),
            fighters: Seat::BOTH.map(fighter),
            stage: &duel.stage.id,
            condition: state.condition,
            coming: state.coming,
            seed: &duel.seed,
        }
    }
}
