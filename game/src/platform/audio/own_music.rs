//! The player's own music, streamed from their `music` folder.
//!
//! The engine's decoder misreads more than two channels and panics in the mixer on some lengths, so
//! each file is handed to it as an endless stereo stream.

use crate::platform::{
    host::contain_panic,
    paths_in,
    storage::{Notice, Trouble},
};
use fyrox_sound::buffer::{
    DataSource, RawStreamingDataSource, SoundBufferResource, SoundBufferResourceExtension,
};
use std::{
    collections::VecDeque,
    fmt,
    fs::File,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};
use symphonia::core::{
    audio::SampleBuffer, codecs::Decoder, formats::FormatReader, io::MediaSourceStream,
};

const MOST_FILES: usize = 200;
const RATES: RangeInclusive<u32> = 4_000..=384_000;
/// The game's own music peaks at this, which leaves room for the effects.
const PEAK: f32 = 0.6;
/// This many packets in a row without sound are the end of a file.
const MOST_EMPTY_PACKETS: usize = 64;

/// The `turn`th piece of those in `folder` that can be played, by name and round again.
pub fn pick(folder: &Path, turn: usize, notices: &mut Vec<Notice>) -> Option<SoundBufferResource> {
    let mut files: Vec<_> = paths_in(folder).filter(|path| is_meant_as_music(path)).collect();
    files.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    // Opened only as far as needed, so that a large folder delays nothing.
    let mut tracks = Vec::new();
    for path in files.iter().take(MOST_FILES) {
        match Track::open(path) {
            Ok(track) => tracks.push(track),
            Err(cause) => notices.push(Notice::new(
                Trouble::MusicSkipped,
                path,
                format!("it is skipped, since it cannot be played: {cause}"),
            )),
        }
        if tracks.len() > turn {
            break;
        }
    }
    let track = tracks.swap_remove(turn.checked_rem(tracks.len())?);
    SoundBufferResource::new_streaming(DataSource::RawStreaming(Box::new(track))).ok()
}

/// Other kinds of music are named as skipped; covers and hidden files are passed over.
fn is_meant_as_music(path: &Path) -> bool {
    const KINDS: [&str; 7] = ["ogg", "wav", "oga", "mp3", "flac", "m4a", "opus"];
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let kind = path.extension().unwrap_or_default();
    path.is_file() && !is_hidden && KINDS.iter().any(|own| kind.eq_ignore_ascii_case(own))
}

struct Track {
    path: PathBuf,
    /// None once the file has gone or broken, which leaves silence.
    file: Option<(Box<dyn FormatReader>, Box<dyn Decoder>)>,
    rate: u32,
    /// Left and right by turns.
    samples: VecDeque<f32>,
}

impl Track {
    fn open(path: &Path) -> Result<Self, String> {
        let open = || -> Result<Self, Box<dyn std::error::Error>> {
            let stream = MediaSourceStream::new(Box::new(File::open(path)?), Default::default());
            let probe = symphonia::default::get_probe();
            let reader = probe
                .format(&Default::default(), stream, &Default::default(), &Default::default())?
                .format;
            let codec = &reader.default_track().ok_or("it has no sound")?.codec_params;
            let decoder = symphonia::default::get_codecs().make(codec, &Default::default())?;
            let rate = codec.sample_rate.filter(|rate| RATES.contains(rate));
            let mut track = Self {
                path: path.into(),
                rate: rate.ok_or("its sample rate is out of range")?,
                file: Some((reader, decoder)),
                samples: VecDeque::new(),
            };
            track.decode().ok_or("it has no sound")?;
            Ok(track)
        };
        contain_panic(open)?.map_err(|error| error.to_string())
    }

