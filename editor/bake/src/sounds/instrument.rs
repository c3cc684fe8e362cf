//! Instruments: layers of sound, and their place in the mix. `scores/README.md` explains each setting.

use super::settings::Settings;
use anyhow::{Result, bail, ensure};

const MAX_LAYERS: usize = 8;

#[derive(Debug, PartialEq)]
pub struct Instrument {
    pub gain: f32,
    pub pan: f32,
    pub echo: f32,
    pub reverb: f32,
    pub duck: f32,
    pub layers: Vec<Layer>,
}

impl Instrument {
    pub fn parse(words: &[&str]) -> Result<Self> {
        let mut settings = Settings::new(words)?;
        let instrument = Self {
            gain: settings.get("gain", 1.0, 0.0..=8.0)?,
            pan: settings.get("pan", 0.0, -1.0..=1.0)?,
            echo: settings.get("echo", 0.0, 0.0..=1.0)?,
            reverb: settings.get("reverb", 0.0, 0.0..=1.0)?,
            duck: settings.get("duck", 0.0, 0.0..=1.0)?,
            layers: Vec::new(),
        };
        settings.finish()?;
        Ok(instrument)
    }

    pub fn add_layer(&mut self, wave: &str, words: &[&str]) -> Result<()> {
        ensure!(self.layers.len() < MAX_LAYERS, "an instrument has at most {MAX_LAYERS} layers");
        self.layers.push(Layer::parse(wave, words)?);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Pulse,
    Noise,
    /// Noise that changes value once a period, like an old console's noise channel.
    Crunch,
}

#[derive(Debug, PartialEq)]
pub struct Layer {
    pub wave: Wave,
    pub gain: f32,
    pub width: f32,
    pub detune: f32,
    pub drive: f32,

    pub delay: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub length: Option<f32>,
    pub release: f32,

    pub hz: Option<f32>,
    pub transpose: f32,
    pub bend: f32,
    pub bend_time: f32,
    pub vibrato: f32,
    pub vibrato_hz: f32,
    pub fm: f32,
    pub fm_ratio: f32,

    pub lowpass: Option<f32>,
    pub highpass: Option<f32>,
    pub resonance: f32,
    pub sweep: f32,
    pub sweep_time: f32,
}

impl Layer {
    fn parse(wave: &str, words: &[&str]) -> Result<Self> {
        let wave = match wave {
            "sine" => Wave::Sine,
            "triangle" => Wave::Triangle,
            "saw" => Wave::Saw,
            "pulse" => Wave::Pulse,
            "noise" => Wave::Noise,
            "crunch" => Wave::Crunch,
            _ => bail!(
                "unknown wave `{wave}`; choose from sine, triangle, saw, pulse, noise, crunch"
            ),
        };
        let mut settings = Settings::new(words)?;
        let layer = Self {
            wave,
            gain: settings.get("gain", 1.0, 0.0..=8.0)?,
            width: settings.get("width", 0.5, 0.05..=0.95)?,
            detune: settings.get("detune", 0.0, 0.0..=100.0)?,
            drive: settings.get("drive", 0.0, 0.0..=30.0)?,
            delay: settings.get("delay", 0.0, 0.0..=2.0)?,
            // The least attack and release are what keeps every note free of clicks.
            attack: settings.get("attack", 0.002, 0.0005..=8.0)?,
            decay: settings.get("decay", 0.3, 0.002..=8.0)?,
            sustain: settings.get("sustain", 0.0, 0.0..=1.0)?,
            length: settings.optional("length", 0.001..=4.0)?,
            release: settings.get("release", 0.03, 0.003..=4.0)?,
            hz: settings.optional("hz", 10.0..=18_000.0)?,
            transpose: settings.get("transpose", 0.0, -48.0..=48.0)?,
            bend: settings.get("bend", 0.0, -60.0..=60.0)?,
            bend_time: settings.get("bend-time", 0.1, 0.002..=8.0)?,
            vibrato: settings.get("vibrato", 0.0, 0.0..=12.0)?,
            vibrato_hz: settings.get("vibrato-hz", 6.0, 0.1..=100.0)?,
            fm: settings.get("fm", 0.0, 0.0..=12.0)?,
            fm_ratio: settings.get("fm-ratio", 1.0, 0.1..=16.0)?,
            lowpass: settings.optional("lowpass", 20.0..=18_000.0)?,
            highpass: settings.optional("highpass", 20.0..=18_000.0)?,
            resonance: settings.get("resonance", 0.7, 0.3..=12.0)?,
            sweep: settings.get("sweep", 0.0, -8.0..=8.0)?,
            sweep_time: settings.get("sweep-time", 0.2, 0.002..=16.0)?,
        };
        settings.finish()?;
        ensure!(layer.fm == 0.0 || wave == Wave::Sine, "fm works only on a sine");
        Ok(layer)
    }
}
