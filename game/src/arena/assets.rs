//! What every match needs from `data/`: the tuning, pictures, music and effects.

use super::{scripts::Field, sheets, view::sounds::Noise};
use crate::engine::{DataDir, Result, Runtime, render::sheet::Sheet};
use arena_rules::Tuning;
use fyrox::resource::texture::TextureResource;
use fyrox_sound::buffer::SoundBufferResource;
use strum::IntoEnumIterator;

pub const LOBBY_MUSIC: &str = "data/music/arena_lobby.ogg";

pub fn load_tuning(data: &DataDir) -> Result<Tuning> {
    Ok(Tuning::load(&data.resolve("data/arena"))?)
}

#[derive(Clone)]
pub struct ArenaAssets {
    pub tuning: Tuning,
    pub music: SoundBufferResource,
    pub boss_music: SoundBufferResource,
    noises: Vec<SoundBufferResource>,
    _pictures: Vec<TextureResource>,
}

impl ArenaAssets {
    pub fn load(runtime: &Runtime) -> Result<Self> {
        let tuning = load_tuning(&runtime.data)?;
        let picture =
            |(sheet, frames): (Sheet, _)| sheet.with_frames(frames, runtime)?.load(runtime);
        let noise =
            |noise: Noise| runtime.load(&format!("data/sounds/arena/{}.wav", noise.as_ref()));
        Ok(Self {
            tuning,
            _pictures: sheets::ALL.into_iter().map(picture).collect::<Result<_>>()?,
            music: runtime.load("data/music/arena.ogg")?,
            boss_music: runtime.load("data/music/arena_boss.ogg")?,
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
    pub fn check(runtime: &mut Runtime) -> Result<()> {
        Self::load(runtime)?;
        runtime.data.require(LOBBY_MUSIC)?;
        Field::open(runtime).map(|field| field.close(runtime))
    }
}
