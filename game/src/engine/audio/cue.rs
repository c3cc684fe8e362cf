//! What screens ask to be heard.

use fyrox_sound::buffer::SoundBufferResource;
use strum_macros::{AsRefStr, EnumIter};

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
    EnemyWindUp,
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
