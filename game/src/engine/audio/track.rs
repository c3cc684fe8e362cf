//! A file of music, as a stereo stream at the mixer's own rate.
//!
//! The engine's decoder misreads more than two channels and panics on some lengths, and its mixer
//! overruns its buffer on a stream at a lower rate than its own. So it is given neither job.

use crate::engine::{files::has_extension, panics::contain_panic};
use fyrox::{
    asset::untyped::{ResourceKind, UntypedResource},
    core::Uuid,
};
use fyrox_sound::{
    buffer::{
        DataSource, RawStreamingDataSource, SoundBuffer, SoundBufferResource,
        SoundBufferResourceExtension,
    },
    context::SAMPLE_RATE,
    error::SoundError,
};
use std::{
    collections::VecDeque,
    error::Error,
    fmt, io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};
use symphonia::core::{
    audio::SampleBuffer,
    codecs::{CODEC_TYPE_NULL, Decoder},
    errors::Error::ResetRequired,
    formats::FormatReader,
    io::{MediaSource, MediaSourceStream, ReadOnlySource},
};

const RATES: RangeInclusive<u32> = 4_000..=384_000;
/// This many packets in a row without sound are the end of a file.
const MOST_EMPTY_PACKETS: usize = 64;

type Frame = [f32; 2];

/// The frames of a file, once through and at its own rate.
struct Decoding {
    reader: Box<dyn FormatReader>,
    /// With the id of the track that it is for. A file may hold a cover or a film too.
    decoder: (u32, Box<dyn Decoder>),
    /// Of `frames`. The parts of a chained Ogg need not agree.
    rate: u32,
    frames: VecDeque<Frame>,
}

fn decoder_for(reader: &dyn FormatReader) -> Result<(u32, Box<dyn Decoder>), Box<dyn Error>> {
    let track = reader.tracks().iter().find(|track| track.codec_params.codec != CODEC_TYPE_NULL);
    let track = track.ok_or("it has no sound")?;
    Ok((track.id, symphonia::default::get_codecs().make(&track.codec_params, &Default::default())?))
}

/// Only MP4 needs to seek. The Ogg reader, if it can, looks for the end and loses a short first part.
fn source(path: &Path) -> io::Result<Box<dyn MediaSource>> {
    let file = disk::open(path)?;
    let seeks = ["m4a", "m4b", "mp4"].iter().any(|kind| has_extension(path, kind));
    Ok(if seeks { Box::new(file) } else { Box::new(ReadOnlySource::new(file)) })
}

impl Decoding {
    fn open(path: &Path) -> Result<Self, String> {
        let open = || -> Result<Self, Box<dyn Error>> {
            let stream = MediaSourceStream::new(source(path)?, Default::default());
            let reader = symphonia::default::get_probe()
                .format(&Default::default(), stream, &Default::default(), &Default::default())?
                .format;
            let decoder = decoder_for(&*reader)?;
            let mut file = Self { reader, decoder, rate: 0, frames: VecDeque::new() };
            file.decode().map(|()| file)
        };
        contain_panic(open)?.map_err(|error| error.to_string())
    }

    /// Decodes some more, unless the file has ended.
    fn decode(&mut self) -> Result<(), Box<dyn Error>> {
        for _ in 0..MOST_EMPTY_PACKETS {
            let packet = match self.reader.next_packet() {
                // The next part of a chained Ogg.
                Err(ResetRequired) => {
                    self.decoder = decoder_for(&*self.reader)?;
                    continue;
                }
                Err(_) => break,
                Ok(packet) if packet.track_id() != self.decoder.0 => continue,
                Ok(packet) => packet,
            };
            let Ok(sound) = self.decoder.1.decode(&packet) else { continue };
            let (spec, channels) = (*sound.spec(), sound.spec().channels.count());
            if !RATES.contains(&spec.rate) {
                return Err("its sample rate is out of range".into());
            }
            if sound.frames() > 0 && channels > 0 {
                let mut block = SampleBuffer::<f32>::new(sound.capacity() as u64, spec);
                block.copy_interleaved_ref(sound);
                let clamped = |it: f32| if it.is_nan() { 0.0 } else { it.clamp(-1.0, 1.0) };
                let sides =
                    |frame: &[f32]| [frame[0], *frame.get(1).unwrap_or(&frame[0])].map(clamped);
                self.frames.extend(block.samples().chunks(channels).map(sides));
                self.rate = spec.rate;
                return Ok(());
            }
        }
        Err("it has no sound".into())
    }

    fn next(&mut self) -> Option<Frame> {
        if self.frames.is_empty() {
            contain_panic(|| self.decode()).ok()?.ok()?;
        }
        self.frames.pop_front()
    }
}

/// It never ends: a file that does not loop, or has gone, is followed by silence.
pub struct Track {
    path: PathBuf,
    file: Option<Decoding>,
    loops: bool,
    gain: f32,
    speed: f64,
    /// The two frames of the file that the next one lies between.
    around: [Frame; 2],
    /// How far it lies past the first, in parts of which a frame has `SAMPLE_RATE`.
    phase: u32,
    /// The right side of the frame whose left was given last.
    right: Option<f32>,
}

impl Track {
    pub fn open(path: &Path, gain: f32, loops: bool) -> Result<Self, String> {
        let (file, around) = (Some(Decoding::open(path)?), Default::default());
        // The first two frames are still to be read.
        let phase = 2 * SAMPLE_RATE;
        Ok(Self { path: path.into(), file, loops, gain, speed: 1.0, around, phase, right: None })
    }

    pub fn at_speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// As the file of this `id`.
    pub fn into_resource(self, id: Uuid) -> Result<UntypedResource, String> {
        let buffer = SoundBuffer::raw_streaming(DataSource::RawStreaming(Box::new(self)))
            .map_err(|_| "it has no sound")?;
        Ok(SoundBufferResource::new_ok(id, ResourceKind::External, buffer).into_untyped())
    }

    pub fn into_buffer(self) -> Option<SoundBufferResource> {
        SoundBufferResource::new_streaming(DataSource::RawStreaming(Box::new(self))).ok()
    }

    fn read(&mut self) -> Option<Frame> {
        self.file.as_mut()?.next().or_else(|| {
            self.file = self.loops.then(|| Decoding::open(&self.path).ok()).flatten();
            self.file.as_mut()?.next()
        })
    }

    fn next_frame(&mut self) -> Frame {
        while self.phase >= SAMPLE_RATE {
            self.phase -= SAMPLE_RATE;
            self.around = [self.around[1], self.read().unwrap_or_default()];
        }
        let ([from, to], share) = (self.around, self.phase as f32 / SAMPLE_RATE as f32);
        self.phase += self
            .file
            .as_ref()
            .map_or(SAMPLE_RATE, |file| (f64::from(file.rate) * self.speed) as u32);
        [0, 1].map(|side| (from[side] + (to[side] - from[side]) * share) * self.gain)
    }
}

impl Iterator for Track {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            let [left, right] = self.next_frame();
            self.right = Some(right);
            Some(left)
        })
    }
}

impl RawStreamingDataSource for Track {
    fn sample_rate(&self) -> usize {
        SAMPLE_RATE as usize
    }

    fn channel_count(&self) -> usize {
        2
    }

    fn time_seek(&mut self, _: Duration) -> Result<(), SoundError> {
        // The engine seeks only to the start, after it has read ahead.
        if let Ok(again) = Self::open(&self.path, self.gain, self.loops) {
            *self = again.at_speed(self.speed);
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
