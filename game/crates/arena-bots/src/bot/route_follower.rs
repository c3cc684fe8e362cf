//! Follows the route from tick to tick, and gets a bot loose when it is caught on something.

use super::{
    planner::Planner,
    scene::{Scene, tenths},
};
use arena_rules::{Angle, CELL, ItemKind, Point, Stride, Ticks};

#[derive(Default)]
pub struct RouteFollower {
    /// Where it was when it last got anywhere, and when.
    anchor: (Point, Ticks),
    /// The way that it wriggles loose, and until when.
    wriggle: Option<(Angle, Ticks)>,
    pub is_walking: bool,
}

impl RouteFollower {
    pub fn travel(
        &mut self,
        scene: &Scene,
        planner: &mut Planner,
        place: Point,
        reach: i32,
    ) -> Option<Stride> {
        let (at, now) = (scene.me.at, scene.now);
        // Once it has stopped it takes a little more to set it going, so that it does not stutter.
        let slack = if self.is_walking || reach < 2 * CELL { 0 } else { CELL };
        let passes_obstacles = scene.active_for(ItemKind::Lantern) > Ticks(20);
        let waypoint = if passes_obstacles { Some(place) } else { planner.route.waypoint(at) };
        let waypoint = waypoint
            .filter(|&to| !at.is_within(to, tenths(2)) && !at.is_within(place, reach + slack));
        let was_walking = std::mem::replace(&mut self.is_walking, waypoint.is_some());
        if !was_walking
            || !at.is_within(self.anchor.0, tenths(7))
            || now - self.anchor.1 > Ticks(90)
        {
            self.anchor = (at, now);
        }
        let waypoint = waypoint?;
        if now - self.anchor.1 > Ticks(60) {
            self.wriggle = Some((Angle(planner.dice.roll(0..=65_535) as u16), now + Ticks(20)));
            self.anchor = (at, now);
            planner.route.forget();
        }
        let wriggle = self.wriggle.filter(|&(_, until)| now < until);
        let direction = wriggle.map_or(Angle::of(waypoint - at), |(direction, _)| direction);
        Some(Stride { direction: spread(scene, direction), pace: 255 })
    }
}

/// Bends the way a little off a teammate's heels, so that a team walks side by side.
fn spread(scene: &Scene, direction: Angle) -> Angle {
    let at = scene.me.at;
    let mut way = direction.offset(2 * CELL);
    for member in scene.teammates().filter(|member| at.is_within(member.at, tenths(12))) {
        way = way + Angle::of(at - member.at).offset(tenths(12) - at.distance(member.at));
    }
    Angle::of(way)
}
