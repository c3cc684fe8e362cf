//! Plays all the notes of a score, with echo and reverb.

use super::{
    score::{Note, SAMPLE_RATE, Score, samples_in},
    voice::{self, Stereo},
};
use fundsp::prelude32 as dsp;

/// How far into a beat a ducked instrument is back at full level.
const DUCK_RECOVERY_BEATS: f64 = 0.55;
/// The dip starts this long before the beat, since a jump would click.
const DUCK_LEAD_BEATS: f64 = 0.03;
const INAUDIBLE: f32 = 0.001;
const RUMBLE_HZ: f32 = 28.0;

/// The result is longer than the score by all that rings on after its last bar.
pub fn mix(score: &Score) -> Vec<Stereo> {
    let [mut dry, mut echo_send, mut reverb_send] = play_notes(score);
    let length =
        dry.len().max(score.length()) + samples_in(echo_seconds(score) + score.reverb_seconds);
    dry.resize(length, [0.0; 2]);
    if !echo_send.is_empty() {
        echo_send.resize(length, [0.0; 2]);
        add_echo(score, &echo_send, &mut dry);
    }
    if !reverb_send.is_empty() {
        reverb_send.resize(length, [0.0; 2]);
        add_reverb(score, &reverb_send, &mut dry);
    }
    let mut rumble = dsp::highpass_hz(RUMBLE_HZ, 0.7) | dsp::highpass_hz(RUMBLE_HZ, 0.7);
    for frame in &mut dry {
        *frame = rumble.filter_stereo(frame[0], frame[1]).into();
    }
    dry
}

/// Returns the dry sound, and what is sent to the echo and to the reverb.
fn play_notes(score: &Score) -> [Vec<Stereo>; 3] {
    let mut buses = [const { Vec::new() }; 3];
    let beat_samples = score.beat_seconds() * f64::from(SAMPLE_RATE);
    // Most notes recur, so each group of equal ones is synthesised only once.
    let mut notes = score.notes.clone();
    let identity = |note: &Note| (note.instrument, note.pitch, note.glide_from, note.ticks);
    notes.sort_by_key(identity);
    for group in notes.chunk_by(|a, b| identity(a) == identity(b)) {
        let instrument = &score.instruments[group[0].instrument];
        let sound = voice::play(instrument, &group[0], score.sample_at(group[0].ticks));
        for note in group {
            let start = score.sample_at(note.tick);
            let end = start + sound.len();
            let gains: Vec<f32> = (start..end)
                .map(|index| {
                    note.gain * (1.0 - instrument.duck * duck_depth(index as f64 / beat_samples))
                })
                .collect();
            for (bus, send) in buses.iter_mut().zip([1.0, instrument.echo, instrument.reverb]) {
                if send == 0.0 {
                    continue;
                }
                bus.resize(bus.len().max(end), [0.0; 2]);
                for ((sum, frame), gain) in bus[start..].iter_mut().zip(&sound).zip(&gains) {
                    sum[0] += frame[0] * gain * send;
                    sum[1] += frame[1] * gain * send;
                }
            }
        }
    }
    buses
}

/// 1 on each beat, where the kick drum needs the room, and 0 between beats.
fn duck_depth(beats: f64) -> f32 {
    let phase = beats.fract();
    let recovering = 1.0 - (phase / DUCK_RECOVERY_BEATS).powi(2);
    let dipping = 1.0 - (1.0 - phase) / DUCK_LEAD_BEATS;
    recovering.max(dipping).max(0.0) as f32
}

fn echo_delay(score: &Score) -> f32 {
    score.echo_beats * score.beat_seconds() as f32
}

fn echo_seconds(score: &Score) -> f32 {
    let repeats = INAUDIBLE.ln() / score.echo_feedback.max(INAUDIBLE).ln();
    echo_delay(score) * repeats.ceil()
}

/// Repeats bounce from left to right, each duller than the last.
fn add_echo(score: &Score, send: &[Stereo], sum: &mut [Stereo]) {
    let line = || dsp::delay(echo_delay(score)) >> dsp::lowpole_hz(5000.0);
    let (mut left_line, mut right_line) = (line(), line());
    let mut right = 0.0;
    for (frame, sent) in sum.iter_mut().zip(send) {
        let left = left_line.filter_mono((sent[0] + sent[1]) / 2.0 + right * score.echo_feedback);
        right = right_line.filter_mono(left * score.echo_feedback);
        frame[0] += left + right * 0.3;
        frame[1] += right + left * 0.3;
    }
}

fn add_reverb(score: &Score, send: &[Stereo], sum: &mut [Stereo]) {
    // Bass in a reverb only muddies it.
    let thin = || dsp::highpass_hz(250.0, 0.7);
    let mut reverb = (thin() | thin())
        >> dsp::reverb3_stereo(score.reverb_seconds, 0.7, dsp::lowpole_hz(7000.0));
    for (frame, sent) in sum.iter_mut().zip(send) {
        let (left, right) = reverb.filter_stereo(sent[0], sent[1]);
        frame[0] += left;
        frame[1] += right;
    }
}
