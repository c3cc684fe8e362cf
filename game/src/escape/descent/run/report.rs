//! A run's state as the JSON that `drive descent` and `--trace` print. Its field names are public.

use super::{Death, Floor, FloorView, Mark, Square, Stage, Trail};
use crate::escape::{descent::prelude::*, rules::store::ThingStore};
use serde_json::{Value, json};

#[derive(Debug, Serialize)]
pub struct Report {
    floor: usize,
    status: &'static str,
    cause: Option<Death>,
    torch: u32,
    missing_keys: Option<u32>,
    hero: Value,
    map: Vec<String>,
    things: Vec<Facts>,
    runes: Vec<Facts>,
    offer: Option<Vec<Boon>>,
    trail: Option<Trail>,
    hidden: Value,
    rank: Rank,
    seed: String,
}

impl Stage {
    /// As the JSON has it: `status` and `cause`.
    pub fn fields(&self) -> (&'static str, Option<Death>) {
        match *self {
            Self::Won => ("won", None),
            Self::Lost(death, _) => ("lost", Some(death)),
            _ => ("playing", None),
        }
    }
}

impl Report {
    /// What a player could know, and with `reveal` the rest too.
    pub fn of(floor: &Floor, store: &dyn ThingStore, reveal: bool) -> Self {
        let view = floor.view(store);
        let FloorView { hero, gear, hidden, .. } = &view;
        let secrets = BTreeMap::from_iter(floor.secrets().filter(|_| reveal));
        let place = |facts: Facts, Cell { x, y }| facts.with("x", x).with("y", y);
        let thing =
            |cell| Some(place(facts_of(view.squares[cell], secrets.get(&cell), &view)?, cell));
        let rune = |&(cell, reading)| {
            let Reading::Legible { danger, bombs, enemies } = reading else { return None };
            let facts = place(Facts::default(), cell).with("danger", danger).with("bombs", bombs);
            Some(enemies.into_iter().fold(facts, |facts, enemies| facts.with("enemies", enemies)))
        };
        let kind = |(count, foe): (u32, Foe)| json!({ "species": foe.species, "count": count, "danger": foe.attack, "health": foe.health });
        let (status, cause) = floor.stage.fields();
        Self {
            floor: view.depth + 1,
            status,
            cause,
            torch: gear.torch,
            missing_keys: floor.missing_keys,
            hero: json!({
                "x": hero.cell.x, "y": hero.cell.y, "kind": gear.hero,
                "health": hero.health, "max_health": hero.max_health,
                "attack": gear.attack(hero), "weapon": hero.weapon_bonus(), "model": hero.weapon.map(|it| it.model),
                "keys": hero.keys, "flasks": gear.kept.flasks, "boons": gear.kept.boons,
            }),
            map: view.layout().rows().iter().map(|row| row.replace('~', "#")).collect(),
            things: view.layout().board.cells().filter_map(thing).collect(),
            runes: view.clues.iter().filter_map(rune).collect(),
            offer: Some(view.offer.clone()).filter(|offer| !offer.is_empty()),
            trail: view.trail,
            hidden: json!({
                "keys": hidden.keys, "bombs": hidden.bombs, "loot": hidden.loot,
                "enemies": Vec::from_iter(hidden.kinds().map(kind)),
            }),
            rank: gear.rank,
            seed: floor.terms.seed.to_string(),
        }
    }
}

fn facts_of(square: Square, secret: Option<&Find>, view: &FloorView) -> Option<Facts> {
    let of = |kind| Facts::default().with("kind", kind);
    Some(match square {
        Square::Solid | Square::Open => return None,
        Square::Chest { shown, has_no_enemy, mark } => {
            let mut facts = of("chest");
            if let Some(find) = secret.copied().or(shown) {
                facts = facts.with("holds", find.facts());
            }
            if has_no_enemy {
                facts = facts.with("no_enemy", true);
            }
            match mark {
                Some(Mark::Danger(danger)) => facts.with("mark", danger),
                Some(Mark::Bomb) => facts.with("mark", "bomb"),
                None => facts,
            }
        }
        Square::Enemy(fighter) => {
            let Foe { species, health, attack, .. } = fighter.foe;
            let cost = fighter.forecast(false, view.hero, &view.gear);
            let facts =
                of("enemy").with("species", species).with("health", health).with("attack", attack);
            facts
                .with("strikes_in", fighter.blows_left)
                .with("cost", json!({ "health": cost.health, "torch": cost.torch }))
        }
        Square::LitBomb => of("bomb"),
        Square::Key => of("key"),
        Square::Weapon(weapon) => {
            of("weapon").with("model", weapon.model).with("bonus", weapon.bonus)
        }
        Square::Flask(flask) => of("flask").with("effect", flask),
        Square::Door => of("door"),
    })
}
