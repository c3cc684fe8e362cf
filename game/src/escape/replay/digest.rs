//! Digests of a run's state. Stored replays hold them, so what goes in, and in which order, must
//! never change. That is why every number is listed here, and none comes from a derive.

use super::Recording;
use crate::{
    engine::Runtime,
    escape::{
        deal::plan::Plan,
        deck::{
            cards::Card,
            content::{Content, Kind},
            tuning::Tuning,
        },
        rules::{
            event::{Cause, Outcome},
            grid::Cell,
        },
        run::Run,
        scripts::{
            bomb::Bomb,
            chest::Chest,
            enemy::Enemy,
            flask::{Effect, Flask},
            weapon::Weapon,
        },
    },
};
use fyrox::scene::node::Node;
use strum::IntoEnumIterator;

#[derive(Default)]
struct Digest(crc32fast::Hasher);

impl Digest {
    fn add(&mut self, numbers: &[u32]) {
        numbers.iter().for_each(|number| self.0.update(&number.to_le_bytes()));
    }

    fn cell(&mut self, cell: Cell) {
        self.add(&[cell.x as u32, cell.y as u32]);
    }

    fn content(&mut self, content: Content) {
        match content {
            Content::Key => self.add(&[1]),
            Content::Bomb => self.add(&[2]),
            Content::Weapon(arms) => self.add(&[3, arms.model as u32, arms.bonus]),
            Content::Flask(dose) => self.add(&[4, dose.effect as u32, dose.amount]),
            Content::Enemy(stats) => {
                self.add(&[5, stats.health, stats.attack]);
                self.content(stats.loot.into());
            }
        }
    }

    fn room(&mut self, board: &str, [hero, door]: [Cell; 2], keys_needed: u32, tuning: Tuning) {
        self.0.update(board.as_bytes());
        self.cell(hero);
        self.cell(door);
        self.add(&[keys_needed, tuning.clock_seconds]);
        self.add(&[tuning.relaxed_clock_percent, tuning.hard_clock_percent]);
        self.add(&[tuning.max_health, tuning.least_entry_health, tuning.base_attack]);
        self.add(&[tuning.step_ticks, tuning.blocked_ticks, tuning.attack_ticks]);
        self.add(&[tuning.interact_ticks, tuning.fuse_ticks, tuning.relaxed_fuse_ticks]);
        self.add(&[tuning.blows_a_strike, tuning.hard_toll]);
    }

    fn thing(&mut self, kind: Kind, node: &Node) {
        self.add(&[kind as u32]);
        if let Some(chest) = node.try_get_script::<Chest>() {
            self.content(chest.content);
        } else if let Some(weapon) = node.try_get_script::<Weapon>() {
            self.content(Content::Weapon(weapon.arms));
        } else if let Some(flask) = node.try_get_script::<Flask>() {
            self.content(Content::Flask(flask.dose));
        } else if let Some(bomb) = node.try_get_script::<Bomb>() {
            self.add(&[bomb.fuse_left.0]);
        } else if let Some(enemy) = node.try_get_script::<Enemy>() {
            self.content(Content::Enemy(enemy.stats));
            self.add(&[enemy.blows]);
        }
    }
}

pub fn of_state(run: &Run, runtime: &Runtime) -> u32 {
    let (attempt, player) = (run.attempt(runtime), run.player(runtime));
    let (hero, mut digest) = (player.hero, Digest::default());
    let outcome = match attempt.outcome {
        None => 0,
        Some(Outcome::Cleared) => 1,
        Some(Outcome::Lost(Cause::Bomb)) => 2,
        Some(Outcome::Lost(Cause::Enemy)) => 3,
        Some(Outcome::Lost(Cause::Poison)) => 4,
        Some(Outcome::Lost(Cause::Time)) => 5,
    };
    digest.add(&[outcome, attempt.clock.0, player.busy_for().0]);
    digest.cell(hero.cell);
    digest.add(&[hero.facing as u32, hero.health, hero.strength as u32, hero.keys]);
    hero.weapon.into_iter().for_each(|arms| digest.content(Content::Weapon(arms)));
    let labels = attempt.room.labels;
    for effect in [Effect::Potion, Effect::Poison, Effect::Tonic, Effect::Weakness] {
        digest.add(&[labels.look(effect) as u32, labels.knows(effect).into()]);
    }
    for (cell, kind, node) in attempt.room.things() {
        digest.cell(cell);
        digest.thing(kind, &runtime.engine.scenes[run.scene].graph[node]);
    }
    digest.0.finalize()
}

pub fn of_course(recording: &Recording) -> u32 {
    let mut digest = Digest::default();
    digest.add(&[recording.difficulty as u32]);
    for setup in &recording.setups {
        digest.room(&setup.board, [setup.hero, setup.door], setup.keys_needed, setup.tuning);
        for &(cell, content) in &setup.chests {
            digest.cell(cell);
            digest.content(content);
        }
    }
    digest.0.finalize()
}

/// Of all that a deal and its play depend on, besides the seed. Scenery and names are left out.
pub fn of_plans<'a>(plans: impl Iterator<Item = &'a Plan>) -> u32 {
    let mut digest = Digest::default();
    for Plan { board, hero, door, keys_needed, placed, deck, numbers } in plans {
        digest.room(&board.rows().join("\n"), [*hero, *door], *keys_needed, numbers.tuning);
        for (&cell, pin) in placed {
            digest.cell(cell);
            digest.add(&[pin.map_or(0, |card| card as u32 + 1)]);
        }
        // Kinds that a level lacks add nothing, so a new kind leaves old levels as they were.
        for card in Card::iter().filter(|&card| deck.count(card) > 0) {
            digest.add(&[card as u32, deck.count(card)]);
        }
        numbers.weapons.iter().for_each(|&arms| digest.content(Content::Weapon(arms)));
        for span in
            [numbers.enemy_health, numbers.enemy_attack, numbers.potion_heals, numbers.poison_hurts]
        {
            digest.add(&[span.min, span.max]);
        }
        digest.add(&[numbers.tonic_amount, numbers.weakness_amount, numbers.tonic_drop_percent]);
    }
    digest.0.finalize()
}
