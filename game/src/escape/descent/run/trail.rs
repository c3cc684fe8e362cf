//! What a floor tells besides its runes: how far off the next key is, and what boons show.

use super::Floor;
use crate::escape::descent::prelude::*;

/// Where the nearest hidden key is, seen from the start or from the key that a move found last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Trail {
    pub from: Cell,
    /// Along rows and columns, through anything.
    pub steps: u32,
    /// With a compass: -1, 0 or 1 across, and the same down.
    pub way: Option<(i32, i32)>,
}

fn way(from: Cell, to: Cell) -> (i32, i32) {
    ((to.x - from.x).signum(), (to.y - from.y).signum())
}

impl Trail {
    pub fn may_lead_to(&self, cell: Cell) -> bool {
        self.from.steps_to(cell) == self.steps
            && self.way.is_none_or(|own| own == way(self.from, cell))
    }
}

impl Floor {
    pub(super) fn lay_trail(&mut self, from: Cell) {
        let key = self.nearest(from, 1, Find::has_a_key).pop();
        let has_a_compass = self.gear().has(Boon::Compass);
        self.trail = key.map(|key| Trail {
            from,
            steps: from.steps_to(key),
            way: has_a_compass.then(|| way(from, key)),
        });
    }

    /// So many of the closed chests that hold what is `wanted`.
    fn nearest(&self, from: Cell, count: u32, wanted: impl Fn(Find) -> bool) -> Vec<Cell> {
        let all = self
            .plan
            .chests
            .iter()
            .filter(|&&(cell, find)| count > 0 && wanted(find) && self.is_closed(cell));
        let mut cells = Vec::from_iter(all.map(|chest| chest.0));
        cells.sort_by_key(|cell| cell.steps_to(from));
        cells.truncate(count as usize);
        cells
    }

    fn show(&mut self, boon: Boon, from: Cell, wanted: impl Fn(Find) -> bool) {
        self.shown.extend(self.nearest(from, self.gear().amount(boon), wanted));
    }

    pub(super) fn show_what_boons_show(&mut self) {
        let start = self.hero.cell;
        self.show(Boon::DowsingRod, start, |find| find.is_loot() || find == Find::Key);
        self.show(Boon::PowderNose, start, |find| find == Find::Bomb);
        self.show(Boon::SecondSight, start, |find| find.species().is_some());
        self.show(Boon::WantedPoster, start, |find| find.species() == Some(Species::Keeper));
    }

    /// Pays for each of the kinds that a step has `woken`, if none of it is left hidden.
    pub(super) fn take_the_census(&mut self, mut woken: BTreeSet<Species>) {
        woken.retain(|&own| self.secrets().all(|(_, other)| other.species() != Some(own)));
        if let Some(gear) = &mut self.room.gear {
            gear.torch += gear.amount(Boon::Census) * woken.len() as u32;
        }
    }

    /// The chest in `cell` is gone.
    pub(super) fn follow_a_find(&mut self, cell: Cell, find: Find) {
        self.marks.remove(&cell);
        self.shown.remove(&cell);

        if let Some(gear) = &mut self.room.gear {
            gear.torch += gear.amount(Boon::Compass) * u32::from(find.has_a_key());
        }
        if find.has_a_key() {
            self.lay_trail(cell);
        }
        let is_alike = |other: Find| find.species().is_some() && other.species() == find.species();
        if let Some(nearest) = self.nearest(cell, 1, is_alike).pop()
            && !self.shown.contains(&nearest)
            && self.room.gear.as_mut().is_some_and(|gear| gear.spend(Boon::Echo))
        {
            self.shown.insert(nearest);
        }
    }
}
