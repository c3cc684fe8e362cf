//! A run of the Descent as the player sees and hears it. Its moves are played on the scripts of a scene,
//! a step at a time.

mod bars;
mod board;
pub mod offer;
mod scenery;
mod targets;
pub mod words;

use super::{camera::Camera, effects::Effects, sounds::Sounds};
use crate::{
    engine::render::picture::Quad,
    escape::{
        descent::{
            knowledge::Clue,
            replay::Recording,
            run::{Floor, FloorView, Move, Refusal, Stage},
        },
        level::prelude::*,
    },
    ui::prelude::*,
};
pub use bars::draw_tooltip;
pub use board::Aim;
pub use scenery::Scenery;
pub use targets::{Target, foot};

/// Of each step of a walk, and of whatever ends a move.
const STEP_TICKS: u32 = 3;
const TOUCH_TICKS: u32 = 9;
const BANNER_TIME: Ticks = Ticks::from_seconds(2);

/// What lies around a floor of each theme.
const SURROUNDS: [Sheet; 3] = [
    Sheet::wide_backdrop(data_file!("data/descent/surround_ruins.png")),
    Sheet::wide_backdrop(data_file!("data/descent/surround_crypt.png")),
    Sheet::wide_backdrop(data_file!("data/descent/surround_forge.png")),
];

pub struct Presenter {
    /// With the moves that have been played to their end.
    pub recording: Recording,
    pub floor: Floor,
    pub view: FloorView,
    pub camera: Camera,
    /// Since the floor began, and since its last move ended.
    pub age: Ticks,
    pub rest: Ticks,
    scenery: Arc<Scenery>,
    scene: OpenScene,
    under_way: Option<Move>,
    /// Until the next step.
    pause: Ticks,
    /// What has happened since the last tick.
    log: TickLog,
    /// As they were before the last step.
    earlier_clues: Vec<Clue>,
    effects: Effects,
    sounds: Sounds,
}

impl Presenter {
    /// At the start of the floor at `depth`, which `recording` has reached.
    pub fn at(
        recording: &Recording,
        depth: usize,
        scenery: Arc<Scenery>,
        runtime: &mut Runtime,
    ) -> Result<Self> {
        let (recording, path) = (recording.rewound_to(depth), &scenery.floors[depth].path);
        let missing =
            || Error::file(path, "a prefab of the Descent is missing; `escape check` tells which");
        let (scene, floor) =
            scenery.begin(&recording, STEP_TICKS, TOUCH_TICKS).ok_or_else(missing)?;
        let (view, camera) =
            (floor.view(&scene), targets::camera(&floor.plan.layout, runtime.canvas));
        let (age, rest, pause, log, earlier_clues, effects, sounds) = Default::default();
        let scene = runtime.add_scene(scene, path);
        let mut presenter = Self {
            recording,
            floor,
            view,
            camera,
            age,
            rest,
            scenery,
            scene,
            under_way: None,
            pause,
            log,
            earlier_clues,
            effects,
            sounds,
        };
        presenter.animate(runtime, false);
        Ok(presenter)
    }

    /// The same on the floor that its recording has come to.
    pub fn go_down(&mut self, cx: &mut Context) -> Result<()> {
        *self =
            Self::at(&self.recording, self.recording.depth(), self.scenery.clone(), cx.runtime)?;
        cx.play(sound!("descent/stairs"));
        self.start_music(cx);
        Ok(())
    }

    pub fn start_music(&self, cx: &mut Context) {
        cx.cues.push(Cue::Theme(
            self.floor.plan.theme as usize,
            self.scenery.floors[self.floor.depth].music.clone(),
        ));
    }

    pub fn is_busy(&self) -> bool {
        self.under_way.is_some()
    }

    /// Begins a move, after the rest of any that is under way.
    pub fn start(&mut self, wanted: Move, runtime: &mut Runtime) -> Result<(), Refusal> {
        self.hurry(runtime);
        self.floor.start(wanted)?;
        let sound = match wanted {
            Move::Choose(place) => Some(self.floor.offered[place].sound()),
            Move::Mark(..) => Some(sound!("descent/mark")),
            _ => None,
        };
        self.log.feedback.extend(sound.map(|sound| (self.floor.hero.cell, Feedback::Sound(sound))));
        (self.under_way, self.pause) = (Some(wanted), Ticks::ZERO);
        Ok(())
    }

    /// Plays what is left of the move at once, so that a quick player never waits.
    pub fn hurry(&mut self, runtime: &mut Runtime) {
        while self.is_busy() {
            self.step(runtime);
        }
    }

