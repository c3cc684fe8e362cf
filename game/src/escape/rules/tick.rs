//! One tick of the rules: finds the things that the hero's action touches, calls them and then all
//! the others, and changes the room as they ask.

use super::{prelude::*, turn::Order};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};

pub struct Tick<'a> {
    pub room: &'a mut Room,
    pub scene: &'a mut Scene,
    pub hero: &'a mut Hero,
    pub log: &'a mut TickLog,
}

impl Tick<'_> {
    /// An action that ends the level skips the rest.
    pub fn play(mut self, action: Option<Action>) {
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
            let present = self.room.occupants.iter().map(|(&place, it)| (place, it.node));
            for (place, node) in Vec::from_iter(present) {
                // One that has moved into a place that comes later has had its tick.
                if self.room.occupants.get(&place).is_some_and(|it| it.node == node) {
                    self.call(place, |thing, turn| thing.tick(turn));
                }
            }
            self.settle();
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
        let (room, hero, graph) = (&*self.room, &*self.hero, &self.scene.graph);
        let places = room.places_in(hero.cell).chain(room.places_in(hero.faced_cell()));
        let near = Vec::from_iter(places.filter_map(|place| room.see(place, graph, hero)));
        if let Some(target) = self.hero.target(&near, Some(Action::Interact)) {
            self.call((target.cell, target.layer), |thing, turn| thing.used(turn));
        }
    }

    /// Puts `content` in what stands in `cell`, or else in a new instance of `prefab` there.
    pub fn fill(
        &mut self,
        cell: Cell,
        content: Content,
        prefab: Option<ModelResource>,
    ) -> Option<()> {
        let mut place = (cell, Layer::Standing);
        if !self.room.occupants.contains_key(&place) {
            let node = prefab?.instantiate(self.scene);
            let transform = self.scene.graph[node].local_transform_mut();
            transform.set_position(self.room.origin.middle_of(cell).push(transform.position().z));
            place = self.room.add(cell, node, &self.scene.graph)?;
        }
        self.call(place, |thing, turn| thing.fill(content, turn))
    }

    fn call_in(&mut self, cell: Cell, method: fn(&mut dyn Thing, &mut Turn)) {
        for place in Vec::from_iter(self.room.places_in(cell)) {
            self.call(place, method);
        }
    }

    fn call(&mut self, place: Place, method: impl FnOnce(&mut dyn Thing, &mut Turn)) -> Option<()> {
        let mut occupant = self.room.occupants.get(&place).copied()?;
        let node = self.scene.graph.try_get_node_mut(occupant.node).ok();
        let Some(thing) = node.and_then(occupant.kind.on_mut) else {
            // Another script has removed it.
            return self.room.occupants.remove(&place).map(drop);
        };
        let (mut at, layer) = place;
        let Self { room, hero, log, .. } = self;
        let cause = Cause(occupant.kind.name);
        let mut turn = Turn { at, hero, room, layer, cause, log, orders: Vec::new() };
        method(thing, &mut turn);
        let orders = turn.orders;
        if std::mem::replace(&mut occupant.blocks, thing.blocks()) != occupant.blocks {
            self.room.occupants.insert(place, occupant);
        }
        for order in orders {
            match order {
                Order::Vanish => {
                    self.scene.graph.remove_node(self.room.occupants.remove(&(at, layer))?.node)
                }
                Order::Become(content) => self.fill(at, content, self.room.prefabs.of(content))?,
                Order::MoveTo(cell) => {
                    let way = self.room.origin.middle_of(cell) - self.room.origin.middle_of(at);
                    let moved = self.room.occupants.remove(&(at, layer))?;
                    self.scene.graph[moved.node].local_transform_mut().offset(way.push(0.0));
                    self.room.occupants.insert((cell, layer), moved);
                    at = cell;
                }
                Order::Arrive(cell) => self.arrive(cell),
                Order::Blast(cells) => cells
                    .into_iter()
                    .for_each(|cell| self.call_in(cell, |thing, turn| thing.blasted(turn))),
            }
        }
        Some(())
    }
}
