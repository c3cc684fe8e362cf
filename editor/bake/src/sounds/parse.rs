//! Builds a [`Score`] from its lines. A name must be defined before it is used.

use super::{
    harmony::Chord,
    instrument::Instrument,
    pattern::{MAX_BARS, Pattern, Progression, Stroke},
    score::{Note, Score, TICKS_PER_BAR, samples_in},
    section::{MAX_NOTES, Part, Section},
    settings::{Settings, number, semitones},
    source::{self, check_name},
};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

const MAX_SECONDS: f32 = 300.0;
const KEYWORDS: [&str; 13] = [
    "include",
    "tempo",
    "transpose",
    "loop",
    "peak",
    "loudness",
    "echo",
    "reverb",
    "instrument",
    "pattern",
    "chords",
    "section",
    "play",
];

pub fn parse(path: &Path, shared: &Path, read: source::Read) -> Result<Score> {
    let mut parser = Parser::default();
    for line in source::lines(path, shared, read)? {
        let words: Vec<&str> = line.words.iter().map(String::as_str).collect();
        parser.read_line(&words).context(line.place)?;
    }
    parser.finish().with_context(|| path.display().to_string())
}

/// The definition that a line without a keyword adds to, by its index.
#[derive(Clone, Copy)]
enum Block {
    Instrument(usize),
    Pattern(usize),
    Chords(usize),
    Section(usize),
}

type Named<T> = Vec<(String, T)>;

fn find<T>(list: &Named<T>, kind: &str, name: &str) -> Result<usize> {
    let index = list.iter().position(|(known, _)| known == name);
    index.with_context(|| format!("no {kind} named `{name}` is defined above"))
}

fn define<T>(list: &mut Named<T>, kind: &str, name: &str, value: T) -> Result<usize> {
    check_name(name)?;
    ensure!(find(list, kind, name).is_err(), "{kind} `{name}` is defined twice");
    list.push((name.to_owned(), value));
    Ok(list.len() - 1)
}

#[derive(Default)]
struct Parser {
    score: Score,
    transpose: i32,
    instruments: Named<Instrument>,
    patterns: Named<Pattern>,
    progressions: Named<Progression>,
    sections: Named<Section>,
    order: Vec<usize>,
    block: Option<Block>,
}

impl Parser {
    fn read_line(&mut self, words: &[&str]) -> Result<()> {
        let [first, rest @ ..] = words else {
            return Ok(());
        };
        if KEYWORDS.contains(first) {
            self.block = None;
            return self.read_keyword(first, rest);
        }
        match self.block {
            Some(Block::Instrument(index)) => self.instruments[index].1.add_layer(first, rest),
            Some(Block::Pattern(index)) => self.patterns[index].1.read_line(words, Stroke::parse),
            Some(Block::Chords(index)) => self.progressions[index].1.read_line(words, Chord::parse),
            Some(Block::Section(index)) => {
                let part = self.read_part(first, rest)?;
                self.sections[index].1.add(&part)
            }
            None => bail!("unknown keyword `{first}`; choose from {}", KEYWORDS.join(", ")),
        }
    }

