//! Makes the [`FloorView`] from the scripts, and keeps their secrets out of it.

use super::{Floor, FloorView, Square, Stage};
use crate::escape::{
    descent::{knowledge::Clue, prelude::*},
    rules::store::ThingStore,
    scripts::{
        descent::{carried_flask::CarriedFlask, coffer::Coffer, monster::Monster, rune::Rune},
        weapon::Weapon,
    },
};

impl Floor {
    pub fn view(&self, store: &dyn ThingStore) -> FloorView {
        let (gear, mut squares, mut runes, mut hidden) =
            (self.gear(), Grid::default(), Vec::new(), Hidden::default());
        for (&(cell, _), occupant) in &self.room.occupants {
            let Some(thing) = store.thing(occupant).map(|thing| thing.as_any_ref()) else {
                continue;
            };
            squares[cell] = match occupant.kind.name {
                _ if let Some(rune) = thing.downcast_ref::<Rune>() => {
                    runes.extend(rune.danger.map(|danger| (cell, danger)));
                    Square::Open
                }
                _ if let Some(&Coffer { find, has_no_enemy, .. }) = thing.downcast_ref() => {
                    hidden.add(find);
                    let shown = self.shown.contains(&cell).then_some(find);
                    Square::Chest { shown, has_no_enemy, mark: self.marks.get(&cell).copied() }
                }
                _ if let Some(monster) = thing.downcast_ref::<Monster>() => {
                    Square::Enemy(monster.fighter)
                }
                _ if let Some(flask) = thing.downcast_ref::<CarriedFlask>() => {
                    Square::Flask(flask.kind)
                }
                _ if let Some(weapon) = thing.downcast_ref::<Weapon>() => {
                    Square::Weapon(weapon.stats)
                }
                "key" => Square::Key,
                "door" => Square::Door,
                "lit_bomb" => Square::LitBomb,
                _ => Square::Solid,
            };
        }
        let found = |deed: &Option<Deed>| {
            if let Some(Deed::Found(cell, find)) = deed { Some((*cell, *find)) } else { None }
        };
        FloorView {
            depth: self.depth,
            floors: self.terms.floors,
            hero: self.hero,
            gear: gear.clone(),
            clues: clues(runes, &squares, gear),
            squares,
            hidden,
            trail: self.trail,
            found: self.deeds.iter().filter_map(found).collect(),
            offer: if self.stage == Stage::Choosing { self.offered.clone() } else { Vec::new() },
            plan: self.plan.clone(),
        }
    }
}

/// Those of the `runes` that the hero can see, as the hero reads them.
fn clues(runes: Vec<(Cell, Danger)>, squares: &Grid<Square>, gear: &Gear) -> Vec<Clue> {
    let (has_sight, has_light) =
        (gear.has(Boon::SecondSight), !gear.is_dark() || gear.has(Boon::NightEyes));
    let is_bare = |square: Square| {
        square.can_be_walked_on() || has_sight && matches!(square, Square::Enemy(_))
    };
    let clue = |(cell, danger): (Cell, Danger)| {
        let Danger { attack, bombs, enemies, is_blotted } = danger;
        let legible = Reading::Legible {
            danger: attack,
            bombs,
            enemies: gear.has(Boon::Census).then_some(enemies),
        };
        (cell, if is_blotted && !has_sight { Reading::Blotted } else { legible })
    };
    runes.into_iter().filter(|&(cell, _)| has_light && is_bare(squares[cell])).map(clue).collect()
}
