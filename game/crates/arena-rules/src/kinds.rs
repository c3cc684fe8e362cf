//! What lives on the map besides the players, and what flies across it.

use crate::prelude::*;

/// A creature, by its behaviour.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum CreatureKind {
    /// Paws the ground, and charges in a straight line.
    Boar,
    /// Keeps its distance and spits.
    Toad,
    /// Weak and fast. Its whole swarm comes when one is stirred.
    Wasp,
    /// Slow and tough. It guards its camp and never strays far.
    Golem,
    /// Flees, with many coins.
    Hare,
}

impl CreatureKind {
    pub const ALL: [Self; 5] = [Self::Boar, Self::Toad, Self::Wasp, Self::Golem, Self::Hare];
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BossKind {
    /// A lesser boss: a giant tortoise that stamps and throws boulders.
    Mossback,
    /// A lesser boss: a spider that shoots fans of silk and leaps.
    Weaver,
    /// The third lesser boss, of maps for three teams: an old ram that charges and stamps.
    Bellwether,
    /// The final boss: a burning stag, in three phases. The last hit on it wins the match.
    Stag,
}

impl BossKind {
    pub const ALL: [Self; 4] = [Self::Mossback, Self::Weaver, Self::Bellwether, Self::Stag];
}

/// Something in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ShotKind {
    /// From a bow.
    Arrow,
    /// From a blunderbuss.
    Pellet,
    /// From a staff.
    Orb,
    /// From a toad.
    Spit,
    /// From the Weaver.
    Silk,
    /// From the Stag.
    Ember,
}
