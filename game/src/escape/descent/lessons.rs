//! Three tiny floors that teach the Descent. Each is a scene in `data/descent/lessons/`.

use super::{
    options::DescentOptions,
    prelude::*,
    replay::Recording,
    run::{FloorView, Square},
};

pub const FOLDER: &str = "data/descent/lessons";

/// Each has the text `lesson-NAME`, and `lesson-NAME-N` for each step.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum_macros::Display,
    strum_macros::VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Runes,
    Blows,
    Torch,
}

/// What a step waits for, in the cell that it points to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Opened,
    /// The player is to find the cell, so nothing points to it.
    Found,
    Struck,
    Killed,
    /// A lit bomb has gone off, or a key is taken.
    Cleared,
    Left,
}

impl Lesson {
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    pub fn path(self, data: &DataDir) -> PathBuf {
        data.resolve(format!("{FOLDER}/{self}.rgs"))
    }

    pub async fn deal(self, assets: &Assets) -> Result<Recording> {
        let room = Some(self.path(&assets.data));
        let mut run =
            DescentOptions { room, seed: Some(Seed::new("lesson")), ..Default::default() }
                .deal(assets)
                .await?;
        if self == Self::Torch {
            run.plans[0].torch = 2;
        }
        Ok(run)
    }

    pub fn steps(self) -> Vec<(Goal, Cell)> {
        use Goal::*;
        let steps: &[_] = match self {
            Self::Runes => &[(Opened, 1, 1), (Found, 6, 1), (Left, 3, 0)],
            Self::Blows => &[
                (Struck, 1, 1),
                (Killed, 1, 1),
                (Cleared, 1, 1),
                (Struck, 6, 2),
                (Cleared, 6, 2),
                (Cleared, 7, 1),
                (Left, 3, 0),
            ],
            Self::Torch => &[(Found, 6, 1), (Left, 4, 0)],
        };
        steps.iter().map(|&(goal, x, y)| (goal, Cell::new(x, y))).collect()
    }

    /// The first step that is still to be done, counted from 1.
    pub fn step(self, view: &FloorView) -> Option<(usize, (Goal, Cell))> {
        let is_due = |&(_, (goal, cell)): &(usize, (Goal, Cell))| match (goal, view.squares[cell]) {
            (Goal::Opened | Goal::Found | Goal::Struck, square) => square.is_a_chest(),
            (Goal::Killed, square) => matches!(square, Square::Enemy(_)),
            (Goal::Cleared | Goal::Left, square) => square != Square::Open,
        };
        (1..).zip(self.steps()).find(is_due)
    }
}
