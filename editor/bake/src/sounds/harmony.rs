//! Note names and chord symbols.

use anyhow::{Context, Result};

/// Chords are voiced in the octave up from G3, so that one moves smoothly to the next.
const LOWEST_CHORD_NOTE: i32 = 55;
/// Roots lie in the octave up from E1.
const LOWEST_ROOT: i32 = 28;

const QUALITIES: [(&str, &[i32]); 9] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("5", &[0, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("dim", &[0, 3, 6]),
];

/// Splits `f#m` into its semitones above C and the rest.
fn split_letter(word: &str) -> Option<(i32, &str)> {
    let natural =
        "c d ef g a b".find(word.chars().next().filter(char::is_ascii_lowercase)?)? as i32;
    let rest = &word[1..];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The MIDI number of a name such as `c#4`.
pub fn pitch(word: &str) -> Option<i32> {
    let (semitones, octave) = split_letter(word)?;
    let octave: i32 = octave.parse().ok().filter(|octave| (0..=8).contains(octave))?;
    Some(12 * (octave + 1) + semitones)
}

fn in_octave_above(lowest: i32, pitch: i32) -> i32 {
    lowest + (pitch - lowest).rem_euclid(12)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    root: i32,
    bass: i32,
    intervals: &'static [i32],
}

impl Chord {
    pub fn parse(word: &str) -> Result<Self> {
        Self::from_symbol(word).with_context(|| {
            format!("`{word}` is not a chord such as C, F#m, Bb7, Am7, Fmaj7, Esus4 or E/G#")
        })
    }

    fn from_symbol(word: &str) -> Option<Self> {
        let (root, rest) = split_letter(word)?;
        let (quality, bass) = match rest.split_once('/') {
            Some((quality, bass)) => {
                (quality, split_letter(bass).filter(|(_, rest)| rest.is_empty())?.0)
            }
            None => (rest, root),
        };
        let (_, intervals) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
        Some(Self { root, bass, intervals })
    }

    pub fn transposed(self, semitones: i32) -> Self {
        Self { root: self.root + semitones, bass: self.bass + semitones, ..self }
    }

    pub fn bass(self) -> i32 {
        in_octave_above(LOWEST_ROOT, self.bass)
    }

    pub fn voicing(self) -> Vec<i32> {
        let place = |interval| in_octave_above(LOWEST_CHORD_NOTE, self.root + interval);
        let mut pitches: Vec<i32> = self.intervals.iter().map(place).collect();
        pitches.sort_unstable();
        pitches
    }

    /// Counts up the voicing from 0, and on into higher octaves.
    pub fn tone(self, index: usize) -> i32 {
        let voicing = self.voicing();
        voicing[index % voicing.len()] + 12 * (index / voicing.len()) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn note_names_give_midi_numbers() {
        let pitches = ["c4", "a4", "f#2", "bb3", "b3", "cb4"].map(pitch);
        assert_eq!(pitches, [60, 69, 42, 58, 59, 59].map(Some));
    }

    #[test]
    fn other_words_are_not_notes() {
        for word in ["", "c", "h4", "c9", "c-1", "é4", "cé", "c##4"] {
            assert_eq!(pitch(word), None, "{word}");
        }
    }

    #[test]
    fn chords_are_voiced_close_together() {
        assert_eq!(Chord::parse("am").unwrap().voicing(), [57, 60, 64]);
        assert_eq!(Chord::parse("f").unwrap().voicing(), [57, 60, 65]);
    }

    #[test]
    fn a_slash_changes_only_the_bass() {
        let (plain, slashed) = (Chord::parse("e").unwrap(), Chord::parse("e/g#").unwrap());
        assert_eq!(plain.voicing(), slashed.voicing());
        assert_eq!(slashed.bass(), plain.bass() + 4);
    }
}
