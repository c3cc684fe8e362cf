//! Every position that a search has met, and the moves between them.
//!
//! Each move is played by the same [`Tick`] and scripts as in the game, but without a scene, which
//! would take a thousand times as long to copy.

use crate::escape::{
    deal::Plan,
    rules::{prelude::*, room::Occupant, store::ThingStore, tick::Tick},
    scripts::door::Door,
};
use fyrox::fxhash::FxBuildHasher;
use indexmap::{IndexMap, IndexSet};

/// A position takes time and memory for each thing, so it counts once for each so many.
const THINGS_A_POSITION: usize = 32;
const POSITIONS_A_REPORT: usize = 4_096;

/// A position, by the order in which it was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u32);

impl Id {
    pub const START: Self = Self(0);
    pub const WON: Self = Self(u32::MAX);
    const LOST: Self = Self(u32::MAX - 1);

    fn is_an_end(self) -> bool {
        self == Self::WON || self == Self::LOST
    }
}

pub struct Move {
    /// None is a wait.
    pub action: Option<Action>,
    pub to: Id,
    pub ticks: Ticks,
    pub is_a_step: bool,
}

/// A script, and the index of those among the level's things that were placed with the same fields.
struct Script {
    kind: &'static Kind,
    origin: Option<usize>,
    thing: Box<dyn Thing>,
}

impl Clone for Script {
    fn clone(&self) -> Self {
        Self { thing: (self.kind.copy)(&*self.thing), ..*self }
    }
}

/// An occupant's node is its index here.
#[derive(Default)]
struct Scripts(Vec<Script>);

impl Scripts {
    fn add(&mut self, script: Script) -> Occupant {
        let occupant =
            Occupant::new(script.kind, Handle::new(self.0.len() as u32, 1), &*script.thing);
        self.0.push(script);
        occupant
    }
}

impl ThingStore for Scripts {
    fn thing(&self, occupant: &Occupant) -> Option<&dyn Thing> {
        Some(&*self.0[occupant.node.index() as usize].thing)
    }

    fn thing_mut(&mut self, occupant: &Occupant) -> Option<&mut dyn Thing> {
        Some(&mut *self.0[occupant.node.index() as usize].thing)
    }

    fn spawn(&mut self, kind: &str, _: Cell, _: &Room) -> Option<Occupant> {
        let kind = Kind::named(kind)?;
        Some(self.add(Script { kind, origin: None, thing: (kind.new)() }))
    }

    fn remove(&mut self, _: &Occupant) {}

    fn shift(&mut self, _: &Occupant, _: Vector2<f32>) {}
}

/// Each thing's cell, and its index among the states of things.
type Layout = Box<[([u16; 2], u32)]>;

pub struct Positions<'a> {
    /// One script for each state that a thing has been in.
    states: IndexMap<(&'static str, Option<usize>, Vec<u32>), Script, FxBuildHasher>,
    layouts: IndexSet<Layout, FxBuildHasher>,
    /// The hero and the index of a layout. Each has the position of one tick later, once that is known.
    positions: IndexMap<(Hero, u32), Option<Id>, FxBuildHasher>,
    /// These two are where a tick is played.
    room: Room,
    scripts: Scripts,
    budget: u32,
    weight: usize,
    goes_on: Box<dyn FnMut(u32) -> bool + 'a>,
}

impl<'a> Positions<'a> {
    pub fn of(plan: &Plan, budget: u32, goes_on: Box<dyn FnMut(u32) -> bool + 'a>) -> Option<Self> {
        if plan.deck.size() > 0 {
            return None;
        }
        let (mut room, mut scripts) =
            (Room::new(plan.board.clone(), plan.numbers.tuning), Scripts::default());
        for placed in &plan.things {
            let is_alike = |it: &Placed| (&it.kind, &it.fields) == (&placed.kind, &placed.fields);
            let (kind, origin) =
                (Kind::named(&placed.kind)?, plan.things.iter().position(is_alike));
            room.add(placed.cell, scripts.add(Script { kind, origin, thing: placed.script()? }));
        }
        for (index, exit) in plan.doors.iter().enumerate() {
            let (origin, thing) = (Some(index), Box::new(Door::needing(exit.keys_needed)));
            room.add(exit.cell, scripts.add(Script { kind: Kind::named("door")?, origin, thing }));
        }
        let mut hero = Hero::entering(plan.hero, None, room.tuning);
        let log = &mut TickLog::default();
        Tick { room: &mut room, store: &mut scripts, hero: &mut hero, log }.begin();
        let (states, layouts, positions) = Default::default();
        let weight = room.occupants.len().div_ceil(THINGS_A_POSITION);
        let mut all = Self { states, layouts, positions, room, scripts, budget, weight, goes_on };
        let layout = all.note_layout();
        all.note(hero, layout);
        Some(all)
    }

