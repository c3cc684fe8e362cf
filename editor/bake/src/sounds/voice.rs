//! Plays one note on one instrument.

use super::{
    instrument::{Instrument, Layer, Wave},
    score::{Note, SAMPLE_RATE, samples_in},
};
use fundsp::prelude32::{self as dsp, AudioUnit};
use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};

pub type Stereo = [f32; 2];

const HIGHEST_HZ: f32 = 18_000.0;
const GLIDE_SECONDS: f32 = 0.09;
/// Vibrato grows over this many of its cycles, so that short notes stay steady.
const VIBRATO_ONSET_CYCLES: f32 = 2.0;
const DETUNED_SPREAD: f32 = 0.7;

/// `note` is held for `held_samples`. Its own gain and place in time are left to the mix.
pub fn play(instrument: &Instrument, note: &Note, held_samples: usize) -> Vec<Stereo> {
    let mut sound: Vec<Stereo> = Vec::new();
    for (index, layer) in instrument.layers.iter().enumerate() {
        // The flanks are quieter than the middle, so the three never beat down to nothing.
        let copies: &[(f32, f32)] = if layer.detune > 0.0 {
            &[(0.0, 0.75), (-1.0, 0.45), (1.1, 0.45)]
        } else {
            &[(0.0, 1.0)]
        };
        for &(side, share) in copies {
            let samples = play_layer(layer, note, held_samples, side, index as u64);
            let start = samples_in(layer.delay);
            sound.resize(sound.len().max(start + samples.len()), [0.0; 2]);
            let [left, right] = pan_gains(instrument.pan + side * DETUNED_SPREAD);
            let gain = instrument.gain * layer.gain * share;
            for (frame, sample) in sound[start..].iter_mut().zip(samples) {
                frame[0] += sample * gain * left;
                frame[1] += sample * gain * right;
            }
        }
    }
    sound
}

fn pan_gains(pan: f32) -> Stereo {
    let angle = (pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
    [angle.cos() * SQRT_2, angle.sin() * SQRT_2]
}

/// Falls from 1, and is down to a twentieth after `seconds`.
fn fall(time: f32, seconds: f32) -> f32 {
    (-3.0 * time / seconds).exp()
}

fn play_layer(layer: &Layer, note: &Note, held_samples: usize, side: f32, seed: u64) -> Vec<f32> {
    let held = layer.length.unwrap_or(held_samples as f32 / SAMPLE_RATE as f32);
    let mut oscillator = oscillator(layer, (side * 0.31).rem_euclid(1.0), seed);
    let mut modulator = dsp::sine().phase(0.0);
    let mut lowpass = dsp::lowpass();
    let mut highpass = dsp::highpass();
    let detune = (side * layer.detune / 1200.0).exp2();

    let sample_at = |index: usize| {
        let time = index as f32 / SAMPLE_RATE as f32;
        let mut hz = (frequency(layer, note, time) * detune).min(HIGHEST_HZ);
        if layer.fm > 0.0 {
            // The overtones die before the note does, as in a struck bell.
            let depth = layer.fm * fall(time, layer.decay) * hz * layer.fm_ratio;
            hz += depth * modulator.filter_mono(hz * layer.fm_ratio);
        }
        let mut sample = oscillator.filter_mono(hz);
        if layer.drive > 0.0 {
            sample = (sample * layer.drive).tanh() / layer.drive.tanh();
        }
        let sweep = (layer.sweep * fall(time, layer.sweep_time)).exp2();
        let filter_input = |sample, cutoff: f32| {
            [sample, (cutoff * sweep).clamp(20.0, HIGHEST_HZ), layer.resonance].into()
        };
        if let Some(cutoff) = layer.lowpass {
            sample = lowpass.tick(&filter_input(sample, cutoff))[0];
        }
        if let Some(cutoff) = layer.highpass {
            sample = highpass.tick(&filter_input(sample, cutoff))[0];
        }
        sample * envelope(layer, time, held)
    };
    (0..samples_in(held + layer.release)).map(sample_at).collect()
}

/// A unit from frequency to sample. Phases and seeds are fixed, so that bakes repeat exactly.
fn oscillator(layer: &Layer, phase: f32, seed: u64) -> Box<dyn AudioUnit> {
    let noise = || dsp::noise().seed(seed.wrapping_mul(1_000_003));
    match layer.wave {
        Wave::Sine => Box::new(dsp::sine().phase(phase)),
        Wave::Triangle => Box::new(dsp::triangle().phase(phase)),
        // Half a turn puts a saw in phase with the other waves; else it would cancel them.
        Wave::Saw => Box::new(dsp::poly_saw().phase((phase + 0.5).fract())),
        Wave::Pulse => {
            let pulse = (dsp::pass() | dsp::dc(layer.width)) >> dsp::poly_pulse().phase(phase);
            // An uneven pulse has an offset, which would thump at each note.
            Box::new(pulse + (1.0 - 2.0 * layer.width))
        }
        Wave::Noise => Box::new(dsp::sink() | noise()),
        Wave::Crunch => Box::new((noise() | dsp::pass()) >> dsp::hold(0.0)),
    }
}

fn frequency(layer: &Layer, note: &Note, time: f32) -> f32 {
    let cycles = time * layer.vibrato_hz;
    let vibrato = layer.vibrato * (cycles / VIBRATO_ONSET_CYCLES).min(1.0) * (TAU * cycles).sin();
    let glide = (note.glide_from - note.pitch) as f32 * fall(time, GLIDE_SECONDS);
    let semitones = layer.transpose + layer.bend * fall(time, layer.bend_time) + vibrato + glide;
    layer.hz.unwrap_or_else(|| dsp::midi_hz(note.pitch as f32)) * (semitones / 12.0).exp2()
}

fn envelope(layer: &Layer, time: f32, held: f32) -> f32 {
    let attack = (time / layer.attack).min(1.0);
    let decay = fall((time - layer.attack).max(0.0), layer.decay);
    let release = (1.0 - (time - held) / layer.release).clamp(0.0, 1.0);
    attack * (layer.sustain + (1.0 - layer.sustain) * decay) * release * release
}
