//! A run as the player sees and hears it. Nothing here changes a rule or its timing.

mod blows;
mod camera;
mod effects;
mod ghost;
mod markers;
mod prompts;

mod sounds;
mod status_bar;

use super::{
    replay::Ghost,
    rules::{
        event::{Cause, Event},
        grid::Direction,
        view::View,
    },
    run::{Run, Status},
    scripts::player::{Action, Intent},
};
use crate::{
    engine::{
        Result, Runtime, SceneView, Ticks,
        audio::Cue,
        input::{Button, Controls},
    },
    ui::paint::{
        painter::{Painter, Point},
        words::Words,
    },
};
use camera::Camera;
use effects::Effects;

/// How long the last moment of a level stays on screen.
const DOOR_LINGER: Ticks = Ticks(30);
const DEFEAT_LINGER: Ticks = Ticks(75);

pub struct Presenter {
    pub run: Run,
    pub ghost: Option<Ghost>,
    /// The hero is played by someone who may need to be told how.
    teaches: bool,
    view: View,
    camera: Camera,
    effects: Effects,
    level_time: Ticks,
    time_since_end: Ticks,
    /// The last tick ended in a wall. Walking on into it makes no new sound.
    blocked: bool,
    /// Since the room, or anything in it, appeared.
    time_since_news: Ticks,
    /// The room stands still until the player's first action in it.
    is_waiting: bool,
}

fn direction_of(button: Button) -> Option<Direction> {
    match button {
        Button::Up => Some(Direction::Up),
        Button::Left => Some(Direction::Left),
        Button::Down => Some(Direction::Down),
        Button::Right => Some(Direction::Right),
        _ => None,
    }
}

pub fn intent_of(controls: &Controls) -> Intent {
    let pressed = controls.gesture().play.and_then(|button| match button {
        Button::Attack => Some(Action::Attack),
        Button::Interact => Some(Action::Interact),
        _ => direction_of(button).map(Action::Move),
    });
    let held =
        controls.held_direction().and_then(|(button, time)| Some((direction_of(button)?, time)));
    Intent { pressed, held }
}

fn theme_of(run: &Run) -> Cue {
    Cue::Theme(run.index, (*run.level_file().level().music).clone())
}

impl Presenter {
    /// Shows the level that `run` is in.
    pub fn new(
        run: Run,
        ghost: Option<Ghost>,
        teaches: bool,
        runtime: &Runtime,
        cues: &mut Vec<Cue>,
    ) -> Self {
        let view = View::of(&run, runtime);
        cues.push(theme_of(&run));
        Self {
            camera: Camera::new(&view.board, Camera::middle_of(view.hero.cell)),
            effects: Effects::default(),
            level_time: Ticks::ZERO,
            time_since_end: Ticks::ZERO,
            blocked: false,
            time_since_news: Ticks::ZERO,
            is_waiting: false,
            run,
            ghost,
            teaches,
            view,
        }
    }

    pub fn enter_next_level(&mut self, runtime: &mut Runtime, cues: &mut Vec<Cue>) -> Result<()> {
        self.run.advance(runtime)?;
        self.view = View::of(&self.run, runtime);
        self.camera = Camera::new(&self.view.board, Camera::middle_of(self.view.hero.cell));
        (self.level_time, self.time_since_end) = (Ticks::ZERO, Ticks::ZERO);
        (self.effects, self.time_since_news) = Default::default();
        cues.push(theme_of(&self.run));
        Ok(())
    }

    /// What the player asks for. A direction that was down before something appeared does not walk
    /// into it: the player has not seen it yet, and must press again.
    pub fn intent_of(&self, controls: &Controls) -> Intent {
        let intent = intent_of(controls);
        Intent { held: intent.held.filter(|&(_, time)| time <= self.time_since_news), ..intent }
    }

