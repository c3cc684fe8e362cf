//! All that a bot has worked out on one floor.

use crate::escape::descent::{
    knowledge::{Knowledge, Options, Reasoning},
    prelude::*,
    run::{FloorView, Square},
};

pub struct Memory {
    pub depth: usize,
    pub knowledge: Knowledge,
    /// The chests that no trail has ruled out.
    pub may_have_a_key: Grid<bool>,
    reasoning: Reasoning,
    /// How many of the view's finds it has taken in.
    seen: usize,
}

impl Memory {
    pub fn new(view: &FloorView, reasoning: Reasoning) -> Self {
        let mut knowledge = Knowledge::new(view.chests());
        if reasoning.knows_habits {
            knowledge.survey(view.layout());
        }
        Self { depth: view.depth, knowledge, may_have_a_key: Grid::of(true), reasoning, seen: 0 }
    }

    pub fn follow(&mut self, view: &FloorView) -> &Self {
        for &(cell, find) in &view.found[std::mem::replace(&mut self.seen, view.found.len())..] {
            self.knowledge.see(cell, find);
        }
        let holders = Options::ENEMIES.those_that(|one| one.species().any(Species::holds_a_key));
        for cell in view.chests() {
            let Square::Chest { shown, has_no_enemy, .. } = view.squares[cell] else { continue };
            let is_nearer = view.trail.is_none_or(|trail| trail.from.steps_to(cell) < trail.steps);
            self.may_have_a_key[cell] &= !is_nearer && shown.is_none_or(Find::has_a_key);
            self.knowledge.narrow(cell, shown.map_or(Options::ALL, Options::of));
            self.knowledge
                .narrow(cell, if has_no_enemy { !Options::ENEMIES } else { Options::ALL });
            self.knowledge
                .narrow(cell, if self.may_have_a_key[cell] { Options::ALL } else { !holders });
        }
        if self.reasoning.knows_habits {
            self.follow_the_wardens(view);
            if !view.gear.has(Boon::SecondSight) {
                self.knowledge.read_blots(&view.clues);
            }
        }
        self.knowledge.deduce(view.layout(), &view.clues, &view.hidden, self.reasoning);
        self
    }

    fn follow_the_wardens(&mut self, view: &FloorView) {
        let warden = Options::enemy(Species::Warden);
        let keys =
            Vec::from_iter(view.found.iter().filter(|(_, find)| *find == Find::Key).map(|it| it.0));
        keys.iter().for_each(|key| self.knowledge.find_one(warden, key.sides().into()));
        for cell in view.chests() {
            let knowledge = &self.knowledge;
            let may_lie_loose = |&side: &Cell| {
                let is_possible =
                    self.may_have_a_key[side] && knowledge.options[side].may_be(Options::HARMLESS);
                keys.contains(&side) || keys.len() < 2 && knowledge.is_closed[side] && is_possible
            };
            if !cell.sides().iter().any(may_lie_loose) {
                self.knowledge.narrow(cell, !warden);
            }
        }
    }
}
