//! A cracked wall falls to a blast beside it, and leaves floor.

use super::prelude::*;

thing!(CrackedWall, "cracked_wall");
animated!(CrackedWall);

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e94a0d35-c1b7-4862-97f3-4d6b28a5c0e1")]
#[visit(optional)]
pub struct CrackedWall {
    #[visit(skip)]
    #[reflect(hidden)]
    has_fallen: bool,
}

impl Thing for CrackedWall {
    fn layer(&self) -> Layer {
        Layer::Floor
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn blocks(&self) -> bool {
        !self.has_fallen
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn hit(&mut self, turn: &mut Turn) {
        if !self.has_fallen {
            turn.show(Feedback::Remark(Phrase::new("note-needs-a-blast", SILVER)));
        }
    }

    fn blasted(&mut self, turn: &mut Turn) {
        if !std::mem::replace(&mut self.has_fallen, true) {
            turn.play(sound!("crumble"));
        }
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight { facts: Facts::default().with("open", self.has_fallen), ..Sight::default() }
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.has_fallen.into()]
    }
}

impl CrackedWall {
    fn animate(&self, sprite: &mut Node, _: &Animate) {
        sprite.show_column(self.has_fallen.into());
    }
}