    fn read_keyword(&mut self, keyword: &str, words: &[&str]) -> Result<()> {
        let score = &mut self.score;
        match (keyword, words) {
            ("tempo", [bpm]) => score.tempo = number(keyword, bpm, 30.0..=1000.0)?,
            ("peak", [level]) => score.peak = number(keyword, level, 0.01..=0.5)?,
            ("loudness", [db]) => score.loudness = Some(number(keyword, db, -40.0..=-12.0)?),
            ("reverb", [seconds]) => score.reverb_seconds = number(keyword, seconds, 0.1..=5.0)?,
            ("loop", []) => score.looped = true,
            ("echo", [beats, feedback]) => {
                score.echo_beats = number("the echo's delay", beats, 0.05..=2.0)?;
                score.echo_feedback = number("the echo's feedback", feedback, 0.0..=0.7)?;
            }
            ("transpose", [amount]) => self.transpose = semitones(amount)?,
            ("instrument", [name, settings @ ..]) => {
                ensure!(
                    !KEYWORDS.contains(name),
                    "`{name}` is a keyword; name the instrument otherwise"
                );
                let instrument = Instrument::parse(settings)?;
                let index = define(&mut self.instruments, keyword, name, instrument)?;
                self.block = Some(Block::Instrument(index));
            }
            ("pattern", [name, bars @ ..]) => {
                let mut pattern = Pattern::default();
                pattern.read_line(bars, Stroke::parse)?;
                let index = define(&mut self.patterns, keyword, name, pattern)?;
                self.block = Some(Block::Pattern(index));
            }
            ("chords", [name, bars @ ..]) => {
                let mut chords = Progression::default();
                chords.read_line(bars, Chord::parse)?;
                let index = define(&mut self.progressions, "progression", name, chords)?;
                self.block = Some(Block::Chords(index));
            }
            ("section", [name, settings @ ..]) => {
                let section = self.read_section(settings)?;
                let index = define(&mut self.sections, keyword, name, section)?;
                self.block = Some(Block::Section(index));
            }
            ("play", [_, ..]) => {
                for name in words {
                    self.order.push(find(&self.sections, "section", name)?);
                }
            }
            ("loop", _) => bail!("loop takes nothing after it"),
            ("echo", _) => bail!("echo takes two numbers: its delay in beats, and its feedback"),
            ("instrument" | "pattern" | "chords" | "section" | "play", _) => {
                bail!("{keyword} needs a name")
            }
            _ => bail!("{keyword} takes one number"),
        }
        Ok(())
    }

    fn read_section(&self, words: &[&str]) -> Result<Section> {
        let mut settings = Settings::new(words)?;
        let name = settings.text("chords");
        settings.finish()?;
        let index = name.map(|name| find(&self.progressions, "progression", name)).transpose()?;
        Ok(Section::new(index.map(|index| self.progressions[index].1.clone()), self.transpose))
    }

    fn read_part(&self, instrument_name: &str, words: &[&str]) -> Result<Part> {
        let instrument = find(&self.instruments, "instrument", instrument_name)?;
        ensure!(
            !self.instruments[instrument].1.layers.is_empty(),
            "instrument `{instrument_name}` has no layers"
        );
        let (settings, music): (Vec<&str>, Vec<&str>) =
            words.iter().partition(|word| word.contains('='));
        let (names, bars) = music.split_at(music.iter().take_while(|word| **word != "|").count());

        let mut pattern = Pattern::default();
        for word in names {
            let (name, count) = word.split_once('*').unwrap_or((word, "1"));
            let count = count.parse().ok().filter(|count| (1..=MAX_BARS).contains(count));
            let count =
                count.with_context(|| format!("`{word}` must repeat 1 to {MAX_BARS} times"))?;
            let named = &self.patterns[find(&self.patterns, "pattern", name)?].1;
            (0..count).try_for_each(|_| pattern.append(named))?;
        }
        pattern.read_line(bars, Stroke::parse)?;

        let mut settings = Settings::new(&settings)?;
        let transpose = settings.text("transpose").map_or(Ok(0), semitones)?;
        let gain = settings.get("gain", 1.0, 0.0..=8.0)?;
        settings.finish()?;
        Ok(Part { instrument, pattern, transpose, gain })
    }

    fn finish(self) -> Result<Score> {
        let Self { mut score, instruments, sections, mut order, .. } = self;
        if order.is_empty() {
            order.extend(0..sections.len());
        }
        for index in order {
            let section = &sections[index].1;
            let start = score.bars * TICKS_PER_BAR;
            score
                .notes
                .extend(section.notes.iter().map(|note| Note { tick: start + note.tick, ..*note }));
            score.bars += section.ticks / TICKS_PER_BAR;
            ensure!(score.notes.len() <= MAX_NOTES, "more than {MAX_NOTES} notes");
            ensure!(score.length() <= samples_in(MAX_SECONDS), "longer than {MAX_SECONDS} seconds");
        }
        ensure!(!score.notes.is_empty(), "the score plays no notes");
        score.instruments = instruments.into_iter().map(|(_, instrument)| instrument).collect();
        Ok(score)
    }
}

#[cfg(test)]
pub mod tests;
