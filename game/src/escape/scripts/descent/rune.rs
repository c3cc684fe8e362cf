//! A rune shows the danger of the closed chests in the eight cells around it. Where there is none,
//! they open by themselves. It does neither while something that blocks is on it.

use crate::escape::scripts::prelude::*;

thing!(Rune, "rune");

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9c1d47e2-35b8-4f0a-a6c9-7e52d08b13f4")]
#[visit(optional)]
pub struct Rune {
    /// None until the first tick, when every chest has been filled.
    #[visit(skip)]
    #[reflect(hidden)]
    pub danger: Option<Danger>,
}

impl Thing for Rune {
    fn layer(&self) -> Layer {
        Layer::Floor
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn is_idle(&self) -> bool {
        self.danger.is_some()
    }

    fn tick(&mut self, turn: &mut Turn) {
        self.stirred(turn);
    }

    fn stirred(&mut self, turn: &mut Turn) {
        let danger = turn.room.danger_around(turn.at);
        self.danger = Some(danger);
        if danger.is_blank() && turn.room.is_free(turn.at) {
            turn.spring(turn.at.block());
        }
    }

    fn sight(&self, at: Cell, room: &Room, _: &Hero) -> Sight {
        let rune = room.is_free(at).then(|| Reading::of(room.danger_around(at)));
        let facts = match rune {
            Some(Reading::Legible { danger, bombs, .. }) => {
                Facts::default().with("danger", danger).with("bombs", bombs)
            }
            _ => Facts::default(),
        };
        Sight { rune, facts, ..Sight::default() }
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.is_idle().into()]
    }
}

impl ScriptTrait for Rune {}
