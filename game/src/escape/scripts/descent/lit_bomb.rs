//! A bomb whose coffer was struck waits until the hero is clear of it. Its blast opens the coffers
//! around it, kills what is in them and smashes their loot.

use crate::escape::scripts::prelude::*;

thing!(LitBomb, "lit_bomb");

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2d94c07a-b51e-4368-8fa2-06e3d9b7c541")]
#[visit(optional)]
pub struct LitBomb {}

/// The cells that a bomb in `cell` reaches.
pub fn reach(cell: Cell, gear: Option<&Gear>) -> impl Iterator<Item = Cell> + use<> {
    let further = 2..2 + gear.map_or(0, |gear| gear.amount(Boon::BlackPowder)) as i32;
    let lines = further.flat_map(move |far| {
        [(far, 0), (-far, 0), (0, far), (0, -far)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y))
    });
    cell.block().chain(lines)
}

/// The thing is gone in a blast, which spares the hero.
pub fn detonate(turn: &mut Turn) {
    turn.report(Event::Deed(Deed::Detonated));
    turn.blow_up(reach(turn.at, turn.room.gear.as_ref()).collect());
    turn.room.gear.iter_mut().for_each(|gear| gear.torch += gear.amount(Boon::Salvage));
}

impl Thing for LitBomb {
    fn placement(&self) -> Placement {
        Placement::InAChest
    }

    fn blocks(&self) -> bool {
        true
    }

    fn stock(&mut self, _: Find, turn: &mut Turn) {
        turn.play(sound!("fuse_lit"));
    }

    fn tick(&mut self, turn: &mut Turn) {
        if reach(turn.at, turn.room.gear.as_ref()).all(|cell| cell != turn.hero.cell) {
            detonate(turn);
        }
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight { marks_its_blast: true, ..Sight::default() }
    }
}

impl ScriptTrait for LitBomb {}
