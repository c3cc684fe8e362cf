//! The roster with its pictures, sounds and scenes, which are found by each id.

use super::prelude::*;
use crate::engine::files::Disk;
use fyrox::resource::texture::TextureResource;
use fyrox_sound::buffer::SoundBufferResource;

pub const HALL: &str = "data/duel/hall/hall.rgs";
pub const SELECTION_MUSIC: &str = data_file!("data/music/duel_select.ogg");
pub const COMBAT_MUSIC: &str = data_file!("data/music/duel.ogg");

pub const MARKS: Sheet = Sheet::new("data/duel/marks.png", 16, 16);
pub const MARK_COUNT: i32 = 13;
/// A row for each condition.
pub const WEATHER: Sheet = Sheet::new("data/duel/weather.png", 32, 32);

pub fn load_roster(data: &DataDir) -> Result<Roster> {
    Ok(Roster::load(&Disk, &data.resolve("data/duel"))?)
}

/// How one fighter looks and sounds.
#[derive(Clone, Debug)]
pub struct Look {
    /// A row for each pose facing right, and then each facing left.
    pub body: Sheet,
    pub portrait: Sheet,
    /// A column for each ability.
    pub icons: Sheet,
    /// A row for each ability.
    pub effects: Sheet,
    pub sounds: Vec<SoundBufferResource>,
}

impl Look {
    async fn load(id: &str, assets: &Assets) -> Result<Self> {
        let sheet = |name: &str, side: i32, frames| {
            Sheet::named(format!("data/duel/fighters/{id}/{name}.png"), side, side)
                .with_frames(frames, &assets.data)
        };
        let mut sounds = Vec::new();
        for slot in Slot::ALL {
            sounds
                .push(assets.load(&format!("data/sounds/duel/{id}_{}.wav", slot.number())).await?);
        }
        Ok(Self {
            body: sheet("body", 128, (4, 10))?,
            portrait: sheet("portrait", 48, (1, 1))?,
            icons: sheet("icons", 16, (4, 1))?,
            effects: sheet("effects", 96, (6, 4))?,
            sounds,
        })
    }

    /// They are large, so they are loaded only for those who fight.
    pub fn pictures(&self, assets: &Assets) -> [TextureResource; 4] {
        [self.body, self.portrait, self.icons, self.effects]
            .map(|sheet| assets.resources.request(sheet.path))
    }
}

pub struct DuelAssets {
    pub roster: Roster,
    /// In the order of the roster's fighters.
    pub looks: Vec<Look>,
}

impl DuelAssets {
    pub async fn load(assets: &Assets) -> Result<Self> {
        let (roster, mut looks) = (load_roster(&assets.data)?, Vec::new());
        MARKS.with_frames((MARK_COUNT, 1), &assets.data)?;
        WEATHER.with_frames((4, 3), &assets.data)?;
        for fighter in &roster.fighters {
            looks.push(Look::load(&fighter.id, assets).await?);
        }
        Ok(Self { roster, looks })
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

    /// The hall, and every stage.
    pub fn scenes(&self) -> impl Iterator<Item = String> {
        self.roster.stages.iter().map(|stage| self.scene_of(stage)).chain([HALL.into()])
    }
}
