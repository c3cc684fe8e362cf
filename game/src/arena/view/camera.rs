//! Which part of the map is on screen. It holds the player still, leans towards the aim, and
//! follows a teammate of one who is dead.

use super::Seen;
use crate::arena::prelude::*;

/// It holds the player this far above the middle, since the status takes the foot of the screen.
const RISE: Point = point(0, 8);
/// The share of the way that it covers in a tick, to a new lean or a new player.
const EASING: f32 = 0.1;
/// It leans by this share of the way to the mouse, or else by so many pixels.
const MOUSE_LEAN: f32 = 0.22;
const AIM_LEAN: i32 = 28;
/// It stays this long where the player fell.
const STAY_TICKS: u32 = 80;

pub struct Camera {
    canvas: Point,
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
        Self { canvas, followed: me.seat, focus: pixel_of(me.at), offset, shake, dead_ticks: 0 }
    }

    pub fn follow(&mut self, Seen { view, me, .. }: Seen, mouse: Option<Point>, shake: Point) {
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
        self.offset = self.offset.lerp(&lean, EASING);
        (self.followed, self.focus, self.shake) = (followed.seat, focus, shake);
    }

    /// In pixels of the map.
    pub fn center(&self) -> Point {
        self.focus + self.offset.map(|pixels| pixels.round() as i32)
    }

    /// The part of the map that is on the canvas.
    pub fn window(&self) -> Area {
        Area { position: self.center() - self.canvas / 2 + RISE + self.shake, size: self.canvas }
    }
}
