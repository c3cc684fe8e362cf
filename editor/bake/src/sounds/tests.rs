//! Tests on freshly rendered sound.

use super::{
    master::{peak, rms},
    parse::tests::score,
    score::{SAMPLE_RATE, samples_in},
    *,
};
use std::{io::Cursor, path::PathBuf};

/// Every wave, far too loud, with echo and reverb: one second a bar.
const BAND: &str = "
    tempo 240
    reverb 0.5
    echo 0.5 0.2
    instrument band gain=8 echo=0.4 reverb=0.4 duck=0.3
      saw detune=12 lowpass=900 sweep=2 resonance=6 sustain=0.5
      pulse width=0.2 drive=5
      triangle vibrato=0.3
      sine fm=2 release=0.3
      noise highpass=4000
      crunch hz=3000
    chords changes Am F
    section bar chords=changes
      band | * r . ~3
";

fn sound(text: &str) -> Vec<Stereo> {
    render(&score(text)).unwrap()
}

fn decode(ogg: Vec<u8>) -> Vec<Stereo> {
    let mut decoder = vorbis_rs::VorbisDecoder::<Cursor<Vec<u8>>>::new(Cursor::new(ogg)).unwrap();
    let mut sound = Vec::new();
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        let channels = block.samples();
        sound.extend(channels[0].iter().zip(channels[1]).map(|(left, right)| [*left, *right]));
    }
    sound
}

#[test]
fn a4_sounds_at_440_hertz_on_every_pitched_wave() {
    for wave in ["sine", "triangle", "saw", "pulse"] {
        let sound =
            sound(&format!("instrument a\n{wave} sustain=1 lowpass=600\nsection s\na | A4"));
        let second = &sound[samples_in(0.5)..samples_in(1.5)];
        let cycles = second.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
        assert!(cycles.abs_diff(440) <= 1, "{wave}: {cycles}");
    }
}

#[test]
fn a_loud_mix_does_not_clip_even_after_encoding() {
    let sound = sound(&format!("loop\nloudness -16\n{BAND}"));
    assert!(peak(&sound) <= 0.5);
    let decoded = decode(encode::stereo_ogg(&sound).unwrap());
    assert!(peak(&decoded) <= 0.6, "{}", peak(&decoded));
    assert_eq!(decoded.len(), SAMPLE_RATE as usize);
}

#[test]
fn music_reaches_the_loudness_it_asks_for() {
    let decibels = 20.0 * rms(&sound(&format!("loop\nloudness -24\n{BAND}"))).log10();
    assert!((decibels + 24.0).abs() < 0.5, "{decibels}");
}

#[test]
fn a_loops_tail_wraps_to_its_start() {
    let late_note =
        "tempo 240\nloop\ninstrument a\nsine sustain=1 release=0.4\nsection s\na | . . . A4";
    let sound = sound(late_note);
    assert!(peak(&sound[..samples_in(0.05)]) > 0.3);
    assert!(peak(&sound[samples_in(0.5)..samples_in(0.7)]) < 0.001);
    let steepest_slope = 0.5 * std::f32::consts::TAU * 440.0 / SAMPLE_RATE as f32;
    assert!((sound[0][0] - sound[sound.len() - 1][0]).abs() <= steepest_slope);
}

#[test]
fn a_loop_sounds_like_the_middle_of_playing_it_again_and_again() {
    let once = sound(&format!("loop\nloudness -14\n{BAND}"));
    let thrice = sound(&format!("loop\nloudness -14\n{BAND}play bar bar bar"));
    let difference: Vec<Stereo> =
        once.iter().zip(&thrice[once.len()..]).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
    assert!(peak(&difference) < 0.005, "{}", peak(&difference));
}

#[test]
fn a_looping_ogg_has_no_padding_to_play_as_a_gap() {
    for tempo in [211, 240, 333] {
        let drone = format!(
            "tempo {tempo}\nloop\ninstrument a\nsine sustain=1 release=0.2\nsection s\na | C3 . . A2"
        );
        let plain = encode::stereo_ogg(&sound(&drone)).unwrap();
        assert!(encode::frames_with_padding(&plain).unwrap() > decode(plain).len());

        let ogg = file_bytes(Kind::Music, &score(&drone)).unwrap();
        let padded = encode::frames_with_padding(&ogg).unwrap();
        let decoded = decode(ogg);
        assert_eq!(padded, decoded.len());
        let jump = (decoded[0][0] - decoded[padded - 1][0]).abs();
        assert!(jump < 0.03, "{jump}");
    }
}

#[test]
fn baking_twice_gives_the_same_bytes() {
    for kind in [Kind::Music, Kind::Effect] {
        let bake = || file_bytes(kind, &score(BAND)).unwrap();
        assert!(bake() == bake());
    }
}

#[test]
fn a_silent_score_is_an_error() {
    let error = render(&score("instrument a gain=0\nsine\nsection s\na | x")).unwrap_err();
    assert_eq!(error.to_string(), "the score is silent");
}

fn shipped(folder: &str) -> Vec<(PathBuf, Score)> {
    let scores = Path::new(env!("CARGO_MANIFEST_DIR")).join("scores");
    let paths = files::find(&scores.join(folder), "score").unwrap();
    assert!(!paths.is_empty());
    let read = |path: &Path| {
        parse::parse(path, &scores.join("shared"), &mut |path| {
            files::read_text(path, MAX_SOURCE_KIB)
        })
        .unwrap()
    };
    paths.iter().map(|path| (path.clone(), read(path))).collect()
}

#[test]
fn all_shipped_music_is_equally_loud() {
    for (path, score) in shipped("music") {
        let in_range = |loudness| (-20.0..=-17.0).contains(&loudness);
        assert!(score.loudness.is_some_and(in_range), "{path:?}");
    }
}

#[test]
fn every_shipped_effect_starts_at_once_and_ends_in_silence_without_clipping() {
    for (path, score) in shipped("sounds") {
        let wav = encode::mono_wav(&render(&score).unwrap()).unwrap();
        let reader = hound::WavReader::new(Cursor::new(wav)).unwrap();
        let levels: Vec<u16> =
            reader.into_samples::<i16>().map(|sample| sample.unwrap().unsigned_abs()).collect();
        let loudest = *levels.iter().max().unwrap();
        assert!(loudest <= 1 << 14, "{path:?} is too loud");
        assert!(levels[0] < loudest / 100, "{path:?} starts with a click");
        assert!(
            levels[..samples_in(0.01)].iter().any(|level| *level > loudest / 50),
            "{path:?} starts late"
        );
        assert_eq!(levels.last(), Some(&0), "{path:?} ends with a click");
        assert!(levels.len() < samples_in(2.5), "{path:?} is too long");
    }
}
