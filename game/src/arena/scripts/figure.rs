//! A player, a creature or a boss. Its first child is the body, and a player's
//! second the weapon in hand.

use super::field::Prefab;
use crate::{arena::prelude::*, engine::script::*};

script!(Figure);

const FLASH_TICKS: u32 = 4;
const HURT_TICKS: u32 = 10;
const SWING_TICKS: u32 = 12;
/// A swing starts this far before the aim, and ends as far past it.
const SWING: i32 = 1 << 13;
const WEAPON_DEPTH: f32 = 0.004;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c1d7b6e4-0a53-4f2e-9c48-7e5a3b91d620")]
#[visit(optional)]
pub struct Figure {
    /// How long each picture of a walk shows. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    #[default(7.into())]
    pub step_ticks: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    body: Option<Body>,
    #[visit(skip)]
    #[reflect(hidden)]
    clocks: Clocks,
}

#[derive(Clone, Debug, Default)]
struct Clocks {
    time: Ticks,
    swing_left: Ticks,
    hurt_left: Ticks,
    flash_left: Ticks,
    is_walking: bool,
}

pub fn prefab_of(kind: BodyKind) -> Prefab {
    match kind {
        BodyKind::Player { disguise: None, .. } => Prefab::Player,
        BodyKind::Player { .. } | BodyKind::Creature { .. } => Prefab::Creature,
        BodyKind::Boss { kind: BossKind::Stag, .. } => Prefab::Stag,
        BodyKind::Boss { .. } => Prefab::Boss,
    }
}

impl Figure {
    /// Takes this tick's state of its body, and what has happened.
    pub fn follow(&mut self, body: Body, events: &[Event], calm: bool) {
        let clocks = &mut self.clocks;
        match self.body.replace(body) {
            Some(old) => clocks.is_walking = old.at != body.at,
            // A swarm does not beat its wings in step.
            None => clocks.time = Ticks(body.id.0 % 64 * 5),
        }
        for event in events {
            match *event {
                Event::Attacked { who } if who == body.id => clocks.swing_left = Ticks(SWING_TICKS),
                Event::Hurt { who, by_poison: false, .. } if who == body.id => {
                    clocks.hurt_left = Ticks(HURT_TICKS);
                    // A boss under many blows would never stop flashing.
                    let is_boss = matches!(body.kind, BodyKind::Boss { .. });
                    let length = if is_boss { 1 } else { FLASH_TICKS };
                    clocks.flash_left = Ticks(if calm { 0 } else { length });
                }
                _ => {}
            }
        }
    }

    /// The column and the row.
    fn frame(&self, body: &Body) -> (u32, u32) {
        let Clocks { time, swing_left, hurt_left, is_walking, .. } = self.clocks;
        let is_walking = is_walking || body.action == Action::Moving;
        let step = time.frame(*self.step_ticks, 4);
        let gait =
            if is_walking { 2 + step } else { time.frame(self.step_ticks.saturating_mul(3), 2) };
        let side = nearest_way(body.facing, 2);
        match body.kind {
            BodyKind::Player { seat, disguise: None, .. } => {
                let column = match (swing_left.0, hurt_left.0) {
                    (left, _) if left > SWING_TICKS / 2 => 6,
                    (_, 1..) => 7,
                    _ => gait,
                };
                // The sheet's ways start from down.
                (column, seat.team as u32 * 4 + (nearest_way(body.facing, 4) + 3) % 4)
            }
            BodyKind::Player { disguise: Some(kind), .. } | BodyKind::Creature { kind, .. } => {
                let column = match body.action {
                    Action::WindingUp => 6,
                    Action::Striking => 7,
                    _ => gait,
                };
                (column, kind as u32 * 2 + side)
            }
            BodyKind::Boss { kind, phase } => {
                let column = match body.action {
                    Action::Asleep => 12 + time.frame(50, 2),
                    Action::Striking => 10 + step % 2,
                    Action::WindingUp => 8 + step % 2,
                    _ if is_walking => 4 + step,
                    _ => step,
                };
                let pair = if kind == BossKind::Stag { phase.min(2).into() } else { kind as u32 };
                (column, pair * 2 + side)
            }
        }
    }

    /// Where the weapon points, and how many pixels from the body it is held.
    fn grip(&self, weapon: WeaponKind, aim: Angle) -> (Angle, i32) {
        let (left, whole) = (self.clocks.swing_left.0 as i32, SWING_TICKS as i32);
        // Mirrored on the left, so that a blow always comes down.
        let sense = if nearest_way(aim, 2) == 0 { 1 } else { -1 };
        let turned = |by: i32| Angle(aim.0.wrapping_add((by * sense) as u16));
        match weapon {
            WeaponKind::Sword | WeaponKind::Hammer if left == 0 => (turned(-SWING), 6),
            WeaponKind::Sword | WeaponKind::Hammer => {
                (turned((SWING * (whole - left) * 2 / 3 - SWING).min(SWING)), 9)
            }
            WeaponKind::Spear => (aim, 4 + left * 3 / 2),
            _ => (aim, 8 - left / 3),
        }
    }
}

impl ScriptTrait for Figure {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(body) = self.body else { return Ok(()) };
        let is_cloaked =
            matches!(body.kind, BodyKind::Player { actives, .. } if actives.has(ItemKind::Cloak));
        let tint = if is_cloaked { NAVY } else { UNTINTED };
        let children = ctx.scene.graph[ctx.handle].children();
        let (Some(&sprite), hand) = (children.first(), children.get(1).copied()) else {
            return Ok(());
        };
        let (node, (column, row)) = (&mut ctx.scene.graph[sprite], self.frame(&body));
        node.show_column(column);
        node.show_row(row);
        node.tint(if self.clocks.flash_left > Ticks::ZERO { WHITE } else { tint });
        if let (BodyKind::Player { weapon, .. }, Some(hand)) = (body.kind, hand) {
            let (hand, (way, reach)) = (&mut ctx.scene.graph[hand], self.grip(weapon, body.facing));
            let is_behind = nearest_way(body.facing, 4) == 3;
            let depth = if is_behind { WEAPON_DEPTH } else { -WEAPON_DEPTH };
            let offset = towards(body.facing, reach);
            // The ground is seen at a slant.
            hand.put(point(offset.x, 7 + offset.y / 2), depth);
            hand.show_column(nearest_way(way, 16));
            hand.show_row(weapon as u32);
            hand.tint(tint);
        }
        let Clocks { time, swing_left, hurt_left, flash_left, .. } = &mut self.clocks;
        time.count_up();
        [swing_left, hurt_left, flash_left].into_iter().for_each(Ticks::count_down);
        Ok(())
    }
}
