//! Over real sockets on loopback, by the wall clock.

use super::table::*;
use crate::*;
use arena_bots::Skill;
use arena_rules::{Ticks, Tuning};
use net::{Identity, Invite, Listener};
use std::{net::UdpSocket, thread, time::Instant};
use test_bench::{PATIENCE, Relay, Weather};

fn host(tuning: &Tuning, config: Config) -> (Hosting, Invite) {
    let listener =
        Listener::bind(Relay::SERVER, &Identity::generate(), &net::Relays::None).unwrap();
    let invite = listener.invite();
    (Hosting::start(Server::new(tuning, config).unwrap(), listener), invite)
}

fn relay(invite: &Invite, weather: Weather) -> (Relay, Invite) {
    let relay = Relay::start(invite.address.parse().unwrap(), weather);
    let invite = Invite { address: relay.address().to_string(), ..invite.clone() };
    (relay, invite)
}

fn dial(invite: &Invite) -> Player {
    Player::new(Client::dial(invite, hello("Ann")))
}

fn run_until(players: &mut [Player], is_done: impl Fn(&Player) -> bool) {
    let (began, mut pace) = (Instant::now(), online::Pace::default());
    while !players.iter().all(&is_done) {
        let stages: Vec<_> = players.iter().map(|player| player.client.stage()).collect();
        assert!(began.elapsed() < PATIENCE, "still {stages:?}");
        players.iter_mut().for_each(Player::tick);
        pace.wait();
    }
}

fn run_to(players: &mut [Player], stage: Stage) {
    run_until(players, |player| player.client.stage() == stage);
}

#[test]
fn a_match_through_delay_jitter_and_loss_ends_the_same_for_all() {
    let (_hosting, invite) = host(&short_tuning(), dedicated(2, 2));
    let (_relay, invite) = relay(&invite, Weather::FOUL);
    let mut players = [(); 4].map(|()| dial(&invite));
    run_to(&mut players, Stage::Lobby);
    players.iter_mut().for_each(Player::hand_to_bot_player);
    run_until(&mut players, |player| !outcomes(&player.news).is_empty());

    assert!(players.iter().all(|it| outcomes(&it.news) == outcomes(&players[0].news)));
    let people = &players[0].client.lobby().unwrap().people;
    assert!(people.len() == 4 && people.iter().all(|person| person.ping_ms >= 90), "{people:?}");
}

#[test]
fn autoplay_reports_a_win_to_one_side_and_a_loss_to_the_other() {
    let config = Config { wait: Some(Ticks::from_seconds(600)), ..config(2, 1) };
    let (_hosting, invite) = host(&short_tuning(), config);
    let play = || {
        let (client, began) = (Client::dial(&invite, hello("Bot")), Instant::now());
        autoplay(client, Skill::Veteran, |_| assert!(began.elapsed() < PATIENCE)).unwrap()
    };
    let [a, b] =
        thread::scope(|scope| [scope.spawn(play), scope.spawn(play)].map(|it| it.join().unwrap()));
    assert!(matches!([a.result, b.result], ["won", "lost"] | ["lost", "won"]));
    assert_eq!((a.winner, a.ticks), (b.winner, b.ticks));
    assert!(a.bytes_in > 0 && a.bytes_out > 0 && a.seconds > 0.0);
}

#[test]
fn a_client_whose_link_times_out_dials_again_and_gets_its_seat_back() {
    let (_hosting, invite) = host(&tuning(), dedicated(2, 1));
    let (relay, relayed) = relay(&invite, Weather::CLEAR);
    let mut players = [dial(&invite), dial(&relayed)];
    run_to(&mut players, Stage::Lobby);
    players.iter_mut().for_each(|player| player.client.ask(Request::Ready(true)));
    run_to(&mut players, Stage::Playing);
    let seat = players[1].client.seat();

    relay.cut(true);
    run_until(&mut players, |player| {
        let saw_it_go = player.news.iter().any(|news| matches!(news, News::Left(_)));
        if player.client.seat() == seat {
            player.client.stage() == Stage::Reconnecting
        } else {
            saw_it_go
        }
    });
    relay.cut(false);
    run_to(&mut players, Stage::Playing);
    assert_eq!(players[1].client.seat(), seat);
}

#[test]
fn a_bare_address_is_trusted_and_a_stopped_server_says_so() {
    let (hosting, invite) = host(&tuning(), dedicated(2, 1));
    let mut players = [dial(&Invite { fingerprint: None, ..invite.clone() })];
    run_to(&mut players, Stage::Lobby);
    assert_eq!(players[0].client.fingerprint(), invite.fingerprint);
    drop(hosting);
    run_to(&mut players, Stage::Ended(Failure::ServerStopped));
}

#[test]
fn a_server_with_another_fingerprint_is_refused_by_name() {
    let (_hosting, invite) = host(&tuning(), dedicated(2, 1));
    let invite = Invite { fingerprint: Some(Identity::generate().fingerprint()), ..invite };
    run_to(&mut [dial(&invite)], Stage::Ended(Failure::WrongFingerprint));
}

#[test]
fn a_port_that_never_answers_is_unreachable() {
    let mute = UdpSocket::bind("127.0.0.1:0").unwrap();
    let invite = Invite { address: mute.local_addr().unwrap().to_string(), ..Invite::default() };
    run_to(&mut [dial(&invite)], Stage::Ended(Failure::Unreachable));
}

#[test]
fn an_address_that_names_nothing_is_unknown() {
    // Without a port it fails before any name server is asked.
    let invite = Invite { address: String::new(), ..Invite::default() };
    run_to(&mut [dial(&invite)], Stage::Ended(Failure::UnknownAddress));
}

#[test]
fn someone_who_was_banned_cannot_come_back_under_another_name() {
    let listener =
        Listener::bind("127.0.0.1:0".parse().unwrap(), &Identity::generate(), &net::Relays::None)
            .unwrap();
    let (invite, (near, far)) = (listener.invite(), net::Link::pair());
    let mut server = Server::new(&tuning(), config(2, 2)).unwrap();
    server.admit_host(far);
    let _hosting = Hosting::start(server, listener);
    let mut players = [Player::new(Client::new(near, hello("Host"))), dial(&invite)];
    run_to(&mut players, Stage::Lobby);
    let seat = players[1].client.seat().unwrap();
    players[0].client.ask(Command::Ban(seat));
    run_to(&mut players[1..], Stage::Ended(Failure::Banned));

    let mut again = [Player::new(Client::dial(&invite, hello("Somebody else")))];
    run_until(&mut again, |player| player.client.stage() != Stage::Connecting);
    assert_eq!(again[0].client.stage(), Stage::Ended(Failure::Banned));
}
