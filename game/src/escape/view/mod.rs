//! A run as the player sees and hears it. Nothing here changes a rule or its timing.

mod camera;
pub mod descent;
mod effects;
pub mod figures;
mod ghost;
mod markers;
mod pips;
mod prompts;
mod sounds;
mod status_bar;
mod wires;

use super::{
    replay::{Gap, Ghost, Pace, Track},
    run::prelude::*,
};
use crate::{
    engine::{audio::Ambient, input::Controls},
    ui::prelude::*,
};
use camera::Camera;
use effects::Effects;
use sounds::Sounds;

/// How long the last moment of a level stays on screen.
const DOOR_LINGER: Ticks = Ticks(30);
const DEFEAT_LINGER: Ticks = Ticks(75);

pub struct Presenter {
    pub run: Run,
    pub ghost: Option<Ghost>,
    pace: Pace,
    /// The hero is played by someone who may need to be told how.
    teaches: bool,
    view: View,
    camera: Camera,
    effects: Effects,
    sounds: Sounds,
    since: Since,
    /// The room stands still until the player's first action in it.
    is_waiting: bool,
    /// The level's Sound nodes, as they were last cued.
    ambience: Vec<Ambient>,
}

/// The time since the level's start, its end, and the last appearance of the room or a thing in it.
#[derive(Default)]
struct Since {
    start: Ticks,
    end: Ticks,
    reveal: Ticks,
}

