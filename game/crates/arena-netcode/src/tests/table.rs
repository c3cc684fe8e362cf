//! A server and its clients, ticked in step.

pub use super::props::*;
use crate::{autoplay::BotPlayer, *};
use arena_bots::Skill;
use arena_rules::{Input, Member, Seat, Ticks, Tuning};
use dice::Seed;
use net::{Closure, Incoming, Link};
use online::Greeting;
use std::sync::{Arc, Mutex};

pub struct Player {
    pub client: Client,
    pub input: Input,
    pub bot_player: Option<BotPlayer>,
    pub news: Vec<News>,
    /// It is not ticked.
    pub is_frozen: bool,
}

impl Player {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            input: Input::default(),
            bot_player: None,
            news: Vec::new(),
            is_frozen: false,
        }
    }

    pub fn tick(&mut self) {
        match &mut self.bot_player {
            _ if self.is_frozen => {}
            Some(bot_player) => bot_player.tick(&mut self.client),
            None => self.client.tick(self.input),
        }
        self.news.extend(self.client.take_news());
    }

    pub fn hand_to_bot_player(&mut self) {
        self.bot_player = Some(BotPlayer::new(Skill::Veteran, Seed::new("pilot")));
    }

    pub fn me(&self) -> &Member {
        let members = &self.client.view().unwrap().members;
        members.iter().find(|member| Some(member.seat) == self.client.seat()).unwrap()
    }
}

/// Carries one client's links to the server, unless it is cut.
#[derive(Default)]
pub struct Cable {
    pub is_cut: bool,
    dialled: Vec<Link>,
    /// Towards the client, and towards the server.
    ends: Option<[Link; 2]>,
}

impl Cable {
    fn tick(&mut self, server: &mut Server) {
        if let Some(near) = self.dialled.pop().filter(|_| !self.is_cut) {
            let (far, servers) = Link::pair();
            server.admit(servers);
            self.ends = Some([near, far]);
        }
        self.ends.take_if(|_| self.is_cut);
        let Some([near, far]) = &self.ends else { return };
        for (from, to) in [(near, far), (far, near)] {
            while let Some(incoming) = from.poll() {
                match incoming {
                    Incoming::Message(bytes) => to.send(&bytes),
                    Incoming::Datagram(bytes) => to.send_datagram(&bytes),
                    Incoming::Closed(Closure::Said(reason)) => to.close(&reason),
                    _ => {}
                }
            }
        }
    }
}

pub struct Table {
    pub server: Server,
    pub players: Vec<Player>,
    cables: Vec<Arc<Mutex<Cable>>>,
}

impl Table {
    pub fn new(tuning: &Tuning, config: Config) -> Self {
        Self {
            server: Server::new(tuning, config).unwrap(),
            players: Vec::new(),
            cables: Vec::new(),
        }
    }

    /// A lobby whose first person is its host.
    pub fn hosted(tuning: &Tuning, config: Config, names: &[&str]) -> Self {
        let mut table = Self::new(tuning, config);
        let (near, far) = Link::pair();
        table.server.admit_host(far);
        table.add(Client::new(near, hello(names[0])));
        for name in &names[1..] {
            table.join(hello(name));
        }
        table
    }

    pub fn link(&mut self) -> Link {
        let (near, far) = Link::pair();
        self.server.admit(far);
        near
    }

    /// Joins with no client behind the link.
    pub fn join_raw(&mut self, name: &str) -> Link {
        let link = self.link();
        link.send(&Greeting { name: name.into(), ..Default::default() }.encode(wire::PROTOCOL));
        self.settle();
        link
    }

    /// Gives the player's index.
    pub fn join(&mut self, hello: Hello) -> usize {
        let client = Client::new(self.link(), hello);
        self.add(client)
    }

    /// Joins as a client that dials again.
    pub fn join_by_cable(&mut self, hello: Hello) -> Arc<Mutex<Cable>> {
        let cable = Arc::new(Mutex::new(Cable::default()));
        let socket = Arc::clone(&cable);
        let dial = move |_| {
            let (near, far) = Link::pair();
            socket.lock().unwrap().dialled.push(far);
            near
        };
        self.cables.push(Arc::clone(&cable));
        self.add(Client::dial_with(Box::new(dial), hello));
        cable
    }

    pub fn add(&mut self, client: Client) -> usize {
        self.players.push(Player::new(client));
        self.settle();
        self.players.len() - 1
    }

    pub fn run(&mut self, time: Ticks) {
        for _ in 0..time.0 {
            self.players.iter_mut().for_each(Player::tick);
            self.cables.iter().for_each(|cable| cable.lock().unwrap().tick(&mut self.server));
            self.server.tick();
        }
    }

    /// Long enough for a request to be answered.
    pub fn settle(&mut self) {
        self.run(Ticks(12));
    }

    pub fn ask(&mut self, player: usize, request: impl Into<Request>) {
        self.players[player].client.ask(request);
        self.settle();
    }

    /// With or without a host.
    pub fn start(&mut self) {
        self.players.iter_mut().for_each(|player| player.client.ask(Request::Ready(true)));
        self.settle();
        self.ask(0, Command::Start);
        self.run_until(|table| table.players.iter().all(|it| it.client.stage() == Stage::Playing));
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..Ticks::from_seconds(170).0 {
            if is_done(self) {
                return;
            }
            self.run(Ticks(1));
        }
        panic!("it never happened");
    }

    pub fn stage(&self, player: usize) -> Stage {
        self.players[player].client.stage()
    }

    /// As the first player has it.
    pub fn lobby(&self) -> &Lobby {
        self.players[0].client.lobby().unwrap()
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.lobby().people.iter().map(|person| person.seat).collect()
    }

    pub fn names(&self) -> Vec<&str> {
        self.lobby().people.iter().map(|person| person.name.as_str()).collect()
    }
}
