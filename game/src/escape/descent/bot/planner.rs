//! One move of a bot that reasons: it takes what is free, then any chance that pays, and otherwise
//! goes on towards the keys and the door.

use super::{
    Style, Tool, flasks,
    memory::Memory,
    odds::Odds,
    prices::{LOOT, Prices},
    routes::Routes,
};
use crate::escape::{
    descent::{
        knowledge::Options,
        prelude::*,
        run::{FloorView, Move, Square},
    },
    scripts::descent::lit_bomb,
};

/// Of going through a bomb, for a bot that does not use them.
const BOMB_IN_THE_WAY: f32 = 25.0;

pub struct Planner<'a> {
    pub view: &'a FloorView,
    pub style: Style,
    pub odds: Odds<'a>,
    pub prices: Prices,
    pub reached: Grid<bool>,
    /// The cell to clear next, on the way to a key or the door.
    pub next: Option<Cell>,
}

fn best<T>(options: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    options.max_by(|one, other| one.0.total_cmp(&other.0))
}

/// Lets a lit bomb go off.
pub fn step_clear(view: &FloorView, reached: &Grid<bool>) -> Option<Move> {
    let cells = || view.layout().cells.iter().copied();
    let bomb = cells().find(|&cell| view.squares[cell] == Square::LitBomb)?;
    let is_clear = |&cell: &Cell| {
        reached[cell] && lit_bomb::reach(bomb, Some(&view.gear)).all(|near| near != cell)
    };
    cells()
        .filter(is_clear)
        .min_by_key(|&cell| (view.squares[cell] != Square::Open, cell.steps_to(view.hero.cell)))
        .map(Move::Go)
}

pub fn choose(view: &FloorView, memory: &Memory, style: Style) -> Move {
    let (layout, reached) = (view.layout(), view.reached());
    let at_once = if style.uses(Tool::Flasks) { None } else { flasks::at_once(view) };
    if let Some(made) = at_once.or_else(|| step_clear(view, &reached)) {
        return made;
    }
    let to_the_door = layout
        .cells
        .iter()
        .filter(|&&cell| reached[cell])
        .map(|cell| cell.steps_to(layout.door) - 1)
        .min();
    let prices = Prices::new(view, to_the_door.unwrap_or(0) as f32 * 1.5, style);
    let mut planner =
        Planner { view, style, odds: Odds::new(view, memory, style), prices, reached, next: None };
    if let Some(made) = planner.pick_up() {
        return made;
    }
    planner.next = planner.next_cell();
    let chosen = planner
        .best_chance()
        .map(|made| (made, false))
        .or_else(|| Some((planner.clear(planner.next?), true)));
    let Some(((target, strikes), is_needed)) = chosen else { return Move::Open(layout.door) };
    let flask =
        if style.uses(Tool::Flasks) { planner.flask_before(target, is_needed) } else { None };
    flask.unwrap_or_else(|| if strikes { planner.strike(target) } else { Move::Open(target) })
}

