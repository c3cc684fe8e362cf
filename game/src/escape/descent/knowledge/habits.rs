//! Where each kind of enemy hides on a dealt floor, and what follows from that.
//!
//! | Kind | Hides |
//! |---|---|
//! | gnawer | with all the others, side by side in one nest |
//! | twin | across from another, left for right |
//! | creeper | beside a wall or a pillar |
//! | warden | beside a key that lies loose; each such key has one |
//! | keeper, guardian | in the door's column or row |
//! | lurker | beside a pool |
//! | hermit | with no other enemy and no bomb in the eight cells around |
//! | imp, furnace tyrant | beside a bomb |
//! | hoarder | in a corner |

use super::{Hidden, Knowledge, Layout, Options};
use crate::escape::rules::prelude::*;
use strum::VariantArray;

impl Layout {
    /// Whether a `species` could hide in `cell`, by the room's shape alone.
    pub fn suits(&self, species: Species, cell: Cell) -> bool {
        let [below, above, left, right] = cell.sides().map(|side| !self.board.is_floor(side));
        match species {
            Species::Twin => {
                let across = self.mirror(cell);
                across != cell && self.is_ground[across] && !self.is_at_the_start(across)
            }
            Species::Creeper => below || above || left || right,
            Species::Lurker => cell.sides().iter().any(|side| self.pools.contains(side)),
            Species::Hoarder => (below || above) && (left || right),
            _ if species.holds_a_key() => cell.x == self.door.x || cell.y == self.door.y,
            _ => true,
        }
    }
}

impl Species {
    pub fn hides_by_a_bomb(self) -> bool {
        matches!(self, Self::Imp | Self::FurnaceTyrant)
    }
}

impl Knowledge {
    /// What is known before any rune is read.
    pub fn survey(&mut self, layout: &Layout) {
        for &cell in &layout.cells {
            for &species in
                Species::VARIANTS.iter().filter(|&&species| !layout.suits(species, cell))
            {
                self.narrow(cell, !Options::enemy(species));
            }
        }
    }

    /// A rune that can be read has nothing around it that blots.
    pub fn read_blots(&mut self, clues: &[super::Clue]) {
        let blots = Options::ENEMIES.those_that(|one| one.species().any(Species::blots));
        for &(rune, reading) in clues {
            match reading {
                Reading::Legible { .. } => rune.around().for_each(|cell| self.narrow(cell, !blots)),
                Reading::Blotted => {
                    self.find_one(blots, rune.around().filter(|&it| self.is_closed[it]).collect())
                }
            }
        }
    }

    /// One of `cells` holds or held what is `wanted`.
    pub fn find_one(&mut self, wanted: Options, mut cells: Vec<Cell>) {
        cells.retain(|&cell| self.options[cell].may_be(wanted));
        if let [only] = cells[..] {
            self.narrow(only, wanted);
        }
    }

    pub(super) fn follow_habits(&mut self, layout: &Layout, hidden: &Hidden) {
        let [gnawer, twin, hermit] =
            [Species::Gnawer, Species::Twin, Species::Hermit].map(Options::enemy);
        let by_bombs =
            Options::ENEMIES.those_that(|one| one.species().any(Species::hides_by_a_bomb));
        for &cell in &layout.cells {
            let (own, across) = (self.options[cell], layout.mirror(cell));
            if own == twin {
                self.narrow(across, twin);
            } else if !self.options[across].may_be(twin) {
                self.narrow(cell, !twin);
            }
            if own == hermit {
                cell.around().for_each(|near| self.narrow(near, Options::HARMLESS));
            } else if own.may_be(hermit)
                && cell.around().any(|near| !self.options[near].may_be(Options::HARMLESS))
            {
                self.narrow(cell, !hermit);
            }
            if !own.may_be(!by_bombs) {
                self.find_one(Options::BOMB, cell.sides().into());
            } else if own.may_be(by_bombs)
                && cell.sides().iter().all(|&side| !self.options[side].may_be(Options::BOMB))
            {
                self.narrow(cell, !by_bombs);
            }
        }
        if hidden.count(gnawer) > 0 {
            self.follow_the_nest(layout, hidden.count(gnawer));
        }
        // As many places as there are of a kind must all have one.
        for (count, foe) in hidden.kinds() {
            let kind = Options::enemy(foe.species);
            let is_a_place = |&cell: &Cell| self.is_closed[cell] && self.options[cell].may_be(kind);
            let places = Vec::from_iter(
                layout.cells.iter().copied().filter(is_a_place).take(count as usize + 1),
            );
            if places.len() == count as usize {
                places.into_iter().for_each(|cell| self.narrow(cell, kind));
            }
        }
    }

    /// The gnawers that are not known yet are no more steps from those that are than their number.
    fn follow_the_nest(&mut self, layout: &Layout, hidden: u32) {
        let gnawer = Options::enemy(Species::Gnawer);
        let mut nest = Vec::from_iter(
            layout.cells.iter().copied().filter(|&cell| self.options[cell] == gnawer),
        );
        let unknown =
            hidden.saturating_sub(nest.iter().filter(|&&cell| self.is_closed[cell]).count() as u32);
        if nest.is_empty() || unknown == 0 {
            return;
        }
        for step in 0..unknown {
            let is_new = |cell: &Cell| self.options[*cell].may_be(gnawer) && !nest.contains(cell);
            let further =
                BTreeSet::from_iter(nest.iter().flat_map(|cell| cell.sides()).filter(is_new));
            if step == 0 {
                self.find_one(gnawer, further.iter().copied().collect());
            }
            nest.extend(further);
        }
        for &cell in layout.cells.iter().filter(|cell| !nest.contains(cell)) {
            self.narrow(cell, !gnawer);
        }
    }
}
