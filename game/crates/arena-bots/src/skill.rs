//! How well a bot plays. Skills differ in judgement, aim and reaction, never in stats or knowledge.

use arena_rules::{Angle, Ticks};
use serde::{Deserialize, Serialize};
use std::str::FromStr;
use strum_macros::Display;

/// How well a bot plays, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    /// Reacts late, misses often, seldom dodges, and puts off its shopping.
    Novice,
    /// Plays soundly.
    Regular,
    /// Leads its shots, dodges nearly everything, and picks its fights and its targets.
    Veteran,
}

/// What a skill comes down to.
pub(crate) struct Traits {
    /// From seeing something until acting on it.
    pub reaction: Ticks,
    /// Between two decisions.
    pub pondering: Ticks,
    /// How far the aim can turn in a tick.
    pub turning: Angle,
    /// The most that the aim strays, in degrees.
    pub aim_error: i32,
    /// How much of a target's movement a shot allows for.
    pub lead_percent: i32,
    /// The chance of heeding a warning.
    pub warning_percent: u32,
    /// The chance of stepping out of a shot's way.
    pub shot_percent: u32,
    /// The chance, at each decision, of thinking of its actives.
    pub active_percent: u32,
    /// The chance, at each decision in a fight, of a moment's hesitation.
    pub hesitation_percent: u32,
    /// How fast it backs away from a foe, in 255ths. Below full pace, so that it can be caught.
    pub backing_pace: i32,
    /// The health at which it runs.
    pub retreat_percent: u32,
    /// The longest that it stands and looks about before it leads its team on.
    pub dawdling: Ticks,
    /// How many purchases it can afford before it thinks them worth the walk.
    pub savings: u32,
    /// Whether it counts heads before a fight, and goes for the weakest.
    pub is_shrewd: bool,
}

impl Skill {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Regular, Self::Veteran];

    pub(crate) const fn traits(self) -> &'static Traits {
        const NOVICE: Traits = Traits {
            reaction: Ticks(38),
            pondering: Ticks(24),
            turning: Angle::degrees(5),
            aim_error: 24,
            lead_percent: 0,
            warning_percent: 45,
            shot_percent: 0,
            active_percent: 15,
            hesitation_percent: 28,
            backing_pace: 100,
            retreat_percent: 25,
            dawdling: Ticks(260),
            savings: 4,
            is_shrewd: false,
        };
        const REGULAR: Traits = Traits {
            reaction: Ticks(24),
            pondering: Ticks(16),
            turning: Angle::degrees(9),
            aim_error: 13,
            lead_percent: 55,
            warning_percent: 80,
            shot_percent: 20,
            active_percent: 50,
            hesitation_percent: 10,
            backing_pace: 175,
            retreat_percent: 38,
            dawdling: Ticks(110),
            savings: 2,
            is_shrewd: true,
        };
        const VETERAN: Traits = Traits {
            reaction: Ticks(13),
            pondering: Ticks(12),
            turning: Angle::degrees(14),
            aim_error: 4,
            lead_percent: 90,
            warning_percent: 97,
            shot_percent: 70,
            active_percent: 100,
            hesitation_percent: 0,
            backing_pace: 215,
            retreat_percent: 38,
            dawdling: Ticks(0),
            savings: 2,
            is_shrewd: true,
        };
        match self {
            Self::Novice => &NOVICE,
            Self::Regular => &REGULAR,
            Self::Veteran => &VETERAN,
        }
    }
}

/// A name that no [`Skill`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a skill; choose novice, regular or veteran")]
pub struct UnknownSkill(String);

impl FromStr for Skill {
    type Err = UnknownSkill;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |skill: &Self| skill.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownSkill(text.to_owned()))
    }
}
