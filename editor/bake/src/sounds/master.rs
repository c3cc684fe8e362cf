//! Finishes a mix: closes the loop or trims the ends, and sets the level.

use super::{
    score::{Score, samples_in},
    voice::Stereo,
};
use anyhow::{Result, ensure};
use fundsp::prelude32 as dsp;

/// The ends are cut where they are this far below the peak: 50 dB.
const SILENCE: f32 = 0.003;
const FADE_OUT_SECONDS: f32 = 0.01;
const LIMITER_ATTACK_SECONDS: f32 = 0.004;
const LIMITER_RELEASE_SECONDS: f32 = 0.08;
const LIMITER_WARM_UP_SECONDS: f32 = 0.5;

pub fn master(score: &Score, mut sound: Vec<Stereo>) -> Result<Vec<Stereo>> {
    ensure!(peak(&sound) > 1e-6, "the score is silent");
    if score.looped {
        wrap_tail(&mut sound, score.length());
    } else {
        trim(&mut sound);
    }
    if let Some(loudness) = score.loudness {
        // The limiter holds its output to 1, so it works at a scale where that is the peak.
        let gain = dsp::db_amp(loudness) / rms(&sound) / score.peak;
        scale(&mut sound, gain);
        sound = limit(&sound, score.looped);
    }
    let full_scale = if score.loudness.is_some() { peak(&sound).max(1.0) } else { peak(&sound) };
    scale(&mut sound, score.peak / full_scale);
    Ok(sound)
}

pub fn peak(sound: &[Stereo]) -> f32 {
    sound.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(sound: &[Stereo]) -> f32 {
    let samples = sound.as_flattened();
    let energy: f64 = samples.iter().map(|sample| f64::from(sample * sample)).sum();
    (energy / samples.len() as f64).sqrt() as f32
}

fn scale(sound: &mut [Stereo], gain: f32) {
    for sample in sound.as_flattened_mut() {
        *sample *= gain;
    }
}

/// What rings on past the end is heard over the start, as if the score had been played twice.
fn wrap_tail(sound: &mut Vec<Stereo>, length: usize) {
    for (index, [left, right]) in sound.split_off(length).into_iter().enumerate() {
        sound[index % length][0] += left;
        sound[index % length][1] += right;
    }
}

fn trim(sound: &mut Vec<Stereo>) {
    let floor = peak(sound) * SILENCE;
    let audible = |frame: &Stereo| peak(&[*frame]) > floor;
    let fade = samples_in(FADE_OUT_SECONDS);
    sound.truncate(sound.iter().rposition(audible).unwrap_or(0) + fade);
    sound.drain(..sound.iter().position(audible).unwrap_or(0).saturating_sub(1));
    for (index, frame) in sound.iter_mut().rev().take(fade).enumerate() {
        *frame = frame.map(|sample| sample * index as f32 / fade as f32);
    }
}

/// A loop's limiter first hears the end, so that its gain does not jump at the seam.
fn limit(sound: &[Stereo], looped: bool) -> Vec<Stereo> {
    let mut limiter = dsp::limiter_stereo(LIMITER_ATTACK_SECONDS, LIMITER_RELEASE_SECONDS);
    let length = sound.len() as isize;
    let warm_up = samples_in(LIMITER_WARM_UP_SECONDS);
    let look_ahead = samples_in(LIMITER_ATTACK_SECONDS);
    let mut limited: Vec<Stereo> = (-(warm_up as isize)..length + look_ahead as isize)
        .map(|index| {
            let sounding = looped || (0..length).contains(&index);
            let [left, right] =
                if sounding { sound[index.rem_euclid(length) as usize] } else { [0.0; 2] };
            limiter.filter_stereo(left, right).into()
        })
        .collect();
    limited.split_off(warm_up + look_ahead)
}