pub fn direction_of(button: Button) -> Option<Direction> {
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

impl Presenter {
    /// Shows the level that `run` is in.
    pub fn new(run: Run, ghost: Option<Ghost>, teaches: bool, cx: &mut Context) -> Self {
        let view = run.view(cx.runtime);
        let camera = Camera::new(&view.board, view.hero.cell, cx.runtime.canvas);
        let (effects, sounds, since) = Default::default();
        cx.cues.extend([theme_of(&run), Cue::Ambience(Vec::new())]);
        Self {
            run,
            ghost,
            pace: Pace::new(view.hero.keys),
            teaches,
            view,
            camera,
            effects,
            sounds,
            since,
            is_waiting: false,
            ambience: Vec::new(),
        }
    }

    pub fn enter_next_level(&mut self, cx: &mut Context) -> Result<()> {
        self.run.advance(cx.runtime)?;
        self.catch_up(cx);
        self.start_music(cx);
        Ok(())
    }

    /// Shows the run as it stands, after it has changed unseen.
    pub fn catch_up(&mut self, cx: &mut Context) {
        self.view = self.run.view(cx.runtime);
        self.camera = Camera::new(&self.view.board, self.view.hero.cell, cx.runtime.canvas);
        (self.effects, self.since) = Default::default();
        self.pace = Pace::new(self.view.hero.keys);
        self.sounds.stop(cx.cues);
    }

    pub fn start_music(&mut self, cx: &mut Context) {
        self.ambience.clear();
        cx.cues.extend([theme_of(&self.run), Cue::Ambience(Vec::new())]);
    }

    /// Takes back the last action, or with `is_a_restart` all of them, and says whether there was any.
    pub fn go_back(&mut self, is_a_restart: bool, cx: &mut Context) -> Result<bool> {
        let (was_over, had_begun) =
            (self.run.status().is_over(), self.run.leg().ticks > Ticks::ZERO);
        let has_changed = if is_a_restart {
            self.run.restart(cx.runtime).map(|()| had_begun)
        } else {
            self.run.undo(cx.runtime)
        }?;
        self.view = self.run.view(cx.runtime);
        (self.effects, self.since.end, self.since.reveal) = Default::default();
        self.sounds.stop(cx.cues);
        cx.play(if has_changed { sound!("undo") } else { menu::REFUSE });
        self.pace = Pace::new(self.view.hero.keys);
        if was_over {
            self.start_music(cx);
        }
        Ok(has_changed)
    }

    fn follow_sound_nodes(&mut self, cx: &mut Context) {
        let playing = self.run.level_file().sounds.playing(&self.run.scene.get(cx.runtime).graph);
        if playing != self.ambience {
            self.ambience = playing.clone();
            cx.cues.push(Cue::Ambience(playing));
        }
    }

    /// What the player asks for. A direction that was down before something appeared does not walk
    /// into it: the player has not seen it yet, and must press again.
    pub fn intent_of(&self, controls: &Controls) -> Intent {
        let intent = intent_of(controls);
        Intent { held: intent.held.filter(|&(_, time)| time <= self.since.reveal), ..intent }
    }

    /// Moves the sprites, while the rules and the clock stand still.
    pub fn wait(&mut self, cx: &mut Context) -> Result<()> {
        (self.is_waiting, self.run.calm) = (true, cx.is_calm());
        self.since.start.count_up();
        self.follow_sound_nodes(cx);
        self.camera.follow(self.hero_pixel(), Point::zeros(), cx.runtime.canvas);
        self.run.update(cx.runtime, None)
    }

    pub fn tick(&mut self, intent: Intent, cx: &mut Context) -> Result<()> {
        let was_playing = self.run.status() == Status::Playing;
        (self.is_waiting, self.run.calm) = (false, cx.is_calm());
        self.run.tick(cx.runtime, intent)?;
        self.view = self.run.view(cx.runtime);
        self.since.start.count_up();
        self.since.reveal.count_up();
        self.pace.note(self.view.hero.keys, self.run.leg().ticks);

        let log = &self.run.log;
        if log.events.contains(&Event::Revealed) {
            self.since.reveal = Ticks::ZERO;
        }
        self.sounds.tick(log, intent, cx.cues);
        if was_playing {
            cx.cues.extend(self.view.clock.and_then(sounds::of_clock));
        } else {
            self.since.end.count_up();
        }
        self.teaches &= !log.has_a_step();
        self.effects.tick(log, prompts::is_above_hero(&self.camera, &self.view));
        let shake = if self.run.calm { Point::zeros() } else { self.effects.shake() };
        self.camera.follow(self.hero_pixel(), shake, cx.runtime.canvas);
        self.follow_sound_nodes(cx);
        Ok(())
    }

    /// Whether the level has ended and its last moment has been seen.
    pub fn is_over(&self) -> bool {
        match self.run.status() {
            Status::Playing => false,
            Status::BetweenLevels | Status::Won => self.since.end >= DOOR_LINGER,
            Status::Lost(_) => self.since.end >= DEFEAT_LINGER,
        }
    }

    pub fn fit(&mut self, canvas: Point) {
        self.camera = Camera::new(&self.view.board, self.view.hero.cell, canvas);
    }

    fn track(&self) -> Option<&Track> {
        self.ghost.as_ref()?.track(self.run.level)
    }

    /// None where no ghost has been.
    pub fn gap(&self) -> Option<Gap> {
        let leg = self.run.leg();
        Some(self.pace.gap_to(self.track()?, leg.ticks, leg.outcome == Some(Outcome::Cleared)))
    }

    /// The middle of the hero's sprite, in pixels of the room.
    fn hero_pixel(&self) -> Point {
        Camera::pixel_of(self.run.player.stance().0)
    }

    /// The room and the status bar.
    pub fn draw(&self, painter: &mut Painter) {
        let Self { run, view, camera, effects, .. } = self;
        let center = run.level_file().nodes.origin.to_world(camera.canvas_center());
        painter.picture.scene = Some(SceneView { scene: run.scene.handle(), center });
        if let Some(track) = self.track() {
            ghost::draw(painter, camera, track, run.leg().ticks, self.hero_pixel());
        }
        for thing in view.things.iter().filter(|thing| thing.sight.marks_its_blast) {
            let blink = if run.calm { 0 } else { self.since.start.frame(8, 2) };
            painter.sprite_centered(sheets::DANGER.frame(blink, 0), camera.locate(thing.cell));
        }
        wires::draw(painter, camera, view);
        figures::draw_placed(painter, camera, view);
        pips::draw(painter, camera, view, self.since.start, run.calm);
        if matches!(run.status(), Status::Lost(cause) if cause != Cause::TIME) {
            let fall = sheets::hero_falling(self.since.end.0 / 9);
            painter.sprite_centered(fall, camera.locate(view.hero.cell));
        }
        effects.draw_in_room(painter, camera, run.calm);
        if run.status() == Status::Lost(Cause::TIME) {
            painter.label("note-time-up", camera.play_area, ORANGE.scaled(3).centered().outlined());
        }

        let keys = match run.status() {
            Status::BetweenLevels | Status::Won => view.keys_needed,
            _ => view.hero.keys.saturating_sub(effects.keys_in_flight()),
        };
        status_bar::draw(painter, view, keys, run);
        self.gap().into_iter().for_each(|gap| ghost::draw_gap(painter, gap));
        effects.draw_flights(painter, camera, status_bar::locate);
    }

    /// What is said to someone who plays.
    pub fn draw_prompts(&self, painter: &mut Painter) {
        let Self { run, view, camera, effects, .. } = self;
        if run.has_history()
            && (matches!(run.status(), Status::Lost(_))
                || run.status() == Status::Playing && !self.teaches)
        {
            prompts::draw_history(painter, camera, run.status());
        }
        if run.status() != Status::Playing {
            return;
        }
        markers::draw(painter, camera, view, self.since.start);
        if !effects.has_change() {
            prompts::draw_labels(painter, camera, view);
        }
        if !effects.is_refusing() {
            prompts::draw_action(painter, camera, view);
        }
        prompts::draw_message(painter, camera, view, run, self.since.start);
        prompts::draw_opening(painter, run, self.since.start, self.teaches);
        if self.is_waiting && view.clock.is_some() {
            let hint = painter.hint(&[], "note-clock-waits");
            painter.prompt(&[hint], camera.play_area.row(0, 24).center());
        }
    }
}

fn theme_of(run: &Run) -> Cue {
    Cue::Theme(run.index(), run.level_file().music.clone())
}
