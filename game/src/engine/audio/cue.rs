//! What screens ask to be heard.

use fyrox_sound::buffer::SoundBufferResource;

/// The effect `data/sounds/NAME.wav`. Make one with `sound!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound(pub &'static str);

inventory::collect!(Sound);

/// The [`Sound`] of this name. Each that the code names is loaded when the game starts.
macro_rules! sound {
    ($name:literal) => {{
        inventory::submit!($crate::engine::audio::Sound($name));
        $crate::engine::audio::Sound($name)
    }};
}
pub(crate) use sound;

/// What the player does to the music, whichever piece is playing or comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicControl {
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

/// What a screen asks for. Screens list these, so they need no engine to be run or tested.
#[derive(Clone, Debug)]
pub enum Cue {
    Play(Sound),
    Stop(Sound),
    /// An effect that is named in data. It cuts off the last such one.
    Buffer(SoundBufferResource),
    /// One of the many effects of a crowded scene, with its loudness from 0 to 1.
    Crowd(SoundBufferResource, f32),
    Control(MusicControl),
    /// Starts a piece, unless that loop is already playing.
    Music(Music),
    /// Starts the music of a level, counted from 0, which the player's own replaces.
    Theme(usize, Option<SoundBufferResource>),
    /// The Sound nodes that are now playing. Other music than a level's ends them.
    Ambience(Vec<super::ambience::Ambient>),
    /// Ends those, and the music.
    Silence,
    /// Holds all that is sounding, until `Resume`.
    Suspend,
    Resume,
}
