//! Mutates real traffic at everything in the crate that reads a stranger's bytes.
//!
//! `FUZZ_ROUNDS=1000 cargo test -p arena-netcode fuzz -- --nocapture` runs for longer, and prints how much
//! it tried. The dice are seeded, so a failure repeats.

use super::props::{hello, tuning};
use crate::{
    Client, Command, Config, Request, Server, Stage, Terms,
    play::{InputBuffer, Replica},
    snapshot::tests::{
        hostile::{SAMPLES, assert_drawable},
        views,
    },
};
use arena_bots::Skill;
use arena_rules::{
    Angle, Arena, Input, Order, Point, Settings, Size, Slot, Stride, Team, Ticks, Tuning,
};
use dice::{Dice, Seed};
use net::{Incoming, Link};
use online::Host;

struct Fuzzer {
    dice: Dice,
    rounds: u32,
    tried: u64,
    taken: u64,
}

impl Fuzzer {
    fn new(name: &str) -> Self {
        let rounds = std::env::var("FUZZ_ROUNDS").map_or(5, |text| text.parse().unwrap());
        Self { dice: Seed::new(name).dice("fuzz"), rounds, tried: 0, taken: 0 }
    }

    fn mutate(&mut self, real: &[u8]) -> Vec<u8> {
        const EDGES: [&[u8]; 5] = [&[0], &[127], &[255; 8], &[255, 255, 255, 255, 15], &[128, 1]];
        let (dice, mut bytes) = (&mut self.dice, real.to_vec());
        for _ in 0..dice.roll(1..=3) {
            let at = dice.index(bytes.len());
            match dice.roll(0..=9) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, dice.roll(0..=255) as u8),
                2 => bytes[at] = dice.roll(0..=255) as u8,
                3 => drop(bytes.splice(at..=at, real[dice.index(real.len())..].iter().copied())),
                4 | 5 => drop(bytes.splice(at..=at, EDGES[dice.index(5)].iter().copied())),
                _ => bytes[at] ^= 1 << dice.roll(0..=7),
            }
        }
        self.tried += 1;
        bytes
    }

    fn input(&mut self) -> Input {
        let aim = Angle(self.dice.roll(0..=65_535) as u16);
        let order = self.dice.chance(20).then(|| Order::Use(Slot::ALL[self.dice.index(3)]));
        let stride = Some(Stride { direction: aim, pace: 255 });
        Input { stride, aim, attack: self.dice.chance(50), order }
    }

    /// Mutants that are all refused, or all taken, would have tested little.
    fn report(&self, target: &str) {
        println!("{target}: {} inputs tried, {} taken", self.tried, self.taken);
        assert!(0 < self.taken && self.taken < self.tried);
    }
}

#[test]
fn a_decoder_gives_only_drawable_views() {
    let mut fuzzer = Fuzzer::new("decoder");
    for _ in 0..fuzzer.rounds {
        for (ready, real) in SAMPLES.iter() {
            let mut decoder = ready.clone();
            for _ in 0..40 {
                if let Ok(Some((view, _))) = decoder.decode(&fuzzer.mutate(real)) {
                    assert_drawable(&view);
                    (decoder, fuzzer.taken) = (ready.clone(), fuzzer.taken + 1);
                }
            }
        }
    }
    fuzzer.report("decoder");
}

#[test]
fn a_mirror_and_a_feed_play_on_among_mutated_datagrams() {
    let (mut down, mut up, tuning) = (Fuzzer::new("mirror"), Fuzzer::new("feed"), tuning());
    let all = views(&Settings::new(2, 2, "fuzz")).take(1800).map(|mut all| all.remove(0));
    let (views, mut dice) = (all.collect::<Vec<_>>(), Seed::new("start").dice("fuzz"));
    let seat = views[0].members[0].seat;
    for _ in 0..20 * down.rounds {
        let (mut input_buffer, mut replica) = (InputBuffer::default(), Replica::new(&tuning, seat));
        for view in views.iter().skip(dice.index(views.len())).take(12) {
            let snapshot = input_buffer.snapshot(view);
            for _ in 0..3 {
                down.taken += u64::from(replica.receive(&down.mutate(&snapshot)).is_ok());
            }
            // A mutant may have become its base, so it can be refused too.
            let _ = replica.receive(&snapshot);
            for now in [view.tick, view.tick + Ticks(1)] {
                if let Some(packet) = replica.tick(up.input()) {
                    for _ in 0..3 {
                        up.taken += u64::from(input_buffer.receive(&up.mutate(&packet)).is_ok());
                    }
                    input_buffer.receive(&packet).unwrap();
                }
                input_buffer.next_input(now);
                assert!(input_buffer.delay <= Arena::LONGEST_DELAY);
                assert!(
                    replica.view().is_none_or(|it| it.members.iter().any(|it| it.seat == seat))
                );
            }
        }
    }
    down.report("mirror");
    up.report("feed");
}