    /// Decodes some more, unless the file has ended.
    fn decode(&mut self) -> Option<()> {
        let (reader, decoder) = self.file.as_mut()?;
        for _ in 0..MOST_EMPTY_PACKETS {
            let packet = reader.next_packet().ok()?;
            let Ok(sound) = decoder.decode(&packet) else { continue };
            let channels = sound.spec().channels.count();
            if sound.frames() > 0 && channels > 0 {
                let mut block = SampleBuffer::<f32>::new(sound.capacity() as u64, *sound.spec());
                block.copy_interleaved_ref(sound);
                let tame =
                    |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
                let sides = block.samples().chunks(channels).flat_map(|frame| {
                    [frame[0], *frame.get(1).unwrap_or(&frame[0])].map(|side| tame(side) * PEAK)
                });
                self.samples.extend(sides);
                return Some(());
            }
        }
        None
    }
}

impl Iterator for Track {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples.is_empty()
            && self.file.is_some()
            && contain_panic(|| self.decode()).ok().flatten().is_none()
        {
            match Self::open(&self.path) {
                Ok(again) => *self = again,
                Err(_) => self.file = None,
            }
        }
        Some(self.samples.pop_front().unwrap_or(0.0))
    }
}

impl RawStreamingDataSource for Track {
    fn sample_rate(&self) -> usize {
        self.rate as usize
    }

    fn channel_count(&self) -> usize {
        2
    }

    fn time_seek(&mut self, _: std::time::Duration) -> Result<(), fyrox_sound::error::SoundError> {
        // The engine seeks only to the start, after it has read ahead.
        if let Ok(again) = Self::open(&self.path) {
            *self = again;
        }
        Ok(())
    }

    fn channel_duration_in_samples(&self) -> usize {
        i32::MAX as usize
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::DataDir;
    use hound::{SampleFormat, WavSpec, WavWriter};
    use std::fs;

    /// A file whose first channel is at half of full scale, and whose others are silent.
    fn write_wav(path: &Path, channels: u16, sample_rate: u32, frames: usize) {
        let spec = WavSpec {
            channels,
            sample_rate,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut file = WavWriter::create(path, spec).unwrap();
        for channel in (0..frames).flat_map(|_| 0..channels) {
            file.write_sample(if channel == 0 { 16_384_i16 } else { 0 }).unwrap();
        }
    }

    #[test]
    fn levels_take_the_pieces_by_turns_and_one_that_cannot_be_played_is_named_and_skipped() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name| folder.path().join(name);
        assert!(pick(folder.path(), 0, &mut Vec::new()).is_none());
        fs::write(file("a torn.ogg"), "OggS").unwrap();
        write_wav(&file("b empty.wav"), 2, 44_100, 0);
        write_wav(&file("C.WAV"), 1, 8_000, 10);
        fs::copy(DataDir::find().unwrap().resolve("data/music/crypt.ogg"), file("d.ogg")).unwrap();
        fs::write(file("cover.png"), "").unwrap();
        let mut notices = Vec::new();
        let mut rate =
            |turn| pick(folder.path(), turn, &mut notices).unwrap().data_ref().sample_rate();
        assert_eq!([rate(0), rate(1), rate(2)], [8_000, 44_100, 8_000]);
        let skipped: Vec<_> = notices.iter().map(|notice| notice.path.clone()).collect();
        assert_eq!(skipped, vec![[file("a torn.ogg"), file("b empty.wav")]; 3].concat());
    }

    #[test]
    fn any_length_and_number_of_channels_loops_as_stereo_and_a_file_that_goes_leaves_silence() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("piece.wav");
        for (channels, frames, right) in [(1, 1, 0.3), (2, 44_100, 0.0), (6, 500, 0.0)] {
            write_wav(&path, channels, 48_000, frames);
            let mut track = Track::open(&path).unwrap();
            let thrice: Vec<_> = track.by_ref().take(frames * 6).collect();
            assert!(thrice == [0.3, right].repeat(frames * 3), "{channels} channels");
            fs::remove_file(&path).unwrap();
            assert_eq!(track.nth(frames * 4), Some(0.0));
        }
    }
}
