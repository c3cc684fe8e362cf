//! An enemy stays where its chest was. It counts the blows that it takes and strikes back at every
//! third, even if that blow kills it. It drops what it holds when it dies.

use super::prelude::subscribe_to_animation;
use crate::{
    engine::{render::palette, runtime::script::*},
    escape::{
        deck::content::Loot,
        rules::{
            difficulty::Difficulty,
            event::{Animate, Event},
            grid::Cell,
            hero::Hero,
        },
    },
};
use fyrox::{
    scene::node::Node,
    script::{ScriptMessageContext, ScriptMessagePayload},
};
use serde::{Deserialize, Serialize};

/// The enemies' sheet has this many rows for each theme.
pub const PICTURES_A_THEME: u32 = 3;
const IDLE_FRAMES: u32 = 4;
const IDLE_FRAME_TICKS: u32 = 9;
const WINCING: u32 = 4;
const STRIKING: u32 = 5;
/// Two frames, for as long as its next blow will be answered.
const WINDING_UP: u32 = 6;
const WIND_UP_FRAME_TICKS: u32 = 6;
const FLASH_TICKS: u32 = 3;
const REACTION_TICKS: u32 = 14;

/// One enemy's numbers, which play never shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnemyStats {
    pub health: u32,
    pub attack: u32,
    /// Its row in the sheet.
    pub picture: u32,
    pub loot: Loot,
}

/// How near an enemy is to its next strike, which anyone can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlowCount {
    /// Since its last strike.
    pub taken: u32,
    pub for_a_strike: u32,
}

impl BlowCount {
    /// Whether the next blow will be answered.
    pub fn is_wound_up(self) -> bool {
        self.taken + 1 == self.for_a_strike
    }
}

/// What one blow led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub struck_back: bool,
    pub hero_lost: u32,
    pub dropped: Option<Loot>,
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "22541c88-bc56-465c-b465-3983d755e45c")]
#[visit(optional)]
pub struct Enemy {
    /// The enemy strikes back each time that it has taken this many blows.
    #[reflect(min_value = 1.0)]
    pub blows_a_strike: InheritableVariable<u32>,
    /// On hard, the health that killing it costs if it never struck. Never the last point.
    #[reflect(max_value = 20.0)]
    pub hard_toll: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub stats: EnemyStats,
    #[visit(skip)]
    #[reflect(hidden)]
    pub cell: Cell,
    #[visit(skip)]
    #[reflect(hidden)]
    pub blows: u32,
    /// The sprite's column after a blow, and when that came.
    #[visit(skip)]
    #[reflect(hidden)]
    reaction: Option<(u32, Ticks)>,
}

impl Default for Enemy {
    fn default() -> Self {
        Self {
            blows_a_strike: 3.into(),
            hard_toll: 1.into(),
            stats: EnemyStats::default(),
            cell: Cell::default(),
            blows: 0,
            reaction: None,
        }
    }
}

impl Enemy {
    pub fn take_blow(&mut self, hero: &mut Hero, difficulty: Difficulty) -> Exchange {
        self.blows += 1;
        self.stats.health = self.stats.health.saturating_sub(hero.attack());
        let died = self.stats.health == 0;
        let struck_back = self.blows.is_multiple_of(*self.blows_a_strike);
        let damage = if struck_back {
            self.stats.attack
        } else if died && self.blows < *self.blows_a_strike && difficulty == Difficulty::Hard {
            (*self.hard_toll).min(hero.health - 1)
        } else {
            0
        };
        Exchange {
            struck_back,
            hero_lost: hero.hurt(damage),
            dropped: died.then_some(self.stats.loot),
        }
    }

    pub fn blow_count(&self) -> BlowCount {
        let for_a_strike = *self.blows_a_strike;
        BlowCount { taken: self.blows.checked_rem(for_a_strike).unwrap_or(0), for_a_strike }
    }

    fn animate(&mut self, node: &mut Node, Animate { now, events, calm, .. }: &Animate) {
        for event in events {
            match *event {
                Event::EnemyHit { at } if at == self.cell => self.reaction = Some((WINCING, *now)),
                Event::EnemyStruck { at } if at == self.cell => {
                    self.reaction = Some((STRIKING, *now))
                }
                _ => {}
            }
        }
        let reaction = self.reaction.map(|(column, since)| (column, now.0 - since.0));
        let (column, flashing) = match reaction {
            // A wince would last until a quick hand's next blow, and hide the warning.
            _ if self.blow_count().is_wound_up()
                && reaction.is_none_or(|it| it.1 >= FLASH_TICKS) =>
            {
                (WINDING_UP + if *calm { 0 } else { now.frame(WIND_UP_FRAME_TICKS, 2) }, false)
            }
            Some((column, age)) if age < REACTION_TICKS => (column, age < FLASH_TICKS && !calm),
            _ => (now.frame(IDLE_FRAME_TICKS, IDLE_FRAMES), false),
        };
        node.show_row(self.stats.picture);
        node.show_column(column);
        node.tint(if flashing { palette::WHITE } else { palette::UNTINTED });
    }
}

impl ScriptTrait for Enemy {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        subscribe_to_animation(ctx)
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(animate) = message.downcast_ref() {
            self.animate(&mut ctx.scene.graph[ctx.handle], animate);
        }
        Ok(())
    }
}
