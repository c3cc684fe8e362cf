//! The line of JSON that `--trace` prints. It is made from the view, so it holds no secret.

use super::{names::id_of, prelude::*};
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    tick: u32,
    status: &'static str,
    you: You,
    bodies: Vec<Thing>,
    landmarks: Vec<Thing>,
}

#[derive(Serialize)]
struct You {
    x: f64,
    y: f64,
    alive: bool,
    health: u32,
    coins: u32,
    experience: u32,
    slots: [Option<&'static str>; 3],
}

#[derive(Serialize)]
struct Thing {
    kind: &'static str,
    x: f64,
    y: f64,
}

fn in_cells(distance: i32) -> f64 {
    f64::from(distance * 100 / CELL) / 100.0
}

impl Thing {
    fn new(kind: &'static str, at: rules::Point) -> Self {
        Self { kind, x: in_cells(at.x), y: in_cells(at.y) }
    }
}

impl Report {
    pub fn of(view: &View, me: &Member) -> Self {
        let others = view.bodies.iter().filter(|body| Some(body.id) != me.body);
        let bodies = others.map(|body| match body.kind {
            BodyKind::Player { seat, .. } => Thing::new(id_of(seat.team), body.at),
            BodyKind::Creature { kind, .. } => Thing::new(id_of(kind), body.at),
            BodyKind::Boss { kind, .. } => Thing::new(id_of(kind), body.at),
        });
        let landmarks = view.landmarks.iter().map(|&Landmark { place, at }| match place {
            Place::Start(_) => Thing::new("start", at),
            Place::Bonfire { .. } => Thing::new("bonfire", at),
            Place::Smithy => Thing::new("smithy", at),
            Place::Merchant { .. } | Place::MerchantSign => Thing::new("merchant", at),
            Place::Lair(_) => Thing::new("lair", at),
        });
        Self {
            tick: view.tick.0,
            status: if view.outcome.is_some() { "over" } else { "playing" },
            you: You {
                x: in_cells(me.at.x),
                y: in_cells(me.at.y),
                alive: me.life == Life::Alive,
                health: me.health,
                coins: me.coins,
                experience: me.experience,
                slots: me.slots.map(|held| held.map(|held| names::kind_of(held.gear))),
            },
            bodies: bodies.collect(),
            landmarks: landmarks.collect(),
        }
    }
}
