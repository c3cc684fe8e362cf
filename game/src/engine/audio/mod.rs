//! Music and effects, each on a bus of its own. With no sound device they play to nobody.
//!
//! The mixer is Fyrox's, but not the engine's own, which gets a device only along with the 3D renderer.

mod ambience;
mod cue;
mod output;
mod own_music;
#[cfg(test)]
mod tests;
mod track;

use super::{platform::Speaker, prelude::*, settings::Volume};
pub use ambience::{Ambient, SoundNodes};
pub(crate) use cue::sound;
pub use cue::{Cue, Music, MusicControl, Sound};

use fyrox::core::{futures::future::join_all, log::Log};
use fyrox_sound::{
    buffer::{SoundBuffer, SoundBufferResource},
    bus::AudioBus,
    context::{SAMPLE_RATE, SoundContext, State},
    engine::SoundEngine,
    source::{SoundSource, Status},
};
use std::{
    collections::{HashMap, HashSet},
    mem,
    time::Duration,
};
pub use track::Track;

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
type Effects = Vec<(Sound, SoundBufferResource)>;

pub struct Audio {
    mixer: SoundEngine,
    context: SoundContext,
    music: Voice,
    /// One voice for each effect: however much happens, only so much can sound at once.
    effects: HashMap<Sound, Voice>,
    /// Their sounds, while a browser fetches them.
    coming_effects: Option<Task<Result<Effects>>>,
    spare: Voice,
    crowd: [Voice; CROWD_VOICES],
    ambience: ambience::Ambience,
    suspended: Vec<Voice>,
    is_suspended: bool,
    /// By the player, until they resume it.
    is_music_paused: bool,
    /// The next piece, while it loads.
    coming: Option<Task<(Option<Music>, Vec<Notice>)>>,
    /// The folder of the player's own music.
    own_music: Option<PathBuf>,
    assets: Assets,
}

impl Audio {
    pub async fn load(assets: &Assets, own_music: Option<PathBuf>) -> Result<Self> {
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
        let effects = HashMap::from_iter(named_effects().map(|it| (it, voice(EFFECTS_BUS, None))));
        let mut audio = Self {
            coming_effects: None,
            spare: voice(EFFECTS_BUS, None),
            crowd: [(); CROWD_VOICES].map(|()| voice(EFFECTS_BUS, None)),
            mixer,
            context,
            music,
            effects,
            own_music,
            ambience: Default::default(),
            suspended: Vec::new(),
            is_suspended: false,
            is_music_paused: false,
            coming: None,
            assets: assets.clone(),
        };
        if assets.data.download().is_some() {
            let assets = assets.clone();
            audio.coming_effects = Some(Task::spawn(async move || load_effects(&assets).await));
        } else {
            audio.take_effects(load_effects(assets).await?);
        }
        Ok(audio)
    }

    fn take_effects(&self, effects: Effects) {
        let mut state = self.context.state();
        for (sound, buffer) in effects {
            // It may have been asked for meanwhile.
            load(state.source_mut(self.effects[&sound]).pause(), Some(buffer));
        }
    }

    /// The game is heard for as long as the result lives.
    pub fn open_speaker(&self) -> Speaker {
        Speaker::start(output::Output(self.mixer.clone()))
    }

    pub fn set_volumes(&self, music: Volume, effects: Volume) {
        let mut state = self.context.state();
        for ((name, gain), volume) in BUS_GAINS.into_iter().zip([music, effects]) {
            let buses = state.bus_graph_mut().buses_iter_mut();
            let own = buses.filter(|bus| bus.name() == name);
            own.for_each(|bus| bus.set_gain(gain * volume.gain()));
        }
    }

    /// Carries out the `cues` of a tick, and starts a piece of music that has loaded.
    pub fn perform(&mut self, cues: impl IntoIterator<Item = Cue>, notices: &mut Vec<Notice>) {
        match Task::take(&mut self.coming_effects) {
            Some(Ok(effects)) => self.take_effects(effects),
            Some(Err(error)) => notices.push(error.into()),
            None => {}
        }
        let context = self.context.clone();
        let mut state = context.state();
        cues.into_iter().for_each(|cue| self.follow(cue, &mut state));
        if !self.is_suspended {
            self.ambience.tick(&mut state);
        }
        let voice = state.source_mut(self.music);
        if let Some((music, troubles)) = Task::take(&mut self.coming) {
            notices.extend(troubles);
            start(voice, music);
            if self.is_suspended {
                voice.pause();
                self.suspended.push(self.music);
            }
        }
        if self.is_music_paused && voice.status() == Status::Playing {
            voice.pause();
        }
    }

