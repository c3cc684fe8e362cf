//! Monte Carlo tree search for choices made at the same time.
//!
//! A node stands for the choices that lead to it; the dice are rolled afresh on every visit. In a
//! node each seat has a [`Tally`] of its own and picks from that alone, so neither can answer the
//! other's pick, just as in a real round.

use super::{choose_at_random, tally::Tally};
use crate::{
    Outcome, Seat, Slot, State,
    combat::{Matchup, Rolls},
};
use dice::Dice;
use std::num::NonZeroU16;

/// A count and not a time, so that a choice is the same on every machine.
const PLAYOUTS: u16 = 2_000;
/// The part of a score that is for the margin. It keeps a side trying when the winner is clear.
const MARGIN_WEIGHT: f32 = 0.5;
const ROOT: usize = 0;

pub(super) fn choose(matchup: &Matchup, state: &State, seat: Seat, dice: &mut Dice) -> Slot {
    // A playout adds one node at most.
    let mut nodes = Vec::with_capacity(usize::from(PLAYOUTS) + 1);
    nodes.push(Node::default());
    let mut search = Search { matchup, dice, nodes };
    for _ in 0..PLAYOUTS {
        search.visit(ROOT, &mut state.clone());
    }
    search.nodes[ROOT].tallies[seat.index()].most_tried()
}

#[derive(Default)]
struct Node {
    tallies: [Tally; 2],
    /// Indices of nodes, by the first seat's slot and then the second's. The root is no child.
    children: [[Option<NonZeroU16>; 4]; 4],
}

struct Search<'a> {
    matchup: &'a Matchup,
    dice: &'a mut Dice,
    nodes: Vec<Node>,
}

impl Search<'_> {
    /// Plays from `node` to the end of the duel, and returns each seat's score.
    fn visit(&mut self, node: usize, state: &mut State) -> [f32; 2] {
        let choices = Seat::BOTH.map(|seat| {
            let tally = &self.nodes[node].tallies[seat.index()];
            let slots = self.matchup.affordable(state, seat);
            tally.most_promising(slots, self.dice)
        });
        self.play(state, choices);

        let [row, column] = choices.map(Slot::index);
        let scores = match (state.outcome, self.nodes[node].children[row][column]) {
            (Some(outcome), _) => scores(outcome, state),
            (None, Some(child)) => self.visit(child.get().into(), state),
            (None, None) => {
                self.nodes[node].children[row][column] = self.grow();
                self.play_out(state)
            }
        };
        for seat in Seat::BOTH.map(Seat::index) {
            self.nodes[node].tallies[seat].record(choices[seat], scores[seat]);
        }
        scores
    }

    fn grow(&mut self) -> Option<NonZeroU16> {
        let index = u16::try_from(self.nodes.len()).ok()?;
        self.nodes.push(Node::default());
        NonZeroU16::new(index)
    }

    fn play_out(&mut self, state: &mut State) -> [f32; 2] {
        loop {
            if let Some(outcome) = state.outcome {
                return scores(outcome, state);
            }
            let choices =
                Seat::BOTH.map(|seat| choose_at_random(self.matchup, state, seat, self.dice));
            self.play(state, choices);
        }
    }

    fn play(&mut self, state: &mut State, choices: [Slot; 2]) {
        self.matchup.play::<false>(state, choices, Rolls::new(self.dice));
    }
}

/// From 0 to 1 for each seat, and 1 together.
fn scores(outcome: Outcome, state: &State) -> [f32; 2] {
    let result = match outcome {
        Outcome::Won(Seat::One) => 1.0,
        Outcome::Won(Seat::Two) => -1.0,
        Outcome::Draw => 0.0,
    };
    let [one, two] = state.sides.map(|side| side.health as f32 / side.max_health as f32);
    let lead = (1.0 - MARGIN_WEIGHT) * result + MARGIN_WEIGHT * (one - two);
    [(1.0 + lead) / 2.0, (1.0 - lead) / 2.0]
}
