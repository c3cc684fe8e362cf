//! The Sound nodes of the scene that is shown. Each is heard all over the room.

use super::{EFFECTS_BUS, Track, Voice};
use crate::engine::prelude::*;
use fyrox::scene::sound::Sound as SoundNode;
use fyrox_sound::{
    buffer::SoundBufferResource,
    context::State,
    source::{SoundSource, Status},
};

/// So many sound at once, at most.
pub const MOST_SOUNDING: usize = 8;

/// A Sound node that is playing.
#[derive(Clone, Debug, PartialEq)]
pub struct Ambient {
    node: Handle<Node>,
    buffer: SoundBufferResource,
    gain: f32,
    pitch: f64,
    loops: bool,
}

/// The buffer of each Sound node of a scene.
#[derive(Clone, Debug, Default)]
pub struct SoundNodes(Vec<(Handle<Node>, SoundBufferResource)>);

impl SoundNodes {
    /// Takes the buffers away, since the engine lets only one copy of a scene have a stream.
    pub fn take(graph: &mut Graph) -> Self {
        let take = |(handle, node): (_, &mut Node)| {
            let sound = node.cast_mut::<SoundNode>()?;
            sound.set_playback_time(0.0);
            Some((handle, sound.set_buffer(None)?))
        };
        Self(graph.pair_iter_mut().filter_map(take).collect())
    }

    /// In `graph`, which is a copy of that scene.
    pub fn playing(&self, graph: &Graph) -> Vec<Ambient> {
        let playing = |(node, buffer): &(Handle<Node>, SoundBufferResource)| {
            let sound = graph.try_get_node(*node).ok()?.cast::<SoundNode>()?;
            (sound.is_globally_enabled() && sound.status() == Status::Playing).then(|| Ambient {
                node: *node,
                buffer: buffer.clone(),
                gain: if sound.gain() > 0.0 { sound.gain().min(1.0) } else { 0.0 },
                pitch: if sound.pitch() > 0.0 { sound.pitch().min(8.0) } else { 1.0 },
                loops: sound.is_looping(),
            })
        };
        self.0.iter().filter_map(playing).take(MOST_SOUNDING).collect()
    }
}

struct Sounding {
    ambient: Ambient,
    /// Its file opens first, and then it has a voice.
    opening: Option<Task<Option<Track>>>,
    voice: Option<Voice>,
}

impl Sounding {
    fn open(ambient: Ambient, assets: &Assets) -> Self {
        let (path, Ambient { pitch, loops, .. }) =
            (assets.file_of(&ambient.buffer), ambient.clone());
        let opening =
            Task::blocking(move || Some(Track::open(&path?, 1.0, loops).ok()?.at_speed(pitch)));
        Self { ambient, opening: Some(opening), voice: None }
    }
}

#[derive(Default)]
pub struct Ambience(Vec<Sounding>);

impl Ambience {
    /// Starts those that are new, and stops those that have gone.
    pub fn change(&mut self, playing: Vec<Ambient>, assets: &Assets, state: &mut State) {
        let mut earlier = std::mem::take(&mut self.0);
        for ambient in playing {
            let is_it = |old: &Sounding| {
                (old.ambient.node, &old.ambient.buffer) == (ambient.node, &ambient.buffer)
            };
            self.0.push(match earlier.iter().position(is_it) {
                Some(index) => Sounding { ambient, ..earlier.swap_remove(index) },
                None => Sounding::open(ambient, assets),
            });
        }
        earlier.into_iter().filter_map(|it| it.voice).for_each(|voice| state.remove_source(voice));
    }

    /// Starts those whose files have opened.
    pub fn tick(&mut self, state: &mut State) {
        for Sounding { ambient, opening, voice } in &mut self.0 {
            if let Some(track) = Task::take(opening).flatten() {
                let mut source = SoundSource::default();
                source.set_bus(EFFECTS_BUS);
                source.set_spatial_blend(0.0);
                super::load(&mut source, track.into_buffer());
                source.play();
                *voice = Some(state.add_source(source));
            }
            voice.iter().for_each(|&voice| _ = state.source_mut(voice).set_gain(ambient.gain));
        }
    }
}