    fn follow(&mut self, cue: Cue, state: &mut State) {
        let voices = state.sources_mut();
        match cue {
            Cue::Play(effect) => restart(&mut voices[self.effects[&effect]]),
            Cue::Stop(effect) => _ = voices[self.effects[&effect]].pause(),
            Cue::Buffer(buffer) => {
                load(&mut voices[self.spare], Some(buffer));
                restart(&mut voices[self.spare]);
            }
            Cue::Crowd(buffer, loudness) => self.join_crowd(state, buffer, loudness),
            Cue::Control(MusicControl::Half) => _ = voices[self.music].set_gain(0.5),
            Cue::Control(MusicControl::Full) => _ = voices[self.music].set_gain(1.0),
            Cue::Control(MusicControl::Pause) => self.is_music_paused = true,
            Cue::Control(MusicControl::Resume) => {
                let voice = &mut voices[self.music];
                if mem::take(&mut self.is_music_paused) && voice.status() == Status::Paused {
                    voice.play();
                }
            }
            Cue::Ambience(playing) => self.ambience.change(playing, &self.assets, state),
            Cue::Music(music) => {
                self.ambience.change(Vec::new(), &self.assets, state);
                self.change_music(Some(music), None)
            }
            Cue::Theme(level, theme) => self.change_music(theme.map(Music::Loop), Some(level)),
            Cue::Silence => {
                (self.suspended, self.is_suspended, self.coming) = Default::default();
                start(&mut voices[self.music], None);
                self.ambience.change(Vec::new(), &self.assets, state);
            }
            Cue::Suspend => {
                let playing =
                    voices.pair_iter_mut().filter(|(_, it)| it.status() == Status::Playing);
                self.suspended.extend(playing.map(|(handle, voice)| (voice.pause(), handle).1));
                self.is_suspended = true;
            }
            Cue::Resume => {
                for voice in self.suspended.drain(..) {
                    voices.try_borrow_mut(voice).into_iter().for_each(|voice| _ = voice.play());
                }
                self.is_suspended = false;
            }
        }
    }

    /// For a `level`, the player's own music comes first.
    fn change_music(&mut self, music: Option<Music>, level: Option<usize>) {
        let (assets, own) = (self.assets.clone(), self.own_music.clone().zip(level));
        (self.suspended, self.is_suspended) = Default::default();
        self.coming = Some(Task::spawn(async move || {
            let mut notices = Vec::new();
            let own = own.and_then(|(folder, level)| own_music::pick(&folder, level, &mut notices));
            let music = match (own.and_then(Track::into_buffer), music) {
                (None, Some(music)) => {
                    playable(music, &assets).await.map_err(|it| notices.push(it.into())).ok()
                }
                (own, _) => own.map(Music::Loop),
            };
            (music, notices)
        }));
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
}

/// Each that the code names.
fn named_effects() -> impl Iterator<Item = Sound> {
    HashSet::<&Sound>::from_iter(inventory::iter::<Sound>).into_iter().copied()
}

async fn load_effects(assets: &Assets) -> Result<Effects> {
    let load = async |sound: Sound| {
        Ok((sound, assets.load(&format!("data/sounds/{}.wav", sound.0)).await?))
    };
    // All at once, so that every core decodes.
    join_all(named_effects().map(load)).await.into_iter().collect()
}

fn start(voice: &mut SoundSource, music: Option<Music>) {
    let looping = matches!(music, Some(Music::Loop(_)));
    match music.map(|(Music::Loop(buffer) | Music::Once(buffer))| buffer) {
        None => load(voice.pause(), None),
        buffer if looping && voice.buffer() == buffer => _ = voice.play(),
        buffer => {
            load(voice.set_looping(looping), buffer);
            restart(voice);
        }
    }
}

/// Once it has loaded. A designer's music may be streamed at any rate, and then needs a [`Track`].
async fn playable(mut music: Music, assets: &Assets) -> Result<Music> {
    let loops = matches!(music, Music::Loop(_));
    let (Music::Loop(buffer) | Music::Once(buffer)) = &mut music;
    let loaded = buffer.clone().await;
    let path = assets.file_of(&*buffer).unwrap_or_default();
    loaded.map_err(|error| Error::file(&path, error))?;
    if matches!(&*buffer.data_ref(), SoundBuffer::Streaming(it) if it.sample_rate() < SAMPLE_RATE as usize)
    {
        let track = Track::open(&path, 1.0, loops).map_err(|cause| Error::file(&path, cause))?;
        *buffer = track.into_buffer().ok_or_else(|| Error::file(&path, "it has no sound"))?;
    }
    Ok(music)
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
