//! One duel being played: the secret choices, the computer's thinking, and the recording.

use super::prelude::*;

pub struct DuelSession {
    pub duel: Duel,
    pub recording: Recording,
    /// Their places in the roster.
    pub fighters: [usize; 2],
    seed: Seed,
    /// Private, so that nothing that draws or sounds can tell more than that there is one.
    choices: [Option<Slot>; 2],
    /// Each has only a copy of the duel as the round began, so no pending choice can reach it.
    computers: [Option<Task<Slot>>; 2],
}

impl DuelSession {
    /// The seed decides on whichever of the fighters and the stage are not given.
    pub fn new(
        roster: &Roster,
        (fighters, stage): (Option<[usize; 2]>, Option<usize>),
        players: [Option<Computer>; 2],
        seed: Seed,
    ) -> Self {
        let mut drawn = Vec::from_iter(0..roster.fighters.len());
        seed.dice("duel fighters").shuffle(&mut drawn);
        let fighters = fighters.unwrap_or([drawn[0], drawn[drawn.len() - 1]]);
        let stage = stage.unwrap_or_else(|| seed.dice("duel stage").index(roster.stages.len()));
        let duel = Duel::new(roster, fighters, stage, &seed);
        let recording = Recording::of(&duel, seed.to_string(), players);
        let (choices, computers) = ([None; 2], [None, None]);
        let mut session = Self { duel, recording, fighters, seed, choices, computers };
        session.start_computers();
        session
    }

    fn start_computers(&mut self) {
        self.computers = Seat::BOTH.map(|seat| {
            let computer =
                self.recording.players[seat.index()].filter(|_| !self.recording.is_over())?;
            let (duel, seed) = (self.duel.clone(), self.seed.clone());
            Some(Task::spawn(async move || computer.choose(&duel, seat, &seed)))
        });
    }

    /// Takes the choice of a human, in place of any earlier one, unless it cannot be used.
    pub fn choose(&mut self, seat: Seat, slot: Slot) -> bool {
        let is_taken = self.duel.obstacle(seat, slot).is_none();
        if is_taken {
            self.choices[seat.index()] = Some(slot);
        }
        is_taken
    }

    /// Takes the choices of the computers that have finished thinking. It never waits.
    pub fn hear_computers(&mut self) {
        for (computer, choice) in self.computers.iter_mut().zip(&mut self.choices) {
            *choice = Task::take(computer).or(*choice);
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
        // A charged blow leaves nothing to choose.
        self.choices = round.after.sides.map(|side| side.charging);
        self.start_computers();
        Ok(round)
    }
}
