//! Music and effects, each on a bus of its own. With no sound device they play to nobody.
//!
//! The mixer is Fyrox's, but not the engine's own, which gets a device only along with the 3D renderer.

mod cue;
mod output;
mod own_music;
#[cfg(test)]
mod tests;
mod track;

use super::{DataDir, error::Result, runtime::Runtime, settings::Volume, storage::Notice};
pub use cue::{Cue, Hush, Music, Sfx};
use desktop::Speaker;
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle},
};
use fyrox_sound::{
    buffer::{SoundBuffer, SoundBufferResource},
    bus::AudioBus,
    context::{SAMPLE_RATE, SoundContext, State},
    engine::SoundEngine,
    source::{SoundSource, Status},
};
use std::{path::PathBuf, time::Duration};
use strum::IntoEnumIterator;
use track::Track;

const MUSIC_BUS: &str = "Music";
const EFFECTS_BUS: &str = "Effects";
/// Music peaks at 0.6 and an effect at 0.5, so these leave room for three effects at their loudest.
const MUSIC_GAIN: f32 = 0.4;
const EFFECTS_GAIN: f32 = 0.5;
/// A crowd has this many voices, which together are as loud as those three.
const CROWD_VOICES: usize = 5;
const CROWD_GAIN: f32 = 3.0 / CROWD_VOICES as f32;
/// The mixer sends the primary bus to the speakers once for each bus below it, so the first of
/// two is heard twice over.
const BUS_GAINS: [(&str, f32); 2] = [(MUSIC_BUS, MUSIC_GAIN / 2.0), (EFFECTS_BUS, EFFECTS_GAIN)];

type Voice = Handle<SoundSource>;

pub struct Audio {
    mixer: SoundEngine,
    context: SoundContext,
    music: Voice,
    /// One voice for each effect: however much happens, only so much can sound at once.
    effects: Vec<Voice>,
    /// These are among `effects` too.
    spare: Voice,
    crowd: [Voice; CROWD_VOICES],
    suspended: Vec<Voice>,
    is_hushed: bool,
    /// The folder of the player's own music.
    own_music: Option<PathBuf>,
    /// For finding the file of a piece.
    files: (ResourceManager, DataDir),
}

impl Audio {
    pub fn new(runtime: &Runtime, own_music: Option<PathBuf>) -> Result<Self> {
        let (mixer, context) = (SoundEngine::without_device(), SoundContext::new());
        mixer.state().add_context(context.clone());
        for (name, gain) in BUS_GAINS {
            let mut bus = AudioBus::new(name.into());
            bus.set_gain(gain);
            let mut state = context.state();
            let buses = state.bus_graph_mut();
            buses.add_bus(bus, buses.primary_bus_handle());
        }
        let voice = |bus: &str, buffer| {
            let mut source = SoundSource::default();
            source.set_bus(bus);
            source.set_spatial_blend(0.0);
            load(&mut source, buffer);
            context.state().add_source(source)
        };
        let music = voice(MUSIC_BUS, None);
        let mut effects = Vec::new();
        for effect in Sfx::iter() {
            let buffer = runtime.load(&format!("data/sounds/{}.wav", effect.as_ref()))?;
            effects.push(voice(EFFECTS_BUS, Some(buffer)));
        }
        let spare = voice(EFFECTS_BUS, None);
        let crowd = [(); CROWD_VOICES].map(|()| voice(EFFECTS_BUS, None));
        effects.extend([spare].into_iter().chain(crowd));
        let (suspended, is_hushed) = (Vec::new(), false);
        let files = (runtime.engine.resource_manager.clone(), runtime.data.clone());
        Ok(Self {
            mixer,
            context,
            music,
            effects,
            spare,
            crowd,
            suspended,
            is_hushed,
            own_music,
            files,
        })
    }

    /// The game is heard for as long as the result lives.
    pub fn open_speaker(&self) -> Speaker {
        Speaker::start(output::Output(self.mixer.clone()))
    }

    pub fn set_volumes(&self, music: Volume, effects: Volume) {
        let mut state = self.context.state();
        for ((name, gain), volume) in BUS_GAINS.into_iter().zip([music, effects]) {
            let buses = state.bus_graph_mut().buses_iter_mut();
            buses
                .filter(|bus| bus.name() == name)
                .for_each(|bus| bus.set_gain(gain * volume.gain()));
        }
    }

