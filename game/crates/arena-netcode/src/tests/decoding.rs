//! Bytes from a peer that is not this program.

use super::table::*;
use crate::{
    wire::{ToClient, ToServer},
    *,
};
use arena_rules::{Input, Outcome, Point, Score, Team::*, Ticks, Verdict, WeaponKind};
use net::Link;
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

fn person(name: &str) -> Person {
    let (seat, weapon) = (seat(Sun, 0), WeaponKind::Bow);
    Person {
        name: name.into(),
        seat,
        weapon,
        is_ready: false,
        is_host: false,
        is_admin: false,
        wins: 0,
        is_away: false,
        ping_ms: 0,
    }
}

fn lobby(change: impl FnOnce(&mut Lobby)) -> ToClient {
    let (terms, people) = (terms(2, 1), vec![person("Ann")]);
    let mut lobby = Lobby {
        spectators: vec!["Eve".into()],
        watching: Watching::default(),
        name: "Test".into(),
        terms,
        people,
        starts_in: None,
        matches_begun: 0,
        is_locked: false,
        is_listed: false,
        pass: None,
        has_admin_password: false,
    };
    change(&mut lobby);
    ToClient::Lobby { lobby, seat: Some(seat(Sun, 0)), is_playing: false }
}

fn result(verdict: Verdict, seats: usize) -> ToClient {
    let seat = seat(Sun, 0);
    let score = Score { seat, kills: 0, deaths: 0, creatures: 0, damage: 0, coins: 0 };
    let outcome = Outcome { verdict, scores: vec![score; seats] };
    let over =
        News::Over { outcome, length: Ticks(9), people: vec![person("Ann")], map_seed: "m".into() };
    ToClient::Result { number: 1, seat: Some(seat), over }
}

fn welcome(texts: [&str; 7]) -> Vec<u8> {
    wire::encode(&ToClient::Welcome {
        token: Token::random(),
        tuning: Box::new(texts.map(str::to_owned)),
    })
}

/// A client in a lobby, after its server has sent these too.
fn client_told(messages: impl IntoIterator<Item = Vec<u8>>) -> Client {
    let (near, far) = Link::pair();
    far.send(&welcome(tuning().texts()));
    far.send(&wire::encode(&lobby(|_| {})));
    messages.into_iter().for_each(|message| far.send(&message));
    let mut client = Client::new(near, hello("Ann"));
    (0..10).for_each(|_| client.tick(Input::default()));
    client
}

#[test]
fn a_client_ends_when_its_server_says_what_cannot_be() {
    let fine = [lobby(|_| {}), result(Verdict::Boss(Sun), 1)];
    assert_eq!(client_told(fine.iter().map(wire::encode)).stage(), Stage::Lobby);
    for lie in [
        lobby(|lobby| lobby.terms = terms(9, 1)),
        lobby(|lobby| lobby.terms.map_seed = Some("x".repeat(user_text::SEED.most + 1))),
        lobby(|lobby| lobby.people.clear()),
        lobby(|lobby| lobby.people.push(person("Bo"))),
        lobby(|lobby| lobby.people.push(Person { seat: seat(Star, 0), ..person("Bo") })),
        lobby(|lobby| lobby.name = "x".repeat(9000)),
        result(Verdict::Boss(Star), 1),
        result(Verdict::Draw, 17),
        ToClient::News(News::Pinged { by: seat(Sun, 200), at: Point::default() }),
        ToClient::News(News::Pinged { by: seat(Sun, 0), at: Point { x: i32::MAX, y: 0 } }),
    ] {
        let stage = client_told([wire::encode(&lie)]).stage();
        assert_eq!(stage, Stage::Ended(Failure::Broken), "{lie:?}");
    }
}

#[test]
fn a_client_ends_when_its_servers_tuning_is_bad() {
    let (near, far) = Link::pair();
    far.send(&welcome(["format = 1"; 7]));
    let mut client = Client::new(near, hello("Ann"));
    client.tick(Input::default());
    assert_eq!(client.stage(), Stage::Ended(Failure::Broken));
}

