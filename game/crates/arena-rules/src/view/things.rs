//! What can be in sight.

use crate::prelude::*;

/// Names a thing while it stays in one team's sight and keeps its form. Each team counts for
/// itself, so an id tells nothing of what happens elsewhere, nor of what a thing really is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u32);

/// A player, a creature or a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Body {
    pub id: Id,
    pub kind: BodyKind,
    pub at: Point,
    /// Where it aims or looks.
    pub facing: Angle,
    pub action: Action,
    /// In percent, from 1.
    pub health: u8,
    pub poisoned: bool,
}

/// What a body seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BodyKind {
    /// `disguise` is the form that a mask gives, where the team sees through it.
    Player { seat: Seat, weapon: WeaponKind, actives: Actives, disguise: Option<CreatureKind> },
    /// `level` counts from 1.
    Creature { kind: CreatureKind, level: u8 },
    /// `phase` counts from 0.
    Boss { kind: BossKind, phase: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Idle,
    Moving,
    /// About to strike.
    WindingUp,
    /// Striking, charging or just done with it.
    Striking,
    /// The Stag, before it wakes.
    Asleep,
}

/// The items whose effect is on. The protection after returning shows as a halo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Actives(u64);

const _: () = assert!(ItemKind::ALL.len() <= u64::BITS as usize);

impl Actives {
    /// Whether that item's effect is on.
    pub const fn has(self, item: ItemKind) -> bool {
        self.0 >> item as u32 & 1 == 1
    }

    pub(crate) const fn with(self, active: ItemKind) -> Self {
        Self(self.0 | 1 << active as u32)
    }
}

/// Something in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shot {
    pub id: Id,
    pub kind: ShotKind,
    pub at: Point,
    pub heading: Angle,
    /// It can hurt the team.
    pub hostile: bool,
}

/// Something on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Loot {
    pub id: Id,
    pub kind: LootKind,
    pub at: Point,
}

/// What lies on the ground. Coins and experience are gathered by walking near them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LootKind {
    Coins(u32),
    Experience(u32),
    Gear(Gear),
    Chest,
}

/// An attack that is announced, and can be dodged by leaving its ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Warning {
    pub id: Id,
    /// Where its shape is anchored.
    pub at: Point,
    /// The ground that it will hit.
    pub shape: Shape,
    /// Until it lands.
    pub left: Ticks,
    /// From its announcement until it lands.
    pub total: Ticks,
}

/// Ground that an attack covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    /// Around the anchor.
    Circle { radius: i32 },
    /// From the anchor onwards.
    Lane { heading: Angle, length: i32, half_width: i32 },
}

/// A place that the team knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Landmark {
    pub place: Place,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Place {
    /// A team's start: its own always, another's once seen.
    Start(Team),
    /// Always known.
    Bonfire { ring: i32 },
    /// Once seen.
    Smithy,
    /// While in sight.
    Merchant { shut: bool, leaves_in: Ticks },
    /// Where a bell shows the merchant, or where it was seen and may still be.
    MerchantSign,
    /// Once seen. The Stag's is announced when it wakes.
    Lair(BossKind),
}
