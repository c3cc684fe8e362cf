//! Sections: parts that play together over one chord progression.

use super::{
    pattern::{Pattern, Progression, Tone},
    score::{Note, TICKS_PER_BAR},
};
use anyhow::{Context, Result, ensure};

pub const MAX_NOTES: usize = 50_000;
/// What `x` plays: A4.
const HIT_PITCH: i32 = 69;

pub struct Part {
    pub instrument: usize,
    pub pattern: Pattern,
    pub transpose: i32,
    pub gain: f32,
}

pub struct Section {
    chords: Option<Progression>,
    transpose: i32,
    pub notes: Vec<Note>,
    pub ticks: u32,
}

impl Section {
    pub fn new(chords: Option<Progression>, transpose: i32) -> Self {
        let ticks = chords.as_ref().map_or(0, |chords| chords.ticks);
        Self { chords, transpose, notes: Vec::new(), ticks }
    }

    /// Over chords, the part repeats until they end. Without any, it plays once.
    pub fn add(&mut self, part: &Part) -> Result<()> {
        let ticks = part.pattern.ticks;
        ensure!(ticks > 0, "the part has no bars");
        let repeats = if self.chords.is_some() {
            ensure!(
                self.ticks.is_multiple_of(ticks),
                "the part's {} bars do not fit evenly into the section's {}",
                ticks / TICKS_PER_BAR,
                self.ticks / TICKS_PER_BAR
            );
            self.ticks / ticks
        } else {
            self.ticks = self.ticks.max(ticks);
            1
        };
        let mut previous = None;
        for repeat in 0..repeats {
            for step in &part.pattern.steps {
                let tick = repeat * ticks + step.tick;
                for written in self.pitches(step.value.tone, tick)? {
                    let pitch = written + part.transpose;
                    self.notes.push(Note {
                        instrument: part.instrument,
                        tick,
                        ticks: step.ticks,
                        pitch,
                        glide_from: previous.filter(|_| step.value.glides).unwrap_or(pitch),
                        gain: part.gain * step.value.gain,
                    });
                    previous = Some(pitch);
                }
            }
        }
        ensure!(self.notes.len() <= MAX_NOTES, "more than {MAX_NOTES} notes");
        Ok(())
    }

    fn pitches(&self, tone: Tone, tick: u32) -> Result<Vec<i32>> {
        let chord = || {
            let chord = self.chords.as_ref().and_then(|chords| chords.at(tick));
            chord.map(|chord| chord.transposed(self.transpose)).with_context(|| {
                format!(
                    "bar {} follows the chord, but the section has none there",
                    tick / TICKS_PER_BAR + 1
                )
            })
        };
        Ok(match tone {
            Tone::Pitch(pitch) => vec![pitch + self.transpose],
            Tone::Hit => vec![HIT_PITCH],
            Tone::AboveBass(semitones) => vec![chord()?.bass() + semitones],
            Tone::InVoicing(index) => vec![chord()?.tone(index)],
            Tone::WholeChord => chord()?.voicing(),
        })
    }
}