fn terms() -> Terms {
    let settings = Settings { size: Size::Small, ..Settings::new(2, 2, "") };
    Terms {
        settings,
        skills: [Skill::Novice; 4],
        map_seed: Some("fuzz".into()),
        has_bots: [true; 4],
    }
}

/// With the link to its host.
fn server(tuning: &Tuning) -> (Server, Link) {
    let dice = Some(Seed::new("fuzz"));
    let config = Config { dice, ..Config::new("Fuzz", terms()) };
    let (mut server, (near, far)) = (Server::new(tuning, config).unwrap(), Link::pair());
    server.admit_host(far);
    (server, near)
}

/// With the link to its server.
fn client() -> (Client, Link) {
    let (near, far) = Link::pair();
    (Client::new(near, hello("Ann")), far)
}

/// The messages of a short visit: those to the server, and those to the client.
fn visit(tuning: &Tuning) -> [Vec<Vec<u8>>; 2] {
    let ((mut server, to_server), (mut client, to_client)) = (server(tuning), client());
    let mut requests = [
        Request::Team(Team::Moon),
        Command::Terms(terms()).into(),
        Request::Say { text: "Grüß dich".into(), to_team: true },
        Request::Ready(true),
        Command::Start.into(),
        Request::Ping(Point { x: 5000, y: 5000 }),
    ]
    .into_iter();
    let mut heard = [Vec::new(), Vec::new()];
    for _ in 0..40 {
        requests.next().into_iter().for_each(|request| client.ask(request));
        client.tick(Input::default());
        server.tick();
        let ways = [(&to_client, &to_server), (&to_server, &to_client)];
        for ((from, to), heard) in ways.into_iter().zip(&mut heard) {
            for incoming in std::iter::from_fn(|| from.poll()) {
                if let Incoming::Message(bytes) = incoming {
                    to.send(&bytes);
                    heard.push(bytes);
                }
            }
        }
    }
    heard
}

#[test]
fn a_server_and_a_client_bear_a_visit_with_a_mutated_message() {
    let (mut up, mut down, tuning) = (Fuzzer::new("server"), Fuzzer::new("client"), tuning());
    let [to_server, to_client] = visit(&tuning);
    let replay = |messages: &[Vec<u8>], fuzzer: &mut Fuzzer, link: &Link| {
        let (before, rest) = messages.split_at(fuzzer.dice.index(messages.len()));
        before.iter().for_each(|message| link.send(message));
        link.send(&fuzzer.mutate(&rest[0]));
        rest[1..].iter().for_each(|message| link.send(message));
    };
    for _ in 0..20 * up.rounds {
        let ((mut server, link), (mut client, other_link)) = (server(&tuning), client());
        replay(&to_server, &mut up, &link);
        replay(&to_client, &mut down, &other_link);
        for _ in 0..3 {
            server.tick();
            client.tick(Input::default());
        }
        let mut answers = std::iter::from_fn(|| link.poll());
        up.taken += u64::from(!answers.any(|it| matches!(it, Incoming::Closed(_))));
        down.taken += u64::from(!matches!(client.stage(), Stage::Ended(_)));
        if let (Some(lobby), Some(seat)) = (client.lobby(), client.seat()) {
            assert!(lobby.terms.has(seat) && lobby.terms.settings.check().is_ok());
        }
    }
    up.report("server");
    down.report("client");
}

fn kept_inputs(target: &str) -> impl Iterator<Item = Vec<u8>> {
    let files = std::fs::read_dir(format!("../../../fuzz/kept/{target}")).unwrap();
    files.map(|file| std::fs::read(file.unwrap().path()).unwrap())
}

#[test]
fn the_snapshots_that_are_kept_for_the_fuzzer_do_no_harm() {
    let clips = crate::fuzz::Clips::new(&tuning());
    kept_inputs("snapshots").for_each(|input| crate::fuzz::snapshots(&clips, &input));
}

#[test]
fn the_messages_that_are_kept_for_the_fuzzer_do_no_harm() {
    let tuning = tuning();
    for input in kept_inputs("messages") {
        input.strip_prefix(b"A").into_iter().for_each(|it| crate::fuzz::messages(&tuning, it));
    }
}
