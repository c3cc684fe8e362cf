//! When a bot uses its flasks.

use super::{planner::Planner, prices::LOOT};
use crate::escape::descent::{
    prelude::*,
    run::{FloorView, Move, Square},
};

/// For a bot that carries none. Poison goes to an enemy that is awake, if there is one.
pub fn at_once(view: &FloorView) -> Option<Move> {
    let is_an_enemy = |cell: &Cell| matches!(view.squares[*cell], Square::Enemy(_));
    Some(match *view.gear.kept.flasks.first()? {
        FlaskKind::Poison => Move::Throw(
            view.layout().cells.iter().copied().find(is_an_enemy).unwrap_or(view.hero.cell),
        ),
        flask => Move::Use(flask),
    })
}

impl Planner<'_> {
    fn has(&self, flask: FlaskKind) -> bool {
        self.view.gear.kept.flasks.contains(&flask)
    }

    /// What to use before touching `target`.
    pub(super) fn flask_before(&self, target: Cell, is_needed: bool) -> Option<Move> {
        let FloorView { hero, gear, squares, .. } = self.view;
        let is_one_waiting = self
            .view
            .layout()
            .cells
            .iter()
            .any(|&cell| self.reached[cell] && matches!(squares[cell], Square::Flask(_)));
        let is_the_end = self.view.depth + 1 == self.view.floors && self.view.hidden.keys == 0;
        let keeping = if is_the_end || is_one_waiting {
            0.5
        } else if gear.has_room() {
            LOOT
        } else {
            LOOT / 2.0
        };
        if self.has(FlaskKind::Oil) && gear.torch <= 1 && (is_needed || is_one_waiting) {
            return Some(Move::Use(FlaskKind::Oil));
        }
        let fighter =
            if let Square::Enemy(fighter) = squares[target] { Some(fighter) } else { None };
        if let Some(fighter) = fighter {
            let poison = Harm::Poison(gear.strength_of(FlaskKind::Poison));
            let centres = target
                .block()
                .filter(|&it| self.has(FlaskKind::Poison) && self.view.layout().is_ground[it]);
            let throws = centres.map(|centre| {
                (centre.block().map(|cell| self.gain_of(cell, poison)).sum(), Move::Throw(centre))
            });
            let mut mighty = gear.clone();
            mighty.kept.might += gear.strength_of(FlaskKind::Tonic);
            let saved = self.cost_to_kill(fighter, false)
                - self.prices.of_a_fight(fighter.forecast(false, *hero, &mighty));
            let tonic = self.has(FlaskKind::Tonic).then_some((saved, Move::Use(FlaskKind::Tonic)));
            let best =
                throws.chain(tonic).max_by(|one: &(f32, Move), other| one.0.total_cmp(&other.0));
            if let Some((_, used)) = best.filter(|best| best.0 > keeping) {
                return Some(used);
            }
        }
        let missing = hero.max_health - hero.health;
        let answer = fighter.map_or(0, |mut fighter| fighter.answer(hero, Some(&mut gear.clone())));
        let would_die = answer + if gear.is_dark() { gear.dark_wound() } else { 0 } >= hero.health;
        let is_due = missing >= gear.strength_of(FlaskKind::Potion)
            || missing > 0 && (would_die || is_one_waiting);
        (self.has(FlaskKind::Potion) && is_due).then_some(Move::Use(FlaskKind::Potion))
    }
}
