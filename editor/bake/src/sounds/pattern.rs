//! Bars of notes or chords. The words of a bar share its time equally.

use super::{
    harmony::{self, Chord},
    score::TICKS_PER_BAR,
    settings::semitones,
};
use anyhow::{Context, Result, bail, ensure};

pub const MAX_BARS: u32 = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step<T> {
    pub tick: u32,
    pub ticks: u32,
    pub value: T,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bars<T> {
    pub steps: Vec<Step<T>>,
    pub ticks: u32,
}

pub type Pattern = Bars<Stroke>;
pub type Progression = Bars<Chord>;

impl<T> Default for Bars<T> {
    fn default() -> Self {
        Self { steps: Vec::new(), ticks: 0 }
    }
}

impl<T: Copy> Bars<T> {
    pub fn read_line(&mut self, words: &[&str], read: fn(&str) -> Result<T>) -> Result<()> {
        let bars = words.split(|word| *word == "|").filter(|bar| !bar.is_empty());
        for (index, bar) in bars.enumerate() {
            let count = bar.len() as u32;
            ensure!(
                TICKS_PER_BAR.is_multiple_of(count),
                "bar {} has {count} steps; use 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48 or 96",
                index + 1
            );
            let ticks = TICKS_PER_BAR / count;
            for word in bar {
                let tick = self.grow(ticks)?;
                match *word {
                    "." => {}
                    "-" => {
                        let held =
                            self.steps.last_mut().filter(|last| last.tick + last.ticks == tick);
                        held.context("`-` has nothing before it to hold")?.ticks += ticks;
                    }
                    _ => self.steps.push(Step { tick, ticks, value: read(word)? }),
                }
            }
        }
        Ok(())
    }

    pub fn append(&mut self, other: &Self) -> Result<()> {
        let start = self.grow(other.ticks)?;
        let moved = |step: &Step<T>| Step { tick: start + step.tick, ..*step };
        self.steps.extend(other.steps.iter().map(moved));
        Ok(())
    }

    pub fn at(&self, tick: u32) -> Option<T> {
        let sounding = |step: &&Step<T>| (step.tick..step.tick + step.ticks).contains(&tick);
        self.steps.iter().find(sounding).map(|step| step.value)
    }

    /// Returns the tick at which the added time starts.
    fn grow(&mut self, ticks: u32) -> Result<u32> {
        let start = self.ticks;
        self.ticks += ticks;
        ensure!(self.ticks <= MAX_BARS * TICKS_PER_BAR, "more than {MAX_BARS} bars");
        Ok(start)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Pitch(i32),
    /// A drum hit, which no change of key moves.
    Hit,
    AboveBass(i32),
    InVoicing(usize),
    WholeChord,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub tone: Tone,
    pub gain: f32,
    pub glides: bool,
}

impl Stroke {
    pub fn parse(word: &str) -> Result<Self> {
        let glides = word.starts_with('~');
        let marked = word.strip_prefix('~').unwrap_or(word);
        let name = marked.trim_end_matches('?');
        let softenings = (marked.len() - name.len()) as i32;
        let tone = match name.as_bytes() {
            b"x" => Tone::Hit,
            b"*" => Tone::WholeChord,
            b"r" => Tone::AboveBass(0),
            [b'r', b'+' | b'-', ..] => Tone::AboveBass(semitones(&name[1..])?),
            [digit @ b'1'..=b'9'] => Tone::InVoicing(usize::from(digit - b'1')),
            _ => match harmony::pitch(name) {
                Some(pitch) => Tone::Pitch(pitch),
                None => {
                    bail!("`{word}` is not a note such as C4, F#5, Bb2, x, r, r+12, 1 to 9 or *")
                }
            },
        };
        Ok(Self { tone, gain: 0.6_f32.powi(softenings), glides })
    }
}
