//! The part of a view that each snapshot replaces: all but the events and the chart.

use super::{limits::MOST_MEMBERS, rows::Nth, teammate::Teammate, *};
use std::mem::take;

/// In bytes: what each table leaves for each later one, so that a crowd starves none.
const SHARE: usize = 40;

/// What both ends remember of a snapshot, in case it becomes the base.
#[derive(Clone)]
pub struct Frame {
    pub sequence: u32,
    /// The number after that of its last event.
    pub next_event: u32,
    pub core: Core,
    pub tables: Tables,
}

/// What every snapshot has in full.
#[derive(Clone, Serialize, Deserialize)]
pub struct Core {
    team: Team,
    /// Of the map, in cells.
    pub side: i32,
    pub applied_input: u32,
    tick: Ticks,
    grace_left: Ticks,
    stag_wakes_in: Ticks,
    standings: Vec<Standing>,
    teammates: Vec<Teammate>,
}

/// What a snapshot has as much of as fits, from the most urgent.
#[derive(Clone, Default)]
pub struct Tables {
    /// But for the members' own.
    bodies: Vec<Body>,
    warnings: Vec<Warning>,
    shots: Vec<Shot>,
    /// By member.
    near: Vec<Nth<Vec<Near>>>,
    landmarks: Vec<Nth<Landmark>>,
    loot: Vec<Loot>,
}

/// A snapshot's number, and how many earlier its base is, or 0 if it has none.
pub fn code_numbers(sequence: u32, age: u32, coder: &mut impl Coder) -> (u32, u32) {
    (coder.number(sequence, 14), coder.number(age, 3))
}

pub fn take_apart(view: View, applied_input: u32) -> (Core, Tables) {
    let View { team, tick, grace_left, stag_wakes_in, standings, .. } = view;
    let View { mut members, mut bodies, warnings, shots, loot, .. } = view;
    let near = (0..).zip(&mut members).map(|(place, it)| Nth(place, take(&mut it.near))).collect();
    let landmarks = (0..).zip(view.landmarks).map(|(index, it)| Nth(index, it)).collect();
    let teammates = members.into_iter().map(|member| Teammate::new(member, &mut bodies)).collect();
    let side = view.chart.side();
    (
        Core { team, side, applied_input, tick, grace_left, stag_wakes_in, standings, teammates },
        Tables { bodies, warnings, shots, near, landmarks, loot },
    )
}

pub fn put_together(core: &Core, tables: &Tables, chart: Chart, events: Vec<Event>) -> View {
    let mut members: Vec<_> = core.teammates.iter().map(Teammate::member).collect();
    for (member, near) in members.iter_mut().zip(&tables.near) {
        member.near.clone_from(&near.1);
    }
    let mut bodies = tables.bodies.clone();
    bodies.extend(core.teammates.iter().filter_map(Teammate::body));
    bodies.sort_by_key(Row::id);
    View {
        team: core.team,
        tick: core.tick,
        grace_left: core.grace_left,
        stag_wakes_in: core.stag_wakes_in,
        standings: core.standings.clone(),
        members,
        bodies,
        shots: tables.shots.clone(),
        loot: tables.loot.clone(),
        warnings: tables.warnings.clone(),
        landmarks: tables.landmarks.iter().map(|row| row.1).collect(),
        chart,
        events,
        outcome: None,
    }
}

impl Core {
    /// Becomes `new`, which is so many `snapshots` later, and gives the time between the two.
    pub fn change(&mut self, new: &Self, snapshots: u32, coder: &mut impl Coder) -> Ticks {
        let before = self.tick;
        self.tick = before + Ticks(snapshots.saturating_mul(2));
        coder.adjust(&mut self.tick.0, new.tick.0, 2);
        let elapsed = self.tick - before;
        self.applied_input = self.applied_input.wrapping_add(elapsed.0);
        coder.adjust(&mut self.applied_input, new.applied_input, 2);
        self.grace_left = self.grace_left - elapsed;
        self.stag_wakes_in = self.stag_wakes_in - elapsed;
        coder.replace(&mut self.grace_left, &new.grace_left);
        coder.replace(&mut self.stag_wakes_in, &new.stag_wakes_in);
        coder.replace(&mut self.standings, &new.standings);
        for (teammate, new) in self.teammates.iter_mut().zip(&new.teammates) {
            teammate.change(new, elapsed, coder);
        }
        elapsed
    }

    /// Whether the team, the map's side and the seats are the same.
    pub fn is_same_match(&self, other: &Self) -> bool {
        let seats = |standing: &Standing| standing.alive.len();
        (self.team, self.side) == (other.team, other.side)
            && self.standings.iter().map(seats).eq(other.standings.iter().map(seats))
    }

    /// Where the members are.
    pub fn places(&self) -> impl Iterator<Item = Point> {
        self.teammates.iter().map(Teammate::at)
    }

    /// A pixel near which things are likely to appear.
    pub fn origin(&self) -> Point {
        let Point { x, y } = self.places().next().unwrap_or_default();
        Point { x: x / PIXEL * PIXEL, y: y / PIXEL * PIXEL }
    }
}

impl Tables {
    /// With its countdowns run, so that they cost nothing until they are set again.
    pub fn aged(&self, elapsed: Ticks) -> Self {
        let mut aged = self.clone();
        aged.warnings.iter_mut().for_each(|warning| warning.left = warning.left - elapsed);
        for Nth(_, landmark) in &mut aged.landmarks {
            if let Place::Merchant { leaves_in, .. } = &mut landmark.place {
                *leaves_in = *leaves_in - elapsed;
            }
        }
        aged
    }

    /// Keeps only what fits in `room` bytes.
    pub fn write(&mut self, base: &Self, origin: Point, room: usize, writer: &mut Writer) {
        let leaving = |tables: usize| room - tables * SHARE - table::LONGEST_ENDING;
        table::write(&mut self.bodies, &base.bodies, origin, leaving(5), writer);
        table::write(&mut self.warnings, &base.warnings, origin, leaving(4), writer);
        table::write(&mut self.shots, &base.shots, origin, leaving(3), writer);
        table::write(&mut self.near, &base.near, origin, leaving(2), writer);
        table::write(&mut self.landmarks, &base.landmarks, origin, leaving(1), writer);
        table::write(&mut self.loot, &base.loot, origin, leaving(0), writer);
    }

    pub fn read(base: &Self, origin: Point, reader: &mut Reader) -> Result<Self, Malformed> {
        let tables = Self {
            bodies: table::read(&base.bodies, origin, reader)?,
            warnings: table::read(&base.warnings, origin, reader)?,
            shots: table::read(&base.shots, origin, reader)?,
            near: table::read(&base.near, origin, reader)?,
            landmarks: table::read(&base.landmarks, origin, reader)?,
            loot: table::read(&base.loot, origin, reader)?,
        };
        if tables.near.len() <= MOST_MEMBERS { Ok(tables) } else { Err(Malformed) }
    }
}