impl Planner<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.view.layout().cells.iter().copied()
    }

    /// The chests and enemies that the hero can touch.
    fn frontier(&self) -> impl Iterator<Item = Cell> {
        let can_be_touched =
            |cell| matches!(self.view.squares[cell], Square::Chest { .. } | Square::Enemy(_));
        self.cells().filter(move |&cell| can_be_touched(cell) && self.reached.has_a_side_of(cell))
    }

    fn pick_up(&self) -> Option<Move> {
        let FloorView { hero, gear, squares, .. } = self.view;
        let is_wanted = |&cell: &Cell| match squares[cell] {
            Square::Key => true,
            Square::Flask(_) => gear.has_room(),
            Square::Weapon(weapon) if self.style.plans() => {
                self.cost_of_wielding(Some(weapon)) < self.cost_of_wielding(hero.weapon)
            }
            Square::Weapon(weapon) => weapon.bonus > hero.weapon_bonus(),
            _ => false,
        };
        self.cells().filter(|&cell| self.reached[cell]).find(is_wanted).map(Move::Go)
    }

    /// Of a few usual fights on the next floor.
    fn cost_of_wielding(&self, weapon: Option<WeaponStats>) -> f32 {
        let FloorView { hero, gear, depth, .. } = self.view;
        let hero = Hero { weapon, health: 99, max_health: 99, ..*hero };
        let gear = Gear::new(
            gear.tuning.clone(),
            gear.hero,
            gear.rank,
            Belongings { might: 0, ..gear.kept.clone() },
            99,
        );
        let percent = gear.tuning.floors[(depth + 1).min(FLOORS - 1)].health_percent;
        let fights = (6..=20).map(|health| Foe {
            health: health * percent / 100 + 1,
            attack: health / 4,
            ..Foe::default()
        });
        let costs = fights
            .map(|foe| Fighter::new(foe).forecast(true, hero, &gear))
            .map(|it| (it.health * 3 + it.torch) as f32);
        let edge =
            edge_of(weapon.map(|it| it.model), Cell::new(0, 1), Cell::default()).count() as f32;
        costs.sum::<f32>() / (1.0 + if self.style.uses(Tool::Shapes) { 0.12 * edge } else { 0.0 })
    }

    /// Of the first touch of the chest in `cell`, which would burn so much `torch`.
    pub(super) fn cost_of_light(&self, cell: Cell, torch: u32) -> f32 {
        if matches!(self.view.squares[cell], Square::Chest { shown: Some(_), .. }) {
            0.0
        } else {
            torch as f32 * self.prices.torch
        }
    }

    fn cost_of_opening(&self, cell: Cell) -> f32 {
        let (chances, FloorView { hero, gear, .. }) = (self.odds.of[cell], self.view);
        if !self.style.plans() && chances.harmless < 1.0 {
            return f32::MAX;
        }
        let blast = (hero.max_health * gear.tuning.rules.bomb_wound_percent).div_ceil(100);
        let ambush = |(share, foe): (f32, Foe)| {
            share
                * (self.prices.of_a_wound(foe.attack.saturating_sub(gear.uses_left(Boon::Buckler)))
                    + self.prices.torch)
        };
        let ambushes: f32 = self.odds.enemies_in(cell, self.view).map(ambush).sum();
        self.cost_of_light(cell, 1)
            + chances.enemy * ambushes
            + chances.bomb * self.prices.of_a_wound(blast)
    }

    fn cost_of_striking(&self, cell: Cell) -> f32 {
        let bomb = if self.style.uses(Tool::Bombs) {
            0.0
        } else {
            self.odds.of[cell].bomb * BOMB_IN_THE_WAY
        };
        self.cost_of_light(cell, self.view.gear.blow_torch(&self.view.hero))
            + self.cost_of_smashing(cell)
            + bomb
    }

    /// Of getting into each cell from one beside it.
    fn costs(&self) -> Grid<f32> {
        let fight = |fighter: Fighter, is_asleep| {
            let cost = self.cost_to_kill(fighter, is_asleep);
            let is_needed = fighter.foe.spoil == Some(Spoil::Key);
            if is_needed {
                self.prices.torch
            } else {
                (cost - self.prices.reward(fighter.foe)).max(cost * 0.3)
            }
        };
        let mut sleepers = [0.0; Species::COUNT];
        self.view
            .hidden
            .kinds()
            .for_each(|(_, foe)| sleepers[foe.species as usize] = fight(Fighter::new(foe), true));
        let mut costs = Grid::default();
        for cell in self.cells() {
            costs[cell] = match self.view.squares[cell] {
                Square::Enemy(fighter) => fight(fighter, false),
                Square::Chest { .. } => {
                    let enemies = self
                        .odds
                        .enemies_in(cell, self.view)
                        .map(|(share, foe)| share * sleepers[foe.species as usize]);
                    self.cost_of_opening(cell).min(self.cost_of_striking(cell))
                        + self.odds.of[cell].enemy * enemies.sum::<f32>()
                }
                _ => 0.0,
            };
        }
        costs
    }

    /// None once the door can be opened.
    fn next_cell(&self) -> Option<Cell> {
        let routes = Routes::new(self.view.layout(), &self.reached, &self.costs());
        let key_in = |cell: Cell| match self.view.squares[cell] {
            Square::Key => 1.0,
            // It waits until the others are found, and perhaps a better weapon with them.
            Square::Enemy(fighter) if fighter.foe.spoil == Some(Spoil::Key) => 0.001,
            _ => self.odds.of[cell].key,
        };
        let mut pulls = Grid::<f32>::default();
        for cell in self.cells().filter(|&cell| key_in(cell) > 0.0) {
            if let Some((cost, first)) = routes.to(cell) {
                pulls[first] += key_in(cell) / (cost / self.prices.torch.max(0.5) + 1.0).powi(2);
            }
        }
        let to_a_key =
            best(self.frontier().map(|cell| (pulls[cell], cell)).filter(|pull| pull.0 > 0.0));
        let onward = to_a_key
            .or_else(|| routes.to_the_door(self.view.layout(), &self.reached))
            .map(|it| it.1);
        onward.or_else(|| {
            self.frontier().next().filter(|_| self.view.hero.keys < self.view.keys_needed())
        })
    }

    /// The touch for that, and whether it is a blow.
    fn clear(&self, cell: Cell) -> (Cell, bool) {
        if !self.view.squares[cell].is_a_chest() {
            return (cell, true);
        }
        let edge = self.aim_at(cell).map_or(0.0, |aim| aim.gain);
        let (opening, striking) = (self.cost_of_opening(cell), self.cost_of_striking(cell) - edge);
        // Where it is a gamble, the rune under a safe chest beside it may settle it.
        let is_safe = |near: &Cell| {
            near.touches(cell)
                && self.view.squares[*near].is_a_chest()
                && self.odds.options[*near] == Options::HARMLESS
        };
        let is_a_gamble = !self.odds.options[cell].tells_the_verb()
            && opening.min(striking) > 2.0 * self.prices.torch;
        match self.frontier().find(is_safe).filter(|_| is_a_gamble && !self.view.gear.is_dark()) {
            Some(safe) => (safe, false),
            None => (cell, striking < opening),
        }
    }

    /// A touch that is not needed, and gains more than it costs.
    fn best_chance(&self) -> Option<(Cell, bool)> {
        let is_done = self.next.is_none();
        if is_done && self.view.depth + 1 == self.view.floors
            || self.view.gear.is_dark()
            || !self.style.plans() && !is_done
        {
            return None;
        }
        let chances = |cell: Cell| {
            let is_a_chest = self.view.squares[cell].is_a_chest();
            let news = if self.style.plans() { self.price_of_news() } else { self.prices.torch };
            let found = self.odds.of[cell].loot * LOOT
                + self.odds.of[cell].key * 3.0 * self.prices.torch
                + news;
            let opening = is_a_chest.then(|| (found - self.cost_of_opening(cell), (cell, false)));
            let may_strike = !is_a_chest
                || self.odds.of[cell].harmless < if self.style.plans() { 0.9 } else { 0.001 };
            let striking = may_strike.then(|| {
                (
                    self.gain_of_a_blow(cell) + self.aim_at(cell).map_or(0.0, |aim| aim.gain),
                    (cell, true),
                )
            });
            opening.into_iter().chain(striking)
        };
        best(self.frontier().flat_map(chances))
            .filter(|chance| chance.0 > 0.0)
            .map(|chance| chance.1)
    }
}
