//! The hero's state as plain data: what things act on, and what a player sees of it.

use super::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hero {
    pub cell: Cell,
    pub facing: Direction,
    pub health: u32,
    pub max_health: u32,
    /// Bare-handed: the base attack with every tonic and weakness so far. It may be below 1.
    pub strength: i32,
    pub weapon: Option<WeaponStats>,
    pub keys: u32,
}

/// What the hero takes through a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    pub health: u32,
    pub strength: i32,
    pub weapon: Option<WeaponStats>,
}

impl Hero {
    /// In `cell`: fresh, or as `earlier` left the level before.
    pub fn entering(cell: Cell, earlier: Option<Carried>, tuning: Tuning) -> Self {
        let Tuning { max_health, least_entry_health, .. } = tuning;
        let strength = 0_i32.saturating_add_unsigned(tuning.base_attack);
        let fresh = Self { cell, health: max_health, max_health, strength, ..Self::default() };
        earlier.map_or(fresh, |earlier| Self {
            health: earlier.health.max(least_entry_health).min(max_health),
            strength: earlier.strength,
            weapon: earlier.weapon,
            ..fresh
        })
    }

    pub fn carried(&self) -> Carried {
        Carried { health: self.health, strength: self.strength, weapon: self.weapon }
    }

    pub fn weapon_bonus(&self) -> u32 {
        self.weapon.map_or(0, |weapon| weapon.bonus)
    }

    pub fn attack(&self) -> u32 {
        self.weapon_bonus().saturating_add_signed(self.strength).max(1)
    }

    pub fn faced_cell(&self) -> Cell {
        self.cell.step(self.facing)
    }

    /// Returns the health really lost.
    pub fn hurt(&mut self, damage: u32) -> u32 {
        let lost = damage.min(self.health);
        self.health -= lost;
        lost
    }

    /// Returns the health really gained.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let gained = amount.min(self.max_health - self.health);
        self.health += gained;
        gained
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Attack,
    Interact,
    #[serde(untagged)]
    Move(Direction),
}

impl Action {
    /// How long it keeps the hero busy.
    pub fn length(self, has_moved: bool, tuning: Tuning) -> Ticks {
        Ticks(match self {
            Self::Move(_) if has_moved => tuning.step_ticks,
            Self::Move(_) => tuning.blocked_ticks,
            Self::Attack => tuning.attack_ticks,
            Self::Interact => tuning.interact_ticks,
        })
    }
}

/// What is asked of the hero in one tick, by keys, a bot or a script alike.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    pub pressed: Option<Action>,
    /// The direction that is held down, and since when.
    pub held: Option<(Direction, Ticks)>,
}

impl From<Option<Action>> for Intent {
    fn from(pressed: Option<Action>) -> Self {
        Self { pressed, held: None }
    }
}
