//! The files' bytes: Ogg Vorbis for music, WAV for effects.

use super::{score::SAMPLE_RATE, voice::Stereo};
use anyhow::{Context, Result, bail};
use std::io::Cursor;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// About 90 kbit/s.
const VORBIS_QUALITY: f32 = 0.13;
/// Encoders pick this at random, which would change the file at each bake.
const STREAM_SERIAL: i32 = 1;
const BLOCK_FRAMES: usize = 4096;
const SPLICE_FRAMES: usize = 2048;
const ATTEMPTS: usize = 8;
const PAGE_HEADER_BYTES: usize = 27;
const HEADER_PACKETS: usize = 3;
/// Where the first packet states the sizes of short and long blocks.
const BLOCK_SIZES_BYTE: usize = 28;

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

/// Ends exactly where its last packet does. Vorbis pads that with silence and tells the decoder to
/// drop it. The engine's decoder plays it, which would leave a gap of up to 23 ms in each loop.
pub fn looping_ogg(sound: &[Stereo]) -> Result<Vec<u8>> {
    let mut extra = 0;
    // A new ending can change the encoder's choice of blocks, and with it the padding.
    for _ in 0..ATTEMPTS {
        let ogg = stereo_ogg(&lengthened(sound, extra))?;
        let frames = frames_with_padding(&ogg).context("the encoder wrote a damaged file")?;
        let needed = frames.saturating_sub(sound.len());
        if needed == extra {
            return Ok(ogg);
        }
        extra = needed;
    }
    bail!("cannot make the loop end with a whole packet; change the tempo slightly")
}

/// Fades into a delayed copy of the ending, so that the last frame still leads into the first.
fn lengthened(sound: &[Stereo], extra: usize) -> Vec<Stereo> {
    let length = sound.len();
    let frame_at = |index: usize| {
        let blend = (index + SPLICE_FRAMES).saturating_sub(length) as f32 / SPLICE_FRAMES as f32;
        let on_time = sound[index % length];
        let delayed = sound[(index + length - extra % length) % length];
        [0, 1].map(|side| on_time[side] + (delayed[side] - on_time[side]) * blend.min(1.0))
    };
    (0..length + extra).map(frame_at).collect()
}

/// How many frames a decoder gives if it drops none.
pub fn frames_with_padding(ogg: &[u8]) -> Option<usize> {
    let packets = packets(ogg)?;
    let exponents = packets.first()?.get(BLOCK_SIZES_BYTE)?;
    let block_size = |packet: &Vec<u8>| {
        let long = packet.first()? & 0b10 != 0;
        Some(1_usize << if long { exponents >> 4 } else { exponents & 0xf })
    };
    let sizes: Vec<usize> =
        packets.iter().skip(HEADER_PACKETS).map(block_size).collect::<Option<_>>()?;
    // Blocks overlap: each pair gives the frames between their centres.
    Some(sizes.windows(2).map(|pair| (pair[0] + pair[1]) / 4).sum())
}

fn packets(mut ogg: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut packets = Vec::new();
    let mut packet = Vec::new();
    while !ogg.is_empty() {
        let segment_count = *ogg.split_off(..PAGE_HEADER_BYTES)?.last()?;
        for &size in ogg.split_off(..usize::from(segment_count))? {
            packet.extend(ogg.split_off(..usize::from(size))?);
            if size < u8::MAX {
                packets.push(std::mem::take(&mut packet));
            }
        }
    }
    Some(packets)
}
