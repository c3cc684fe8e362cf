//! A sign shows its designer's words for as long as the hero faces it.

use super::prelude::*;

thing!(Sign, "sign");

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d25c8e91-47fa-4b06-9d3e-60a1b7f4c82d")]
#[visit(optional)]
pub struct Sign {
    /// What it says, in up to 300 characters.
    pub text: InheritableVariable<String>,
    #[visit(skip)]
    #[reflect(hidden)]
    is_being_read: bool,
}

impl Thing for Sign {
    fn has_themes(&self) -> bool {
        true
    }

    fn blocks(&self) -> bool {
        true
    }

    fn tick(&mut self, turn: &mut Turn) {
        let was_being_read =
            std::mem::replace(&mut self.is_being_read, turn.hero.faced_cell() == turn.at);
        if self.is_being_read && !was_being_read {
            turn.play(sound!("sign"));
        }
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            message: Some(self.text.trim().into()),
            facts: Facts::default().with("text", self.text.trim()),
            ..Sight::default()
        }
    }

    fn check(&self, level: &mut Inspection) {
        if self.text.trim().is_empty() {
            level.problems.push(Problem::warning(
                level.node,
                "a sign says nothing",
                "fill in its Text",
            ));
        }
    }
}

impl ScriptTrait for Sign {}
