//! A fighter's sprite. The game gives it a picture and a pose, and it plays the frames.

use crate::engine::script::*;
use duel_rules::Seat;

script!(FighterSprite);

const FRAMES: u32 = 4;
const FRAME_TICKS: u32 = 10;
const FLASH_TICKS: u32 = 4;
/// A fighter who strikes from close by runs in, stays, and runs back, between these ticks.
const LUNGE: [u32; 4] = [8, 19, 30, 40];

/// In the order of the rows of a fighter's sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Idle,
    Attack,
    Cast,
    Hurt,
    Fall,
}

impl Pose {
    const COUNT: u32 = 5;
    /// When an attack lands, or a spell takes hold.
    pub const IMPACT: u32 = 2 * FRAME_TICKS;
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f0c7a52-8d1b-4e69-b7a4-5c2e91d0f6a8")]
#[visit(optional)]
pub struct FighterSprite {
    /// This is player 2, who faces left.
    pub second_player: InheritableVariable<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    pose: Pose,
    #[visit(skip)]
    #[reflect(hidden)]
    time: u32,
    /// How far to the right the pose carries it, and how far it has come, in pixels.
    #[visit(skip)]
    #[reflect(hidden)]
    lunge: (i32, i32),
    #[visit(skip)]
    #[reflect(hidden)]
    flash_left: u32,
}

impl FighterSprite {
    pub fn seat(&self) -> Seat {
        Seat::BOTH[usize::from(*self.second_player)]
    }

    /// Plays `pose` once, running `reach` pixels to the right and back meanwhile.
    pub fn play(&mut self, pose: Pose, reach: i32) {
        (self.pose, self.time, self.lunge.0) = (pose, 0, reach);
    }

    pub fn flash(&mut self) {
        self.flash_left = FLASH_TICKS;
    }

    fn offset(&self) -> i32 {
        let [start, there, leave, back] = LUNGE.map(|tick| tick as f32);
        let time = self.time as f32;
        let share = ((time - start) / (there - start)).min((back - time) / (back - leave));
        (self.lunge.0 as f32 * share.clamp(0.0, 1.0)) as i32
    }
}

impl ScriptTrait for FighterSprite {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if self.time >= FRAMES * FRAME_TICKS && self.pose != Pose::Fall {
            self.play(Pose::Idle, 0);
        }
        let node = &mut ctx.scene.graph[ctx.handle];
        node.show_row(self.seat().index() as u32 * Pose::COUNT + self.pose as u32);
        node.show_column((self.time / FRAME_TICKS).min(FRAMES - 1));
        node.tint(if self.flash_left > 0 { WHITE } else { UNTINTED });
        let offset = self.offset();
        let step = (offset - std::mem::replace(&mut self.lunge.1, offset)) as f32;
        node.local_transform_mut().offset([-step / PIXELS_PER_UNIT as f32, 0.0, 0.0].into());
        self.time = self.time.saturating_add(1);
        self.flash_left = self.flash_left.saturating_sub(1);
        Ok(())
    }
}
