//! What a blow, a blast or a flask of poison would gain.

use super::{Tool, planner::Planner, prices::LOOT};
use crate::escape::{
    descent::{
        prelude::*,
        run::{Move, Square},
    },
    scripts::descent::lit_bomb,
};

/// A blow from the cell `from`, and what it gains beyond a plain blow there.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub from: Cell,
    pub gain: f32,
}

impl Planner<'_> {
    pub(super) fn cost_to_kill(&self, fighter: Fighter, is_asleep: bool) -> f32 {
        self.prices.of_a_fight(fighter.forecast(is_asleep, self.view.hero, &self.view.gear))
    }

    /// Of having it in this state. One that need not be killed can be left alone, for nothing.
    fn worth(&self, cell: Cell, fighter: Fighter, is_asleep: bool) -> f32 {
        let profit = self.prices.reward(fighter.foe) - self.cost_to_kill(fighter, is_asleep);
        let must_die = fighter.foe.spoil == Some(Spoil::Key) || self.next == Some(cell);
        if must_die { profit } else { profit.max(0.0) }
    }

    /// What `harm` to whatever is in `cell` would gain.
    pub(super) fn gain_of(&self, cell: Cell, harm: Harm) -> f32 {
        let gain = |fighter: Fighter, is_asleep| {
            let mut harmed = fighter;
            harmed.suffer(harm, Some(&self.view.gear));
            self.worth(cell, harmed, false) - self.worth(cell, fighter, is_asleep)
        };
        match self.view.squares[cell] {
            Square::Enemy(fighter) => gain(fighter, false),
            Square::Chest { .. } if self.odds.of[cell].enemy > 0.0 => {
                let chance = self.odds.of[cell].enemy;
                let gains = self
                    .odds
                    .enemies_in(cell, self.view)
                    .map(|(share, foe)| share * gain(Fighter::new(foe), true));
                // It also learns whether one is there.
                chance * gains.sum::<f32>() + chance * (1.0 - chance) * 4.0 * self.price_of_news()
            }
            _ => 0.0,
        }
    }

    /// Of learning what one chest holds.
    pub(super) fn price_of_news(&self) -> f32 {
        self.prices.torch * if self.view.hidden.keys > 0 { 0.4 } else { 0.2 }
    }

    /// The best side to strike `target` from. None if it is out of reach.
    pub(super) fn aim_at(&self, target: Cell) -> Option<Aim> {
        let (hero, blow) =
            (self.view.hero.cell, Harm::Blow(self.view.gear.attack(&self.view.hero)));
        let aim = |from: Cell| {
            let edge = self.view.edge(from, target).filter(|_| self.style.uses(Tool::Shapes));
            Aim { from, gain: edge.map(|cell| self.gain_of(cell, blow)).sum() }
        };
        let aims = target.sides().into_iter().filter(|&side| self.reached[side]).map(aim);
        aims.max_by(|one, other| {
            one.gain.total_cmp(&other.gain).then((one.from == hero).cmp(&(other.from == hero)))
        })
    }

    pub(super) fn strike(&self, target: Cell) -> Move {
        match self.aim_at(target).filter(|_| self.style.uses(Tool::Shapes)) {
            Some(aim) if aim.from != self.view.hero.cell => Move::Go(aim.from),
            _ => Move::Strike(target),
        }
    }

    /// What a blow at `cell` itself would gain, for a hero who need not strike there.
    pub(super) fn gain_of_a_blow(&self, cell: Cell) -> f32 {
        let (hero, gear) = (self.view.hero, &self.view.gear);
        let gain = |fighter: Fighter, is_asleep| {
            let profit = self.prices.reward(fighter.foe) - self.cost_to_kill(fighter, is_asleep);
            let answer =
                if is_asleep { 0 } else { { fighter }.answer(&hero, Some(&mut gear.clone())) };
            let first_blow =
                self.prices.of_a_wound(answer) + gear.blow_torch(&hero) as f32 * self.prices.torch;
            match fighter.foe.spoil {
                // That fight must be had anyway, but not before it has to.
                Some(Spoil::Key) if answer == 0 => -0.1,
                _ => profit.max(-first_blow),
            }
        };
        if let Square::Enemy(fighter) = self.view.squares[cell] {
            return gain(fighter, false);
        }
        let chances = self.odds.of[cell];
        let enemy: f32 = self
            .odds
            .enemies_in(cell, self.view)
            .map(|(share, foe)| share * gain(Fighter::new(foe), true))
            .sum();
        let blow = gear.blow_torch(&hero) as f32 * self.prices.torch;
        let bomb = if chances.bomb > 0.0 { self.gain_of_a_blast(cell) - blow } else { 0.0 };
        chances.enemy * enemy + chances.bomb * bomb
            - chances.harmless * blow
            - self.cost_of_smashing(cell)
            + blow
            - self.cost_of_light(cell, gear.blow_torch(&hero))
    }

    pub(super) fn cost_of_smashing(&self, cell: Cell) -> f32 {
        let (chances, gear) = (self.odds.of[cell], &self.view.gear);
        let cost =
            chances.harmless * gear.smash_torch() as f32 * self.prices.torch + chances.loot * LOOT;
        if gear.uses_left(Boon::VelvetGlove) > 0 { cost * 0.2 } else { cost }
    }

    fn gain_of_a_blast(&self, bomb: Cell) -> f32 {
        if !self.style.uses(Tool::Bombs) {
            return -LOOT;
        }
        let gear = &self.view.gear;
        let gain = |cell: Cell| {
            let chances = self.odds.of[cell];
            let loot = if gear.has(Boon::Salvage) { LOOT } else { -0.3 * LOOT };
            let opened =
                if self.view.squares[cell].is_a_chest() { 1.5 * self.price_of_news() } else { 0.0 };
            self.gain_of(cell, Harm::Blast)
                + opened
                + chances.loot * loot
                + chances.key * 5.0 * self.prices.torch
        };
        lit_bomb::reach(bomb, Some(gear)).filter(|&cell| cell != bomb).map(gain).sum()
    }
}
