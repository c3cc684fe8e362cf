//! A score as the synthesiser sees it: instruments, and notes with their times.

use super::instrument::Instrument;

pub const SAMPLE_RATE: u32 = 44_100;
pub const BEATS_PER_BAR: u32 = 4;
/// Divides into halves down to 32nd notes, and into triplets.
pub const TICKS_PER_BAR: u32 = 96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// An index into [`Score::instruments`].
    pub instrument: usize,
    pub tick: u32,
    pub ticks: u32,
    /// A MIDI note number.
    pub pitch: i32,
    /// Where the pitch glides from; equal to `pitch` in a plain note.
    pub glide_from: i32,
    pub gain: f32,
}

#[derive(Debug, PartialEq)]
pub struct Score {
    pub tempo: f32,
    pub looped: bool,
    pub peak: f32,
    /// The RMS level to reach, in dB. Without one, the sound is scaled to `peak`.
    pub loudness: Option<f32>,
    pub echo_beats: f32,
    pub echo_feedback: f32,
    pub reverb_seconds: f32,
    pub instruments: Vec<Instrument>,
    pub notes: Vec<Note>,
    pub bars: u32,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            tempo: 120.0,
            looped: false,
            peak: 0.5,
            loudness: None,
            echo_beats: 0.75,
            echo_feedback: 0.35,
            reverb_seconds: 1.5,
            instruments: Vec::new(),
            notes: Vec::new(),
            bars: 0,
        }
    }
}

impl Score {
    pub fn beat_seconds(&self) -> f64 {
        60.0 / f64::from(self.tempo)
    }

    pub fn sample_at(&self, tick: u32) -> usize {
        let beats = f64::from(tick) / f64::from(TICKS_PER_BAR / BEATS_PER_BAR);
        (beats * self.beat_seconds() * f64::from(SAMPLE_RATE)).round() as usize
    }

    /// The length of the written bars, without what rings on after them.
    pub fn length(&self) -> usize {
        self.sample_at(self.bars * TICKS_PER_BAR)
    }
}

pub fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
