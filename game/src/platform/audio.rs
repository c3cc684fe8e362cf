//! Music and effects, each on a bus of its own. With no sound device they play to nobody.

use super::{Result, host::Host, own_music, settings::Volume, storage::Notice};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{
        Scene,
        base::BaseBuilder,
        sound::{Sound, SoundBuilder},
    },
};
use fyrox_sound::{buffer::SoundBufferResource, bus::AudioBus, source::Status};
use std::{path::PathBuf, time::Duration};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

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

/// Each is `data/sounds/NAME.wav`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Sfx {
    Step,
    Bump,
    AttackFist,
    AttackDagger,
    AttackSword,
    AttackAxe,
    AttackCrossbow,
    AttackHammer,
    Hit,
    Hurt,
    EnemyAppear,
    EnemyDie,
    Chest,
    Key,
    Weapon,
    Potion,
    Poison,
    Tonic,
    Weakness,
    Fuse,
    Blast,
    DoorLocked,
    DoorOpen,
    Clock,
    MenuMove,
    MenuSelect,
    MenuBack,
    Pause,
    DuelReady,
    DuelCritical,
    DuelFall,
    DuelCondition,
    DuelToss,
}

/// What the player does to the music, whichever piece is playing or comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hush {
    Resume,
    Pause,
    Half,
    Full,
}

#[derive(Clone, Debug)]
pub enum Music {
    Loop(SoundBufferResource),
    Once(SoundBufferResource),
}

/// A wish of a screen. Screens list these, so they need no engine to be run or tested.
#[derive(Clone, Debug)]
pub enum Cue {
    Play(Sfx),
    Stop(Sfx),
    /// An effect that is named in data. It cuts off the last such one.
    Sound(SoundBufferResource),
    /// One of the many effects of a crowded scene, with its loudness from 0 to 1.
    Crowd(SoundBufferResource, f32),
    Hush(Hush),
    /// Starts a piece, unless that loop is already playing.
    Music(Music),
    /// Starts the music of a level, counted from 0, which the player's own replaces.
    Theme(usize, Option<SoundBufferResource>),
    /// Ends the music.
    Silence,
    /// Holds all that is sounding, until `Resume`.
    Suspend,
    Resume,
}

pub struct Audio {
    /// Buses belong to a scene, so sound has one that outlives the levels.
    scene: Handle<Scene>,
    music: Handle<Sound>,
    /// One voice for each effect: however much happens, only so much can sound at once.
    effects: Vec<Handle<Sound>>,
    /// These are among `effects` too.
    spare: Handle<Sound>,
    crowd: [Handle<Sound>; CROWD_VOICES],
    suspended: Vec<Handle<Sound>>,
    is_hushed: bool,
    /// The folder of the player's own music.
    own_music: Option<PathBuf>,
}

impl Audio {
    pub fn new(host: &mut Host, own_music: Option<PathBuf>) -> Result<Self> {
        let mut scene = Scene::new();
        for (name, gain) in BUS_GAINS {
            let mut bus = AudioBus::new(name.into());
            bus.set_gain(gain);
            let mut context = scene.graph.sound_context.state();
            let buses = context.bus_graph_mut();
            buses.add_bus(bus, buses.primary_bus_handle());
        }
        let mut voice = |bus: &str, buffer| {
            let builder = SoundBuilder::new(BaseBuilder::new()).with_audio_bus(bus.into());
            builder.with_buffer(buffer).build(&mut scene.graph)
        };
        let music = voice(MUSIC_BUS, None);
        let mut effects = Vec::new();
        for effect in Sfx::iter() {
            let buffer = host.load(&format!("data/sounds/{}.wav", effect.as_ref()))?;
            effects.push(voice(EFFECTS_BUS, Some(buffer)));
        }
        let spare = voice(EFFECTS_BUS, None);
        let crowd = [(); CROWD_VOICES].map(|()| voice(EFFECTS_BUS, None));
        effects.extend([spare].into_iter().chain(crowd));
        // The engine ignores the blend of a voice that has not been through an update.
        flush(&mut scene);
        for &voice in effects.iter().chain([&music]) {
            scene.graph[voice].set_spatial_blend(0.0);
        }
        let scene = host.engine.scenes.add(scene);
        Ok(Self {
            scene,
            music,
            effects,
            spare,
            crowd,
            is_hushed: false,
            suspended: Vec::new(),
            own_music,
        })
    }

