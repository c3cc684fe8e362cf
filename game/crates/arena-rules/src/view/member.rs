//! What a team knows of its own players.

use crate::prelude::*;

/// One of the team's players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub seat: Seat,
    pub life: Life,
    /// Its entry among the view's bodies, unless it is dead.
    pub body: Option<Id>,
    /// Where it is, or where it fell.
    pub at: Point,
    /// What it adds to the team's sight. None for the dead.
    pub eye: Option<Eye>,
    /// In points.
    pub health: u32,
    /// With training, items and actives, in the order of the stats.
    pub stats: [u32; 5],
    /// The levels of training, those of the lobby included.
    pub trained: [u8; 5],
    /// For the smithy and the merchant.
    pub coins: u32,
    /// For the bonfire.
    pub experience: u32,
    /// In the order of the slots.
    pub slots: [Option<Held>; 3],
    /// The slot whose weapon attacks.
    pub wielded: Slot,
    /// What orders would act on, the nearest of each sort: gear, then a chest, then a structure.
    pub near: Vec<Near>,
}

impl Member {
    /// Runs its countdowns on by `elapsed`, as the rules would.
    pub fn age(&mut self, elapsed: Ticks) {
        if let Life::Waiting(left) = &mut self.life {
            *left = *left - elapsed;
        }
        for held in self.slots.iter_mut().flatten() {
            (held.active_for, held.ready_in) = (held.active_for - elapsed, held.ready_in - elapsed);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    /// As itself.
    Alive,
    /// Dead, for so much longer.
    Waiting(Ticks),
    /// Its team is out, and it has returned as a creature.
    Creature(CreatureKind),
    /// Its team is out, and it does not return.
    Gone,
}

/// The shape of one player's sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Eye {
    /// How far it sees all around.
    pub radius: i32,
    /// How far it sees within its cone. With circles, the same as `radius`.
    pub reach: i32,
    /// The middle of the cone.
    pub aim: Angle,
    /// From the middle of the cone to its edge.
    pub half_width: Angle,
    /// Obstacles do not block it.
    pub pierces: bool,
}

/// Gear in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub gear: Gear,
    /// Until an active's effect ends.
    pub active_for: Ticks,
    /// Until it can be used again, or a weapon can attack.
    pub ready_in: Ticks,
}

/// Something within a player's reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Near {
    Gear(Gear),
    /// A shut chest.
    Chest,
    /// The player is inside the bonfire's ring.
    Bonfire,
    /// A smithy, with its weapons.
    Smithy(Vec<Ware>),
    /// The merchant, with its items.
    Merchant(Vec<Ware>),
}

/// Something for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    pub gear: Gear,
    /// In coins.
    pub price: u32,
}
