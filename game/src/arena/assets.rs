//! What every match needs from `data/`: the tuning, pictures, music and effects.

use super::prelude::*;
use crate::engine::files::Disk;
use fyrox::resource::texture::TextureResource;
use fyrox_sound::buffer::SoundBufferResource;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

pub fn load_tuning(data: &DataDir) -> Result<Tuning> {
    Ok(Tuning::load(&Disk, &data.resolve("data/arena"))?)
}

#[derive(Clone)]
pub struct ArenaAssets {
    pub tuning: Tuning,
    pub music: SoundBufferResource,
    pub boss_music: SoundBufferResource,
    pub sounds: Vec<SoundBufferResource>,
    /// Held, so that none is loaded in mid-match.
    pub _pictures: Vec<TextureResource>,
}

impl ArenaAssets {
    pub async fn load(assets: &Assets) -> Result<Self> {
        let (tuning, mut _pictures, mut sounds) =
            (load_tuning(&assets.data)?, Vec::new(), Vec::new());
        for (sheet, frames) in sheets::ALL {
            _pictures.push(assets.load(sheet.with_frames(frames, &assets.data)?.path).await?);
        }
        for sound in ArenaSound::iter() {
            sounds.push(assets.load(&format!("data/sounds/arena/{}.wav", sound.as_ref())).await?);
        }
        let music = assets.load("data/music/arena.ogg").await?;
        let boss_music = assets.load("data/music/arena_boss.ogg").await?;
        Ok(Self { tuning, music, boss_music, sounds, _pictures })
    }

    pub fn sound(&self, sound: ArenaSound) -> SoundBufferResource {
        self.sounds[sound as usize].clone()
    }
}

/// Each is `data/sounds/arena/NAME.wav`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum ArenaSound {
    Sword,
    Spear,
    Hammer,
    Bow,
    Blunderbuss,
    Staff,
    Hit,
    Critical,
    Hurt,
    Blocked,
    Burst,
    Thud,
    Boar,
    Toad,
    Wasp,
    Golem,
    CreatureDie,
    PlayerFall,
    Respawn,
    Warning,
    Slam,
    BossDie,
    StagWakes,
    Coin,
    Experience,
    Take,
    Drop,
    Chest,
    Buy,
    Upgrade,
    Train,
    Refuse,
    Wield,
    Active,
    Dash,
    Vanish,
    Shield,
    ActiveEnd,
    Bell,
    Shut,
    Alarm,
    Step,
}
