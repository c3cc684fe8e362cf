//! Music and effects, made small enough to fetch. Each keeps its name: the engine goes by content.

use crate::cache::remembered;
use anyhow::{Context, Result};
use std::{
    io::Cursor,
    num::{NonZeroU8, NonZeroU32},
    path::Path,
};
use symphonia::core::{
    audio::{AudioBuffer, Signal},
    errors::Error::IoError,
    formats::FormatOptions,
    io::MediaSourceStream,
};
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};

/// Vorbis's, from -0.2 to 1. Music is most of the download, and has the best that fits its limit.
const MUSIC_QUALITY: f32 = -0.1;
const EFFECT_QUALITY: f32 = 0.2;

/// Its rate, and the samples of each channel.
fn decode(bytes: Vec<u8>) -> Result<(u32, Vec<Vec<f32>>)> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let exact = FormatOptions { enable_gapless: true, ..Default::default() };
    let probe = symphonia::default::get_probe();
    let mut reader = probe.format(&Default::default(), stream, &exact, &Default::default())?.format;
    let track = reader.default_track().context("it has no sound")?.codec_params.clone();
    let mut decoder = symphonia::default::get_codecs().make(&track, &Default::default())?;
    let mut channels = vec![Vec::new(); track.channels.context("it has no channel")?.count()];
    loop {
        let packet = match reader.next_packet() {
            // That is how its end is told.
            Err(IoError(_)) => return Ok((track.sample_rate.context("it has no rate")?, channels)),
            packet => packet?,
        };
        let decoded = decoder.decode(&packet)?;
        let mut samples: AudioBuffer<f32> = decoded.make_equivalent();
        decoded.convert(&mut samples);
        channels.iter_mut().enumerate().for_each(|(index, all)| all.extend(samples.chan(index)));
    }
}

fn encode(rate: u32, channels: &[Vec<f32>], quality: f32) -> Result<Vec<u8>> {
    let rate = NonZeroU32::new(rate).context("it has no rate")?;
    let count = NonZeroU8::new(channels.len().try_into()?).context("it has no channel")?;
    // A fixed serial number gives the same bytes each time.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1)
        .bitrate_management_strategy(QualityVbr { target_quality: quality })
        .build()?;
    for start in (0..channels[0].len()).step_by(1024) {
        let block = channels.iter().map(|all| &all[start..all.len().min(start + 1024)]);
        encoder.encode_audio_block(Vec::from_iter(block))?;
    }
    Ok(encoder.finish()?)
}

/// A WAV or an Ogg, as a smaller Ogg. That takes a while, so it is kept in `cache`.
pub fn smaller(bytes: Vec<u8>, cache: &Path) -> Result<Vec<u8>> {
    let quality = if bytes.starts_with(b"OggS") { MUSIC_QUALITY } else { EFFECT_QUALITY };
    remembered(cache, (&bytes, &format!("vorbis{quality}")), || {
        let (rate, channels) = decode(bytes.clone())?;
        encode(rate, &channels, quality)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_sound_keeps_its_length_and_its_shape_in_a_fraction_of_the_bytes() {
        let cache = tempfile::tempdir().unwrap();
        let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data");
        for name in ["music/victory.ogg", "sounds/pause.wav"] {
            let bytes = fs::read(data.join(name)).unwrap();
            let small = smaller(bytes.clone(), cache.path()).unwrap();
            assert!(small.len() < bytes.len() * 3 / 4, "{name}: {}", small.len());
            let [before, after] = [bytes, small].map(|it| decode(it).unwrap().1.swap_remove(0));
            assert!(before.len().abs_diff(after.len()) < 441, "{name}: {}", after.len());
            let noise: f32 = before.iter().zip(&after).map(|(a, b)| (a - b).powi(2)).sum();
            assert!(noise < before.iter().map(|it| it * it).sum::<f32>() / 10.0, "{name}");
        }
    }
}
