//! A plate is a switch that is on while the hero, or anything that blocks, stands on it.

use super::prelude::*;

thing!(Plate, "plate");
animated!(Plate);

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e09b7d4-28f1-4c6a-b3d5-7a41e0c9826f")]
#[visit(optional)]
pub struct Plate {
    /// It works the gates that have this number. The Wire tool sets it.
    pub circuit: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    is_pressed: bool,
}

impl Thing for Plate {
    fn layer(&self) -> Layer {
        Layer::Floor
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn link(&self) -> Option<Link> {
        Some(Link::Switch(*self.circuit))
    }

    fn settle(&mut self, turn: &mut Turn) {
        if std::mem::replace(&mut self.is_pressed, turn.is_stood_on()) != self.is_pressed {
            turn.play(sound!("plate"));
        }
        turn.switch(*self.circuit, self.is_pressed);
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            facts: Facts::default().with("circuit", *self.circuit).with("on", self.is_pressed),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.is_pressed.into()]
    }
}

impl Plate {
    fn animate(&self, sprite: &mut Node, _: &Animate) {
        sprite.show_column(self.is_pressed.into());
    }
}
