//! All that is seen and heard of a match. It is given the team's view each tick, and nothing else.

mod between;
mod camera;
pub mod card;
mod effects;
mod feed;
pub mod minimap;
pub mod prompts;
pub mod slots;
pub mod sounds;
mod standings;
pub mod status;
mod tags;
mod teammates;
mod tutorial;

use super::{
    prelude::*,
    scripts::field::{Field, LoadedField},
};
use camera::Camera;
use effects::Effects;
use feed::Feed;
use minimap::Minimap;
use sounds::Sounds;
use std::sync::Arc;
use tutorial::Tutorial;

const OWN_FIGURE: Point = point(16, 22);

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

    /// The merchant, while it is in sight: whether it is shut, when it leaves, and where it is.
    pub fn merchant(self) -> Option<(bool, Ticks, rules::Point)> {
        self.view.landmarks.iter().find_map(|landmark| match landmark.place {
            Place::Merchant { shut, leaves_in } => Some((shut, leaves_in, landmark.at)),
            _ => None,
        })
    }

    /// The foes that could strike the player from where they are, or after a few steps.
    fn threats(self) -> impl Iterator<Item = &'a Body> {
        let Self { view, me, assets } = self;
        view.bodies.iter().filter(move |body| {
        let is_a_mate = matches!(body.kind, BodyKind::Player { seat, .. } if seat.team == view.team)
            || view.members.iter().any(|member| member.body == Some(body.id));
        let is_near = body.at.distance(me.at) <= assets.tuning.reach(body.kind) + 2 * CELL;
        me.body.is_some() && is_near && !is_a_mate && body.action != Action::Asleep
    })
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
    view: Arc<View>,
    /// The one before, which has the bodies that this one's events may have removed.
    last_view: Arc<View>,
    field: Field,
    pub camera: Camera,
    /// As it was at the tick before, unless the match stands still.
    last_camera: Option<Camera>,
    /// What the picture shows, when that is a moment between the two ticks.
    between: Option<(View, Area)>,
    effects: Effects,
    sounds: Sounds,
    pub feed: Feed,
    /// None for someone who only watches.
    tutorial: Option<Tutorial>,
    pub minimap: Minimap,
    pub names: Names,
}

impl Presenter {
    pub fn new(
        (assets, field): (ArenaAssets, LoadedField),
        (names, settings): (Names, Option<&Settings>),
        view: &View,
        runtime: &mut Runtime,
    ) -> Self {
        let view = Arc::new(view.clone());
        let mut presenter = Self {
            field: Field::open(field, runtime),
            camera: Camera::new(Seen::new(&view, names.me, &assets).me, runtime.canvas),
            effects: Effects::default(),
            sounds: Sounds::default(),
            feed: Feed::new(),
            tutorial: settings.map(Tutorial::new),
            minimap: Minimap::new(view.chart.side()),
            last_view: view.clone(),
            last_camera: None,
            between: None,
            names,
            assets,
            view,
        };
        presenter.minimap.follow(&presenter.view.chart);
        presenter.field.show(runtime, (&presenter.view, None), presenter.camera.window(), true);
        presenter
    }

