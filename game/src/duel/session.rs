//! One duel being played: the secret choices, the computer's thinking, and the recording.

use super::prelude::*;

pub struct DuelSession {
    pub duel: Duel,
    pub recording: Recording,
    seed: Seed,
    players: [Chooser; 2],
    /// Private, so that nothing that draws or sounds can tell more than that there is one.
    choices: [Option<Slot>; 2],
    /// Each has only a copy of the duel as the round began, so no pending choice can reach it.
    thoughts: [Option<Task<Slot>>; 2],
}

impl DuelSession {
    /// The seed decides on whichever of the fighters and the stage are not given.
    pub fn new(
        roster: &Roster,
        (fighters, stage): (Option<[usize; 2]>, Option<usize>),
        players: [Chooser; 2],
        seed: Seed,
    ) -> Self {
        let mut drawn = Vec::from_iter(0..roster.fighters.len());
        seed.dice("duel fighters").shuffle(&mut drawn);
        let fighters = fighters.unwrap_or([drawn[0], drawn[drawn.len() - 1]]);
        let stage = stage.unwrap_or_else(|| seed.dice("duel stage").index(roster.stages.len()));
        let duel = Duel::new(roster, fighters, stage, &seed);
        let recording = Recording::of(&duel, &seed, players);
        let mut session =
            Self { duel, recording, seed, players, choices: [None; 2], thoughts: [None, None] };
        session.start_thinking();
        session
    }

    fn start_thinking(&mut self) {
        self.thoughts = Seat::BOTH.map(|seat| {
            let computer = self.players[seat.index()].0.filter(|_| !self.recording.is_over())?;
            let (duel, seed) = (self.duel.clone(), self.seed.clone());
            Some(Task::spawn(async move || computer.choose(&duel, seat, &seed)))
        });
    }

    /// Takes the choice of a human, in place of any earlier one, unless it costs too much.
    pub fn choose(&mut self, seat: Seat, slot: Slot) -> bool {
        let is_taken = self.duel.can_afford(seat, slot);
        if is_taken {
            self.choices[seat.index()] = Some(slot);
        }
        is_taken
    }

    /// Takes the choices of the computers that have finished thinking. It never waits.
    pub fn hear_computers(&mut self) {
        for (thought, choice) in self.thoughts.iter_mut().zip(&mut self.choices) {
            *choice = Task::take(thought).or(*choice);
        }
    }

    pub fn is_ready(&self, seat: Seat) -> bool {
        self.choices[seat.index()].is_some()
    }

    /// Plays the round, if both are ready.
    pub fn resolve(&mut self) -> Option<Round> {
        let [Some(one), Some(two)] = self.choices else { return None };
        self.play([one, two]).ok()
    }

    pub fn play(&mut self, choices: [Slot; 2]) -> Result<Round, Refusal> {
        let round = self.duel.play(choices)?;
        self.recording.rounds.push(round.clone());
        self.choices = [None; 2];
        self.start_thinking();
        Ok(round)
    }
}
