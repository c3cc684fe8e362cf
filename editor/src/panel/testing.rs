//! The panel's two tests of a level: the solver, and the bot's rating. One runs at a time.

use super::{OpenLevel, edits, parts::*};
use crate::prelude::*;
use fyrox::gui::{
    UiNode,
    progress_bar::{ProgressBar, ProgressBarBuilder, ProgressBarMessage},
};
use game::{
    Error,
    authoring::{Change, Proof, Rating},
};
use std::sync::mpsc::TryRecvError;

const RATED_RUNS: u32 = 200;

pub struct Testing {
    solve: Handle<Button>,
    rate: Handle<Button>,
    progress: Handle<ProgressBar>,
    words: Handle<Text>,
    pub proof: Option<Proof>,
    ratings: Option<Receiver<Result<Rating, Error>>>,
}

impl Testing {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            solve: button(ctx, "Solve"),
            rate: button(ctx, "Rate by bot"),
            progress: ProgressBarBuilder::new(control()).build(ctx),
            words: note(ctx, 48.0, ""),
            proof: None,
            ratings: None,
        }
    }

    pub fn rows(&self, ctx: &mut BuildContext) -> [Handle<UiNode>; 2] {
        [
            row(ctx, &[self.solve.to_base(), self.rate.to_base(), self.progress.to_base()]),
            self.words.to_base(),
        ]
    }

    pub fn is_busy(&self) -> bool {
        self.ratings.is_some() || self.proof.as_ref().is_some_and(|proof| proof.verdict.is_none())
    }

    fn show(&self, editor: &Editor, words: impl ToString, done: f32) {
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.words, TextMessage::Text(words.to_string()));
        ui.send(self.progress, ProgressBarMessage::Progress(done));
    }

    /// Called after each edit. A proof stands until the level plays differently.
    pub fn forget(&mut self, editor: &Editor, level: Option<&OpenLevel>) {
        if !self
            .proof
            .as_ref()
            .zip(level)
            .is_some_and(|(proof, level)| proof.holds_for(&level.check))
        {
            (self.proof, self.ratings) = (None, None);
            self.show(editor, "", 0.0);
        }
    }

    pub fn handle(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
        level: &OpenLevel,
        data: &DataDir,
    ) {
        if is_click(message, self.solve) {
            self.forget(editor, None);
            self.proof = Proof::start(&level.check).map_err(|why| self.show(editor, why, 0.0)).ok();
        } else if is_click(message, self.rate) {
            self.forget(editor, None);
            let Some(open) =
                editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>()
            else {
                return;
            };
            let mut copy = open.make_purified_scene(&mut editor.engine);
            self.ratings = Some(Rating::in_background(data, &mut copy, &level.path, RATED_RUNS));
            self.show(editor, "Starting...", 0.0);
        }
    }

    /// `replays` is the folder of a game that has just been played.
    pub fn follow(
        &mut self,
        editor: &Editor,
        level: &OpenLevel,
        replays: Option<&Path>,
        data: &DataDir,
    ) {
        self.follow_rating(editor);
        let Some(proof) = &mut self.proof else { return };
        let is_news = proof.poll() || replays.is_some_and(|folder| proof.take_runs(folder, data));
        if let Some((node, par)) = level.script.zip(proof.par()).filter(|_| is_news) {
            edits::change(editor, "Set the par", Change::par(node, par));
        }
        if is_news || proof.verdict.is_none() {
            let (words, done) = (proof.to_string(), proof.progress());
            self.show(editor, words, done);
        }
    }

    fn follow_rating(&mut self, editor: &Editor) {
        let mut latest = None;
        while let Some(ratings) = &self.ratings {
            match ratings.try_recv() {
                Ok(rating) => latest = Some(rating),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.ratings = None,
            }
        }
        match latest {
            Some(Ok(rating)) => {
                self.show(editor, &rating, rating.games() as f32 / RATED_RUNS as f32)
            }
            Some(Err(error)) => self.show(editor, error, 0.0),
            None => {}
        }
    }
}
