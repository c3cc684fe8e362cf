//! A run on bare scripts: for `drive`, the bots, and checking a recording.

use super::{End, Recording};
use crate::escape::{
    descent::{
        bot::{Bot, Style},
        run::{Floor, FloorView, Move, Refusal, Stage},
    },
    rules::store::BareScripts,
};

/// A bot that has not finished after so many has a fault.
const MOST_BOT_MOVES: usize = 20_000;

pub struct Unseen {
    pub recording: Recording,
    pub floor: Floor,
    pub store: BareScripts,
}

impl Unseen {
    /// At the start of the floor at `depth`, which `recording` has reached.
    pub fn at(recording: &Recording, depth: usize) -> Self {
        let (recording, mut store) = (recording.rewound_to(depth), BareScripts::default());
        let (plan, entry) =
            (recording.plans[depth].clone().into(), recording.legs[depth].entry.clone());
        Self {
            floor: Floor::unseen(recording.terms(), depth, plan, entry, &mut store),
            recording,
            store,
        }
    }

    pub fn view(&self) -> FloorView {
        self.floor.view(&self.store)
    }

    /// Returns the floor that it has left, if it has.
    pub fn play(&mut self, made: Move) -> Result<Option<Floor>, Refusal> {
        self.floor.play(made, &mut self.store)?;
        self.recording.note(made, self.floor.digest(&self.store), &self.floor);
        let is_leaving = matches!(self.floor.stage, Stage::Leaving(_));
        Ok(is_leaving.then(|| {
            std::mem::replace(self, Self::at(&self.recording, self.floor.depth + 1)).floor
        }))
    }

    /// Lets a bot play to the end. `watch` is given each of its views and moves.
    pub fn finish(
        &mut self,
        style: Style,
        mut watch: impl FnMut(&FloorView, Move),
    ) -> Result<(), String> {
        let mut bot = Bot::new(style);
        for _ in 0..MOST_BOT_MOVES {
            if self.floor.stage.is_over() {
                return Ok(());
            }
            let view = self.view();
            let made = bot.choose(&view);
            watch(&view, made);
            self.play(made)
                .map_err(|refusal| format!("the bot's `{made}` was refused: {refusal}"))?;
        }
        Err(format!("the bot has made {MOST_BOT_MOVES} moves"))
    }

    /// Plays `recording` again, and says whether all went as it has it. It stops at the first move
    /// that does not. `left` is given each floor that it leaves.
    pub fn replay(recording: &Recording, mut left: impl FnMut(&Floor)) -> (Self, bool) {
        let mut run = Self::at(recording, 0);
        let mut agrees = recording.legs[0].entry == recording.terms().entry();
        for (depth, &(made, digest)) in recording
            .legs
            .iter()
            .enumerate()
            .flat_map(|(depth, leg)| leg.moves.iter().map(move |it| (depth, it)))
        {
            agrees = agrees
                && run.floor.depth == depth
                && run.play(made).map(|floor| floor.iter().for_each(&mut left)).is_ok()
                && run.recording.legs[depth].moves.last() == Some(&(made, digest));
        }
        let agrees = agrees
            && run.recording.legs == recording.legs
            && End::of(&run.floor.stage) == recording.end;
        (run, agrees)
    }
}
