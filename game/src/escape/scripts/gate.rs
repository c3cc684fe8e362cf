//! A gate is open while the switches of its circuit are on. It never shuts on what stands in it.

use super::prelude::*;

thing!(Gate, "gate");
animated!(Gate);

/// The last column of the sheet.
const SUNK: u32 = 3;
const FRAME_TICKS: u32 = 2;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1f6d93a8-74c2-4be0-a519-e82b0c4d67f5")]
#[visit(optional)]
pub struct Gate {
    /// It follows the plates and levers that have this number. The Wire tool sets it.
    pub circuit: InheritableVariable<u32>,
    /// All of its switches must be on. Otherwise any one will do.
    #[default(true.into())]
    pub needs_all: InheritableVariable<bool>,
    /// Its switches shut it, and it is open without them.
    pub is_inverted: InheritableVariable<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    is_open: bool,
    /// How far its bars have sunk, in ticks. None until it is first seen.
    #[visit(skip)]
    #[reflect(hidden)]
    depth: Option<u32>,
}

impl Thing for Gate {
    fn layer(&self) -> Layer {
        Layer::Floor
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn still(&self) -> Option<Still> {
        Some(Still::Column(if *self.is_inverted { SUNK } else { 0 }))
    }

    fn blocks(&self) -> bool {
        !self.is_open
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn link(&self) -> Option<Link> {
        Some(Link::Gate(*self.circuit))
    }

    fn settle(&mut self, turn: &mut Turn) {
        let switches = turn.room.switches.get(&self.circuit).map_or(&[][..], Vec::as_slice);
        let is_powered =
            switches.contains(&true) && !(*self.needs_all && switches.contains(&false));
        let is_open = is_powered != *self.is_inverted || turn.is_stood_on();
        if std::mem::replace(&mut self.is_open, is_open) != is_open {
            turn.play(if is_open { sound!("gate_open") } else { sound!("gate_shut") });
        }
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            facts: Facts::default().with("circuit", *self.circuit).with("open", self.is_open),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.is_open.into()]
    }
}

impl Gate {
    fn animate(&mut self, sprite: &mut Node, _: &Animate) {
        let goal = if self.is_open { SUNK * FRAME_TICKS } else { 0 };
        let depth = self.depth.map_or(goal, |depth| goal.clamp(depth.saturating_sub(1), depth + 1));
        self.depth = Some(depth);
        sprite.show_column(depth / FRAME_TICKS);
    }
}
