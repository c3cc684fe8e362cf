//! The dealer decides where the chests stand and what they hold, from the seed and the level alone.
//!
//! Every deal is fair:
//! 1. With every chest's cell solid for good, the hero can reach a side of each chest and door.
//! 2. No chest touches another, and wherever one can be opened there is free floor to step back to.
//! 3. The weakest hero who can enter, with the deal's best weapon, survives all that hold keys.

mod contents;
mod scatter;

use crate::escape::rules::prelude::*;

/// A level in plain data: all that a deal depends on, besides the seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub board: Arc<Board>,
    pub hero: Cell,
    /// In reading order, and never empty.
    pub doors: Vec<Exit>,
    /// The designer's chests, and what each is pinned to.
    pub chests: BTreeMap<Cell, Option<Card>>,
    /// All else that the designer has placed, in reading order.
    pub things: Vec<Placed>,
    pub deck: Deck,
    pub numbers: Numbers,
}

impl Plan {
    /// With so many, any of its doors opens.
    pub fn keys_needed(&self) -> u32 {
        self.doors.iter().map(|door| door.keys_needed).max().unwrap_or(0)
    }

    /// Nothing in it is left to chance or to speed, so it can be undone.
    pub fn is_a_puzzle(&self) -> bool {
        self.deck.size() == 0 && self.numbers.tuning.clock_seconds == 0
    }
}

/// A door. These names are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit {
    pub cell: Cell,
    pub keys_needed: u32,
}

/// Each chest's cell and content.
pub type Deal = BTreeMap<Cell, Content>;

/// Why a level has no fair deal.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfair {
    #[error("the hero cannot reach the door at {0}")]
    DoorOutOfReach(Cell),
    #[error("the hero cannot reach the chest at {0}")]
    ChestOutOfReach(Cell),
    #[error("the chest at {0} touches another")]
    Touching(Cell),
    #[error("a hero who opens the chest at {chest} from {from} has no free floor to step back to")]
    NoStepBack { chest: Cell, from: Cell },
    #[error("{placed} chests are placed, and the deck fills only {deck}")]
    MorePlacedThanDealt { placed: usize, deck: usize },
    #[error("there is room for about {fitted} chests, and the deck has {wanted}")]
    NoRoom { fitted: usize, wanted: usize },
    #[error("more chests are pinned to {0} than the deck has")]
    PinnedTooOften(Card),
    #[error("the deck has {wanted} weapons, which must all differ, and there are {kinds} kinds")]
    TooFewWeaponKinds { wanted: u32, kinds: usize },
    #[error(
        "a hero with {health} health and the best weapon would not survive the enemies that hold keys"
    )]
    KeysTooWellGuarded { health: u32 },
}

/// What rules out a fair deal for every seed, and can be seen without trying one.
pub fn standing_faults(plan: &Plan) -> Vec<Unfair> {
    let mut faults = scatter::placement_faults(plan);
    let (placed, deck) = (plan.chests.len(), plan.deck.size() as usize);
    if placed > deck {
        faults.push(Unfair::MorePlacedThanDealt { placed, deck });
    }
    let pins = |card| plan.chests.values().filter(|&&pin| pin == Some(card)).count();
    let overused = Card::iter().filter(|&card| pins(card) > plan.deck.count(card) as usize);
    faults.extend(overused.map(Unfair::PinnedTooOften));
    let (wanted, kinds) = (plan.deck.weapons, plan.numbers.weapons.len());
    if wanted as usize > kinds {
        faults.push(Unfair::TooFewWeaponKinds { wanted, kinds });
    }
    faults
}

pub fn deal(plan: &Plan, seed: &Seed) -> Result<Deal, Unfair> {
    if let Some(fault) = standing_faults(plan).into_iter().next() {
        return Err(fault);
    }
    // The board tells levels apart, wherever their files are and whichever comes first.
    let level = plan.board.rows().join("\n");
    let cells = scatter::chest_cells(plan, &mut seed.dice(&format!("chests\n{level}")))?;
    contents::fill(plan, &cells, &mut seed.dice(&format!("contents\n{level}")))
}
