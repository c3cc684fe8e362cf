//! A flask of the Descent is picked up on entering its cell, if there is room for it on the belt.

use crate::escape::scripts::prelude::*;

thing!(CarriedFlask, "carried_flask");

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "71b2f9c4-0d63-48ae-95f1-c84a6e3d2b07")]
#[visit(optional)]
pub struct CarriedFlask {
    #[visit(skip)]
    #[reflect(hidden)]
    pub kind: FlaskKind,
}

impl Thing for CarriedFlask {
    fn placement(&self) -> Placement {
        Placement::InAChest
    }

    fn is_idle(&self) -> bool {
        true
    }

    fn stock(&mut self, find: Find, _: &mut Turn) {
        if let Find::Flask(kind) = find {
            self.kind = kind;
        }
    }

    fn used(&mut self, turn: &mut Turn) {
        if turn.room.gear.as_ref().is_some_and(|gear| !gear.has_room()) {
            turn.show(Feedback::Remark(Phrase::new("note-belt-full", SILVER)));
        }
    }

    fn entered(&mut self, turn: &mut Turn) {
        let Some(gear) = turn.room.gear.as_mut().filter(|gear| gear.has_room()) else { return };
        gear.kept.flasks.push(self.kind);
        turn.vanish();
        turn.play(sound!("descent/flask_taken"));
        turn.show(Feedback::Flight(sheets::carried_flask(self.kind), Gauge::Flasks));
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.kind as u32]
    }
}

impl ScriptTrait for CarriedFlask {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.scene.graph[ctx.handle].show_column(self.kind as u32);
        Ok(())
    }
}
