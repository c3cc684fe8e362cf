//! A run: a campaign's levels, dealt from one seed and played one after another in the engine.

pub mod report;

use super::{
    deal::Deal,
    level::campaign::{Campaign, LevelFile},
    replay::{Leg, Recording},
    rules::{
        difficulty::Difficulty,
        event::{Cause, Event, Outcome},
        hero::Carried,
        room::Room,
    },
    scripts::{
        door::Door,
        flask::Labels,
        level::{Attempt, Level},
        player::{Action, Intent, Player},
    },
};
use crate::engine::{Error, Result, Runtime, Ticks, storage};
use dice::Seed;
use fyrox::{
    core::pool::Handle,
    scene::{Scene, graph::GraphError},
};
use serde::{Deserialize, Serialize};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

/// What a run of Escape is played with.
#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    /// Without one, each run gets a random code.
    pub seed: Option<Seed>,
    /// Normal, unless set.
    pub difficulty: Difficulty,
    /// The scene to start in, in place of level 1.
    pub first_level: Option<PathBuf>,
    /// Writes the replay to this file. Later runs get `-2`, `-3` and so on before its extension.
    pub record: Option<PathBuf>,
}

impl RunOptions {
    /// Where the replay of the `number`th run goes, counted from 1.
    pub fn record_path(&self, number: u32) -> Option<PathBuf> {
        self.record.as_deref().map(|path| storage::numbered(path, number))
    }
}

/// All of a run's state as a level begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// None in the first level.
    pub carried: Option<Carried>,
    pub labels: Labels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// The door is open, and [`Run::advance`] leads on.
    BetweenLevels,
    Won,
    Lost(Cause),
}

impl Status {
    /// Of a run whose present level has this `outcome`.
    pub fn of(outcome: Option<Outcome>, has_next_level: bool) -> Self {
        match outcome {
            None => Self::Playing,
            Some(Outcome::Lost(cause)) => Self::Lost(cause),
            Some(Outcome::Cleared) if has_next_level => Self::BetweenLevels,
            Some(Outcome::Cleared) => Self::Won,
        }
    }

    /// As the JSON has it: `status` and `cause`.
    pub fn fields(self) -> (&'static str, Option<Cause>) {
        match self {
            Self::Playing | Self::BetweenLevels => ("playing", None),
            Self::Won => ("won", None),
            Self::Lost(cause) => ("lost", Some(cause)),
        }
    }
}

pub struct Run {
    pub seed: Seed,
    pub difficulty: Difficulty,
    /// Since the run began.
    pub ticks: Ticks,
    /// Since the level began.
    pub level_ticks: Ticks,
    /// Sprites may not flash.
    pub calm: bool,
    /// It grows with each tick, if the run is recorded.
    pub recording: Option<Recording>,
    pub index: usize,
    pub entry: Entry,
    pub scene: Handle<Scene>,
    pub campaign: Rc<Campaign>,
    pub deals: Vec<Deal>,
    animated: bool,
}

impl Run {
    /// Deals every level. Nothing is in the engine until [`begin`](Self::begin).
    pub fn deal(campaign: &Rc<Campaign>, options: &RunOptions) -> Result<Self> {
        let seed = options.seed.clone().unwrap_or_else(Seed::random);
        let deals = campaign.deal(&seed)?;
        let run = Self::with_deals(campaign, deals, seed, options.difficulty);
        Ok(if options.record.is_some() { run.recorded() } else { run })
    }

    pub fn with_deals(
        campaign: &Rc<Campaign>,
        deals: Vec<Deal>,
        seed: Seed,
        difficulty: Difficulty,
    ) -> Self {
        Self {
            entry: Entry { carried: None, labels: Labels::new(&seed, difficulty) },
            level_ticks: Ticks::ZERO,
            calm: false,
            recording: None,
            seed,
            difficulty,
            ticks: Ticks::ZERO,
            index: 0,
            scene: Handle::NONE,
            campaign: campaign.clone(),
            deals,
            animated: false,
        }
    }

    /// Makes the scripts pose their sprites after each tick.
    pub fn animated(self) -> Self {
        Self { animated: true, ..self }
    }

    /// Makes the run keep a [`Recording`].
    pub fn recorded(self) -> Self {
        Self { recording: Some(Recording::of(&self)), ..self }
    }

    /// The same levels with the same deals, not yet begun and not recorded.
    pub fn anew(&self) -> Self {
        Self::with_deals(&self.campaign, self.deals.clone(), self.seed.clone(), self.difficulty)
    }

    pub fn begin(mut self, runtime: &mut Runtime) -> Result<Self> {
        self.enter(runtime)?;
        Ok(self)
    }

    /// Writes what has been recorded so far, if there is a `path` for it.
    pub fn write_replay(&self, path: Option<&Path>) -> Result<()> {
        let wanted = path.zip(self.recording.as_ref());
        Ok(wanted.map_or(Ok(()), |(path, recording)| storage::write(path, recording))?)
    }

    /// Takes the run's scene out of the engine.
    pub fn close(&self, runtime: &mut Runtime) {
        runtime.engine.scenes.remove(self.scene);
    }

    /// Plays one tick. Once the level has ended, only its sprites move.
    pub fn tick(&mut self, runtime: &mut Runtime, intent: impl Into<Intent>) -> Result<()> {
        if self.status(runtime) != Status::Playing {
            return self.update(runtime);
        }
        self.attempt_mut(runtime).intent = Some(intent.into());
        self.ticks.count_up();
        self.level_ticks.count_up();
        self.update(runtime)?;
        if let Some(mut recording) = self.recording.take() {
            recording.note_tick(self, runtime);
            self.recording = Some(recording);
        }
        Ok(())
    }

