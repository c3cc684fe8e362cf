//! A fighter's sprite. The game gives it a picture and a pose, and it plays the frames.

use crate::engine::{render::picture::to_world, script::*};
use duel_rules::Seat;

script!(FighterSprite);

const FRAME_TICKS: u32 = 10;
const FLASH_TICKS: u32 = 4;
/// A fighter who strikes from close by runs in, stays, and runs back, between these ticks.
const LUNGE: [u32; 4] = [8, 19, 30, 40];

const LEAP_HEIGHT: f32 = 40.0;

/// The rows of a fighter's sheet: the first five facing right, those facing left, and then the last
/// four in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Idle,
    /// The first ability's.
    Attack,
    Cast,
    Hurt,
    Fall,
    Second,
    Third,
    Fourth,
    Victory,
}

impl Pose {
    pub const BASIC_ROWS: i32 = 10;
    pub const ALL_ROWS: i32 = 18;
    /// When a blow lands, or a missile is loosed.
    pub const IMPACT: u32 = 2 * FRAME_TICKS;

    fn row(self, seat: Seat) -> u32 {
        let (pose, side) = (self as u32, seat.index() as u32);
        if pose <= Self::Fall as u32 { pose + 5 * side } else { pose + 5 + 4 * side }
    }
}

/// Which of a pose's four frames are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Whole,
    /// The same, but it stays in its last frame.
    Lasting,
    /// The same, but its last two go round.
    Celebrate,
    /// A stance is entered, and held.
    Hold,
    /// It stops a blow, and is held again.
    Stop,
    /// It gives its answer.
    Answer,
    Gather,
}

impl Part {
    /// Its columns, and how many of the last go round afterwards. With none, the fighter is then idle.
    fn columns(self) -> (&'static [u32], usize) {
        match self {
            Self::Whole => (&[0, 1, 2, 3], 0),
            Self::Lasting => (&[0, 1, 2, 3], 1),
            Self::Celebrate => (&[0, 1, 2, 2, 3, 3], 4),
            Self::Hold => (&[0, 1], 1),
            Self::Stop => (&[1, 2, 2, 2, 1], 1),
            Self::Answer => (&[1, 1, 2, 3], 0),
            Self::Gather => (&[0, 1], 2),
        }
    }

    fn column_at(self, time: u32) -> Option<u32> {
        let ((columns, looped), frame) = (self.columns(), (time / FRAME_TICKS) as usize);
        let again =
            || Some(columns[columns.len() - looped + (frame - columns.len()).checked_rem(looped)?]);
        columns.get(frame).copied().or_else(again)
    }
}

/// How a pose carries a fighter so many pixels to the right, and back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Travel {
    #[default]
    None,
    Run(i32),
    Leap(i32),
    Blink(i32),
}

impl Travel {
    /// From its place. None while it cannot be seen.
    fn offset_at(self, time: u32) -> Option<Point> {
        let ([start, there, leave, back], time) = (LUNGE.map(|tick| tick as f32), time as f32);
        let share =
            ((time - start) / (there - start)).min((back - time) / (back - leave)).clamp(0.0, 1.0);
        let along = |reach: i32| (reach as f32 * share) as i32;
        match self {
            Self::None => Some(point(0, 0)),
            Self::Run(reach) => Some(point(along(reach), 0)),
            Self::Leap(reach) => {
                Some(point(along(reach), (-4.0 * LEAP_HEIGHT * share * (1.0 - share)) as i32))
            }
            Self::Blink(reach) => (share.fract() == 0.0).then(|| point(along(reach), 0)),
        }
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f0c7a52-8d1b-4e69-b7a4-5c2e91d0f6a8")]
#[visit(optional)]
pub struct FighterSprite {
    /// This is player 2, who faces left.
    pub second_player: InheritableVariable<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    playing: (Pose, Part, Travel),
    #[visit(skip)]
    #[reflect(hidden)]
    time: u32,
    /// How far it is from its place, in pixels.
    #[visit(skip)]
    #[reflect(hidden)]
    offset: Point,
    #[visit(skip)]
    #[reflect(hidden)]
    flash_left: u32,
}

impl FighterSprite {
    pub fn seat(&self) -> Seat {
        Seat::BOTH[usize::from(*self.second_player)]
    }

    pub fn play(&mut self, pose: Pose, part: Part, travel: Travel) {
        (self.playing, self.time) = ((pose, part, travel), 0);
    }

    /// Leaves a stance, or stops gathering.
    pub fn relax(&mut self) {
        if matches!(self.playing.1, Part::Hold | Part::Stop | Part::Gather) {
            self.stand();
        }
    }

    pub fn stand(&mut self) {
        (self.playing, self.time) = Default::default();
    }

    pub fn flash(&mut self) {
        self.flash_left = FLASH_TICKS;
    }
}

impl ScriptTrait for FighterSprite {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if self.playing.1.column_at(self.time).is_none() {
            self.stand();
        }
        let (node, (pose, part, travel)) = (&mut ctx.scene.graph[ctx.handle], self.playing);
        node.show_row(pose.row(self.seat()));
        node.show_column(part.column_at(self.time).unwrap_or(0));
        node.tint(if self.flash_left > 0 { WHITE } else { UNTINTED });
        // Out of sight, it is far below the stage.
        let offset = travel.offset_at(self.time).unwrap_or(point(0, 1000));
        let step = offset - std::mem::replace(&mut self.offset, offset);
        node.local_transform_mut().offset(to_world(step).push(0.0));
        self.time = self.time.saturating_add(1);
        self.flash_left = self.flash_left.saturating_sub(1);
        Ok(())
    }
}
