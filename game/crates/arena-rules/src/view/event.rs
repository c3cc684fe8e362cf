//! What happens, as one team learns of it.

use crate::prelude::*;

/// Something that happened. An id may name a body that has left the view since.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    // Seen.
    /// A body swung, shot or bit.
    Attacked {
        who: Id,
    },
    Hurt {
        who: Id,
        amount: u32,
        critical: bool,
        by_poison: bool,
    },
    /// A hit did nothing, because of a halo, or because the Stag sleeps.
    Blocked {
        who: Id,
    },
    Died {
        kind: BodyKind,
        at: Point,
    },
    Activated {
        who: Id,
        item: ItemKind,
    },
    /// A shot hit something or burst. `radius` is 0 unless it burst.
    ShotEnded {
        kind: ShotKind,
        at: Point,
        radius: i32,
    },
    /// An announced attack landed.
    Landed {
        at: Point,
        shape: Shape,
    },
    ChestOpened {
        at: Point,
    },

    // About the team's own players.
    Gathered {
        seat: Seat,
        coins: u32,
        experience: u32,
    },
    Took {
        seat: Seat,
        gear: Gear,
    },
    Dropped {
        seat: Seat,
        gear: Gear,
    },
    Bought {
        seat: Seat,
        gear: Gear,
    },
    Upgraded {
        seat: Seat,
    },
    Trained {
        seat: Seat,
        stat: Stat,
    },
    Refused {
        seat: Seat,
        why: Refusal,
    },
    Returned {
        seat: Seat,
    },
    /// A bell rang: the merchant has appeared.
    BellRang,

    // Announced to all, with no place.
    Fell {
        seat: Seat,
        by: Killer,
    },
    TeamOut(Team),
    /// `by` is None when the last hit was not a standing team's.
    BossSlain {
        kind: BossKind,
        by: Option<Team>,
    },
    GraceEnded,
    StagWoke,
    /// In percent, whenever that has changed.
    StagHealth(u8),
}

/// Who made a player fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Killer {
    Player(Seat),
    Creature(CreatureKind),
    Boss(BossKind),
}