    /// Plays `action`, and on until the hero can act again or the run has ended.
    pub fn act(&mut self, runtime: &mut Runtime, action: Action) -> Result<()> {
        self.tick(runtime, Some(action))?;
        while self.status(runtime) == Status::Playing && !self.awaits_action(runtime) {
            self.tick(runtime, None)?;
        }
        self.advance(runtime)
    }

    /// Lets `ticks` pass, or fewer if the run ends.
    pub fn wait(&mut self, runtime: &mut Runtime, ticks: Ticks) -> Result<()> {
        for _ in 0..ticks.0 {
            if self.status(runtime) != Status::Playing {
                break;
            }
            self.tick(runtime, None)?;
        }
        Ok(())
    }

    /// Updates the engine once, without a tick of the rules unless one is waiting.
    pub fn update(&self, runtime: &mut Runtime) -> Result<()> {
        self.attempt_mut(runtime).calm = self.calm;
        runtime.step();
        let attempt = self.attempt_mut(runtime);
        let skipped = attempt.intent.map(|_| "the engine skipped the Level script".into());
        attempt
            .fault
            .take()
            .or(skipped)
            .map_or(Ok(()), |fault| Err(Error::file(&self.level_file().path, fault)))
    }

    /// Goes through the door, if it is open and there is a level behind it.
    pub fn advance(&mut self, runtime: &mut Runtime) -> Result<()> {
        if self.status(runtime) == Status::BetweenLevels {
            let carried = Some(self.player(runtime).hero.carried());
            self.entry = Entry { carried, labels: self.attempt(runtime).room.labels };
            self.close(runtime);
            self.index += 1;
            self.enter(runtime)?;
        }
        Ok(())
    }

    fn enter(&mut self, runtime: &mut Runtime) -> Result<()> {
        self.level_ticks = Ticks::ZERO;
        if let Some(recording) = &mut self.recording {
            recording.legs.push(Leg::new(self.entry));
        }
        let LevelFile { path, scene, plan, nodes } = self.level_file();
        let (mut scene, _) = scene.clone_one_to_one();
        // A scene saved as disabled would neither run nor show.
        *scene.enabled = true;
        let mut prepare = || -> Result<(), GraphError> {
            let room = Room::furnish(
                &mut scene,
                (plan, nodes),
                &self.deals[self.index],
                self.difficulty,
                self.entry.labels,
            )?;
            let player = scene.graph.try_get_script_of_mut::<Player>(nodes.hero)?;
            plan.numbers.tuning.set_player(player);
            player.enter(plan.hero, self.entry.carried);
            *scene.graph.try_get_script_of_mut::<Door>(nodes.door)?.keys_needed = plan.keys_needed;
            let level = scene.graph.try_get_script_of_mut::<Level>(nodes.level)?;
            plan.numbers.tuning.set_level(level);
            level.begin(room, self.animated);
            Ok(())
        };
        prepare().map_err(|error| Error::file(path, error))?;
        self.scene = runtime.add_scene(scene);
        self.update(runtime)
    }

    pub fn status(&self, runtime: &Runtime) -> Status {
        Status::of(self.attempt(runtime).outcome, self.level_number() < self.level_count())
    }

    /// Whether the next tick would take an action.
    pub fn awaits_action(&self, runtime: &Runtime) -> bool {
        self.status(runtime) == Status::Playing && self.player(runtime).is_free()
    }

    /// What the flasks look like, and which of them the player knows.
    pub fn labels(&self, runtime: &Runtime) -> Labels {
        self.attempt(runtime).room.labels
    }

    pub fn is_armed(&self, runtime: &Runtime) -> bool {
        self.player(runtime).hero.weapon.is_some()
    }

    /// Counted from 1.
    pub fn level_number(&self) -> u32 {
        self.index as u32 + 1
    }

    pub fn level_count(&self) -> u32 {
        self.deals.len() as u32
    }

    /// Whether anything happened in the last tick.
    pub fn has_news(&self, runtime: &Runtime) -> bool {
        !self.events(runtime).is_empty()
    }

    /// What happened in the last tick.
    pub fn events<'a>(&self, runtime: &'a Runtime) -> &'a [Event] {
        &self.attempt(runtime).events
    }

    pub fn level_file(&self) -> &LevelFile {
        &self.campaign.level_files[self.index]
    }

    pub fn player<'a>(&self, runtime: &'a Runtime) -> &'a Player {
        let node = &runtime.engine.scenes[self.scene].graph[self.level_file().nodes.hero];
        node.try_get_script().expect("entering the level found it there")
    }

    pub fn attempt<'a>(&self, runtime: &'a Runtime) -> &'a Attempt {
        let node = &runtime.engine.scenes[self.scene].graph[self.level_file().nodes.level];
        node.try_get_script::<Level>()
            .and_then(|level| level.attempt.as_ref())
            .expect("the level has begun")
    }

    fn attempt_mut<'a>(&self, runtime: &'a mut Runtime) -> &'a mut Attempt {
        let node = &mut runtime.engine.scenes[self.scene].graph[self.level_file().nodes.level];
        node.try_get_script_mut::<Level>()
            .and_then(|level| level.attempt.as_mut())
            .expect("the level has begun")
    }
}
