//! A run: the levels of a course, played one after another in the engine.

pub mod course;
pub mod daily;
pub mod digest;
mod history;
pub mod leg;
pub mod prelude;
pub mod report;

pub use course::RunOptions;
use prelude::*;

pub struct Run {
    pub course: Course,
    /// One for each level that has been entered. The last is the present one.
    pub legs: Vec<Leg>,
    /// The index of the present level in the campaign.
    pub level: usize,
    /// Taken in the present level.
    pub steps: u32,
    pub scene: OpenScene,
    /// Sprites may not flash.
    pub calm: bool,
    /// These three are as the last update left them.
    pub log: TickLog,
    pub player: Player,
    pub labels: Labels,
    /// The scripts pose their sprites after each tick.
    is_watched: bool,
    /// Only for a puzzle that is watched.
    history: Option<history::History>,
}

impl Run {
    /// Begins a run that nobody will see.
    pub fn begin(course: &Course, runtime: &mut Runtime) -> Result<Self> {
        Self::enter(course.clone(), Vec::new(), None, false, runtime)
    }

    /// Begins a run whose sprites move.
    pub fn watch(course: &Course, runtime: &mut Runtime) -> Result<Self> {
        Self::enter(course.clone(), Vec::new(), None, true, runtime)
    }

    /// Begins the level after `legs`. Without an `entry`, as a new run does.
    pub fn enter(
        course: Course,
        mut legs: Vec<Leg>,
        entry: Option<Entry>,
        is_watched: bool,
        runtime: &mut Runtime,
    ) -> Result<Self> {
        let entry = entry.unwrap_or_else(|| Entry {
            carried: None,
            labels: Labels::new(&course.seed, course.difficulty),
        });
        let level = course.campaign.routes.taken_by(&legs).last().unwrap_or(0);
        let LevelFile { path, plan, .. } = &course.campaign.level_files[level];
        let history = (is_watched && plan.is_a_puzzle()).then(Default::default);
        let scene = course.scene_to_play(level, entry, is_watched);
        let scene = scene.ok_or_else(|| {
            Error::file(path, "a part of it is missing; `escape check` tells which")
        })?;
        let scene = runtime.add_scene(scene, path);
        legs.push(Leg::new(entry));
        let (log, player, labels) = (TickLog::default(), Player::default(), entry.labels);
        let mut run = Self {
            course,
            legs,
            level,
            steps: 0,
            scene,
            calm: false,
            log,
            player,
            labels,
            is_watched,
            history,
        };
        run.update(runtime, None).map(|()| run)
    }

    /// Plays one tick. Once the level has ended, only its sprites move.
    pub fn tick(&mut self, runtime: &mut Runtime, intent: impl Into<Intent>) -> Result<()> {
        self.update(runtime, Some(intent.into()).filter(|_| self.status() == Status::Playing))
    }

    /// Plays `action`, and on until the hero can act again or the run has ended.
    pub fn act(&mut self, runtime: &mut Runtime, action: Action) -> Result<()> {
        self.tick(runtime, Some(action))?;
        while self.status() == Status::Playing && !self.awaits_action() {
            self.tick(runtime, None)?;
        }
        self.advance(runtime)
    }

    pub fn obey(&mut self, runtime: &mut Runtime, command: Command) -> Result<()> {
        match command {
            Command::Act(action) => self.act(runtime, action),
            Command::Wait(ticks) => self.wait(runtime, ticks),
        }
    }

    /// Lets `ticks` pass, or fewer if the run ends.
    pub fn wait(&mut self, runtime: &mut Runtime, ticks: Ticks) -> Result<()> {
        for _ in 0..ticks.0 {
            if self.status() != Status::Playing {
                break;
            }
            self.tick(runtime, None)?;
        }
        Ok(())
    }

