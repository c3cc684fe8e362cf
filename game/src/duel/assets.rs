//! The roster with its pictures, sounds and scenes, which are found by each id.

use super::{scripts::stage_scene::StageScene, view::marks};
use crate::engine::{DataDir, Result, Runtime, render::sheet::Sheet};
use duel_rules::{Fighter, Roster, Slot, Stage};
use fyrox::resource::texture::TextureResource;
use fyrox_sound::buffer::SoundBufferResource;
use strum::EnumCount;

pub const HALL: &str = "data/duel/hall/hall.rgs";
pub const SELECTION_MUSIC: &str = "data/music/duel_select.ogg";
pub const COMBAT_MUSIC: &str = "data/music/duel.ogg";

pub fn load_roster(data: &DataDir) -> Result<Roster> {
    Ok(Roster::load(&data.resolve("data/duel"))?)
}

/// How one fighter looks and sounds.
#[derive(Clone, Debug)]
pub struct Look {
    /// A row for each [`Pose`](super::Pose) facing right, and then each facing left.
    pub body: Sheet,
    pub portrait: Sheet,
    /// A column for each ability.
    pub icons: Sheet,
    /// A row for each ability.
    pub effects: Sheet,
    pub sounds: Vec<SoundBufferResource>,
}

impl Look {
    fn load(id: &str, runtime: &Runtime) -> Result<Self> {
        let sheet = |name: &str, side: i32, frames| {
            // The cast is loaded once, and lives as long as the program.
            let path = format!("data/duel/fighters/{id}/{name}.png").leak();
            Sheet::new(path, side, side).with_frames(frames, runtime)
        };
        let sound =
            |slot: &Slot| runtime.load(&format!("data/sounds/duel/{id}_{}.wav", slot.number()));
        Ok(Self {
            body: sheet("body", 128, (4, 10))?,
            portrait: sheet("portrait", 48, (1, 1))?,
            icons: sheet("icons", 16, (4, 1))?,
            effects: sheet("effects", 96, (6, 4))?,
            sounds: Slot::ALL.iter().map(sound).collect::<Result<_>>()?,
        })
    }

    /// They are large, so they are loaded only for those who fight.
    pub fn pictures(&self, runtime: &Runtime) -> Result<Vec<TextureResource>> {
        let sheets = [self.body, self.portrait, self.icons, self.effects];
        sheets.into_iter().map(|sheet| sheet.load(runtime)).collect()
    }
}

pub struct DuelAssets {
    pub roster: Roster,
    /// In the order of the roster's fighters.
    pub looks: Vec<Look>,
}

impl DuelAssets {
    pub fn load(runtime: &Runtime) -> Result<Self> {
        let roster = load_roster(&runtime.data)?;
        marks::MARKS.with_frames((marks::Mark::COUNT as i32, 1), runtime)?;
        marks::WEATHER.with_frames((4, 3), runtime)?;
        let looks = roster.fighters.iter().map(|fighter| Look::load(&fighter.id, runtime));
        Ok(Self { looks: looks.collect::<Result<_>>()?, roster })
    }

    /// A replay's fighter may have left the roster. Then one of its class stands in.
    pub fn look_of(&self, fighter: &Fighter) -> &Look {
        let of_its_class =
            || self.roster.fighters.iter().position(|own| own.class == fighter.class);
        &self.looks[self.roster.find_fighter(&fighter.id).or_else(of_its_class).unwrap_or(0)]
    }

    /// The path of the scene of `stage`, or of the first if that has left the roster.
    pub fn scene_of(&self, stage: &Stage) -> String {
        let id = &self.roster.stages[self.roster.find_stage(&stage.id).unwrap_or(0)].id;
        format!("data/duel/stages/{id}/stage.rgs")
    }

    /// Loads all that a duel could ask for.
    pub fn check(runtime: &mut Runtime) -> Result<()> {
        let assets = Self::load(runtime)?;
        assets.looks.iter().try_for_each(|look| look.pictures(runtime).map(drop))?;
        [marks::MARKS, marks::WEATHER]
            .iter()
            .try_for_each(|sheet| sheet.load(runtime).map(drop))?;
        for path in [SELECTION_MUSIC, COMBAT_MUSIC] {
            runtime.data.require(path)?;
        }
        let stages = assets.roster.stages.iter().map(|stage| assets.scene_of(stage));
        stages
            .chain([HALL.into()])
            .try_for_each(|path| StageScene::open(runtime, &path).map(|scene| scene.close(runtime)))
    }
}
