//! A run as the player sees and hears it. Nothing here changes a rule or its timing.

mod camera;
mod effects;
mod markers;
mod prompts;
pub mod sheets;
mod sounds;
mod status_bar;

use super::{
    bot::Bot,
    event::{Cause, Event},
    grid::Direction,
    player::{Action, Intent},
    run::{Run, Status},
    view::View,
};
use crate::platform::{
    PIXELS_PER_UNIT, Result, SceneView, Ticks,
    audio::{Cue, Music},
    host::Host,
    input::{Button, Controls},
    painter::{Painter, Point},
    words::Words,
};
use camera::Camera;
use effects::Effects;

/// How long the last moment of a level stays on screen.
const DOOR_LINGER: Ticks = Ticks(30);
const DEFEAT_LINGER: Ticks = Ticks(75);

pub struct Play {
    pub run: Run,
    bot: Option<Bot>,
    view: View,
    camera: Camera,
    effects: Effects,
    level_time: Ticks,
    time_since_end: Ticks,
    has_stepped: bool,
    /// The last tick ended in a wall. Walking on into it makes no new sound.
    blocked: bool,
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
    let pressed = controls.pressed().and_then(|button| match button {
        Button::Attack => Some(Action::Attack),
        Button::Interact => Some(Action::Interact),
        _ => direction_of(button).map(Action::Move),
    });
    let held = controls.held().find_map(|(button, time)| Some((direction_of(button)?, time)));
    Intent { pressed, held }
}

impl Play {
    /// Shows the level that `run` has just entered. With a `bot`, the keys do not move the hero.
    pub fn new(run: Run, bot: Option<Bot>, host: &Host, cues: &mut Vec<Cue>) -> Self {
        let view = View::of(&run, host);
        let music = (*run.chapter().level().music).clone();
        cues.push(music.map_or(Cue::Silence, |music| Cue::Music(Music::Loop(music))));
        Self {
            camera: Camera::new(&view.board, Camera::middle_of(view.hero.cell)),
            effects: Effects::default(),
            level_time: Ticks::ZERO,
            time_since_end: Ticks::ZERO,
            has_stepped: false,
            blocked: false,
            run,
            bot,
            view,
        }
    }

    pub fn into_next_level(mut self, host: &mut Host, cues: &mut Vec<Cue>) -> Result<Self> {
        self.run.advance(host)?;
        Ok(Self::new(self.run, self.bot, host, cues))
    }

    pub fn tick(
        &mut self,
        host: &mut Host,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Result<()> {
        let was_playing = self.run.status(host) == Status::Playing;
        let intent = match &mut self.bot {
            Some(bot) => bot.press(&self.run, host).into(),
            None => intent_of(controls),
        };
        self.run.tick(host, intent)?;
        self.view = View::of(&self.run, host);
        self.level_time.count_up();

        let events = self.run.events(host);
        let was_blocked = std::mem::replace(&mut self.blocked, matches!(events, [Event::Blocked]));
        if !(was_blocked && self.blocked && intent.pressed.is_none()) {
            cues.extend(events.iter().flat_map(sounds::of_event));
        }
        if was_playing {
            cues.extend(sounds::of_clock(self.view.clock));
        } else {
            self.time_since_end.count_up();
        }
        self.has_stepped |= events.iter().any(|event| matches!(event, Event::Stepped { .. }));
        self.effects.tick(events);
        self.camera.follow(self.hero_pixel(host), self.effects.shake());
        Ok(())
    }

    /// Whether the level has ended and its last moment has been seen.
    pub fn is_over(&self, host: &Host) -> bool {
        match self.run.status(host) {
            Status::Playing => false,
            Status::BetweenLevels | Status::Won => self.time_since_end >= DOOR_LINGER,
            Status::Lost(_) => self.time_since_end >= DEFEAT_LINGER,
        }
    }

    /// The middle of the hero's sprite, in pixels of the room.
    fn hero_pixel(&self, host: &Host) -> Point {
        let room = &self.run.attempt(host).room;
        let world =
            host.engine.scenes[self.run.scene].graph[room.hero].local_transform().position().xy();
        room.origin
            .to_cells(world)
            .map(|cells| ((cells + 0.5) * PIXELS_PER_UNIT as f32).round() as i32)
    }

    pub fn scene_view(&self, host: &Host) -> SceneView {
        let origin = self.run.attempt(host).room.origin;
        SceneView { scene: self.run.scene, center: origin.to_world(self.camera.canvas_center()) }
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, host: &Host, with_prompts: bool) {
        let Self { view, camera, effects, .. } = self;
        let status = self.run.status(host);
        effects.draw_in_room(painter, camera, view);
        if with_prompts && status == Status::Playing {
            markers::draw(painter, camera, view, self.level_time);
            if !effects.has_note() {
                prompts::label_flasks(painter, words, camera, view);
            }
            if !effects.is_refusing() {
                prompts::draw_action(painter, words, camera, view);
            }
            let teaching = view.level == 1 && self.bot.is_none() && !self.has_stepped;
            prompts::draw_opening(painter, words, &self.run, self.level_time, teaching);
        }
        if status == Status::Lost(Cause::Time) {
            prompts::draw_time_up(painter, words);
        }
        effects.draw_notes(painter, words, camera);
        let keys = match status {
            Status::BetweenLevels | Status::Won => view.keys_needed,
            _ => view.hero.keys.saturating_sub(effects.keys_in_flight()),
        };
        status_bar::draw(painter, words, view, keys, self.run.level_count());
        effects.draw_flights(painter, camera);
    }
}
