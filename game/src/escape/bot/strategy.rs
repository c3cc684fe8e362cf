//! What a careful player does: dodge bombs, take what helps, open the chests, and only then fight,
//! healed and with the best weapon.

use super::{
    route,
    route::{Goal, Step},
};
use crate::escape::rules::prelude::*;

/// From the manual. A level with other numbers makes the bot less careful, as it would a person.
const BLOWS_A_STRIKE: u32 = 3;
const WORST_STRIKE: u32 = 4;
const WORST_POISON: u32 = 5;
/// It waits this long for a safe moment to step, and then takes the wound.
const PATIENCE: Ticks = Ticks::from_seconds(10);

#[derive(Default)]
pub struct Strategy {
    blows_dealt: BTreeMap<Cell, u32>,
    waited: Ticks,
}

impl Strategy {
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        let Step { action, is_mistimed } =
            match view.all("bomb").any(|bomb| bomb.cell.touches(view.hero.cell)) {
                true => route::towards(&view.hero.cell.sides().map(Goal::StepOn), view),
                false => self.priorities(view).iter().find_map(|goals| route::towards(goals, view)),
            }?;
        if is_mistimed && self.waited < PATIENCE {
            self.waited.count_up();
            return None;
        }
        self.waited = Ticks::ZERO;
        if action == Action::Attack {
            *self.blows_dealt.entry(view.hero.faced_cell()).or_default() += 1;
        }
        Some(action)
    }

    /// The most pressing first.
    fn priorities(&self, view: &View) -> Vec<Vec<Goal>> {
        let hero = view.hero;
        let all =
            |kind, goal: fn(Cell) -> Goal| Vec::from_iter(view.all(kind).map(|it| goal(it.cell)));
        let flasks = |wanted: Option<Effect>, worth_it: bool| {
            let matching =
                view.all("flask").filter(|it| worth_it && it.sight.facts.get("effect") == wanted);
            Vec::from_iter(matching.map(|flask| Goal::StepOn(flask.cell)))
        };
        let is_better =
            |weapon: &&Seen| weapon.sight.facts.get("bonus") > Some(hero.weapon_bonus());
        let better_weapons =
            view.all("weapon").filter(is_better).map(|weapon| Goal::Use(weapon.cell));
        let gains =
            [all("key", Goal::StepOn), flasks(Some(Effect::Tonic), true), better_weapons.collect()];
        let potions = |worth_it| flasks(Some(Effect::Potion), worth_it);
        let wound = hero.max_health - hero.health;
        if view.missing_keys() == 0 {
            return vec![gains.concat(), potions(wound >= 2), all("door", Goal::Use)];
        }
        let in_danger = hero.health <= WORST_STRIKE && wound > 0;
        let safe_blows = view.all("enemy").map(|enemy| enemy.cell).filter(|cell| {
            let next_blow = self.blows_dealt.get(cell).unwrap_or(&0) + 1;
            !in_danger || !next_blow.is_multiple_of(BLOWS_A_STRIKE)
        });
        vec![
            gains.concat(),
            all("chest", Goal::Use),
            potions(in_danger),
            flasks(None, hero.health > WORST_POISON && wound >= 2),
            safe_blows.map(Goal::Hit).collect(),
            all("enemy", Goal::Hit),
        ]
    }
}
