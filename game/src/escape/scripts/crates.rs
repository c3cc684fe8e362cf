//! A crate moves one cell when the hero walks into it, if that cell is empty floor. It cannot be
//! pulled, and it holds a plate down.

use super::{prelude::*, slide::Slide};

thing!(Crate, "crate");
animated!(Crate);

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a3c51e72-6b0d-4f18-9e47-1d82c6b5f309")]
#[visit(optional)]
pub struct Crate {
    #[visit(skip)]
    #[reflect(hidden)]
    slide: Slide,
}

impl Thing for Crate {
    fn has_themes(&self) -> bool {
        true
    }

    fn blocks(&self) -> bool {
        true
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn pushed(&mut self, turn: &mut Turn) {
        self.slide.push(turn);
    }
}

impl Crate {
    fn animate(&mut self, sprite: &mut Node, _: &Animate) {
        self.slide.animate(sprite);
    }
}