    /// Moves the sprites, while the rules and the clock stand still.
    pub fn wait(&mut self, runtime: &mut Runtime) -> Result<()> {
        self.is_waiting = true;
        self.level_time.count_up();
        self.run.update(runtime)
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
        intent: Intent,
        cues: &mut Vec<Cue>,
    ) -> Result<()> {
        let was_playing = self.run.status(runtime) == Status::Playing;
        self.run.tick(runtime, intent)?;
        self.view = View::of(&self.run, runtime);
        self.is_waiting = false;
        self.level_time.count_up();

        let events = self.run.events(runtime);
        self.time_since_news.count_up();
        if events.iter().any(|it| matches!(it, Event::ChestOpened { .. } | Event::EnemyDied { .. }))
        {
            self.time_since_news = Ticks::ZERO;
        }
        let was_blocked = std::mem::replace(&mut self.blocked, matches!(events, [Event::Blocked]));
        if !(was_blocked && self.blocked && intent.pressed.is_none()) {
            cues.extend(events.iter().flat_map(sounds::of_event));
            cues.extend(sounds::of_wind_up(events, &self.view));
        }
        if was_playing {
            cues.extend(sounds::of_clock(self.view.clock));
        } else {
            self.time_since_end.count_up();
        }
        self.teaches &= !events.iter().any(|event| matches!(event, Event::Stepped { .. }));
        self.effects.tick(events, prompts::is_above_hero(&self.camera, &self.view));
        let shake = if self.run.calm { Point::zeros() } else { self.effects.shake() };
        self.camera.follow(self.hero_pixel(runtime), shake);
        Ok(())
    }

    /// Whether the level has ended and its last moment has been seen.
    pub fn is_over(&self, runtime: &Runtime) -> bool {
        match self.run.status(runtime) {
            Status::Playing => false,
            Status::BetweenLevels | Status::Won => self.time_since_end >= DOOR_LINGER,
            Status::Lost(_) => self.time_since_end >= DEFEAT_LINGER,
        }
    }

    /// The middle of the hero's sprite, in pixels of the room.
    fn hero_pixel(&self, runtime: &Runtime) -> Point {
        let room = &self.run.attempt(runtime).room;
        let world = runtime.engine.scenes[self.run.scene].graph[room.hero]
            .local_transform()
            .position()
            .xy();
        Camera::pixel_of(room.origin.to_cells(world))
    }

    pub fn scene_view(&self, runtime: &Runtime) -> SceneView {
        let origin = self.run.attempt(runtime).room.origin;
        SceneView { scene: self.run.scene, center: origin.to_world(self.camera.canvas_center()) }
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, runtime: &Runtime, with_prompts: bool) {
        let Self { view, camera, effects, .. } = self;
        let status = self.run.status(runtime);
        let track = self.ghost.as_ref().and_then(|ghost| ghost.track(self.run.index));
        if let Some(track) = track {
            ghost::draw(painter, camera, track, self.run.level_ticks, self.hero_pixel(runtime));
        }
        blows::draw(painter, camera, view, self.level_time, self.run.calm);
        effects.draw_in_room(painter, camera, view, self.run.calm);
        effects.draw_notes(painter, words, camera);
        if with_prompts && status == Status::Playing {
            markers::draw(painter, camera, view, self.level_time);
            if !effects.has_note() {
                prompts::label_flasks(painter, words, camera, view);
            }
            if !effects.is_refusing() {
                prompts::draw_action(painter, words, camera, view);
            }
            prompts::draw_opening(painter, words, &self.run, self.level_time, self.teaches);
            if self.is_waiting {
                prompts::draw_waiting(painter, words);
            }
        }
        if status == Status::Lost(Cause::Time) {
            prompts::draw_time_up(painter, words);
        }
        let keys = match status {
            Status::BetweenLevels | Status::Won => view.keys_needed,
            _ => view.hero.keys.saturating_sub(effects.keys_in_flight()),
        };
        status_bar::draw(painter, words, view, keys, self.run.level_count(), self.run.calm);
        if let Some(track) = track {
            ghost::draw_split(painter, track, self.run.level_ticks, status);
        }
        effects.draw_flights(painter, camera);
    }
}
