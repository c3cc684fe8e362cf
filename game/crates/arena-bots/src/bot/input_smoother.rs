//! Turns what a bot wants into inputs that change as smoothly as a person's.

use arena_rules::{Angle, Point, Stride};

/// How much the stick moves in a tick, in 255ths of its travel.
const STICK_SPEED: i32 = 45;

#[derive(Default)]
pub struct InputSmoother {
    pub aim: Angle,
    stick: Point,
}

impl InputSmoother {
    /// Swings the aim by at most `turning` a tick, and slows as it gets there.
    pub fn turn(&mut self, wanted: Angle, turning: Angle, ticks: i32) {
        let left = i32::from((wanted - self.aim).0 as i16);
        let most = i32::from(turning.0) * ticks;
        self.aim = self.aim + Angle((left * ticks / (ticks + 2)).clamp(-most, most) as u16);
    }

    pub fn push(&mut self, wanted: Option<Stride>, ticks: i32) -> Option<Stride> {
        let goal = wanted.map_or(Point::default(), |it| it.direction.offset(it.pace.into()));
        let most = STICK_SPEED * ticks;
        if self.stick.is_within(goal, most) {
            self.stick = goal;
            return wanted;
        }
        self.stick = self.stick + Angle::of(goal - self.stick).offset(most);
        let pace = self.stick.distance(Point::default()).min(255) as u8;
        Some(Stride { direction: Angle::of(self.stick), pace })
    }
}
