use super::*;

const BEEP: &str = "instrument beep\nsine sustain=1\n";

/// Parses the first file, which may include the others.
fn parse_files(files: &[(&str, &str)]) -> Result<Score> {
    let mut read = |path: &Path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, text)| text.to_string())
            .with_context(|| format!("cannot read {}", path.display()))
    };
    parse(Path::new(files[0].0), Path::new(""), &mut read)
}

pub fn score(text: &str) -> Score {
    parse_files(&[("song.score", text)]).unwrap()
}

fn notes(text: &str) -> Vec<Note> {
    score(&format!("{BEEP}{text}")).notes
}

fn pitches(text: &str) -> Vec<i32> {
    notes(text).iter().map(|note| note.pitch).collect()
}

fn error(files: &[(&str, &str)]) -> String {
    format!("{:#}", parse_files(files).unwrap_err())
}

#[test]
fn the_words_of_a_bar_share_its_time_and_holds_cross_bar_lines() {
    let notes = notes("section a\nbeep | C4 . D4 E4 | - F4 G4");
    let times: Vec<_> = notes.iter().map(|note| (note.tick, note.ticks)).collect();
    assert_eq!(times, [(0, 24), (48, 24), (72, 56), (128, 32), (160, 32)]);
}

#[test]
fn a_pattern_repeats_and_follows_the_chords() {
    let text = "chords c Am | F\npattern p r r+12 1 4\nsection a chords=c\nbeep p";
    assert_eq!(pitches(text), [33, 45, 57, 69, 29, 41, 57, 69]);
}

#[test]
fn a_star_plays_the_whole_chord() {
    assert_eq!(pitches("chords c C\nsection a chords=c\nbeep | *"), [55, 60, 64]);
}

#[test]
fn a_part_chains_patterns_and_then_its_own_bars() {
    let text = "pattern p C4\npattern q D4\nsection a\nbeep p*2 q transpose=12 | E4";
    assert_eq!(pitches(text), [72, 72, 74, 76]);
}

#[test]
fn a_change_of_key_moves_notes_and_chords_but_not_drums() {
    let text = "transpose 2\nchords c Am\nsection a chords=c\nbeep | C4 r x";
    assert_eq!(pitches(text), [62, 35, 69]);
}

#[test]
fn marks_soften_a_note_or_glide_into_it() {
    let notes = notes("section a\nbeep | C4 ~E4?");
    assert_eq!((notes[0].glide_from, notes[0].gain), (60, 1.0));
    assert_eq!((notes[1].glide_from, notes[1].gain), (60, 0.6));
}

#[test]
fn sections_play_as_written_unless_play_orders_them() {
    let sections = "section a\nbeep | C4\nsection b\nbeep | D4\n";
    assert_eq!(pitches(sections), [60, 62]);
    assert_eq!(pitches(&format!("{sections}play b a b")), [62, 60, 62]);
}

#[test]
fn untidy_text_reads_like_clean_text() {
    let clean = "instrument beep gain=0.5\nsine\nsection a\nbeep | f#4 bb4 | c4";
    let untidy =
        "INSTRUMENT  Beep Gain = 0.5 \r\n\tSine # soft\r\n\r\n Section A\r\nbeep|F#4 Bb4|C4|\r\n";
    assert_eq!(score(untidy), score(clean));
}

#[test]
fn a_file_is_included_once_even_by_itself() {
    let shared = format!("include kit\n{BEEP}");
    let song = "include kit\ninclude kit\nsection a\nbeep | C4";
    let score = parse_files(&[("song.score", song), ("kit.score", &shared)]).unwrap();
    assert_eq!(score.instruments.len(), 1);
}

#[test]
fn an_error_in_an_included_file_names_that_file() {
    let message = error(&[("song.score", "include kit"), ("kit.score", "\ntempo fast")]);
    assert!(message.starts_with("kit.score:2: tempo must be"), "{message}");
}

#[test]
fn errors_name_the_file_the_line_and_the_cause() {
    let cases = [
        ("loop\ntemp 90", "unknown keyword `temp`"),
        ("tempo nan", "from 30 to 1000"),
        ("tempo", "takes one number"),
        ("echo 1", "takes two numbers"),
        ("section", "needs a name"),
        ("include missing", "cannot read missing.score"),
        ("include ../kit", "is not a name"),
        ("kazoo", "unknown wave `kazoo`"),
        ("saw atack=1", "unknown setting `atack`"),
        ("saw attack=0", "attack must be a number"),
        ("saw gain=1 gain=2", "set twice"),
        ("saw loud", "expected name=value"),
        ("saw fm=1", "only on a sine"),
        ("instrument beep", "defined twice"),
        ("instrument echo", "is a keyword"),
        ("pattern p C4 H4", "`h4` is not a note"),
        ("pattern p C4 | C4 - - - - - -", "bar 2 has 7 steps"),
        ("pattern p . -", "nothing before it to hold"),
        ("pattern p r+99", "semitones from -48 to 48"),
        ("chords c Amin", "`amin` is not a chord"),
        ("section a chords=c", "no progression named `c`"),
        ("section a\nboop | C4", "no instrument named `boop`"),
        ("section a\nbeep tune", "no pattern named `tune`"),
        ("section a\nbeep", "no bars"),
        ("section a\nbeep | r", "the section has none there"),
        ("instrument mute\nsection a\nmute | x", "has no layers"),
        ("pattern p x\nsection a\nbeep p*0", "must repeat 1 to 512"),
        ("pattern p x | x\nsection a\nbeep p*512", "more than 512 bars"),
        ("chords c C | F | G\nsection a chords=c\nbeep | x | x", "do not fit evenly"),
        ("play coda", "no section named `coda`"),
    ];
    for (text, cause) in cases {
        let text = format!("{BEEP}{text}");
        let message = error(&[("song.score", &text)]);
        let place = format!("song.score:{}: ", text.lines().count());
        assert!(message.starts_with(&place) && message.contains(cause), "{message}");
    }
}

#[test]
fn empty_and_overlong_scores_are_refused() {
    assert_eq!(error(&[("song.score", "")]), "song.score: the score plays no notes");
    let long = format!("{BEEP}pattern p x\nsection a\nbeep p*200");
    assert_eq!(error(&[("song.score", &long)]), "song.score: longer than 300 seconds");
}
