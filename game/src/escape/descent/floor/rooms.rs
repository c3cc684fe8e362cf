//! The scenes that floors are furnished from. Each file in `data/descent/floor-NN/` is a room that
//! floor NN may get.

use super::{FloorPlan, KEYS};
use crate::{
    engine::files::{real_path, scenes_in},
    escape::{descent::prelude::*, level::campaign::LevelFile, scripts::descent::coffer::Coffer},
};

pub const FOLDER: &str = "data/descent";

/// A scene, as the Descent reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct FloorRoom {
    pub path: PathBuf,
    /// It has only the chests that were placed by hand, and no torch.
    pub plan: FloorPlan,
}

/// The floor, counted from 0, whose folder has the scene at `path`.
pub fn floor_of(data: &DataDir, path: &Path) -> Option<usize> {
    let folder = real_path(path)?.parent()?.to_owned();
    (0..FLOORS).find(|&floor| real_path(&folder_of(data, floor)).as_ref() == Some(&folder))
}

fn folder_of(data: &DataDir, floor: usize) -> PathBuf {
    data.resolve(format!("{FOLDER}/floor-{:02}", floor + 1))
}

impl FloorRoom {
    /// Of a room that is played as its designer has filled it.
    pub fn as_placed(level: &LevelFile) -> Result<Self> {
        let LevelFile { path, plan, theme, .. } = level;
        let refuse = |cause: &str| Error::file(path, cause);
        let (mut pools, mut chests) = (Vec::new(), Vec::new());
        for thing in &plan.things {
            let script = thing.script();
            match script.as_ref().and_then(|it| it.as_any_ref().downcast_ref::<Coffer>()) {
                Some(coffer) => chests.push((thing.cell, coffer.placed())),
                None if thing.kind == "pool" => pools.push(thing.cell),
                None => {
                    return Err(refuse(&format!(
                        "a room of the Descent cannot have the {} at {}; remove it",
                        thing.kind, thing.cell
                    )));
                }
            }
        }
        let foes = || {
            chests.iter().filter_map(|&(cell, find)| {
                if let Find::Enemy(foe) = find { Some((cell, foe)) } else { None }
            })
        };
        let differ = |one: Foe, other: Foe| {
            one.species == other.species && (one.attack, one.health) != (other.attack, other.health)
        };
        if let Some((cell, foe)) =
            foes().find(|&(_, foe)| foes().any(|(_, other)| differ(foe, other)))
        {
            return Err(refuse(&format!(
                "the {} at {cell} differs from another of its kind, and the tally has one row for a kind; give them the same Health and Attack",
                foe.species
            )));
        }
        let ([door], 0) = (&plan.doors[..], plan.deck.size()) else {
            return Err(refuse("a room of the Descent has one door and no deck; remove the rest"));
        };
        let layout = Layout::new(plan.board.clone(), pools, plan.hero, door.cell)
            .map_err(|cause| refuse(&cause))?;
        let mut names =
            Vec::from_iter(path.iter().rev().take(2).map(|name| name.to_string_lossy()));
        names.reverse();
        Ok(Self {
            path: path.clone(),
            plan: FloorPlan { room: names.join("/"), theme: *theme, layout, chests, torch: 0 },
        })
    }

    /// Of a room for the dealer to fill.
    pub fn empty(level: &LevelFile) -> Result<Self> {
        let room = Self::as_placed(level)?;
        let cause = format!(
            "the dealer fills this room with its chests and {KEYS} keys; remove the coffers"
        );
        if room.plan.chests.is_empty() { Ok(room) } else { Err(Error::file(&level.path, cause)) }
    }
}

/// The files of each floor's rooms, by name. No floor is without one.
#[derive(Clone, Debug)]
pub struct Rooms(pub Vec<Vec<PathBuf>>);

impl Rooms {
    pub fn list(data: &DataDir) -> Result<Self> {
        let list = |floor| {
            let folder = folder_of(data, floor);
            let files = Some(Vec::from_iter(scenes_in(&folder))).filter(|files| !files.is_empty());
            files.ok_or_else(|| Error::file(&folder, "this floor has no room; save a scene here"))
        };
        (0..FLOORS).map(list).collect::<Result<_>>().map(Self)
    }

    /// The one that `seed` gives a `floor`.
    pub fn choose(&self, floor: usize, seed: &Seed) -> &Path {
        &self.0[floor][seed.dice(&format!("room {floor}")).index(self.0[floor].len())]
    }

    /// Where the room of that `name` would be.
    pub fn path_of(data: &DataDir, name: &str) -> PathBuf {
        let plain =
            Path::new(name).components().filter(|it| matches!(it, std::path::Component::Normal(_)));
        data.resolve(FOLDER).join(PathBuf::from_iter(plain))
    }
}
