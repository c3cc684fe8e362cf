//! A shot, loot or a structure: its first child loops through some frames of a row. Gear has its
//! icon as a second child, which bobs in the glow.

use super::field::Prefab;
use crate::{arena::prelude::*, engine::script::*};

script!(Token);

/// From this many, coins and experience have their larger picture.
const HEAP: u32 = 15;
const BOB: [i32; 6] = [0, -1, -2, -2, -1, 0];
const ICON_DEPTH: f32 = -0.01;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub(super) prefab: Prefab,
    /// A figure can stand behind it.
    pub is_tall: bool,
    row: u32,
    first_column: u32,
    frames: u32,
    icon: Option<(u32, u32)>,
}

impl Look {
    fn new(prefab: Prefab, row: u32, first_column: u32, frames: u32) -> Self {
        Self { prefab, is_tall: false, row, first_column, frames, icon: None }
    }

    pub fn of_shot(shot: &Shot) -> Self {
        Self::new(Prefab::Shot, shot.kind as u32, nearest_way(shot.heading, 16), 1)
    }

    pub fn of_loot(kind: LootKind) -> Self {
        let pile = |row, amount| Self::new(Prefab::Loot, row, if amount < HEAP { 0 } else { 4 }, 4);
        match kind {
            LootKind::Coins(amount) => pile(0, amount),
            LootKind::Experience(amount) => pile(1, amount),
            LootKind::Chest => Self::new(Prefab::Loot, 2, 0, 4),
            LootKind::Gear(gear) => Self {
                icon: Some(sheets::place_of(gear)),
                ..Self::new(Prefab::Gear, 3 + sheets::grade(gear).0 as u32, 0, 8)
            },
        }
    }

    pub fn of_place(place: Place) -> Option<Self> {
        let (row, first_column, frames) = match place {
            Place::Bonfire { .. } => (0, 0, 8),
            Place::Smithy => (1, 0, 8),
            Place::Merchant { shut, .. } => (2, if shut { 4 } else { 0 }, 4),
            Place::Start(team) => (3 + team as u32, 0, 8),
            Place::Lair(boss) => (7, boss as u32, 1),
            Place::MerchantSign => return None,
        };
        let is_tall =
            matches!(place, Place::Bonfire { .. } | Place::Smithy | Place::Merchant { .. });
        Some(Self { is_tall, ..Self::new(Prefab::Structure, row, first_column, frames) })
    }
}

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e92f0a8-b3c1-47d6-8a07-d4c6e2193fb5")]
#[visit(optional)]
pub struct Token {
    /// How long each picture shows. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(8.into())]
    pub frame_ticks: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub look: Option<Look>,
    #[visit(skip)]
    #[reflect(hidden)]
    time: Ticks,
}

impl ScriptTrait for Token {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let children = graph[ctx.handle].children();
        let icon = children.get(1).copied();
        let (Some(look), Some(&sprite)) = (self.look, children.first()) else { return Ok(()) };
        self.time.count_up();
        graph[sprite]
            .show_column(look.first_column + self.time.frame(*self.frame_ticks, look.frames));
        graph[sprite].show_row(look.row);
        if let Some((icon, (column, row))) = icon.zip(look.icon) {
            let bob = BOB[self.time.frame(*self.frame_ticks, BOB.len() as u32) as usize];
            graph[icon].put(point(0, bob), ICON_DEPTH);
            graph[icon].show_column(column);
            graph[icon].show_row(row);
        }
        Ok(())
    }
}
