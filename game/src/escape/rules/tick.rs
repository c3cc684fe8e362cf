//! One tick of the rules: finds the things that the hero's action touches, calls them and then all
//! the others, and changes the room as they ask.

use super::{prelude::*, room::Occupant, turn::Order};
use crate::escape::rules::store::ThingStore;

pub struct Tick<'a> {
    pub room: &'a mut Room,
    pub store: &'a mut dyn ThingStore,
    pub hero: &'a mut Hero,
    pub log: &'a mut TickLog,
}

impl Tick<'_> {
    /// An action that ends the level skips the rest.
    pub fn play(&mut self, action: Option<Action>) {
        self.log.action = action;
        match action {
            Some(Action::Move(direction)) => self.walk(direction),
            Some(Action::Attack) => {
                self.log.events.push(Event::Attacked { weapon: self.hero.weapon });
                self.call_in(self.hero.faced_cell(), |thing, turn| thing.hit(turn));
            }
            Some(Action::Interact) => self.interact(),
            None => {}
        }
        if self.log.outcome().is_none() {
            let present = self
                .room
                .occupants
                .iter()
                .filter(|(_, it)| !it.is_idle)
                .map(|(&place, it)| (place, it.node));
            for (place, node) in Vec::from_iter(present) {
                // One that has moved into a place that comes later has had its tick.
                if self.room.occupants.get(&place).is_some_and(|it| it.node == node) {
                    self.call(place, |thing, turn| thing.tick(turn));
                }
            }
            self.stir();
            self.settle();
        }
    }

    /// Tells the floor around each cell that a thing has left, until no more leave.
    fn stir(&mut self) {
        while let Some(cell) = self.room.vacated.pop() {
            for near in cell.block() {
                self.call((near, Layer::Floor), |thing, turn| thing.stirred(turn));
            }
        }
    }

    /// Readies the things that were placed by hand.
    pub fn begin(&mut self) {
        for place in Vec::from_iter(self.room.occupants.keys().copied()) {
            self.call(place, |thing, turn| thing.begin(turn));
        }
        self.settle();
    }

    fn settle(&mut self) {
        let linked = self.room.occupants.iter().filter_map(|(&place, it)| Some((it.link?, place)));
        self.room.switches.clear();
        // Switches sort before gates.
        for (_, place) in BTreeSet::from_iter(linked) {
            self.call(place, |thing, turn| thing.settle(turn));
        }
    }

    fn walk(&mut self, direction: Direction) {
        self.hero.facing = direction;
        let (from, to) = (self.hero.cell, self.hero.faced_cell());
        self.call_in(to, |thing, turn| {
            if thing.blocks() {
                thing.pushed(turn)
            }
        });
        if !self.room.is_free(to) {
            return self.log.events.push(Event::Blocked);
        }
        self.hero.cell = to;
        self.log.events.push(Event::Stepped { from });
        self.call_in(to, |thing, turn| thing.entered(turn));
    }

    fn arrive(&mut self, cell: Cell) {
        self.call((cell, Layer::Standing), |thing, turn| thing.entered(turn));
    }

    fn interact(&mut self) {
        let (room, hero) = (&*self.room, &*self.hero);
        let places = room.places_in(hero.cell).chain(room.places_in(hero.faced_cell()));
        let near = Vec::from_iter(places.filter_map(|place| room.see(place, self.store, hero)));
        if let Some(target) = self.hero.target(&near, Some(Action::Interact)) {
            self.call((target.cell, target.layer), |thing, turn| thing.used(turn));
        }
    }

    /// Puts `content` in what stands in `cell`, or else in a new thing of that `kind` there.
    pub fn fill(&mut self, cell: Cell, content: Content, kind: &str) -> Option<()> {
        if self.room.standing_in(cell).is_none() {
            self.spawn(kind, cell)?;
        }
        self.call((cell, Layer::Standing), |thing, turn| thing.fill(content, turn))
    }

    /// Puts `find` in a new thing of that `kind` in `cell`.
    pub fn stock(&mut self, cell: Cell, find: Find, kind: &str) -> Option<()> {
        self.spawn(kind, cell)?;
        self.call((cell, Layer::Standing), |thing, turn| thing.stock(find, turn))
    }

    pub fn spawn(&mut self, kind: &str, cell: Cell) -> Option<()> {
        let occupant = self.store.spawn(kind, cell, self.room)?;
        self.room.add(cell, occupant);
        Some(())
    }

    fn uncover(&mut self, cell: Cell, find: Find) -> Option<()> {
        match find {
            Find::Nothing => Some(()),
            Find::Key => self.fill(cell, Content::Key, "key"),
            Find::Weapon(weapon) => self.fill(cell, Content::Weapon(weapon), "weapon"),
            Find::Flask(_) => self.stock(cell, find, "carried_flask"),
            Find::Bomb => self.stock(cell, find, "lit_bomb"),
            Find::Enemy(_) => self.stock(cell, find, "monster"),
        }
    }

    fn call_in(&mut self, cell: Cell, method: impl Fn(&mut dyn Thing, &mut Turn) + Copy) {
        for place in Vec::from_iter(self.room.places_in(cell)) {
            self.call(place, method);
        }
    }

    /// Lets the hero do what a thing could, from the hero's own cell.
    pub fn as_hero(&mut self, cause: Cause, act: impl FnOnce(&mut Turn)) {
        let (Self { room, hero, log, .. }, layer) = (&mut *self, Layer::Standing);
        let mut turn = Turn { at: hero.cell, hero, room, layer, cause, log, orders: Vec::new() };
        act(&mut turn);
        let (place, orders) = ((turn.at, layer), turn.orders);
        self.obey(place, orders);
    }

    pub fn call(
        &mut self,
        place: Place,
        method: impl FnOnce(&mut dyn Thing, &mut Turn),
    ) -> Option<()> {
        let occupant = self.room.occupants.get(&place).copied()?;
        let Some(thing) = self.store.thing_mut(&occupant) else {
            // Another script has removed it.
            return self.room.occupants.remove(&place).map(drop);
        };
        let (at, layer) = place;
        let Self { room, hero, log, .. } = self;
        let cause = Cause(occupant.kind.name);
        let mut turn = Turn { at, hero, room, layer, cause, log, orders: Vec::new() };
        method(thing, &mut turn);
        let orders = turn.orders;
        let (blocks, is_idle, danger) = (thing.blocks(), thing.is_idle(), thing.danger());
        if (blocks, is_idle, danger) != (occupant.blocks, occupant.is_idle, occupant.danger) {
            self.room.occupants.insert(place, Occupant { blocks, is_idle, danger, ..occupant });
            self.room.vacated.extend((occupant.blocks && !blocks).then_some(at));
        }
        self.obey(place, orders)
    }

    fn obey(&mut self, (mut at, layer): Place, orders: Vec<Order>) -> Option<()> {
        for order in orders {
            match order {
                Order::Vanish => {
                    self.store.remove(&self.room.occupants.remove(&(at, layer))?);
                    self.room.vacated.push(at);
                }
                Order::Uncover(find) => self.uncover(at, find)?,
                Order::Become(content) => self.fill(at, content, content.kind())?,
                Order::MoveTo(cell) => {
                    let way = self.room.origin.middle_of(cell) - self.room.origin.middle_of(at);
                    let moved = self.room.occupants.remove(&(at, layer))?;
                    self.store.shift(&moved, way);
                    self.room.occupants.insert((cell, layer), moved);
                    self.room.vacated.push(std::mem::replace(&mut at, cell));
                }
                Order::Arrive(cell) => self.arrive(cell),
                Order::Call(cells, method) => {
                    cells.into_iter().for_each(|cell| self.call_in(cell, method))
                }
                Order::Graze(cells, harm) => {
                    for cell in cells {
                        self.call((cell, Layer::Standing), |thing, turn| thing.grazed(harm, turn));
                    }
                }
            }
        }
        Some(())
    }
}
