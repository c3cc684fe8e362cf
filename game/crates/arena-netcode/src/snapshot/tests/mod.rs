mod delivery;
pub mod hostile;
mod matches;

use super::{Decoder, Encoder, LARGEST_SNAPSHOT};
use crate::tests::props::tuning;
use arena_bots::{Match, Skill};
use arena_rules::{Angle, Point, Settings, Team, View};
use dice::{Dice, Seed};
use std::ops::RangeInclusive;

/// Each team's views at every second tick of a match of bots, until its end.
pub fn views(settings: &Settings) -> impl Iterator<Item = Vec<View>> + use<> {
    let (bots, teams) = ([Some(Skill::Regular); 16], settings.teams.len());
    let mut game = Match::new(&tuning(), settings, &bots, &Seed::new(&settings.map_seed)).unwrap();
    std::iter::from_fn(move || {
        game.tick(&[]);
        game.tick(&[]);
        let views = Team::ALL[..teams].iter().map(|&team| game.view(team).clone());
        game.outcome().is_none().then(|| views.collect())
    })
}

/// A view from a match's start, without events.
fn opening() -> View {
    View { events: Vec::new(), ..views(&Settings::new(4, 4, "opening")).next().unwrap().remove(0) }
}

/// All that a snapshot may lose, worked out apart from the encoder.
fn rounded(mut view: View) -> View {
    let edge = view.chart.side() * 1024 - 1;
    let pixel = |at: Point| Point { x: at.x.clamp(0, edge) & !31, y: at.y.clamp(0, edge) & !31 };
    let notch = |angle: Angle| Angle(angle.0.wrapping_add(128) & !255);
    for body in &mut view.bodies {
        let is_own = view.members.iter().any(|member| member.body == Some(body.id));
        body.at = if is_own { body.at } else { pixel(body.at) };
        body.facing = notch(body.facing);
    }
    for eye in view.members.iter_mut().filter_map(|member| member.eye.as_mut()) {
        eye.aim = notch(eye.aim);
    }
    view.shots.iter_mut().for_each(|it| (it.at, it.heading) = (pixel(it.at), notch(it.heading)));
    view.loot.iter_mut().for_each(|it| it.at = pixel(it.at));
    view.warnings.iter_mut().for_each(|it| it.at = pixel(it.at));
    view
}

/// One way across a network, whose clock counts snapshots.
struct Channel<T> {
    delay: RangeInclusive<u32>,
    /// The chance of loss, and also that of arriving twice.
    loss_percent: u32,
    dice: Dice,
    /// With the time that each has yet to fly.
    flying: Vec<(u32, T)>,
}

impl<T: Clone> Channel<T> {
    fn new(delay: RangeInclusive<u32>, loss_percent: u32, seed: &str) -> Self {
        Self { delay, loss_percent, dice: Seed::new(seed).dice("channel"), flying: Vec::new() }
    }

    /// Sends, and gives what arrives before the next snapshot.
    fn carry(&mut self, sent: Option<T>) -> Vec<T> {
        self.flying.iter_mut().for_each(|(left, _)| *left -= 1);
        if let Some(sent) = sent.filter(|_| !self.dice.chance(self.loss_percent)) {
            for _ in 0..=u8::from(self.dice.chance(self.loss_percent)) {
                self.flying.push((self.dice.roll(self.delay.clone()), sent.clone()));
            }
        }
        self.flying.extract_if(.., |(left, _)| *left == 0).map(|(_, it)| it).collect()
    }
}

/// Both ends of one seat, and the network between them.
struct Line {
    encoder: Encoder,
    decoder: Decoder,
    down: Channel<Vec<u8>>,
    up: Channel<u32>,
    /// Of each snapshot, in bytes.
    sizes: Vec<usize>,
    last_sent: Vec<u8>,
}

impl Line {
    /// Each base is 5 snapshots old: an acknowledgement takes between 133 and 167 ms.
    fn steady() -> Self {
        Self::new(2..=2, 0, "steady")
    }

    fn new(delay: RangeInclusive<u32>, loss_percent: u32, seed: &str) -> Self {
        Self {
            encoder: Encoder::default(),
            decoder: Decoder::default(),
            down: Channel::new(delay.clone(), loss_percent, &format!("{seed} down")),
            up: Channel::new(delay, loss_percent, &format!("{seed} up")),
            sizes: Vec::new(),
            last_sent: Vec::new(),
        }
    }

    /// Sends one view, and gives those that the client gets meanwhile.
    fn send(&mut self, view: &View) -> Vec<View> {
        let applied_input = |view: &View| view.tick.0 + 1000 - view.tick.0 / 100;
        let snapshot = self.encoder.encode(view, applied_input(view));
        assert!(snapshot.len() <= LARGEST_SNAPSHOT);
        self.sizes.push(snapshot.len());
        self.last_sent.clone_from(&snapshot);
        let mut views = Vec::new();
        for arrived in self.down.carry(Some(snapshot)) {
            if let Some((view, applied)) = self.decoder.decode(&arrived).unwrap() {
                assert_eq!(applied, applied_input(&view));
                views.push(view);
            }
        }
        for sequence in self.up.carry(self.decoder.acknowledged()) {
            self.encoder.acknowledge(sequence);
        }
        views
    }
}
