//! All that is seen and heard of a match. It is given the team's view each tick, and nothing else.

mod camera;
pub mod card;
mod effects;
mod feed;
pub mod minimap;

mod pings;
pub mod portraits;
pub mod prompts;
pub mod slots;
pub mod sounds;
mod standings;
pub mod status;
mod tags;
mod tutorial;

use super::{
    prelude::*,
    scripts::field::{Field, LoadedField},
};
use camera::Camera;
use effects::Effects;
use feed::Feed;
use minimap::Minimap;
use pings::Pings;
use sounds::Sounds;
use std::sync::Arc;
use tutorial::Tutorial;

/// A view, as one of its team's players has it.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub view: &'a View,
    pub me: &'a Member,
    pub assets: &'a ArenaAssets,
}

impl<'a> Seen<'a> {
    fn new(view: &'a View, seat: Seat, assets: &'a ArenaAssets) -> Self {
        Self { view, me: &view.members[usize::from(seat.place)], assets }
    }

    /// Whether the team is.
    pub fn is_out(self) -> bool {
        self.view.standings[self.view.team.index()].out
    }

    fn body(self, id: Id) -> Option<&'a Body> {
        self.view.bodies.iter().find(|body| body.id == id)
    }
}

/// What changes what is shown.
#[derive(Clone, Copy, Default)]
pub struct ViewOptions {
    /// Nothing flashes or shakes.
    pub calm: bool,
    pub hints: bool,
    /// Where the mouse aims, if it does.
    pub crosshair: Option<Point>,
    /// The window cannot be seen, so the scene need not keep up.
    pub is_hidden: bool,
}

pub struct Presenter {
    assets: ArenaAssets,
    seat: Seat,
    view: Arc<View>,
    /// The one before, which has the bodies that this one's events may have removed.
    last_view: Arc<View>,
    field: Field,
    camera: Camera,
    effects: Effects,
    sounds: Sounds,
    feed: Feed,
    tutorial: Tutorial,
    pub minimap: Minimap,
    pub names: Names,
    pings: Pings,
}

impl Presenter {
    pub fn new(
        (assets, field): (ArenaAssets, LoadedField),
        (seat, settings): (Seat, &Settings),
        view: &View,
        runtime: &mut Runtime,
    ) -> Self {
        let view = Arc::new(view.clone());
        let mut presenter = Self {
            field: Field::open(field, runtime),
            camera: Camera::new(Seen::new(&view, seat, &assets).me, runtime.canvas),
            effects: Effects::default(),
            sounds: Sounds::default(),
            feed: Feed::default(),
            tutorial: Tutorial::new(settings),
            minimap: Minimap::new(view.chart.side()),
            names: Names::new(seat, &[]),
            pings: Pings::default(),
            last_view: view.clone(),
            assets,
            seat,
            view,
        };
        presenter.minimap.follow(&presenter.view.chart);
        presenter.field.show(runtime, &presenter.view, presenter.camera.corner(), true);
        presenter
    }

    pub fn seen(&self) -> Seen<'_> {
        Seen::new(&self.view, self.seat, &self.assets)
    }

    /// Where the player is on the canvas.
    pub fn locate_me(&self) -> Point {
        pixel_of(self.seen().me.at) - self.camera.corner()
    }

    /// The place of the map under a pixel of the canvas.
    pub fn place_under(&self, pixel: Point) -> rules::Point {
        let at = (pixel + self.camera.corner()) * (CELL / PIXELS_PER_UNIT);
        let last = self.view.chart.side() * CELL - 1;
        rules::Point { x: at.x.clamp(0, last), y: at.y.clamp(0, last) }
    }

    pub fn ping(&mut self, at: rules::Point, cues: &mut Vec<Cue>) {
        self.pings.add(at);
        cues.push(Cue::Crowd(self.assets.sound(ArenaSound::Bell), 0.6));
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
        view: View,
        options: ViewOptions,
        cues: &mut Vec<Cue>,
    ) {
        self.last_view = std::mem::replace(&mut self.view, Arc::new(view));
        let [seen, before] =
            [&self.view, &self.last_view].map(|view| Seen::new(view, self.seat, &self.assets));
        self.effects.tick(seen, before);
        let shake = if options.calm { Point::zeros() } else { self.effects.shake() };
        self.camera.follow(seen, options.crosshair, shake);
        self.sounds.tick((seen, before), self.camera.center(), cues);
        self.feed.tick(seen);
        self.pings.tick();
        self.tutorial.tick(seen, options.hints);
        self.minimap.follow(&self.view.chart);
        if !options.is_hidden {
            self.field.show(runtime, &self.view, self.camera.corner(), options.calm);
        }
    }

    /// All but what a panel would cover.
    pub fn draw(&self, painter: &mut Painter) {
        let (seen, corner) = (self.seen(), self.camera.corner());
        self.effects.draw_bursts(painter, corner);
        tags::draw(painter, seen, corner);
        self.effects.draw_notes(painter, corner);
        standings::draw(painter, seen);
        self.minimap.draw_in_corner(painter, seen);
        self.feed.draw_falls(painter, &self.names);
        self.pings.draw(painter, &self.minimap, corner);
        status::draw(painter, seen);
        slots::draw(painter, seen);
        painter.picture.scene = Some(self.field.view(corner));
    }

    /// What is said to a player who is in no menu.
    pub fn draw_advice(&self, painter: &mut Painter) {
        prompts::draw_pointers(painter, self.seen(), self.tutorial.goal(), self.camera.corner());
        self.feed.draw_news(painter);
        // They share a line.
        if !self.feed.is_refusing() {
            self.tutorial.draw(painter, self.seen());
        }
    }

    pub fn draw_fate(&self, painter: &mut Painter, is_hurried: Option<bool>) {
        let killer = self.feed.last_killer.map(|killer| self.names.killer(painter.text, killer));
        prompts::draw_fate(painter, self.seen(), killer, is_hurried);
    }

    /// Why an order has just failed. It shows over panels too.
    pub fn draw_refusal(&self, painter: &mut Painter) {
        self.feed.draw_refusal(painter);
    }
}
