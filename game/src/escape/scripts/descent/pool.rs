//! A pool cannot be walked on. Unlike a wall, it hides lurkers and not creepers.

use crate::escape::scripts::prelude::*;

thing!(Pool, "pool");
animated!(Pool);

const RIPPLE_TICKS: u32 = 40;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e3a85b16-6c0f-4d92-8b47-51f9c2d7a0e8")]
#[visit(optional)]
pub struct Pool {
    /// A bit for each direction in which it joins another. That is its sheet's column.
    #[visit(skip)]
    #[reflect(hidden)]
    joins: u32,
}

impl Thing for Pool {
    fn has_themes(&self) -> bool {
        true
    }

    fn blocks(&self) -> bool {
        true
    }

    fn is_idle(&self) -> bool {
        true
    }

    fn begin(&mut self, turn: &mut Turn) {
        let is_a_pool = |side| turn.room.standing_in(side).is_some_and(|it| it.kind.name == "pool");
        self.joins =
            (0..).zip(turn.at.sides()).map(|(bit, side)| u32::from(is_a_pool(side)) << bit).sum();
    }
}

impl Pool {
    fn animate(&self, sprite: &mut Node, animate: &Animate) {
        sprite.show_column(self.joins + 16 * animate.now.frame(RIPPLE_TICKS, 2));
    }
}
