//! A match on an open field, whose world a test can arrange.

pub use super::plan::{Plan, edit, frozen_folder, frozen_tuning};
pub use crate::{
    world::{Figure, Hit, Who},
    *,
};
use proptest::test_runner::{Config, RngSeed};
use std::ops::{Deref, DerefMut};

/// The players of two teams of two.
pub const SUN: usize = 0;
pub const SUN_MATE: usize = 1;
pub const MOON: usize = 2;
pub const MOON_MATE: usize = 3;

pub const STAG: Who = Who::Boss(0);
pub const SECOND: u32 = Ticks::PER_SECOND;
pub const RIGHT: Angle = Angle(0);

/// A place in cells, where whole numbers are their middles.
pub fn at(x: f64, y: f64) -> Point {
    Point { x: cells(x + 0.5), y: cells(y + 0.5) }
}

pub fn cells(length: f64) -> i32 {
    (length * f64::from(CELL)).round() as i32
}

pub fn item(kind: ItemKind) -> Gear {
    rare_item(kind, Rarity::Common, 1)
}

pub fn rare_item(kind: ItemKind, rarity: Rarity, level: u8) -> Gear {
    Gear::Item(Item { kind, rarity, level })
}

pub fn weapon(kind: WeaponKind) -> Gear {
    Gear::Weapon(Weapon { kind, rarity: Rarity::Common, level: 1 })
}

pub fn bytes(view: &View) -> Vec<u8> {
    postcard::to_stdvec(view).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A match, and the inputs that its players hold. It dereferences to the world.
#[derive(Clone)]
pub struct Stage {
    pub arena: Arena,
    pub inputs: Vec<Input>,
}

impl Deref for Stage {
    type Target = world::World;

    fn deref(&self) -> &Self::Target {
        &self.arena.world
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.arena.world
    }
}

impl Stage {
    pub fn of(arena: Arena) -> Self {
        Self { inputs: vec![Input::default(); arena.seats().len()], arena }
    }

    /// Sun stands at (24, 24) and aims right, at Moon `gap` cells away.
    pub fn duel(gap: f64) -> Self {
        let mut stage = Plan::new().start();
        stage.put(SUN, 24.0, 24.0).put(MOON, 24.0 + gap, 24.0);
        stage
    }

    pub fn put(&mut self, player: usize, x: f64, y: f64) -> &mut Self {
        self.players[player].figure.at = at(x, y);
        self.look();
        self
    }

    pub fn give(&mut self, player: usize, slot: Slot, gear: Gear) -> &mut Self {
        self.players[player].slots[slot as usize] = Some(gear);
        self.refit(player);
        self
    }

    /// So that it outlasts a test.
    pub fn toughen(&mut self, who: Who) -> &mut Self {
        let figure = self.figure_mut(who);
        (figure.health, figure.most_health) = (100_000, 100_000);
        self
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.arena.tick(&self.inputs);
        }
        self
    }

    /// How many ticks it takes until `is_done`. It panics after ten minutes.
    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> u32 {
        (1..600 * SECOND).find(|_| is_done(self.run(1))).expect("it never happened")
    }

    /// Sets the clock, without playing the time between.
    pub fn skip_to(&mut self, seconds: u32) -> &mut Self {
        self.now = Ticks::from_seconds(seconds);
        self
    }

    pub fn walk(&mut self, player: usize, degrees: i32) -> &mut Self {
        self.inputs[player].stride = Some(Stride::full(Angle::degrees(degrees)));
        self
    }

    /// Presses attack for one tick.
    pub fn attack(&mut self, player: usize) -> &mut Self {
        self.inputs[player].attack = true;
        self.run(1).inputs[player].attack = false;
        self
    }

    /// Plays one tick with the order. It takes the team's events.
    pub fn order(&mut self, player: usize, order: Order) -> Result<(), Refusal> {
        self.inputs[player].order = Some(order);
        self.run(1).inputs[player].order = None;
        let refusal = self.view_of(player).events.into_iter().find_map(|event| match event {
            Event::Refused { why, .. } => Some(why),
            _ => None,
        });
        refusal.map_or(Ok(()), Err)
    }

    /// Puts the item in the second slot, and uses it.
    pub fn activate(&mut self, player: usize, kind: ItemKind) -> &mut Self {
        self.give(player, Slot::Second, item(kind))
            .order(player, Order::Use(Slot::Second))
            .unwrap();
        self
    }

    /// Its outcome is settled in the next tick.
    pub fn hit(&mut self, by: usize, who: Who, amount: u32) -> &mut Self {
        self.strike(who, Hit::plain(Who::Player(by), amount), RIGHT);
        self
    }

    pub fn slay(&mut self, by: usize, who: Who) -> &mut Self {
        self.hit(by, who, 1_000_000)
    }

    pub fn fell(&mut self, by: usize, players: &[usize]) -> &mut Self {
        for &player in players {
            self.players[player].protected_until = Ticks(0);
            self.slay(by, Who::Player(player));
        }
        self.run(1)
    }

    pub fn body(&self, player: usize) -> &Figure {
        &self.players[player].figure
    }

    pub fn lost(&self, player: usize) -> u32 {
        self.lost_by(Who::Player(player))
    }

    pub fn lost_by(&self, who: Who) -> u32 {
        self.figure(who).most_health - self.figure(who).health
    }

    pub fn view_of(&mut self, player: usize) -> View {
        self.arena.view(self.players[player].seat.team)
    }

    pub fn member(&mut self, player: usize) -> Member {
        self.view_of(player).members.remove(self.players[player].seat.place.into())
    }

    /// The body that the viewer's team sees where `who` is.
    pub fn seen(&mut self, viewer: usize, who: Who) -> Option<Body> {
        self.view_of(viewer).bodies.into_iter().find(|body| body.at == self.figure(who).at)
    }

    pub fn places(&mut self, viewer: usize) -> Vec<Place> {
        self.view_of(viewer).landmarks.iter().map(|landmark| landmark.place).collect()
    }

    pub fn lying(&self) -> Vec<LootKind> {
        self.loot.iter().map(|loot| loot.kind).collect()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.arena.outcome().map(|outcome| outcome.verdict)
    }
}