    /// Plays moves unseen and unheard, up to the first that is not as recorded. Says whether all were.
    pub fn skip(&mut self, moves: &[(Move, u32)], runtime: &mut Runtime) -> bool {
        let agrees = moves.iter().all(|&(made, digest)| {
            let is_begun = self.start(made, runtime).is_ok();
            self.hurry(runtime);
            is_begun && self.last_move() == Some((made, digest))
        });
        self.age = if moves.is_empty() { self.age } else { BANNER_TIME };
        self.log.feedback.clear();
        self.log.events.retain(|event| matches!(event, Event::Ended(Outcome::Lost(_))));
        self.animate(runtime, false);
        self.log = TickLog::default();
        agrees
    }

    /// Of this floor, with the digest after it.
    pub fn last_move(&self) -> Option<(Move, u32)> {
        self.recording.legs[self.floor.depth].moves.last().copied()
    }

    pub fn scene<'a>(&self, runtime: &'a Runtime) -> &'a Scene {
        self.scene.get(runtime)
    }

    fn step(&mut self, runtime: &mut Runtime) {
        let scene = self.scene.get_mut(runtime);
        if let Some(log) = self.floor.step(scene) {
            self.log.events.extend(log.events);
            self.log.feedback.extend(log.feedback);
        }
        self.pause = Ticks(STEP_TICKS);
        self.earlier_clues = std::mem::replace(&mut self.view, self.floor.view(scene)).clues;
        if let Some(made) = self.under_way.take_if(|_| !self.floor.is_busy()) {
            self.recording.note(made, self.floor.digest(scene), &self.floor);
            self.rest = Ticks::ZERO;
        }
    }

    /// Has the scripts pose their sprites.
    fn animate(&mut self, runtime: &mut Runtime, calm: bool) {
        let (graph, nodes) =
            (&mut self.scene.get_mut(runtime).graph, &self.scenery.floors[self.floor.depth].nodes);
        graph
            .try_get_script_of_mut::<Player>(nodes.hero)
            .into_iter()
            .for_each(|player| player.hero = self.floor.hero);
        if let Ok(Level { attempt: Some(attempt), .. }) = graph.try_get_script_of_mut(nodes.level) {
            (attempt.log.events, attempt.calm) = (self.log.events.clone(), calm);
        }
        runtime.step();
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.age.count_up();
        self.rest.count_up();
        self.pause.count_down();
        if self.is_busy() && self.pause == Ticks::ZERO {
            self.step(cx.runtime);
        }
        let calm = cx.is_calm();
        self.animate(cx.runtime, calm);
        let log = std::mem::take(&mut self.log);
        self.sounds.tick(&log, Intent::default(), cx.cues);
        self.effects.tick(&log, false);
        self.fit(cx.runtime.canvas);
        self.camera.shake = if calm { Point::zeros() } else { self.effects.shake() };
    }

    pub fn fit(&mut self, canvas: Point) {
        self.camera = targets::camera(self.view.layout(), canvas);
    }

    /// The floor and the bars. `aim` is what the player points at.
    pub fn draw(&self, painter: &mut Painter, aim: Option<Aim>) {
        // The canvas may have changed while the game was paused.
        let mut camera = targets::camera(self.view.layout(), painter.canvas.size);
        camera.shake = self.camera.shake;
        let center = self.floor.room.origin.to_world(camera.canvas_center());
        painter.picture.scene = Some(SceneView { scene: self.scene.handle(), center });
        let surround = SURROUNDS[self.floor.plan.theme as usize].frame(0, 0);
        let area = painter.canvas.centered(surround.area.size);
        painter.picture.underlay = Some(Quad { frame: Some(surround), area, color: UNTINTED });
        match self.floor.stage {
            Stage::Lost(_, touched) => board::draw_laid_open(painter, &camera, self, touched),
            _ => board::draw(painter, &camera, self, aim),
        }
        self.effects.draw_in_room(painter, &camera, !painter.settings.flashes_and_shake);
        let keys = if self.floor.stage == Stage::Exploring {
            self.view.hero.keys.saturating_sub(self.effects.keys_in_flight())
        } else {
            self.view.hero.keys
        };
        bars::draw(painter, &self.view, keys, aim.map(|aim| aim.target));
        self.effects.draw_flights(painter, &camera, targets::locate);
    }

    /// The floor's number and theme, as it begins.
    pub fn draw_banner(&self, painter: &mut Painter) {
        if self.age < BANNER_TIME && self.view.floors > 1 {
            let theme = painter.text.get(&format!("theme-{}", self.floor.plan.theme.slug()));
            let line = format!(
                "{}  ·  {theme}",
                painter.text.count("descent-floor", self.floor.depth as u32 + 1)
            );
            painter.banner(&line, self.camera.play_area.inset(0, 4), YELLOW);
        }
    }
}
