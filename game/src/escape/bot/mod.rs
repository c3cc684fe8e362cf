//! Two bots with one strategy. Both know only what a player could: a [`View`], and the manual.

mod route;
mod strategy;
pub mod tally;

use super::run::prelude::*;
use strategy::Strategy;
use strum_macros::{Display, EnumString};

/// In a level without a clock, it gives up after this long.
const PATIENCE: Ticks = Ticks::from_seconds(180);
const REACTION: Ticks = Ticks(15);
const THOUGHT_AT_A_CHEST: Ticks = Ticks(30);

/// How quick a bot is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Serialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum BotKind {
    /// Acts at once.
    Swift,
    /// Stands in for a person: slow to react to anything new, and thinks at each chest.
    #[default]
    Paced,
}

#[derive(Default)]
pub struct Bot {
    kind: BotKind,
    strategy: Strategy,
    last_view: Option<View>,
    pause: Ticks,
    pondered_chest: Option<Cell>,
}

impl Bot {
    pub fn new(kind: BotKind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Plays `run` to its end, and returns how that was lost, if it was.
    pub fn play(mut self, run: &mut Run, runtime: &mut Runtime) -> Result<Option<Cause>> {
        loop {
            match run.status() {
                Status::Playing
                    if run.leg().ticks >= PATIENCE
                        && run.level_file().plan.numbers.tuning.clock_seconds == 0 =>
                {
                    return Ok(Some(Cause::TIME));
                }
                Status::Playing => {
                    let press = self.press(run, runtime);
                    run.tick(runtime, press)?;
                }
                Status::BetweenLevels => run.advance(runtime)?,
                Status::Won => return Ok(None),
                Status::Lost(cause) => return Ok(Some(cause)),
            }
        }
    }

    /// The bot's press for the next tick of `run`.
    pub fn press(&mut self, run: &Run, runtime: &Runtime) -> Option<Action> {
        self.pause.count_down();
        if self.pause > Ticks::ZERO || !run.awaits_action() {
            return None;
        }
        let view = run.view(runtime);
        let last_view = self.last_view.take().filter(|last| last.level == view.level);
        if last_view.is_none() {
            *self = Self::new(self.kind);
        }
        // What comes and goes on a beat is no surprise.
        let is_known = |last: &View, thing: &Seen| {
            let is_it =
                |old: &Seen| (old.kind, &old.sight.facts) == (thing.kind, &thing.sight.facts);
            thing.sight.harms_in.is_some()
                || thing.sight.roams
                || last.at(thing.cell).iter().any(is_it)
        };
        let is_new = |last: View| !view.things.iter().all(|thing| is_known(&last, thing));
        let action = self.decide(&view, last_view.is_none_or(is_new));
        self.last_view = Some(view);
        action
    }

    fn decide(&mut self, view: &View, sees_something_new: bool) -> Option<Action> {
        let paced = self.kind == BotKind::Paced;
        if paced && sees_something_new {
            self.pause = REACTION;
            return None;
        }
        let action = self.strategy.choose(view)?;
        let faced = view.hero.faced_cell();
        let opens_chest =
            action == Action::Interact && view.at(faced).iter().any(|it| it.kind == "chest");
        if paced && opens_chest && self.pondered_chest.replace(faced) != Some(faced) {
            self.pause = THOUGHT_AT_A_CHEST;
            return None;
        }
        Some(action)
    }
}
