//! What really leaves the game for the sound card.

use super::{screen::*, *};
use std::{
    fs::{self, File},
    io::Read,
    sync::{Arc, Mutex},
};

const RATE: usize = 44_100;

/// Plays the part of a sound card: ALSA writes into a pipe, which this reads at the speed of sound.
pub struct Recorder(Arc<Mutex<Vec<f32>>>);

impl Recorder {
    pub fn plug_into(screen: &Screen) -> Self {
        Self::listen(Self::make_card(screen), usize::MAX)
    }

    fn make_card(screen: &Screen) -> PathBuf {
        let pipe = screen.folder().join("card");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let device = format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
        );
        // A new file, since ALSA sees no change within one second.
        fs::write(screen.folder().join("new.conf"), device).unwrap();
        fs::rename(screen.folder().join("new.conf"), screen.folder().join("alsa.conf")).unwrap();
        pipe
    }

    /// For so many twentieths of a second, and then the card is gone.
    fn listen(pipe: PathBuf, blocks: usize) -> Self {
        let left_channel = Arc::new(Mutex::new(Vec::new()));
        let recorder = Self(left_channel.clone());
        thread::spawn(move || {
            let (mut pipe, mut block) = (File::open(pipe).unwrap(), [0; RATE / 20 * 4]);
            for _ in 0..blocks {
                let Ok(()) = pipe.read_exact(&mut block) else { return };
                let samples = block
                    .chunks(4)
                    .map(|frame| f32::from(i16::from_le_bytes([frame[0], frame[1]])));
                left_channel.lock().unwrap().extend(samples);
                thread::sleep(Duration::from_millis(50));
            }
        });
        recorder
    }

    /// Everything since the last call, once that is `seconds` long.
    pub fn take(&self, seconds: usize) -> Vec<f32> {
        for _ in 0..PATIENCE.as_secs() * 10 {
            thread::sleep(Duration::from_millis(100));
            let mut samples = self.0.lock().unwrap();
            if samples.len() >= seconds * RATE {
                return std::mem::take(&mut samples);
            }
        }
        panic!("no sound came");
    }
}

/// From 0 to 1.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)) / 32_768.0
}

/// How like `sound` the likest stretch of `recording` is, from 0 to 1.
fn likeness(recording: &[f32], sound: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| {
        (0..a.len()).step_by(4).map(|index| a[index] * b[index]).sum::<f32>()
    };
    let own = dot(sound, sound);
    let stretches = recording.windows(sound.len());
    stretches
        .map(|stretch| dot(stretch, sound) / (dot(stretch, stretch) * own).sqrt().max(1.0))
        .fold(0.0, f32::max)
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn music_plays_and_the_attack_key_adds_the_attack_sound_without_clipping() {
    let screen = screen();
    let recorder = Recorder::plug_into(&screen);
    let game = open(&screen, "play escape --trace");
    game.state();
    let before = recorder.take(2);
    screen.press("e");
    game.state();
    let after = recorder.take(2);
    drop(game);

    let mut file = hound::WavReader::open(data("sounds/attack_fist.wav")).unwrap();
    let attack: Vec<f32> =
        file.samples::<i16>().take(4_000).map(|sample| sample.unwrap().into()).collect();
    assert!(
        (0.03..0.24).contains(&peak(&before)) && peak(&after) < 0.99,
        "peaks {} and {}",
        peak(&before),
        peak(&after)
    );
    let (without, with) = (likeness(&before, &attack), likeness(&after, &attack));
    println!("likeness to the attack: {without:.2} before the key, {with:.2} after");
    // In its first half minute the music alone scores 0.21 at most, and with the attack 0.35 at least.
    assert!(without < 0.3 && with > 0.3, "{without} before the key, {with} after");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_players_own_music_replaces_the_theme_at_the_volume_in_the_settings() {
    let screen = screen();
    let recorder = Recorder::plug_into(&screen);
    let folder = screen.folder();
    fs::write(folder.join("settings.toml"), "music_volume = 50").unwrap();
    fs::create_dir(folder.join("music")).unwrap();
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 48_000,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let tone = |rate: usize| {
        (0..rate).map(move |at| (at as f32 * 440.0 * std::f32::consts::TAU / rate as f32).sin())
    };
    let mut file = hound::WavWriter::create(folder.join("music/tone.wav"), spec).unwrap();
    tone(48_000).for_each(|sample| file.write_sample(sample).unwrap());
    file.finalize().unwrap();

    let game = Game::start(screen.host(escape("play escape --trace --user-dir").arg(folder)));
    game.state();
    recorder.take(2);
    let heard = recorder.take(2);
    let peak = peak(&heard);
    // Full scale, times 0.6 for own music, 0.4 for the bus and a quarter for half the volume.
    assert!((0.055..0.065).contains(&peak), "peak {peak}");
    assert!(likeness(&heard[..RATE / 4], &Vec::from_iter(tone(RATE).take(4_000))) > 0.99);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_sound_device_that_comes_late_or_comes_back_is_played_on() {
    let screen = screen();
    let mut game = Game::start(screen.host(&mut escape("")).stderr(Stdio::piped()));
    let mut said = BufReader::new(game.process.0.stderr.take().unwrap()).lines();
    let mut wait_for_the_loss = || assert!(said.any(|it| it.unwrap().contains("no sound device")));
    wait_for_the_loss();
    let card = Recorder::make_card(&screen);
    assert!(peak(&Recorder::listen(card.clone(), 20).take(1)) > 0.01);
    wait_for_the_loss();
    assert!(peak(&Recorder::listen(card, usize::MAX).take(1)) > 0.01);
}
