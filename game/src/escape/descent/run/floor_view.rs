//! What a player can know of a floor. The screen, the bots and `drive` read this and nothing more.

use super::{Mark, Trail};
use crate::escape::descent::{floor::FloorPlan, knowledge::Clue, prelude::*};

/// What is in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Square {
    /// A wall or a pool.
    #[default]
    Solid,
    Open,
    Chest {
        /// What a boon shows to be in it.
        shown: Option<Find>,
        has_no_enemy: bool,
        mark: Option<Mark>,
    },
    Enemy(Fighter),
    LitBomb,
    Key,
    Weapon(WeaponStats),
    Flask(FlaskKind),
    Door,
}

impl Square {
    pub fn can_be_walked_on(self) -> bool {
        matches!(self, Self::Open | Self::Key | Self::Weapon(_) | Self::Flask(_))
    }

    #[inline]
    pub fn is_a_chest(self) -> bool {
        matches!(self, Self::Chest { .. })
    }
}

#[derive(Clone, Debug)]
pub struct FloorView {
    /// Counted from 0, of so many `floors`.
    pub depth: usize,
    pub floors: usize,
    pub hero: Hero,
    pub gear: Gear,
    pub squares: Grid<Square>,
    /// The runes that can be seen, in reading order.
    pub clues: Vec<Clue>,
    pub hidden: Hidden,
    pub trail: Option<Trail>,
    /// What each chest that is gone held, in the order that they went.
    pub found: Vec<(Cell, Find)>,
    pub offer: Vec<Boon>,
    /// Its chests are the floor's secret.
    pub(super) plan: Arc<FloorPlan>,
}

impl FloorView {
    pub fn layout(&self) -> &Layout {
        &self.plan.layout
    }

    pub fn keys_needed(&self) -> u32 {
        self.plan.keys()
    }

    pub fn chests(&self) -> impl Iterator<Item = Cell> {
        self.layout().cells.iter().copied().filter(|&cell| self.squares[cell].is_a_chest())
    }

    /// Where the hero can walk.
    pub fn reached(&self) -> Grid<bool> {
        let mut is_open = Grid::default();
        self.layout()
            .cells
            .iter()
            .for_each(|&cell| is_open[cell] = self.squares[cell].can_be_walked_on());
        is_open.region_of(self.hero.cell)
    }

    pub fn rune_in(&self, cell: Cell) -> Option<Reading> {
        self.clues.binary_search_by_key(&cell, |clue| clue.0).ok().map(|place| self.clues[place].1)
    }

    /// Whether the trail may lead to the chest in `cell`.
    pub fn may_be_the_next_key(&self, cell: Cell) -> bool {
        let may_have_one = matches!(self.squares[cell], Square::Chest { shown, .. } if shown.is_none_or(Find::has_a_key));
        may_have_one && self.trail.is_some_and(|trail| trail.may_lead_to(cell))
    }

    /// Whether the enemy in `cell`, or the dark, is sure to take the hero's last health for one touch there.
    pub fn would_a_touch_kill(&self, cell: Cell) -> bool {
        self.would_kill(cell, |gear| gear.pay_for_opening(false))
    }

    /// The same if a chest there is struck, and not opened.
    pub fn would_a_blow_kill(&self, cell: Cell) -> bool {
        self.would_kill(cell, |gear| gear.pay_for_a_blow(&self.hero, false, false))
    }

    fn would_kill(&self, cell: Cell, pay_for_a_chest: impl FnOnce(&mut Gear) -> u32) -> bool {
        let (hero, mut gear) = (&self.hero, self.gear.clone());
        let wound = match self.squares[cell] {
            Square::Enemy(mut fighter) => {
                fighter.answer(hero, Some(&mut gear))
                    + gear.pay_for_a_blow(hero, fighter.is_dead(), false)
            }
            Square::Chest { shown: None, .. } => pay_for_a_chest(&mut gear),
            _ => 0,
        };
        wound >= hero.health && gear.rise().is_none()
    }

    /// The cells that a blow from the cell `from` at `target` also reaches.
    pub fn edge(&self, from: Cell, target: Cell) -> impl Iterator<Item = Cell> + use<> {
        edge_of(self.hero.weapon.map(|weapon| weapon.model), from, target)
    }
}
