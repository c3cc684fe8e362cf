use super::{Audio, Cue, MUSIC_GAIN, Music, own_music::pick, track::Track, *};
use crate::engine::testing::{finish_tasks, loaded, runtime};
use fyrox_sound::context::SAMPLE_RATE;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::{fs, path::Path};

const RATE: usize = SAMPLE_RATE as usize;

/// A file whose first channel stays at `level` of full scale, and whose others are silent.
fn write_wav(path: &Path, (channels, sample_rate): (u16, u32), frames: usize, level: f32) {
    let spec =
        WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = WavWriter::create(path, spec).unwrap();
    for channel in (0..frames).flat_map(|_| 0..channels) {
        file.write_sample(if channel == 0 { (level * 32_768.0) as i16 } else { 0 }).unwrap();
    }
}

/// The pitch of each tenth of a second of a frozen sample, to the nearest 100 Hz.
fn pitches(name: &str) -> Vec<usize> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/music").join(name);
    let left = Vec::from_iter(Track::open(&path, 1.0, false).unwrap().step_by(2).take(RATE * 2));
    let rises = |part: &[f32]| part.windows(2).filter(|it| it[0] < 0.05 && it[1] >= 0.05).count();
    left.chunks(RATE / 10).map(|part| (rises(part) + 5) / 10 * 100).collect()
}

fn perform(audio: &mut Audio, cue: Cue) {
    audio.perform([cue], &mut Vec::new());
    finish_tasks();
    audio.perform([], &mut Vec::new());
}

fn mix(audio: &Audio, frames: usize) -> Vec<f32> {
    let mut block = vec![(0.0, 0.0); frames];
    audio.mixer.state().render(&mut block);
    block.into_iter().map(|(left, _)| left).collect()
}

#[test]
fn levels_take_the_pieces_by_turns_and_one_that_cannot_be_played_is_named_and_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    assert!(pick(folder.path(), 0, &mut Vec::new()).is_none());
    let skipped = ["a torn.ogg", "b empty.wav", "b song.wma", "b unnamed"];
    for name in skipped.into_iter().chain(["._a.ogg", "a cover.png"]) {
        fs::write(file(name), "OggS").unwrap();
    }
    write_wav(&file("b empty.wav"), (2, 44_100), 0, 0.0);
    write_wav(&file("C.WAV"), (1, 8_000), 10, 0.5);
    write_wav(&file("d.wav"), (1, 48_000), 10, 0.25);
    let mut notices = Vec::new();
    let heard = [0, 1, 2].map(|turn| pick(folder.path(), turn, &mut notices).unwrap().next());
    assert_eq!(heard, [0.3, 0.15, 0.3].map(Some));
    let named = Vec::from_iter(notices.into_iter().map(|notice| notice.path));
    assert_eq!(named, vec![skipped.map(file); 3].concat());
}

#[test]
fn any_length_and_number_of_channels_loops_as_stereo_and_a_file_that_goes_leaves_silence() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("piece.wav");
    for (channels, frames, right) in [(1, 1, 0.5), (2, 44_100, 0.0), (6, 500, 0.0)] {
        write_wav(&path, (channels, 48_000), frames, 0.5);
        let mut track = Track::open(&path, 1.0, true).unwrap();
        let thrice: Vec<_> = track.by_ref().take(frames * 6).collect();
        assert!(thrice == [0.5, right].repeat(frames * 3), "{channels} channels");
        fs::remove_file(&path).unwrap();
        assert_eq!(track.nth(frames * 4 + 4), Some(0.0));
    }
}

#[test]
fn each_documented_kind_of_file_plays_at_its_own_pitch() {
    for name in ["tone.mp3", "tone.flac", "tone.m4a"] {
        let heard = pitches(name);
        assert_eq!((&heard[1..5], heard[19]), (&[400; 4][..], 0), "{name}");
    }
}

#[test]
fn a_chained_ogg_plays_all_its_parts_though_their_rates_differ() {
    let heard = pitches("chained.ogg");
    assert_eq!((&heard[1..4], &heard[6..9]), (&[400; 3][..], &[800; 3][..]), "{heard:?}");
}

#[test]
fn music_at_a_low_rate_plays_on_wherever_the_mixers_blocks_end() {
    let runtime = runtime();
    for rate in [8_000, 16_000, 32_000] {
        let folder = tempfile::tempdir().unwrap();
        write_wav(&folder.path().join("piece.wav"), (1, rate), 4_000, 0.5);
        let mut audio = loaded(Audio::load(&runtime.assets, Some(folder.path().into())));
        perform(&mut audio, Cue::Theme(0, None));
        // With blocks of one frame, some block ends just where the stream is refilled.
        for _ in 0..RATE * 6 {
            mix(&audio, 1);
        }
        let last = mix(&audio, 1)[0];
        assert!((last - 0.5 * 0.6 * MUSIC_GAIN).abs() < 0.001, "{last} at {rate} Hz");
    }
}

#[test]
fn the_fuse_is_louder_than_the_music_of_any_room() {
    let runtime = runtime();
    let loudness = |cue, frames| {
        let mut audio = loaded(Audio::load(&runtime.assets, None));
        perform(&mut audio, cue);
        (mix(&audio, frames).iter().map(|it| it * it).sum::<f32>() / frames as f32).sqrt()
    };
    let fuse = loudness(Cue::Play(sound!("fuse")), RATE / 2);
    for room in ["ruins", "crypt", "forge"] {
        let theme = loaded(runtime.assets.load(&format!("data/music/{room}.ogg")));
        let music = loudness(Cue::Music(Music::Loop(theme)), RATE * 20);
        assert!(music > 0.0 && fuse > music * 1.3, "{fuse} against {music} in the {room}");
    }
}

#[test]
fn a_playing_sound_node_is_heard_until_other_music_starts() {
    let runtime = runtime();
    let (mut audio, mut graph) =
        (loaded(Audio::load(&runtime.assets, None)), fyrox::scene::graph::Graph::new());
    let node = fyrox::scene::sound::SoundBuilder::new(Default::default())
        .with_status(Status::Playing)
        .with_looping(true)
        .with_pitch(0.5);
    node.with_buffer(Some(loaded(runtime.assets.load("data/music/forge.ogg")))).build(&mut graph);
    let is_heard = |audio: &Audio| mix(audio, RATE).iter().any(|sample| sample.abs() > 0.01);
    perform(&mut audio, Cue::Ambience(SoundNodes::take(&mut graph).playing(&graph)));
    assert!(is_heard(&audio));
    for (cue, is_expected) in [(Cue::Suspend, false), (Cue::Resume, true), (Cue::Silence, false)] {
        perform(&mut audio, cue);
        assert_eq!(is_heard(&audio), is_expected);
    }
}
