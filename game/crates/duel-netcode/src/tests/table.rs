//! A server and its clients, ticked in step over links that the test can watch, cut and tamper with.

use crate::{wire::*, *};
use duel_rules::{Computer, Roster, Seat, Slot};
use net::{Incoming, Link};
use online::{Hello, Host, Token, wire::*};
use std::sync::{LazyLock, mpsc};
use ticks::Ticks;

pub static ROSTER: LazyLock<Roster> = LazyLock::new(|| {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data/duel");
    Roster::load(&disk::Disk, &folder).unwrap()
});

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct Person {
    pub client: Client,
    pub secret: Token,
    /// Each link that it dials.
    dialled: mpsc::Receiver<Link>,
    /// Towards the client, and towards the server.
    line: Option<[Link; 2]>,
    pub is_cut_off: bool,
    /// It is not ticked.
    pub is_frozen: bool,
    /// Its messages, the greeting included.
    pub said: Vec<Vec<u8>>,
    pub heard: Vec<Vec<u8>>,
    pub tamper: Box<dyn FnMut(&mut Update)>,
}

impl Person {
    pub fn reveals(&self) -> usize {
        let requests = self.said.iter().map(|bytes| decode(bytes, LARGEST_REQUEST));
        requests.filter(|request| matches!(request, Ok(Request::Reveal(..)))).count()
    }

    /// Past its client.
    pub fn say(&self, bytes: &[u8]) {
        self.line.as_ref().unwrap()[1].send(bytes);
    }

    fn relay(&mut self) {
        let Some([client, server]) = &self.line else { return };
        while let Some(incoming) = client.poll() {
            match incoming {
                Incoming::Message(bytes) => {
                    server.send(&bytes);
                    self.said.push(bytes);
                }
                Incoming::Closed(_) => return server.close(GOODBYE),
                _ => {}
            }
        }
        while let Some(incoming) = server.poll() {
            match incoming {
                Incoming::Message(bytes) => {
                    let mut update = decode(&bytes, LARGEST_UPDATE).unwrap();
                    (self.tamper)(&mut update);
                    client.send(&encode(&update));
                    self.heard.push(bytes);
                }
                Incoming::Closed(net::Closure::Said(reason)) => return client.close(&reason),
                _ => {}
            }
        }
    }
}

pub struct Table {
    pub server: Server,
    pub people: Vec<Person>,
}

impl Table {
    /// A host and a guest, who have yet to pick.
    pub fn new() -> Self {
        let mut table =
            Self { server: Server::new(&ROSTER, Config::default()), people: Vec::new() };
        ["Ann", "Bo"].into_iter().for_each(|name| _ = table.join(name, false));
        table
    }

    /// In the first round.
    pub fn duelling() -> Self {
        let mut table = Self::new();
        table.start();
        table
    }

    pub fn start(&mut self) {
        (0..2).for_each(|index| self.people[index].client.pick(Some(index)));
        self.settle();
    }

    pub fn person(&self, name: &str, watches: bool, secret: Token, roster: &Roster) -> Person {
        let (sender, dialled) = mpsc::channel();
        let dial = move |_| {
            let (near, far) = Link::pair();
            sender.send(far).unwrap();
            near
        };
        let hello = Hello { name: name.into(), watches, token: Some(secret), password: None };
        Person {
            client: Client::dial_with(Box::new(dial), roster, hello).with_pass(self.server.pass()),
            secret,
            dialled,
            line: None,
            is_cut_off: false,
            is_frozen: false,
            said: Vec::new(),
            heard: Vec::new(),
            tamper: Box::new(|_| {}),
        }
    }

    pub fn join(&mut self, name: &str, watches: bool) -> usize {
        self.people.push(self.person(name, watches, Token::random(), &ROSTER));
        self.settle();
        self.people.len() - 1
    }

    pub fn run(&mut self, time: Ticks) {
        for _ in 0..time.0 {
            for (index, person) in self.people.iter_mut().enumerate() {
                if !person.is_frozen {
                    person.client.tick();
                }
                if let Ok(client) = person.dialled.try_recv() {
                    let (near, far) = Link::pair();
                    if index == HOST {
                        self.server.admit_host(far)
                    } else {
                        self.server.admit(far)
                    }
                    person.line = Some([client, near]);
                }
                person.line.take_if(|_| person.is_cut_off);
                person.relay();
            }
            self.server.tick();
        }
    }

    pub fn settle(&mut self) {
        self.run(Ticks(12));
    }

    pub fn play(&self, person: usize) -> &Play {
        self.people[person].client.play().unwrap()
    }

    pub fn room(&self) -> &Room {
        self.people[HOST].client.room().unwrap()
    }

    pub fn choose(&mut self, person: usize, slot: Slot) {
        self.people[person].client.choose(slot);
        self.settle();
    }

    pub fn play_a_round(&mut self) {
        for seat in Seat::BOTH {
            let slot =
                Computer::Greedy.choose(&self.play(seat.index()).duel, seat, &dice::Seed::new(""));
            self.choose(seat.index(), slot);
        }
    }

    pub fn finish(&mut self) {
        while self.play(HOST).outcome().is_none() {
            let before = self.play(HOST).rounds.len();
            self.play_a_round();
            assert_eq!(self.play(HOST).rounds.len(), before + 1);
        }
    }

    pub fn wins(&self) -> [u32; 2] {
        self.room().players.each_ref().map(|it| it.as_ref().map_or(0, |player| player.wins))
    }
}
