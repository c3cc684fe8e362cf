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
    #[serde(flatten)]
    at: InCells,
    alive: bool,
    health: u32,
    coins: u32,
    experience: u32,
    slots: [Option<&'static str>; 3],
}

#[derive(Serialize)]
struct Thing {
    kind: &'static str,
    #[serde(flatten)]
    at: InCells,
}

#[derive(Serialize)]
struct InCells {
    x: f64,
    y: f64,
}

fn in_cells(at: rules::Point) -> InCells {
    let cells = |distance: i32| f64::from(distance * 100 / CELL) / 100.0;
    InCells { x: cells(at.x), y: cells(at.y) }
}

impl Report {
    pub fn of(view: &View, me: &Member) -> Self {
        let others = view.bodies.iter().filter(|body| Some(body.id) != me.body);
        let bodies = others.map(|body| Thing {
            kind: match body.kind {
                BodyKind::Player { seat, .. } => id_of(seat.team),
                BodyKind::Creature { kind, .. } => id_of(kind),
                BodyKind::Boss { kind, .. } => id_of(kind),
            },
            at: in_cells(body.at),
        });
        let landmarks = view.landmarks.iter().map(|landmark| Thing {
            kind: match landmark.place {
                Place::Start(_) => "start",
                Place::Bonfire { .. } => "bonfire",
                Place::Smithy => "smithy",
                Place::Merchant { .. } | Place::MerchantSign => "merchant",
                Place::Lair(_) => "lair",
            },
            at: in_cells(landmark.at),
        });
        let kind = |gear| match gear {
            Gear::Weapon(weapon) => id_of(weapon.kind),
            Gear::Item(item) => id_of(item.kind),
        };
        Self {
            tick: view.tick.0,
            status: if view.outcome.is_some() { "over" } else { "playing" },
            you: You {
                at: in_cells(me.at),
                alive: me.life == Life::Alive,
                health: me.health,
                coins: me.coins,
                experience: me.experience,
                slots: me.slots.map(|held| held.map(|held| kind(held.gear))),
            },
            bodies: bodies.collect(),
            landmarks: landmarks.collect(),
        }
    }
}