    pub fn set_volumes(&self, host: &mut Host, music: Volume, effects: Volume) {
        let mut context = host.engine.scenes[self.scene].graph.sound_context.state();
        for ((name, gain), volume) in BUS_GAINS.into_iter().zip([music, effects]) {
            let buses = context.bus_graph_mut().buses_iter_mut();
            buses
                .filter(|bus| bus.name() == name)
                .for_each(|bus| bus.set_gain(gain * volume.gain()));
        }
    }

    pub fn perform(&mut self, host: &mut Host, cue: Cue, notices: &mut Vec<Notice>) {
        let scene = &mut host.engine.scenes[self.scene];
        let graph = &mut scene.graph;
        match cue {
            Cue::Play(effect) => restart(&mut graph[self.effects[effect as usize]]),
            Cue::Stop(effect) => graph[self.effects[effect as usize]].pause(),
            Cue::Sound(buffer) => {
                graph[self.spare].set_buffer(Some(buffer));
                restart(&mut graph[self.spare]);
            }
            Cue::Crowd(buffer, loudness) => {
                // An effect cuts off its own last playing, or else the one nearest to its end.
                let is_same = |voice: &Sound| voice.buffer().as_ref() == Some(&buffer);
                let cost = |&&voice: &&_| (!is_same(&graph[voice]), time_left(&graph[voice]));
                let voice = *self.crowd.iter().min_by_key(cost).expect("there are voices");
                graph[voice].set_buffer(Some(buffer));
                graph[voice].set_gain(loudness * CROWD_GAIN);
                restart(&mut graph[voice]);
            }
            Cue::Hush(Hush::Half) => _ = graph[self.music].set_gain(0.5),
            Cue::Hush(Hush::Full) => _ = graph[self.music].set_gain(1.0),
            Cue::Hush(Hush::Pause) => self.is_hushed = true,
            Cue::Hush(Hush::Resume) => {
                if std::mem::take(&mut self.is_hushed)
                    && graph[self.music].status() == Status::Paused
                {
                    graph[self.music].play();
                }
            }
            Cue::Theme(level, theme) => {
                let own = self
                    .own_music
                    .as_ref()
                    .and_then(|folder| own_music::pick(folder, level, notices));
                let cue = own.or(theme).map(Music::Loop).map_or(Cue::Silence, Cue::Music);
                return self.perform(host, cue, notices);
            }
            Cue::Silence => {
                self.suspended.clear();
                graph[self.music].pause();
                graph[self.music].set_buffer(None);
            }
            Cue::Suspend => {
                let voices = self.effects.iter().chain([&self.music]).copied();
                self.suspended
                    .extend(voices.filter(|&voice| graph[voice].status() == Status::Playing));
                self.suspended.iter().for_each(|&voice| graph[voice].pause());
            }
            Cue::Resume => self.suspended.drain(..).for_each(|voice| graph[voice].play()),
            Cue::Music(music) => {
                self.suspended.clear();
                let voice = &mut graph[self.music];
                let looping = matches!(music, Music::Loop(_));
                let (Music::Loop(buffer) | Music::Once(buffer)) = music;
                if looping && voice.buffer().as_ref() == Some(&buffer) {
                    voice.play();
                } else {
                    voice.set_buffer(Some(buffer));
                    voice.set_looping(looping);
                    restart(voice);
                }
            }
        }
        if self.is_hushed && graph[self.music].status() == Status::Playing {
            graph[self.music].pause();
        }
        flush(scene);
    }
}

fn time_left(voice: &Sound) -> Duration {
    let buffer = voice.buffer().filter(|_| voice.status() == Status::Playing);
    let length = buffer.and_then(|buffer| Some(buffer.data_ref().as_loaded_ref()?.duration()));
    length.unwrap_or_default().saturating_sub(Duration::from_secs_f32(voice.playback_time()))
}

fn restart(voice: &mut Sound) {
    voice.set_playback_time(0.0);
    voice.play();
}

/// Hands the voices' changes to the mixer now, not a tick later.
fn flush(scene: &mut Scene) {
    scene.update(Vector2::repeat(1.0), 0.0, Default::default());
}
