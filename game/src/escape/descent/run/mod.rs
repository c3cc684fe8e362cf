//! A run of the Descent. It waits for each [`Move`], and no clock runs.
//!
//! Its things are the scripts of a [`ThingStore`]: a scene in the window, and bare scripts elsewhere.

mod doors;
mod floor_view;
mod moves;
mod report;
mod sight;
mod steps;
mod trail;

use super::{floor::FloorPlan, prelude::*};
use crate::escape::{
    rules::{store::ThingStore, tick::Tick},
    run::digest::Digest,
    scripts::door::Door,
};
pub use doors::{Entry, Terms};
pub use floor_view::{FloorView, Square};
pub use moves::{Mark, Move, Refusal};
pub use report::Report;
use std::collections::VecDeque;
use steps::Step;
pub use trail::Trail;

/// Why a run was lost. Each has the texts `death-NAME` and `death-NAME-about`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum_macros::Display,
    strum_macros::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Death {
    Ambush,
    Enemy,
    Bomb,
    Dark,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Exploring,
    /// The door is open, and a boon is to be chosen.
    Choosing,
    /// The next floor is to be entered so.
    Leaving(Entry),
    Won,
    /// With the cell that was touched last.
    Lost(Death, Cell),
}

impl Stage {
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Won | Self::Lost(..))
    }
}

/// One floor of a run, in play.
pub struct Floor {
    pub terms: Terms,
    /// Counted from 0.
    pub depth: usize,
    pub plan: Arc<FloorPlan>,
    pub stage: Stage,
    pub room: Room,
    pub hero: Hero,
    /// All that has happened here, with a gap after each touch.
    pub deeds: Vec<Option<Deed>>,
    /// The boons that its door has offered.
    pub offered: Vec<Boon>,
    marks: BTreeMap<Cell, Mark>,
    /// Closed chests whose contents a boon has shown.
    shown: BTreeSet<Cell>,
    trail: Option<Trail>,
    /// If the door has just refused.
    missing_keys: Option<u32>,
    /// What is left of the last move.
    steps: VecDeque<Step>,
}

impl Floor {
    /// Puts the things of `plan` in `store`. The `room` has any that are there already, as a scene's
    /// door and pools are. None if a prefab is missing.
    pub fn begin(
        terms: Terms,
        depth: usize,
        plan: Arc<FloorPlan>,
        entry: Entry,
        mut room: Room,
        store: &mut dyn ThingStore,
    ) -> Option<Self> {
        let (layout, Entry { health, max_health, strength, weapon, kept }) = (&plan.layout, entry);
        let mut hero = Hero {
            cell: layout.start,
            facing: Direction::Up,
            health,
            max_health,
            strength,
            weapon,
            keys: 0,
        };
        room.gear = Some(Gear::new(terms.tuning.clone(), terms.hero, terms.rank, kept, plan.torch));
        let log = &mut TickLog::default();
        let mut tick = Tick { room: &mut room, store, hero: &mut hero, log };
        for (kind, cell) in
            layout.pools.iter().map(|&cell| ("pool", cell)).chain([("door", layout.door)])
        {
            if tick.room.standing_in(cell).is_none() {
                tick.spawn(kind, cell)?;
            }
        }
        let door = tick.store.thing_mut(tick.room.standing_in(layout.door)?)?;
        *door.as_any_ref_mut().downcast_mut::<Door>()?.keys_needed = plan.keys();
        tick.begin();
        layout.cells.iter().try_for_each(|&cell| tick.spawn("rune", cell))?;
        plan.chests.iter().try_for_each(|&(cell, find)| tick.stock(cell, find, "coffer"))?;
        tick.play(None);
        let (deeds, offered, marks, shown, steps) = Default::default();
        let stage = Stage::Exploring;
        let mut floor = Self {
            terms,
            depth,
            plan,
            stage,
            room,
            hero,
            deeds,
            offered,
            marks,
            shown,
            trail: None,
            missing_keys: None,
            steps,
        };
        floor.note(log);
        floor.lay_trail(floor.hero.cell);
        floor.show_what_boons_show();
        Some(floor)
    }

    /// The same where there is no scene.
    pub fn unseen(
        terms: Terms,
        depth: usize,
        plan: Arc<FloorPlan>,
        entry: Entry,
        store: &mut dyn ThingStore,
    ) -> Self {
        let room = Room::new(plan.layout.board.clone(), Tuning::default());
        Self::begin(terms, depth, plan, entry, room, store).expect("bare scripts need no prefabs")
    }

    pub fn gear(&self) -> &Gear {
        self.room.gear.as_ref().expect("a floor begins by giving its room the gear")
    }

    /// Plays all of a move.
    pub fn play(&mut self, wanted: Move, store: &mut dyn ThingStore) -> Result<(), Refusal> {
        self.start(wanted)?;
        while self.step(store).is_some() {}
        Ok(())
    }

    /// What the closed chests hold, in reading order.
    pub fn secrets(&self) -> impl Iterator<Item = (Cell, Find)> {
        self.plan.chests.iter().copied().filter(|&(cell, _)| self.is_closed(cell))
    }

    fn is_closed(&self, cell: Cell) -> bool {
        self.room.standing_in(cell).is_some_and(|it| it.danger.is_some())
    }

    /// The checksum of its state. Stored replays hold it, so what goes in must never change.
    pub fn digest(&self, store: &dyn ThingStore) -> u32 {
        let (Hero { cell, health, strength, weapon, keys, .. }, mut digest) =
            (self.hero, Digest::default());
        digest
            .at(cell, &[health, strength as u32, keys, weapon.map_or(0, |it| it.model as u32 + 1)]);
        digest.add(&self.gear().digest());
        let standing = self.room.things(store).filter(|((_, layer), _)| *layer == Layer::Standing);
        standing.for_each(|((cell, _), thing)| digest.at(cell, &thing.digest()));
        digest.finish()
    }
}
