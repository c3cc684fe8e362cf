//! The files' bytes: Ogg Vorbis for music, WAV for effects.

use super::{score::SAMPLE_RATE, voice::Stereo};
use anyhow::Result;
use std::io::Cursor;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// About 90 kbit/s.
const VORBIS_QUALITY: f32 = 0.13;
/// Encoders pick this at random, which would change the file at each bake.
const STREAM_SERIAL: i32 = 1;
const BLOCK_FRAMES: usize = 4096;

pub fn stereo_ogg(sound: &[Stereo]) -> Result<Vec<u8>> {
    let mut encoder = VorbisEncoderBuilder::new_with_serial(
        SAMPLE_RATE.try_into()?,
        2.try_into()?,
        Vec::new(),
        STREAM_SERIAL,
    )
    .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
        target_quality: VORBIS_QUALITY,
    })
    .build()?;
    for block in sound.chunks(BLOCK_FRAMES) {
        let channel = |side: usize| block.iter().map(|frame| frame[side]).collect::<Vec<f32>>();
        encoder.encode_audio_block([channel(0), channel(1)])?;
    }
    Ok(encoder.finish()?)
}

pub fn mono_wav(sound: &[Stereo]) -> Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    for [left, right] in sound {
        writer.write_sample(((left + right) / 2.0 * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}
