//! Which part of the map is on screen. It holds the player still, leans towards the aim, keeps
//! in the picture whoever could strike, and follows a teammate of one who is dead.

use super::{Seen, between::part_way, status};
use crate::arena::prelude::*;

/// It holds the player this far above the middle, since the status takes the foot of the screen.
const RISE: Point = point(0, 8);
/// The share of the way that it covers in a tick, to a new lean or a new player.
const EASING: f32 = 0.1;
/// It leans by this share of the way to the mouse, or else by so many pixels.
const MOUSE_LEAN: f32 = 0.22;
const AIM_LEAN: i32 = 28;
/// A threat is kept this far inside the canvas: at the top left, and at the bottom right.
const MARGINS: [Point; 2] = [point(16, 36), point(16, status::HEIGHT + 8)];
/// It stays this long where the player fell.
const STAY_TICKS: u32 = 80;

#[derive(Clone)]
pub struct Camera {
    /// Where a spectator has put it, in pixels of the map.
    pub free: Option<Point>,
    pub canvas: Point,
    /// Its middle after the last tick.
    last_center: Point,
    followed: Seat,
    focus: Point,
    /// From the focus. It takes up a change of focus, and then eases towards the lean.
    offset: Vector2<f32>,
    shake: Point,
    dead_ticks: u32,
}

impl Camera {
    pub fn new(me: &Member, canvas: Point) -> Self {
        let (offset, shake) = Default::default();
        Self {
            free: None,
            canvas,
            last_center: pixel_of(me.at),
            followed: me.seat,
            focus: pixel_of(me.at),
            offset,
            shake,
            dead_ticks: 0,
        }
    }

    pub fn follow(&mut self, seen: Seen, mouse: Option<Point>, shake: Point) {
        let Seen { view, me, .. } = seen;
        self.dead_ticks = if me.body.is_some() { 0 } else { self.dead_ticks + 1 };
        let living = view.members.iter().filter(|member| member.life == Life::Alive);
        let mate = living.min_by_key(|member| member.seat != self.followed);
        let followed = mate.filter(|_| self.dead_ticks > STAY_TICKS).unwrap_or(me);
        let focus = pixel_of(followed.at);
        // A long way is cut, not flown.
        if followed.seat != self.followed && (focus - self.focus).abs().max() < self.canvas.x {
            self.offset += (self.focus - focus).cast();
        }
        let lean = match (me.eye, mouse) {
            (None, _) => Vector2::zeros(),
            (_, Some(mouse)) => {
                (mouse.inf(&self.canvas).sup(&Point::zeros()) - self.canvas / 2 + RISE).cast()
                    * MOUSE_LEAN
            }
            (Some(eye), None) if eye.reach > eye.radius => towards(eye.aim, AIM_LEAN).cast(),
            _ => Vector2::zeros(),
        };
        let threats = seen.threats().map(|body| pixel_of(body.at) - focus);
        self.offset = self.offset.lerp(&self.showing(threats, lean), EASING);
        (self.followed, self.focus, self.shake) = (followed.seat, focus, shake);
        self.last_center = self.center();
    }

    /// The nearest to `lean` that shows all of `places`, which count from the focus. If none does, the fairest.
    fn showing(&self, places: impl Iterator<Item = Point>, lean: Vector2<f32>) -> Vector2<f32> {
        let (mut least, mut most) = (-self.canvas, self.canvas);
        for on_canvas in places.map(|place| place + self.canvas / 2 - RISE) {
            least = least.sup(&(on_canvas - self.canvas + MARGINS[1]));
            most = most.inf(&(on_canvas - MARGINS[0]));
        }
        lean.zip_zip_map(&least.cast::<f32>(), &most.cast::<f32>(), |lean, least, most| {
            if least <= most { lean.clamp(least, most) } else { least.midpoint(most) }
        })
    }

    /// A spectator moves it before the tick.
    pub fn as_last_shown(&self) -> Self {
        let mut shown = self.clone();
        shown.free = self.free.and(Some(self.last_center));
        shown
    }

    /// Its window at that `share` of the way from where it was `before`. `view` is of that moment.
    pub fn window_between(&self, before: &Self, view: &View, share: f32) -> Area {
        let followed = view.members.iter().find(|member| member.seat == self.followed);
        let is_held =
            self.free.is_none() && before.free.is_none() && before.followed == self.followed;
        // Counted from the figure that it holds, or rounding would make that one tremble.
        let position = match followed.filter(|_| is_held) {
            Some(followed) => {
                let [from, to] = [before, self].map(|it| it.window().position - it.focus);
                pixel_of(followed.at) + part_way(from, to, share)
            }
            None => part_way(before.window().position, self.window().position, share),
        };
        Area { position, size: self.canvas }
    }

    /// In pixels of the map.
    pub fn center(&self) -> Point {
        self.free.unwrap_or(self.focus + self.offset.map(|pixels| pixels.round() as i32))
    }

    /// The part of the map that is on the canvas.
    pub fn window(&self) -> Area {
        Area { position: self.center() - self.canvas / 2 + RISE + self.shake, size: self.canvas }
    }
}
