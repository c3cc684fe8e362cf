//! The way to a place: planned seldom, and followed in straight stretches.

use super::*;
use pathfinding::prelude::astar;

/// How many cells one search may look at. Past that, it settles for the way that it has begun.
const BUDGET: u32 = 1_500;
/// How many cells of the path are tried for a shortcut.
const LOOK_AHEAD: usize = 7;

/// Ground that is worth a detour.
#[derive(Clone, Copy)]
pub struct Danger {
    pub at: Point,
    pub radius: i32,
}

#[derive(Default)]
pub struct Route {
    /// What `path` was planned for.
    destination: Point,
    planned_at: Ticks,
    /// The cells still to pass, the next one last.
    path: Vec<Cell>,
    /// Where the present stretch ends, and where the one after it does.
    waypoints: Option<[Point; 2]>,
}

impl Route {
    /// Makes the route lead to `destination`. False if nothing does.
    pub fn lead_to(&mut self, scene: &Scene, destination: Point, dangers: &[Danger]) -> bool {
        let (chart, at) = (&scene.view.chart, scene.me.at);
        let is_safe = |danger: &Danger| !at.is_within(danger.at, danger.radius + 8 * CELL);
        let range = if dangers.iter().all(is_safe) { 8 * CELL } else { 3 * CELL };
        if at.is_within(destination, range) && can_walk(chart, at, destination) {
            self.path.clear();
            self.waypoints = Some([destination; 2]);
            return true;
        }
        let slack = (at.distance(destination) / 5).max(CELL);
        let is_current = self.destination.is_within(destination, slack)
            && scene.now - self.planned_at < Ticks::from_seconds(6)
            && self.path.iter().all(|&cell| !chart.is_blocked(cell));
        if !(is_current && self.advance(chart, at)) {
            (self.destination, self.planned_at) = (destination, scene.now);
            self.path = search(chart, at.cell(), destination.cell(), dangers).unwrap_or_default();
            if !self.advance(chart, at) {
                self.waypoints = self.path.last().map(|cell| [cell.center(); 2]);
            }
        }
        self.waypoints.is_some()
    }

    /// Heads for the farthest cell ahead that is in a straight line. False if there is none.
    fn advance(&mut self, chart: &Chart, at: Point) -> bool {
        let length = self.path.len();
        let ahead = self.path.iter().rposition(|cell| !at.is_within(cell.center(), tenths(15)));
        let next = ahead.map_or(0, |index| (index + 2).min(length - 1));
        let mut candidates = (next.saturating_sub(LOOK_AHEAD)..length).take(LOOK_AHEAD + 3);
        let Some(index) = candidates.find(|&index| can_walk(chart, at, self.path[index].center()))
        else {
            return false;
        };
        self.path.truncate(index + 1 + usize::from(index + 1 < length));
        self.waypoints = Some([index, index.saturating_sub(1)].map(|at| self.path[at].center()));
        // At the end of the path, the rest needs a new one.
        !at.is_within(self.path[0].center(), CELL / 2)
    }

    fn waypoint(&mut self, at: Point) -> Option<Point> {
        let [first, second] = self.waypoints.as_mut()?;
        if at.is_within(*first, tenths(5)) {
            *first = *second;
        }
        Some(*first)
    }

    /// How far it is to the end of the planned path.
    pub fn length(&self, at: Point) -> i32 {
        let to_path = self.path.last().map_or(0, |cell| at.distance(cell.center()));
        to_path + self.path.len() as i32 * CELL
    }
}

/// The cells after `from`, from the last to the first.
fn search(chart: &Chart, from: Cell, to: Cell, dangers: &[Danger]) -> Option<Vec<Cell>> {
    const STEPS: [(i32, i32); 8] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
    let steps = |&Cell { x, y }: &Cell| {
        let is_open = move |right, down| !chart.is_blocked(Cell { x: x + right, y: y + down });
        let middle = Cell { x, y }.center();
        let is_risky = dangers.iter().any(|danger| middle.is_within(danger.at, danger.radius));
        STEPS.into_iter().filter_map(move |(right, down)| {
            let is_straight = right * down == 0;
            let fits =
                is_open(right, down) && (is_straight || is_open(right, 0) && is_open(0, down));
            let cost = if is_straight { 10 } else { 14 } * if is_risky { 5 } else { 1 };
            fits.then_some((Cell { x: x + right, y: y + down }, cost))
        })
    };
    // Overrating what is left makes the search several times quicker, and its path a little longer.
    let left = |cell: &Cell| {
        let (across, down) = ((cell.x - to.x).abs(), (cell.y - to.y).abs());
        13 * across.max(down) + 5 * across.min(down)
    };
    let slack = if chart.is_blocked(to) { 18 } else { 0 };
    let mut looked_at = 0;
    let is_done = |cell: &Cell| {
        looked_at += 1;
        left(cell) <= slack || looked_at > BUDGET
    };
    let (mut path, _) = astar(&from, steps, left, is_done)?;
    path.reverse();
    path.truncate((path.len() - 1).max(1));
    Some(path)
}

/// Follows the route from tick to tick, and gets a bot loose when it is caught on something.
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
            planner.route = Route::default();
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