    /// Updates the engine once. Without an `intent`, the rules stand still.
    pub fn update(&mut self, runtime: &mut Runtime, intent: Option<Intent>) -> Result<()> {
        let (campaign, index) = (self.course.campaign.clone(), self.index());
        let (LevelFile { path, nodes, plan, .. }, time) =
            (&campaign.level_files[self.level], self.leg().ticks);
        if let Some(history) = self.history.as_mut().filter(|_| intent.is_some()) {
            history.before_tick(time, self.steps, self.scene.get(runtime));
        }
        let lost =
            |script| Error::file(path, format!("a script has removed or disabled the {script}"));
        let level = self.scene.get_mut(runtime).graph.try_get_script_of_mut::<Level>(nodes.level);
        let attempt = level.ok().and_then(|it| it.attempt.as_mut()).ok_or_else(|| lost("Level"))?;
        (attempt.intent, attempt.calm, attempt.log) = (intent, self.calm, TickLog::default());
        runtime.step();

        let scene @ Scene { graph, .. } = self.scene.get(runtime);
        let attempt =
            self.attempt(runtime).filter(|it| it.intent.is_none()).ok_or_else(|| lost("Level"))?;
        self.player =
            graph.try_get_script_of::<Player>(nodes.hero).map_err(|_| lost("Player"))?.clone();
        (self.log, self.labels) = (attempt.log.clone(), attempt.room.labels);
        if intent.is_some() {
            let leg = &mut self.legs[index];
            leg.ticks.count_up();
            leg.outcome = self.log.outcome();
            if self.log.action.is_some() || !self.log.events.is_empty() {
                let digest = digest::of_state(attempt, &self.player, scene);
                leg.moments.push(Moment(leg.ticks, self.log.action, digest));
            }
            if leg.outcome.is_some() {
                leg.unopened =
                    attempt.room.things(scene).filter_map(|(_, thing)| thing.holds()).collect();
            }
            if leg.outcome == Some(Outcome::Cleared) {
                let faced = self.player.hero.faced_cell();
                leg.door = plan.doors.iter().position(|door| door.cell == faced).unwrap_or(0);
            }
            self.steps += u32::from(self.log.has_a_step());
            self.history.iter_mut().for_each(|history| history.after_tick(time, &self.log));
        }
        Ok(())
    }

    /// Goes through the door, if it is open and there is a level behind it.
    pub fn advance(&mut self, runtime: &mut Runtime) -> Result<()> {
        if self.status() == Status::BetweenLevels {
            let entry = Entry { carried: Some(self.player.hero.carried()), labels: self.labels };
            let (course, legs) = (self.course.clone(), self.legs.clone());
            let next = Self::enter(course, legs, Some(entry), self.is_watched, runtime)?;
            *self = Self { calm: self.calm, ..next };
        }
        Ok(())
    }

    pub fn status(&self) -> Status {
        Status::of(&self.legs, &self.course.campaign.routes)
    }

    /// Whether the next tick would take an action.
    pub fn awaits_action(&self) -> bool {
        self.status() == Status::Playing && self.player.is_free()
    }

    /// Of the present leg, counted from 0.
    pub fn index(&self) -> usize {
        self.legs.len() - 1
    }

    pub fn leg(&self) -> &Leg {
        &self.legs[self.index()]
    }

    /// Since the run began.
    pub fn ticks(&self) -> Ticks {
        self.legs.iter().map(|leg| leg.ticks).sum()
    }

    pub fn level_file(&self) -> &LevelFile {
        &self.course.campaign.level_files[self.level]
    }

    /// Of the present level, in the player's language.
    pub fn title(&self, text: &Text) -> String {
        match self.course.campaign.translations.of(&self.level_file().title, text) {
            "" => text.get(&format!("theme-{}", self.level_file().theme.slug())),
            title => title.into(),
        }
    }

    /// None if a script has removed the Level.
    pub fn attempt<'a>(&self, runtime: &'a Runtime) -> Option<&'a Attempt> {
        let graph = &self.scene.get(runtime).graph;
        graph.try_get_script_of::<Level>(self.level_file().nodes.level).ok()?.attempt.as_ref()
    }

    pub fn view(&self, runtime: &Runtime) -> View {
        let LevelFile { plan, nodes, .. } = self.level_file();
        let (scene, attempt) = (self.scene.get(runtime), self.attempt(runtime));
        let hero = scene.graph.try_get_script_of(nodes.hero).unwrap_or(&self.player).hero;
        let rooms = attempt.iter().map(|attempt| &attempt.room);
        let things = rooms.flat_map(|room| {
            room.occupants.keys().filter_map(|&place| room.see(place, scene, &hero))
        });
        View {
            level: self.legs.len() as u32,
            clock: attempt.and_then(|attempt| attempt.clock),
            keys_needed: plan.keys_needed(),
            hero,
            board: plan.board.clone(),
            things: things.collect(),
        }
    }
}
