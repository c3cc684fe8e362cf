//! A keg is a bomb that waits to be lit. It is pushed like a crate, lit or not. Its blast is a
//! bomb's, and sets off the kegs that it reaches.

use super::{prelude::*, slide::Slide};

thing!(Keg, "keg");
animated!(Keg);

/// From a blast that reaches it to its own.
const CHAIN: Ticks = Ticks(12);
const BURNING_FRAMES: u32 = 4;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "38d7c5f0-9e64-41ab-8c2d-b017f6a94e53")]
#[visit(optional)]
pub struct Keg {
    /// From its lighting to the blast. There are 60 ticks in a second, and 8 in a step.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    #[default(120.into())]
    pub fuse_ticks: InheritableVariable<u32>,
    /// None until it is lit.
    #[visit(skip)]
    #[reflect(hidden)]
    fuse_left: Option<Ticks>,
    #[visit(skip)]
    #[reflect(hidden)]
    slide: Slide,
}

impl Thing for Keg {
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

    fn used(&mut self, turn: &mut Turn) {
        self.fuse_left = Some(Ticks(*self.fuse_ticks));
        turn.play(sound!("fuse_lit"));
    }

    fn blasted(&mut self, _: &mut Turn) {
        self.fuse_left = Some(self.fuse_left.map_or(CHAIN, |left| left.min(CHAIN)));
    }

    fn tick(&mut self, turn: &mut Turn) {
        match &mut self.fuse_left {
            Some(Ticks::ZERO) => turn.explode(),
            Some(left) => left.count_down(),
            None => {}
        }
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            prompt: self
                .fuse_left
                .is_none()
                .then(|| Prompt::new(Action::Interact, Phrase::new("action-light", ORANGE))),
            marks_its_blast: self.fuse_left.is_some(),
            facts: Facts::default().with("explodes_in", self.fuse_left.map(|left| left.0 + 1)),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.fuse_left.map_or(0, |left| left.0 + 1)]
    }
}

impl Keg {
    fn animate(&mut self, sprite: &mut Node, _: &Animate) {
        let unburnt =
            |left: Ticks| (left.0 * BURNING_FRAMES / *self.fuse_ticks).min(BURNING_FRAMES - 1);
        sprite.show_column(self.fuse_left.map_or(0, |left| BURNING_FRAMES - unburnt(left)));
        self.slide.animate(sprite);
    }
}
