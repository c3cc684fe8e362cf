//! Packs a room with chests: a pure function of the room, the tuning, the rank and the seed.
//!
//! Each enemy is put where its kind hides. A floor on which a guess would be forced is dealt again.

use super::{FloorPlan, FloorRoom, no_guess};
use crate::escape::descent::prelude::*;
use dice::Dice;

/// The shipped rooms need a few as a rule.
const MOST_TRIES: u32 = 2_000;
/// No key is fewer steps from the start, or from another.
const KEY_GAP: u32 = 3;

/// Deals `floor`, counted from 0, into `room`.
pub fn deal(
    room: &FloorRoom,
    tuning: &DescentTuning,
    floor: usize,
    rank: Rank,
    seed: &Seed,
) -> Result<FloorPlan> {
    let (layout, deck) = (&room.plan.layout, &tuning.floors[floor]);
    let mut dice = seed.dice(&format!("floor {floor}"));
    let tries = (0..MOST_TRIES).filter_map(|_| {
        let free =
            layout.cells.iter().copied().filter(|&cell| !layout.is_at_the_start(cell)).collect();
        Dealer { layout, tuning, deck, floor, rank, dice: &mut dice, free, chests: Vec::new() }
            .deal()
    });
    let chests = { tries }.find(|chests| no_guess::can_be_reasoned_out(layout, chests)).ok_or_else(|| {
        let cause = format!(
            "floor {} has no deal here that needs no guess; make the room larger, and see that it has a pool for lurkers, corners for hoarders, and floor in the door's column",
            floor + 1
        );
        Error::file(&room.path, cause)
    })?;
    let torch = deck.torch * (100 - tuning.hardship_on(floor, Hardship::ShortTorch, rank)) / 100;
    Ok(FloorPlan { chests, torch, ..room.plan.clone() })
}

struct Dealer<'a> {
    layout: &'a Layout,
    tuning: &'a DescentTuning,
    deck: &'a FloorDeck,
    floor: usize,
    rank: Rank,
    dice: &'a mut Dice,
    /// The chests that have nothing yet, in a random order.
    free: Vec<Cell>,
    chests: Vec<(Cell, Find)>,
}

impl Dealer<'_> {
    /// None if something has found no place.
    fn deal(mut self) -> Option<Vec<(Cell, Find)>> {
        self.dice.shuffle(&mut self.free);
        for _ in 0..self.deck.bombs {
            self.put(Find::Bomb, |_, _| true)?;
        }
        let mut kinds =
            Vec::from_iter(self.deck.monsters.iter().map(|(&species, &count)| (species, count)));
        // Those that are hardest to place go first, but for the hermit, who looks at all the others.
        kinds.sort_by_key(|&(species, _)| {
            (!species.holds_a_key(), species == Species::Hermit, species != Species::Hoarder)
        });
        for (species, count) in kinds {
            let more =
                if species == Species::Creeper { self.hardship(Hardship::MoreEnemies) } else { 0 };
            for placed in 0..count + more {
                self.hide(species, placed)?;
            }
        }
        let weapon = (!self.deck.weapons.is_empty())
            .then(|| self.deck.weapons[self.dice.index(self.deck.weapons.len())]);
        let mut loot = Vec::from_iter(weapon.map(|model| Find::Weapon(self.tuning.weapon(model))));
        loot.extend((0..self.deck.flasks).map(|_| Find::Flask(self.flask())));
        for find in loot {
            self.put(find, |_, _| true)?;
        }
        self.chests.extend(self.free.iter().map(|&cell| (cell, Find::Nothing)));
        self.chests.sort_by_key(|chest| chest.0);
        Some(self.chests)
    }

    fn hardship(&self, hardship: Hardship) -> u32 {
        self.tuning.hardship_on(self.floor, hardship, self.rank)
    }

    fn flask(&mut self) -> FlaskKind {
        use FlaskKind::*;
        const FLASKS: [FlaskKind; 5] = [Potion, Potion, Tonic, Poison, Oil];
        FLASKS[self.dice.index(FLASKS.len())]
    }

    fn enemy(&mut self, species: Species) -> Find {
        let numbers = &self.tuning.monsters[&species];
        let great = if species.is_a_guardian() {
            self.tuning.hardship(Hardship::GreatGuardians, self.rank)
        } else {
            0
        };
        let percent =
            self.deck.health_percent * (100 + self.hardship(Hardship::ToughEnemies) + great);
        let spoil = match species {
            Species::Hoarder => Some(Spoil::Flask(self.flask())),
            _ => species.holds_a_key().then_some(Spoil::Key),
        };
        let health = ((numbers.health * percent + 5_000) / 10_000).max(1);
        Find::Enemy(Foe { species, health, attack: numbers.danger, spoil })
    }

    /// Puts `find` in a random chest that `suits`.
    fn put(&mut self, find: Find, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let suited =
            Vec::from_iter((0..self.free.len()).filter(|&place| suits(self, self.free[place])));
        let place = *suited.get(self.dice.index(suited.len().max(1)))?;
        let cell = self.free.swap_remove(place);
        self.chests.push((cell, find));
        Some(cell)
    }

    fn any(&self, holds: impl Fn(Cell, Find) -> bool) -> bool {
        self.chests.iter().any(|&(cell, find)| holds(cell, find))
    }

    fn is_fit_for_a_key(&self, cell: Cell) -> bool {
        cell.steps_to(self.layout.start) >= KEY_GAP
            && !self.any(|other, find| find.has_a_key() && other.steps_to(cell) < KEY_GAP)
    }

    /// Places one of a `species`, of which so many are `placed` already.
    fn hide(&mut self, species: Species, placed: u32) -> Option<Cell> {
        let (enemy, last) = (self.enemy(species), self.chests.last().map(|chest| chest.0));
        let key = match species {
            Species::Warden => Some(self.put(Find::Key, Self::is_fit_for_a_key)?),
            _ => None,
        };
        self.put(enemy, |dealer, cell| {
            let is_beside = |wanted: fn(Find) -> bool| {
                dealer.any(|other, find| other.steps_to(cell) == 1 && wanted(find))
            };
            dealer.layout.suits(species, cell)
                && (!species.holds_a_key() || dealer.is_fit_for_a_key(cell))
                && (!species.hides_by_a_bomb() || is_beside(|find| find == Find::Bomb))
                && match species {
                    Species::Gnawer => {
                        placed == 0 || is_beside(|find| find.species() == Some(Species::Gnawer))
                    }
                    Species::Twin if placed % 2 == 1 => Some(dealer.layout.mirror(cell)) == last,
                    Species::Twin => dealer.free.contains(&dealer.layout.mirror(cell)),
                    Species::Warden => key.is_some_and(|key| key.steps_to(cell) == 1),
                    Species::Hermit => {
                        !dealer.any(|other, find| other.touches(cell) && !find.is_harmless())
                    }
                    _ => true,
                }
        })
    }
}
