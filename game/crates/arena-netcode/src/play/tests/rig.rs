//! One seat of a real match, played over a channel that delays, reorders and loses.

pub use crate::play::{InputBuffer, Replica};
pub use arena_bots::{Bot, Match, Skill};
pub use arena_rules::*;
use dice::{Dice, Seed};
use proptest::test_runner::{Config, RngSeed};
use std::sync::LazyLock;

pub const ME: Seat = Seat { team: Team::Sun, place: 0 };

pub static TUNING: LazyLock<Tuning> = LazyLock::new(crate::tests::props::tuning);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn walking(degrees: i32) -> Input {
    let direction = Angle::degrees(degrees);
    Input { stride: Some(Stride { direction, pace: 255 }), aim: direction, ..Input::default() }
}

/// Of each way.
#[derive(Clone, Copy)]
pub struct Weather {
    pub delay_ms: u32,
    /// Each datagram takes up to this much more, or less.
    pub jitter_ms: u32,
    pub loss_percent: u32,
}

pub const LOCAL: Weather = Weather { delay_ms: 0, jitter_ms: 0, loss_percent: 0 };
pub const FAR: Weather = Weather { delay_ms: 75, ..LOCAL };
pub const ROUGH: Weather = Weather { delay_ms: 75, jitter_ms: 30, loss_percent: 5 };
pub const DEAD: Weather = Weather { loss_percent: 100, ..LOCAL };

pub struct Channel {
    pub weather: Weather,
    dice: Dice,
    /// Each with the millisecond at which it arrives.
    flying: Vec<(u32, Vec<u8>)>,
}

impl Channel {
    pub fn new(weather: Weather, seed: &str) -> Self {
        Self { weather, dice: Seed::new(seed).dice("channel"), flying: Vec::new() }
    }

    pub fn send(&mut self, tick: u32, datagram: Vec<u8>) {
        let Weather { delay_ms, jitter_ms, loss_percent } = self.weather;
        if !self.dice.chance(loss_percent) {
            let takes = self.dice.roll(delay_ms - jitter_ms..=delay_ms + jitter_ms);
            self.flying.push((millisecond(tick) + takes, datagram));
        }
    }

    pub fn arrivals(&mut self, tick: u32) -> Vec<Vec<u8>> {
        self.flying.sort_by_key(|&(at, _)| at);
        let due = self.flying.extract_if(.., |&mut (at, _)| at <= millisecond(tick));
        due.map(|(_, datagram)| datagram).collect()
    }
}

fn millisecond(tick: u32) -> u32 {
    tick * 1000 / Ticks::PER_SECOND
}

pub struct Rig {
    pub game: Match,
    pub input_buffer: InputBuffer,
    pub replica: Replica,
    pub up: Channel,
    pub down: Channel,
    /// What the server has played for the seat, and the events that it has sent.
    pub played: Vec<Input>,
    pub sent: Vec<Event>,
    clock: u32,
}

impl Rig {
    /// The other seats have `bots`, or stand still. It plays until there is a view.
    pub fn new(settings: &Settings, bots: Option<Skill>, weather: Weather, seed: &str) -> Self {
        let skills: Vec<_> = [None].into_iter().chain([bots; 15]).collect();
        let mut rig = Self {
            game: Match::new(&TUNING, settings, &skills, &Seed::new(seed)).unwrap(),
            input_buffer: InputBuffer::default(),
            replica: Replica::new(&TUNING, ME),
            up: Channel::new(weather, &format!("{seed} up")),
            down: Channel::new(weather, &format!("{seed} down")),
            played: Vec::new(),
            sent: Vec::new(),
            clock: 0,
        };
        if weather.delay_ms == 0 {
            rig.replica.send_every_tick();
        }
        while rig.replica.view().is_none() {
            rig.tick(Input::default());
        }
        rig
    }

    /// At its start, where nothing comes, once the buffers have settled.
    pub fn quiet(weather: Weather) -> Self {
        let mut rig = Self::new(&Settings::new(2, 1, "quiet"), None, weather, "quiet");
        rig.idle(300);
        rig
    }

    pub fn set_weather(&mut self, weather: Weather) {
        (self.up.weather, self.down.weather) = (weather, weather);
    }

    pub fn tick(&mut self, input: Input) {
        self.tick_client(input);
        self.tick_server();
    }

    pub fn idle(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Input::default()));
    }

    pub fn tick_client(&mut self, input: Input) {
        for datagram in self.down.arrivals(self.clock) {
            self.replica.receive(&datagram).unwrap();
        }
        if let Some(datagram) = self.replica.tick(input) {
            self.up.send(self.clock, datagram);
        }
    }

    pub fn tick_server(&mut self) {
        for datagram in self.up.arrivals(self.clock) {
            self.input_buffer.receive(&datagram).unwrap();
        }
        let input = self.input_buffer.next_input(self.game.now());
        self.played.push(input);
        self.game.compensate_lag(ME, self.input_buffer.delay);
        self.game.tick(&[(ME, input)]);
        if self.game.now().0.is_multiple_of(2) {
            let view = self.game.view(ME.team);
            self.sent.extend(&view.events);
            self.down.send(self.clock, self.input_buffer.snapshot(view));
        }
        self.clock += 1;
    }

    pub fn view(&self) -> &View {
        self.replica.view().unwrap()
    }

    /// As the client shows it.
    pub fn me(&self) -> &Member {
        &self.view().members[0]
    }

    /// As of the server's last view.
    pub fn true_place(&self) -> Point {
        self.game.view(ME.team).members[0].at
    }

    /// How many ticks pass until the server plays an input. 0 is the same tick.
    pub fn input_delay(&mut self) -> usize {
        let aim = Angle(self.clock as u16 | 1);
        let is_played = |_: &usize| {
            self.tick(Input { aim, ..Input::default() });
            self.played.last().unwrap().aim == aim
        };
        (0..100).find(is_played).unwrap()
    }
}