    pub fn seen(&self) -> Seen<'_> {
        Seen::new(&self.view, self.names.me, &self.assets)
    }

    /// The view that is in the picture, and the part of the map.
    fn pictured(&self) -> (Seen<'_>, Area) {
        match &self.between {
            Some((view, window)) => (Seen::new(view, self.names.me, &self.assets), *window),
            None => (self.seen(), self.camera.window()),
        }
    }

    /// Where the player is on the canvas.
    pub fn locate_me(&self) -> Point {
        let (seen, window) = self.pictured();
        pixel_of(seen.me.at) - window.position
    }

    pub fn is_moving(&self) -> bool {
        self.last_camera.is_some()
    }

    /// Shows that `share` of the way from the tick before to the last.
    pub fn glide(&mut self, runtime: &mut Runtime, share: f32) {
        if let Some(before) = &self.last_camera {
            let view = between::view_between(&self.last_view, &self.view, share);
            let window = self.camera.window_between(before, &view, share);
            self.field.rearrange(runtime, &view, window);
            self.between = Some((view, window));
        }
    }

    /// The place of the map under a pixel of the canvas.
    pub fn place_under(&self, pixel: Point) -> rules::Point {
        let at = (pixel + self.camera.window().position) * (CELL / PIXELS_PER_UNIT);
        let last = self.view.chart.side() * CELL - 1;
        rules::Point { x: at.x.clamp(0, last), y: at.y.clamp(0, last) }
    }

    pub fn ping(&mut self, (by, at): (Seat, rules::Point), cues: &mut Vec<Cue>) {
        self.feed.pings.push((by, at, Ticks::ZERO));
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
            [&self.view, &self.last_view].map(|view| Seen::new(view, self.names.me, &self.assets));
        self.last_camera = Some(self.camera.as_last_shown());
        self.field.is_gliding = self.between.take().is_some() && !options.is_hidden;
        self.effects.tick(seen, before);
        let shake = if options.calm { Point::zeros() } else { self.effects.shake() };
        self.camera.follow(seen, options.crosshair, shake);
        self.sounds.tick((seen, before), self.camera.center(), cues);
        self.feed.tick(seen, seen.me.body.or(before.me.body));
        self.tutorial.iter_mut().for_each(|tutorial| tutorial.tick(seen, options.hints));
        self.minimap.follow(&self.view.chart);
        if !options.is_hidden {
            self.field.show(
                runtime,
                (&self.view, seen.me.body),
                self.camera.window(),
                options.calm,
            );
        }
    }

    /// Goes to another moment or player at once, with nothing left of the last.
    pub fn cut_to(&mut self, runtime: &mut Runtime, view: View, names: Names) {
        self.view = Arc::new(View { events: Vec::new(), ..view });
        (self.last_view, self.names) = (self.view.clone(), names);
        let free = self.camera.free;
        self.camera = Camera::new(self.seen().me, runtime.canvas);
        self.camera.free = free;
        (self.effects, self.feed, self.last_camera, self.between) = Default::default();
        self.minimap = Minimap::new(self.view.chart.side());
        self.minimap.follow(&self.view.chart);
        self.field.forget_the_things(runtime);
        self.field.show(runtime, (&self.view, self.seen().me.body), self.camera.window(), true);
    }

    pub fn fit(&mut self, runtime: &mut Runtime) {
        self.camera.canvas = runtime.canvas;
        self.field.fit(runtime);
        self.stand(runtime);
    }

    /// For a tick in which the match stands still. Only a free camera can have moved.
    pub fn stand(&mut self, runtime: &mut Runtime) {
        let was_moving = self.last_camera.take().is_some();
        self.between = None;
        if was_moving || self.field.window != self.camera.window() {
            self.field.show(runtime, (&self.view, self.seen().me.body), self.camera.window(), true);
        }
    }

    /// All but what a panel would cover.
    pub fn draw(&self, painter: &mut Painter) {
        self.draw_match(painter, false);
        status::draw(painter, self.seen());
        slots::draw(painter, self.seen());
    }

    /// With the foot of the screen left free.
    pub fn draw_watched(&self, painter: &mut Painter) {
        self.draw_match(painter, true);
    }

    fn draw_match(&self, painter: &mut Painter, is_watched: bool) {
        let (seen, window) = self.pictured();
        let corner = window.position;
        // Nothing is drawn over the player's own figure.
        let own = seen
            .me
            .body
            .map(|_| Area { position: self.locate_me() - OWN_FIGURE / 2, size: OWN_FIGURE });
        let covers_me = |area: Area| own.is_some_and(|own| own.intersects(area));
        self.effects.draw_bursts(painter, corner, covers_me);
        tags::draw(painter, (seen, &self.names), corner, covers_me);
        self.effects.draw_notes(painter, corner, covers_me);
        standings::draw(painter, seen, self.feed.stag_health);
        teammates::draw(painter, seen, &self.names, is_watched);
        self.minimap.draw_in_corner(painter, seen);
        self.feed.draw_falls(painter, &self.names);
        self.feed.draw_pings(painter, (&self.minimap, &self.names), corner);

        self.field.add_to(&mut painter.picture, window);
    }

    /// What is said to a player who is in no menu.
    pub fn draw_advice(&self, painter: &mut Painter) {
        let corner = self.pictured().1.position;
        prompts::draw_pointers(
            painter,
            self.seen(),
            self.tutorial.as_ref().and_then(Tutorial::goal),
            corner,
        );
        self.feed.draw_news(painter);
        // They share a line.
        if self.feed.refusal.is_none() {
            self.tutorial.iter().for_each(|tutorial| tutorial.draw(painter, self.seen()));
        }
    }
}