    pub fn spent(&self) -> u32 {
        (self.positions.len() * self.weight) as u32
    }

    pub fn is_spent(&self) -> bool {
        self.spent() > self.budget
    }

    pub fn hero_in(&self, id: Id) -> Hero {
        self.position(id).0
    }

    fn position(&self, id: Id) -> (Hero, u32) {
        *self.positions.get_index(id.0 as usize).expect("it has been met").0
    }

    /// All that do not lose. A blow or a press with nothing in reach is only a wait.
    pub fn moves(&mut self, from: Id) -> Vec<Move> {
        let hero = self.hero_in(from);
        let (ahead, underfoot) =
            (self.is_taken(from, hero.faced_cell()), self.is_taken(from, hero.cell));
        let uses =
            [ahead.then_some(Action::Attack), (ahead || underfoot).then_some(Action::Interact)];
        let actions =
            Direction::ALL.map(Action::Move).into_iter().chain(uses.into_iter().flatten());
        let wait =
            Move { action: None, to: self.after_a_tick(from), ticks: Ticks(1), is_a_step: false };
        let moves = actions.map(|action| self.act(from, action)).chain([wait]);
        moves.filter(|it| it.to != Id::LOST && it.to != from).collect()
    }

    fn is_taken(&self, id: Id, cell: Cell) -> bool {
        let layout = &self.layouts[self.position(id).1 as usize];
        layout.iter().any(|&([x, y], _)| Cell::new(x.into(), y.into()) == cell)
    }

    /// As `drive` does it: on until the hero can act again.
    fn act(&mut self, from: Id, action: Action) -> Move {
        let (mut to, log) = self.play(from, Some(action));
        let has_moved = !to.is_an_end() && self.hero_in(to).cell != self.hero_in(from).cell;
        let mut ticks = Ticks(1);
        while !to.is_an_end() && ticks < action.length(has_moved, self.room.tuning) {
            to = self.after_a_tick(to);
            ticks.count_up();
        }
        Move { action: Some(action), to: self.facing_aside(to), ticks, is_a_step: log.has_a_step() }
    }

    /// In a room at rest, it is all the same which empty cell the hero faces.
    fn facing_aside(&mut self, id: Id) -> Id {
        if id.is_an_end() || self.after_a_tick(id) != id {
            return id;
        }
        let (hero, layout) = self.position(id);
        let is_empty = |&facing: &Direction| !self.is_taken(id, hero.cell.step(facing));
        let first = Direction::ALL.into_iter().find(is_empty).filter(|_| is_empty(&hero.facing));
        let alike = first.map_or(id, |facing| self.note(Hero { facing, ..hero }, layout));
        if self.after_a_tick(alike) == alike { alike } else { id }
    }

    fn after_a_tick(&mut self, from: Id) -> Id {
        let known = self.positions[from.0 as usize];
        let to = known.unwrap_or_else(|| self.play(from, None).0);
        *self.positions[from.0 as usize].insert(to)
    }

    fn play(&mut self, from: Id, action: Option<Action>) -> (Id, TickLog) {
        let ((mut hero, layout), mut log) = (self.position(from), TickLog::default());
        let Self { room, scripts, states, layouts, .. } = self;
        scripts.0.clear();
        room.occupants =
            BTreeMap::from_iter(layouts[layout as usize].iter().map(|&([x, y], state)| {
                let occupant = scripts.add(states[state as usize].clone());
                ((Cell::new(x.into(), y.into()), occupant.layer), occupant)
            }));
        Tick { room, store: scripts, hero: &mut hero, log: &mut log }.play(action);
        let to = match log.outcome() {
            Some(Outcome::Cleared) => Id::WON,
            Some(Outcome::Lost(_)) => Id::LOST,
            None => {
                let layout = self.note_layout();
                self.note(hero, layout)
            }
        };
        (to, log)
    }

    /// Of the room as the last tick has left it.
    fn note_layout(&mut self) -> u32 {
        let layout = self.room.occupants.iter().map(|(&(cell, _), occupant)| {
            let script = &self.scripts.0[occupant.node.index() as usize];
            let entry = self.states.entry((script.kind.name, script.origin, script.thing.state()));
            let index = entry.index();
            entry.or_insert_with(|| script.clone());
            ([cell.x as u16, cell.y as u16], index as u32)
        });
        self.layouts.insert_full(layout.collect()).0 as u32
    }

    fn note(&mut self, hero: Hero, layout: u32) -> Id {
        let count = self.positions.len();
        let entry = self.positions.entry((hero, layout));
        let index = entry.index();
        entry.or_default();
        let spent = self.spent();
        if index == count && count.is_multiple_of(POSITIONS_A_REPORT) && !(self.goes_on)(spent) {
            self.budget = 0;
        }
        Id(index as u32)
    }
}
