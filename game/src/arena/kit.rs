//! What every match needs from `data/`: the tuning, pictures, music and effects.

use super::{field::Field, sheets, show::sounds::Noise};
use crate::platform::{DataDir, Result, host::Host, sheet::Sheet};
use arena_rules::Tuning;
use fyrox::resource::texture::TextureResource;
use fyrox_sound::buffer::SoundBufferResource;
use strum::IntoEnumIterator;

pub const LOBBY_MUSIC: &str = "data/music/arena_lobby.ogg";

pub fn load_tuning(data: &DataDir) -> Result<Tuning> {
    Ok(Tuning::load(&data.resolve("data/arena"))?)
}

#[derive(Clone)]
pub struct Kit {
    pub tuning: Tuning,
    pub music: SoundBufferResource,
    pub boss_music: SoundBufferResource,
    noises: Vec<SoundBufferResource>,
    _pictures: Vec<TextureResource>,
}

impl Kit {
    pub fn load(host: &Host) -> Result<Self> {
        let tuning = load_tuning(&host.data)?;
        let picture = |(sheet, frames): (Sheet, _)| sheet.with_frames(frames, host)?.load(host);
        let noise = |noise: Noise| host.load(&format!("data/sounds/arena/{}.wav", noise.as_ref()));
        Ok(Self {
            tuning,
            _pictures: sheets::ALL.into_iter().map(picture).collect::<Result<_>>()?,
            music: host.load("data/music/arena.ogg")?,
            boss_music: host.load("data/music/arena_boss.ogg")?,
            noises: Noise::iter().map(noise).collect::<Result<_>>()?,
        })
    }

    /// For a match on a server that has its own.
    pub fn with_tuning(&self, tuning: &Tuning) -> Self {
        Self { tuning: tuning.clone(), ..self.clone() }
    }

    pub fn noise(&self, noise: Noise) -> SoundBufferResource {
        self.noises[noise as usize].clone()
    }

    /// Loads all that a match could ask for.
    pub fn check(host: &mut Host) -> Result<()> {
        Self::load(host)?;
        host.data.require(LOBBY_MUSIC)?;
        Field::open(host).map(|field| field.close(host))
    }
}
