//! A hero who steps onto a portal comes out on the other of its pair, unless something blocks that.
//! Nothing else passes through.

use super::prelude::*;

thing!(Portal, "portal");
animated!(Portal);

/// For each pair.
const FRAMES: u32 = 4;
const FRAME_TICKS: u32 = 8;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "96f1ab27-5d83-4e0c-a4b8-c2705e3d91b6")]
#[visit(optional)]
pub struct Portal {
    /// It leads to the other portal with this number. Each has a colour and a sign of its own.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    #[default(1.into())]
    pub pair: InheritableVariable<u32>,
}

impl Thing for Portal {
    fn layer(&self) -> Layer {
        Layer::Floor
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn still(&self) -> Option<Still> {
        Some(Still::Column(self.first_column()))
    }

    fn link(&self) -> Option<Link> {
        Some(Link::Portal(*self.pair))
    }

    fn entered(&mut self, turn: &mut Turn) {
        let other = turn.room.portals().remove(&turn.at);
        if other.is_some_and(|other| turn.carry_hero(other)) {
            turn.play(sound!("portal"));
        } else {
            turn.show(Feedback::Remark(Phrase::new("note-portal-blocked", SILVER)));
        }
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            is_shunned: true,
            facts: Facts::default().with("pair", *self.pair),
            ..Sight::default()
        }
    }
}

impl Portal {
    fn first_column(&self) -> u32 {
        self.pair.saturating_sub(1).saturating_mul(FRAMES)
    }

    fn animate(&self, sprite: &mut Node, Animate { now, .. }: &Animate) {
        sprite.show_column(self.first_column() + now.frame(FRAME_TICKS, FRAMES));
    }
}
