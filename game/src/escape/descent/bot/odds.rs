//! How likely each chest is to hold each thing, where that is not sure. These are estimates.

use super::{Style, Tool, memory::Memory};
use crate::escape::descent::{
    knowledge::Options,
    prelude::*,
    run::{FloorView, Square},
};

const ROUNDS: usize = 3;
/// A chest that may be harmless is given this much of a chance, at least, before runes are weighed.
const LEAST_HARMLESS: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Chances {
    /// These three add up to 1.
    pub harmless: f32,
    pub bomb: f32,
    pub enemy: f32,
    /// The attack of that enemy, on average.
    pub danger: f32,
    pub key: f32,
    pub loot: f32,
}

impl Chances {
    fn scale(&mut self, bomb: f32, enemy: f32) {
        let sum = self.harmless + self.bomb * bomb + self.enemy * enemy;
        (self.harmless, self.bomb, self.enemy) =
            (self.harmless / sum, self.bomb * bomb / sum, self.enemy * enemy / sum);
    }
}

pub struct Odds<'a> {
    pub of: Grid<Chances>,
    pub options: &'a Grid<Options>,
    /// For each of the options: how many are left for each chest that may have one.
    density: [f32; Species::COUNT + 2],
}

impl<'a> Odds<'a> {
    pub fn new(view: &FloorView, memory: &'a Memory, style: Style) -> Self {
        let (options, chests) = (&memory.knowledge.options, Vec::from_iter(view.chests()));
        let (mut settled, mut places) = ([0.0; Species::COUNT + 2], [0.0_f32; Species::COUNT + 2]);
        for &cell in &chests {
            let counts = if options[cell].is_settled() { &mut settled } else { &mut places };
            options[cell].each().for_each(|one| counts[one.place()] += 1.0);
        }
        let mut odds = Self { of: Grid::default(), options, density: Default::default() };
        for one in (!Options::HARMLESS).each() {
            let left = view.hidden.count(one) as f32 - settled[one.place()];
            odds.density[one.place()] = (left / places[one.place()].max(1.0)).max(0.001);
        }
        for &cell in &chests {
            let bomb = if options[cell].may_be(Options::BOMB) {
                odds.density[Options::BOMB.place()]
            } else {
                0.0
            };
            let enemy: f32 = (options[cell] & Options::ENEMIES)
                .each()
                .map(|one| odds.density[one.place()])
                .sum();
            let harmless = if options[cell].may_be(Options::HARMLESS) {
                (1.0 - bomb - enemy).max(LEAST_HARMLESS)
            } else {
                0.0
            };
            let danger =
                odds.enemies_in(cell, view).map(|(share, foe)| share * foe.attack as f32).sum();
            odds.of[cell] = Chances { harmless, bomb, enemy, danger, key: 0.0, loot: 0.0 };
            odds.of[cell].scale(1.0, 1.0);
        }
        if style.plans() {
            odds.weigh_runes(view);
        }
        odds.weigh_prizes(view, &chests, memory, style);
        odds
    }

    /// Each kind that the chest in `cell` may hold, with its share of the chance of an enemy.
    pub fn enemies_in(&self, cell: Cell, view: &FloorView) -> impl Iterator<Item = (f32, Foe)> {
        let density = |species| self.density[Options::enemy(species).place()];
        let sum: f32 = self.options[cell].species().map(density).sum();
        self.options[cell]
            .species()
            .map(move |it| (density(it) / sum, view.hidden.enemies[it as usize].1))
    }

    fn chance_of(&self, cell: Cell, view: &FloorView, is_it: impl Fn(Foe) -> bool) -> f32 {
        self.of[cell].enemy
            * self.enemies_in(cell, view).filter(|it| is_it(it.1)).map(|it| it.0).sum::<f32>()
    }

    /// Scales the chances around each rune until they add up to about what it shows.
    fn weigh_runes(&mut self, view: &FloorView) {
        for &(rune, reading) in view.clues.iter().cycle().take(view.clues.len() * ROUNDS) {
            let Reading::Legible { danger, bombs, .. } = reading else { continue };
            let (mut shown, mut expected) = ([bombs as f32, danger as f32], [0.0; 2]);
            for cell in rune.around().filter(|&cell| view.squares[cell].is_a_chest()) {
                let own = [self.of[cell].bomb, self.of[cell].enemy * self.of[cell].danger];
                for sort in 0..2 {
                    if self.options[cell].is_settled() {
                        shown[sort] -= own[sort]
                    } else {
                        expected[sort] += own[sort]
                    }
                }
            }
            let [bomb, enemy] =
                [0, 1].map(|sort| (shown[sort] / expected[sort].max(0.001)).clamp(0.05, 20.0));
            for cell in rune.around().filter(|&cell| view.squares[cell].is_a_chest()) {
                self.of[cell].scale(bomb, enemy);
            }
        }
    }

    fn weigh_prizes(&mut self, view: &FloorView, chests: &[Cell], memory: &Memory, style: Style) {
        let is_a_holder = |foe: Foe| foe.spoil == Some(Spoil::Key);
        let held: u32 =
            view.hidden.kinds().filter(|kind| is_a_holder(kind.1)).map(|kind| kind.0).sum();
        let has_its_key =
            |cell: Cell| view.found.iter().any(|it| it.1 == Find::Key && it.0.steps_to(cell) == 1);
        let warden = |side: Cell| match self.options[side] {
            own if !own.may_be(Options::enemy(Species::Warden)) => 0.0,
            _ if has_its_key(side) => 0.01,
            own if own.is_settled() => 1.0,
            _ => self.chance_of(side, view, |foe| foe.species == Species::Warden),
        };
        let weights = Vec::from_iter(chests.iter().map(|&cell| {
            let guarded = if style.uses(Tool::Patterns) {
                cell.sides().map(warden).iter().sum::<f32>() + 0.0001
            } else {
                1.0
            };
            let loose = f32::from(memory.may_have_a_key[cell]) * self.of[cell].harmless * guarded;
            (loose, self.chance_of(cell, view, is_a_holder), self.of[cell].harmless)
        }));
        let sums = weights
            .iter()
            .fold((1e-9, 1e-9, 1e-9), |sum, it| (sum.0 + it.0, sum.1 + it.1, sum.2 + it.2));
        for (&cell, (loose, holder, harmless)) in chests.iter().zip(weights) {
            self.of[cell].key =
                (view.hidden.keys - held) as f32 * loose / sums.0 + held as f32 * holder / sums.1;
            self.of[cell].loot = match view.squares[cell] {
                Square::Chest { shown: Some(find), .. } => find.is_loot().into(),
                _ => view.hidden.loot as f32 * harmless * harmless / sums.2,
            };
        }
        // One key at least is where the trail says.
        let on_the_trail =
            || chests.iter().filter(|&&cell| view.trail.is_some_and(|it| it.may_lead_to(cell)));
        let sum = on_the_trail().map(|&cell| self.of[cell].key).sum::<f32>().max(1e-9);
        let others = (view.hidden.keys as f32 - 1.0).max(0.0) / (view.hidden.keys as f32).max(1.0);
        let shares = Vec::from_iter(on_the_trail().map(|&cell| (cell, self.of[cell].key / sum)));
        chests.iter().for_each(|&cell| self.of[cell].key *= others);
        shares.into_iter().for_each(|(cell, share)| self.of[cell].key += share);
        for &cell in chests {
            if let Square::Chest { shown: Some(find), .. } = view.squares[cell] {
                self.of[cell].key = find.has_a_key().into();
            }
        }
    }
}
