//! A bomb from a chest opened in tick T explodes in tick T + its fuse, after the hero has acted.
//! A hero in any of the eight cells around it dies. It harms nothing else.

use crate::{
    engine::runtime::script::*,
    escape::rules::{difficulty::Difficulty, grid::Cell},
};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6e415cd0-f393-412b-a167-17df25b4135f")]
#[visit(optional)]
pub struct Bomb {
    /// From the chest's opening to the blast. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub fuse_ticks: InheritableVariable<u32>,
    /// The fuse on the relaxed difficulty.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub relaxed_fuse_ticks: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub fuse_left: Ticks,
}

impl Default for Bomb {
    fn default() -> Self {
        Self { fuse_ticks: 30.into(), relaxed_fuse_ticks: 60.into(), fuse_left: Ticks::ZERO }
    }
}

impl Bomb {
    pub fn light(&mut self, difficulty: Difficulty) {
        self.fuse_left = Ticks(match difficulty {
            Difficulty::Relaxed => *self.relaxed_fuse_ticks,
            Difficulty::Normal | Difficulty::Hard => *self.fuse_ticks,
        });
    }

    /// Burns for one tick, and says whether the bomb explodes in it.
    pub fn burn(&mut self) -> bool {
        let explodes = self.fuse_left == Ticks::ZERO;
        self.fuse_left.count_down();
        explodes
    }

    pub fn blast_reaches(bomb: Cell, hero: Cell) -> bool {
        bomb.touches(hero)
    }
}

impl ScriptTrait for Bomb {}
