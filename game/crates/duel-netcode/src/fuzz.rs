//! Duel's half of the `messages` fuzzer.

use crate::{Client, Config, Server, Terms};
use duel_rules::{Roster, Slot};
use online::{
    Hello, Host,
    fuzz::{Cable, Step, steps},
};
use serde::Deserialize;

/// Long enough for a turn's time to run out.
const MOST_TICKS: u32 = 2_000;
/// For a request to be answered.
const SETTLING: u32 = 6;

#[derive(Deserialize)]
enum Deed {
    Pick(Option<usize>),
    Propose(Terms),
    Choose(Slot),
    Concede,
    /// Both players do so.
    Begin,
    PlayRounds(u8),
}

/// A host, a guest and a spectator.
struct Table {
    server: Server,
    people: [(Cable, Client); 3],
    ticks_left: u32,
}

/// Plays a visit as `input` has it.
pub fn messages(roster: &Roster, input: &[u8]) {
    let server = Server::new(roster, Config::default());
    let people = [false, false, true].map(|watches| {
        let ((cable, dialler), hello) =
            (Cable::with_dialler(), Hello { watches, ..Hello::default() });
        (cable, Client::dial_with(dialler, roster, hello).with_pass(server.pass()))
    });
    let mut table = Table { server, people, ticks_left: MOST_TICKS };
    for step in steps(input) {
        match step {
            Step::Wait(ticks) => table.run(ticks.into()),
            Step::Do(who, deed) => table.act(who, deed),
            Step::Meddle(who, lane, trick) => table.person(who).0.meddle(lane, trick),
            Step::Cut(who) => table.person(who).0.cut(),
        }
    }
    table.run(SETTLING);
    // The screens look these up.
    for room in table.people.iter().filter_map(|(_, client)| client.room()) {
        let mut picks = room.players.iter().flatten().filter_map(|player| player.pick);
        assert!(room.terms.fit(roster) && picks.all(|pick| pick < roster.fighters.len()));
    }
}

impl Table {
    fn person(&mut self, who: u8) -> &mut (Cable, Client) {
        &mut self.people[usize::from(who) % 3]
    }

    fn act(&mut self, who: u8, deed: Deed) {
        match deed {
            Deed::Pick(fighter) => self.person(who).1.pick(fighter),
            Deed::Propose(terms) => self.person(who).1.propose(terms),
            Deed::Choose(slot) => self.person(who).1.choose(slot),
            Deed::Concede => self.person(who).1.concede(),
            Deed::Begin => {
                self.run(SETTLING);
                self.people.iter().for_each(|(_, client)| client.pick(Some(who.into())));
                self.run(SETTLING);
            }
            Deed::PlayRounds(rounds) => {
                for round in 0..usize::from(rounds % 32) {
                    // The first can always be used, and only one choice counts.
                    for slot in [Slot::ALL[(round + usize::from(who)) % 4], Slot::First] {
                        self.people.iter_mut().for_each(|(_, client)| client.choose(slot));
                    }
                    self.run(SETTLING);
                }
            }
        }
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks.min(self.ticks_left) {
            self.ticks_left -= 1;
            for (index, (cable, client)) in self.people.iter_mut().enumerate() {
                client.tick();
                match cable.carry() {
                    Some(link) if index == 0 => self.server.admit_host(link),
                    Some(link) => self.server.admit(link),
                    None => {}
                }
            }
            self.server.tick();
        }
    }
}
