//! A locked gate takes one key, and is then open for good.

use super::prelude::*;

thing!(LockedGate, "locked_gate");
animated!(LockedGate);

/// The last column of the sheet.
const GONE: u32 = 3;
const FRAME_TICKS: u32 = 5;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7b2e48c6-0a95-4d37-bf61-95c3d8e1a720")]
#[visit(optional)]
pub struct LockedGate {
    #[visit(skip)]
    #[reflect(hidden)]
    is_open: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    time_open: u32,
}

impl Thing for LockedGate {
    fn layer(&self) -> Layer {
        Layer::Floor
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn blocks(&self) -> bool {
        !self.is_open
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn used(&mut self, turn: &mut Turn) {
        if turn.hero.keys == 0 {
            turn.play(sound!("door_locked"));
            return turn.report(Event::KeysMissing { at: turn.at, missing: 1 });
        }
        turn.hero.keys -= 1;
        self.is_open = true;
        turn.play(sound!("gate_open"));
    }

    fn sight(&self, _: Cell, _: &Room, hero: &Hero) -> Sight {
        let action = if hero.keys > 0 { "action-use-a-key" } else { "action-open" };
        Sight {
            prompt: (!self.is_open)
                .then(|| Prompt::new(Action::Interact, Phrase::new(action, WHITE))),
            facts: Facts::default().with("open", self.is_open),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.is_open.into()]
    }
}

impl LockedGate {
    fn animate(&mut self, sprite: &mut Node, _: &Animate) {
        self.time_open += u32::from(self.is_open);
        sprite.show_column(self.time_open.div_ceil(FRAME_TICKS).min(GONE));
    }
}