    pub fn perform(&mut self, cue: Cue, notices: &mut Vec<Notice>) {
        let context = self.context.clone();
        let mut state = context.state();
        let voices = state.sources_mut();
        match cue {
            Cue::Play(effect) => restart(&mut voices[self.effects[effect as usize]]),
            Cue::Stop(effect) => _ = voices[self.effects[effect as usize]].pause(),
            Cue::Sound(buffer) => {
                load(&mut voices[self.spare], Some(buffer));
                restart(&mut voices[self.spare]);
            }
            Cue::Crowd(buffer, loudness) => self.join_crowd(&mut state, buffer, loudness),
            Cue::Hush(Hush::Half) => _ = voices[self.music].set_gain(0.5),
            Cue::Hush(Hush::Full) => _ = voices[self.music].set_gain(1.0),
            Cue::Hush(Hush::Pause) => self.is_hushed = true,
            Cue::Hush(Hush::Resume) => {
                if std::mem::take(&mut self.is_hushed)
                    && voices[self.music].status() == Status::Paused
                {
                    voices[self.music].play();
                }
            }
            Cue::Theme(level, theme) => {
                // The mixer must not wait for the disk.
                drop(state);
                let own =
                    self.own_music.as_ref().and_then(|it| own_music::pick(it, level, notices));
                let cue = own.and_then(Track::into_buffer).or(theme);
                let cue = cue.map(Music::Loop).map_or(Cue::Silence, Cue::Music);
                return self.perform(cue, notices);
            }
            Cue::Silence => {
                self.suspended.clear();
                load(voices[self.music].pause(), None);
            }
            Cue::Suspend => {
                let all = self.effects.iter().chain([&self.music]).copied();
                self.suspended.extend(all.filter(|&it| voices[it].status() == Status::Playing));
                self.suspended.iter().for_each(|&voice| _ = voices[voice].pause());
            }
            Cue::Resume => self.suspended.drain(..).for_each(|voice| _ = voices[voice].play()),
            Cue::Music(music) => {
                self.suspended.clear();
                self.start(&mut voices[self.music], music);
            }
        }
        let music = state.source_mut(self.music);
        if self.is_hushed && music.status() == Status::Playing {
            music.pause();
        }
    }

    /// An effect cuts off its own last playing, or else the one nearest to its end.
    fn join_crowd(&self, state: &mut State, buffer: SoundBufferResource, loudness: f32) {
        let cost = |&voice: &Voice| {
            let voice = state.source(voice);
            (voice.buffer().as_ref() != Some(&buffer), time_left(voice))
        };
        let voice = self.crowd.into_iter().min_by_key(cost).expect("there are voices");
        let voice = state.source_mut(voice).set_gain(loudness * CROWD_GAIN);
        load(voice, Some(buffer));
        restart(voice);
    }

    fn start(&self, voice: &mut SoundSource, music: Music) {
        let looping = matches!(music, Music::Loop(_));
        let (Music::Loop(buffer) | Music::Once(buffer)) = music;
        if looping && voice.buffer().as_ref() == Some(&buffer) {
            voice.play();
        } else {
            load(voice.set_looping(looping), self.at_the_mixers_rate(buffer, looping));
            restart(voice);
        }
    }

    /// A designer's music may be streamed at any rate, and then needs a [`Track`] too.
    fn at_the_mixers_rate(
        &self,
        music: SoundBufferResource,
        loops: bool,
    ) -> Option<SoundBufferResource> {
        let is_slow = matches!(music.data_ref().as_loaded_ref(),
            Some(SoundBuffer::Streaming(stream)) if stream.sample_rate() < SAMPLE_RATE as usize);
        if !is_slow {
            return Some(music);
        }
        let (resources, data) = &self.files;
        let path = data.resolve(resources.resource_path(&music)?);
        Track::open(&path, 1.0, loops).ok()?.into_buffer()
    }
}

fn load(voice: &mut SoundSource, buffer: Option<SoundBufferResource>) {
    Log::verify(voice.set_buffer(buffer));
}

fn time_left(voice: &SoundSource) -> Duration {
    let buffer = voice.buffer().filter(|_| voice.status() == Status::Playing);
    let length = buffer.and_then(|buffer| Some(buffer.data_ref().as_loaded_ref()?.duration()));
    length.unwrap_or_default().saturating_sub(voice.playback_time())
}

fn restart(voice: &mut SoundSource) {
    voice.set_playback_time(Duration::ZERO);
    voice.play();
}
