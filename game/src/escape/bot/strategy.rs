//! What a careful player does: dodge bombs, take what helps, open the chests, and only then fight,
//! healed and with the best weapon.

use super::{route, route::Goal};
use crate::escape::{
    deck::content::Kind,
    rules::{
        grid::Cell,
        view::{Sight, View},
    },
    scripts::{bomb::Bomb, flask::Effect, player::Action},
};
use std::collections::BTreeMap;

/// From the manual. A level with other numbers makes the bot less careful, as it would a person.
const BLOWS_A_STRIKE: u32 = 3;
const WORST_STRIKE: u32 = 4;
const WORST_POISON: u32 = 5;

#[derive(Default)]
pub struct Strategy {
    blows_dealt: BTreeMap<Cell, u32>,
}

impl Strategy {
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        let action =
            match view.cells_of(Kind::Bomb).find(|&bomb| Bomb::blast_reaches(bomb, view.hero.cell))
            {
                Some(_) => route::towards(&view.hero.cell.sides().map(Goal::StepOn), view),
                None => self.priorities(view).iter().find_map(|goals| route::towards(goals, view)),
            }?;
        if action == Action::Attack {
            *self.blows_dealt.entry(view.hero.faced_cell()).or_default() += 1;
        }
        Some(action)
    }

    /// The most pressing first.
    fn priorities(&self, view: &View) -> Vec<Vec<Goal>> {
        let hero = view.hero;
        let all = |kind, goal: fn(Cell) -> Goal| view.cells_of(kind).map(goal).collect::<Vec<_>>();
        let flasks = |wanted: Option<Effect>, worth_it: bool| {
            let matching = view.things.iter().filter(move |(_, sight)| {
                worth_it && matches!(sight, Sight::Flask { effect, .. } if *effect == wanted)
            });
            matching.map(|(&cell, _)| Goal::StepOn(cell)).collect::<Vec<_>>()
        };
        let better_weapons = view.things.iter().filter_map(|(&cell, sight)| match sight {
            Sight::Weapon(weapon) if weapon.bonus > hero.weapon_bonus() => Some(Goal::Use(cell)),
            _ => None,
        });
        let gains = [
            all(Kind::Key, Goal::StepOn),
            flasks(Some(Effect::Tonic), true),
            better_weapons.collect(),
        ];
        let potions = |worth_it| flasks(Some(Effect::Potion), worth_it);
        let wound = hero.max_health - hero.health;
        if view.missing_keys() == 0 {
            return vec![gains.concat(), potions(wound >= 2), all(Kind::Door, Goal::Use)];
        }
        let in_danger = hero.health <= WORST_STRIKE && wound > 0;
        let safe_blows = view.cells_of(Kind::Enemy).filter(|cell| {
            let next_blow = self.blows_dealt.get(cell).unwrap_or(&0) + 1;
            !in_danger || !next_blow.is_multiple_of(BLOWS_A_STRIKE)
        });
        vec![
            gains.concat(),
            all(Kind::Chest, Goal::Use),
            potions(in_danger),
            flasks(None, hero.health > WORST_POISON && wound >= 2),
            safe_blows.map(Goal::Hit).collect(),
            all(Kind::Enemy, Goal::Hit),
        ]
    }
}
