//! A lever is a switch that stays as it was last pulled.

use super::prelude::*;

thing!(Lever, "lever");
animated!(Lever);

/// The column of the sheet for on. The one before it is midway.
const ON: u32 = 2;
const FRAME_TICKS: u32 = 4;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c8724f1b-d05e-4a93-86b2-3f9e5d17a04c")]
#[visit(optional)]
pub struct Lever {
    /// It works the gates that have this number. The Wire tool sets it.
    pub circuit: InheritableVariable<u32>,
    /// It is on when the level begins.
    pub is_on: InheritableVariable<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    swing_left: u32,
}

impl Thing for Lever {
    fn has_themes(&self) -> bool {
        true
    }

    fn still(&self) -> Option<Still> {
        Some(Still::Column(self.column()))
    }

    fn blocks(&self) -> bool {
        true
    }

    fn link(&self) -> Option<Link> {
        Some(Link::Switch(*self.circuit))
    }

    fn used(&mut self, turn: &mut Turn) {
        *self.is_on ^= true;
        self.swing_left = FRAME_TICKS;
        turn.play(sound!("lever"));
    }

    fn settle(&mut self, turn: &mut Turn) {
        turn.switch(*self.circuit, *self.is_on);
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            prompt: Some(Prompt::new(Action::Interact, Phrase::new("action-pull", WHITE))),
            facts: Facts::default().with("circuit", *self.circuit).with("on", *self.is_on),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![(*self.is_on).into()]
    }
}

impl Lever {
    fn column(&self) -> u32 {
        if self.swing_left > 0 { ON - 1 } else { ON * u32::from(*self.is_on) }
    }

    fn animate(&mut self, sprite: &mut Node, _: &Animate) {
        sprite.show_column(self.column());
        self.swing_left = self.swing_left.saturating_sub(1);
    }
}