#[test]
fn a_client_makes_its_servers_text_plain() {
    let odd = "A\u{202e}\nB";
    let lobby = lobby(|lobby| (lobby.name, lobby.people) = (odd.into(), vec![person(odd)]));
    let said =
        |text: &str| News::Said { name: text.into(), team: Sun, to_team: false, text: text.into() };
    let mut client = client_told([lobby, ToClient::News(said(odd))].iter().map(wire::encode));
    let lobby = client.lobby().unwrap();
    assert_eq!([&lobby.name, &lobby.people[0].name], ["AB"; 2]);
    assert_eq!(client.take_news(), [said("AB")]);
}

#[test]
fn news_that_is_never_taken_is_limited_and_keeps_the_result() {
    let chatter = (0..1000).map(|_| ToClient::News(News::Joined("Bo".into())));
    let messages = [result(Verdict::Draw, 1)].into_iter().chain(chatter);
    let news = client_told(messages.map(|it| wire::encode(&it))).take_news();
    assert_eq!((news.len(), outcomes(&news).len()), (256, 1));
}

/// One of the `samples`, with some bytes changed and perhaps cut short.
fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let changes = vec((any::<Index>(), prop_oneof![0..5u8, any::<u8>()]), 0..4);
    let cut = proptest::option::weighted(0.1, any::<Index>());
    (proptest::sample::select(samples), changes, cut).prop_map(|(mut bytes, changes, cut)| {
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        bytes.truncate(cut.map_or(bytes.len(), |at| at.index(bytes.len())));
        bytes
    })
}

fn requests() -> Vec<Vec<u8>> {
    let say = Request::Say { text: "hello".into(), to_team: true };
    let (kick, ping) = (Command::Ban(seat(Moon, 0)).into(), Request::Ping(Point::default()));
    let requests = [
        Command::Terms(terms(3, 2)).into(),
        Request::Team(Moon),
        Command::Start.into(),
        say,
        kick,
        ping,
    ];
    requests.map(|request| wire::encode(&ToServer::Request(request))).into()
}

fn notices() -> Vec<Vec<u8>> {
    let notices = [lobby(|_| {}), result(Verdict::Boss(Sun), 1), ToClient::Pings(vec![1, 2])];
    notices.iter().map(wire::encode).collect()
}

fn greeting() -> Vec<u8> {
    online::Greeting {
        name: "Ann".into(),
        password: None,
        token: Some(Token::random()),
        pass: Some(net::Pass::random()),
        watches: false,
    }
    .encode(wire::PROTOCOL)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_hello_is_refused_or_seated(bytes in damaged(vec![greeting()])) {
        let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
        let link = table.link();
        link.send(&bytes);
        table.settle();
        prop_assert_eq!(table.names().len(), if refusal(&link).is_some() { 1 } else { 2 });
    }

    #[test]
    fn nothing_that_a_host_sends_makes_the_server_confuse_a_guest(
        messages in vec(damaged(requests()), 1..6),
    ) {
        let mut table = Table::new(&tuning(), config(2, 2));
        let (link, far) = Link::pair();
        table.server.admit_host(far);
        link.send(&greeting());
        table.join(hello("Bo"));
        messages.iter().for_each(|message| link.send(message));
        table.settle();
        let stage = table.stage(0);
        let is_sound = matches!(stage, Stage::Lobby | Stage::Playing | Stage::Ended(Failure::HostLeft | Failure::Kicked | Failure::Banned));
        prop_assert!(is_sound, "{:?}", stage);
    }

    #[test]
    fn whatever_its_server_sends_a_clients_lobby_is_sound(messages in vec(damaged(notices()), 1..4)) {
        let client = client_told(messages);
        let lobby = client.lobby().unwrap();
        prop_assert!(lobby.terms.settings.check().is_ok());
        prop_assert!(lobby.people.iter().all(|person| lobby.terms.has(person.seat)));
        prop_assert!(lobby.people.iter().any(|person| Some(person.seat) == client.seat()));
    }

    #[test]
    fn a_message_never_decodes_to_more_than_was_sent(bytes in damaged([requests(), notices()].concat())) {
        let request = wire::decode::<ToServer>(&bytes, wire::LARGEST_REQUEST).map(|it| wire::encode(&it));
        let notice = wire::decode::<ToClient>(&bytes, wire::LARGEST_NOTICE).map(|it| wire::encode(&it));
        prop_assert!([request, notice].iter().flatten().all(|again| again.len() <= bytes.len()));
    }
}
