//! Who gets in, and how the others are told why not.

use super::table::*;
use crate::*;
use arena_rules::{Input, Ticks};
use net::Link;
use online::Greeting;

fn locked() -> Table {
    let config = with_password("open sesame", config(2, 2));
    Table::hosted(&tuning(), config, &["Ann"])
}

fn guess(password: &str) -> Hello {
    Hello { password: Some(password.into()), ..hello("Bo") }
}

#[test]
fn a_client_gets_a_seat_a_token_and_the_servers_tuning() {
    let table = Table::hosted(&short_tuning(), config(2, 1), &["Ann", "Bo"]);
    let [ann, bo] = [0, 1].map(|index| &table.players[index].client);
    assert_eq!((bo.stage(), bo.lobby()), (Stage::Lobby, ann.lobby()));
    assert_eq!(bo.tuning().unwrap().texts(), short_tuning().texts());
    assert_ne!(ann.token().unwrap(), bo.token().unwrap());
    assert_eq!(table.players[0].news, [News::Joined("Bo".into())]);
}

#[test]
fn any_other_version_is_refused_by_name_whatever_follows_its_number() {
    let mut table = locked();
    for first in [&b"ESCA\xff\x00 a hello of the future"[..], b"ESCA\x00\x00", b"ESCA\x01\x01"] {
        let link = table.link();
        link.send(first);
        table.settle();
        assert_eq!(refusal(&link), Some(Failure::OtherVersion));
    }
}

#[test]
fn the_first_bytes_of_a_hello_and_the_refusal_of_a_version_never_change() {
    let hello = Greeting { name: "A".into(), ..Default::default() }.encode(wire::PROTOCOL);
    assert_eq!((&hello[..4], Failure::OtherVersion.reason()), (&b"ESCA"[..], [0]));
}

#[test]
fn a_first_message_that_is_no_hello_is_refused() {
    let mut table = locked();
    let link = table.link();
    link.send(b"GET / HTTP/1.1");
    table.settle();
    assert_eq!(refusal(&link), Some(Failure::Broken));
}

#[test]
fn a_link_that_says_nothing_is_closed_after_ten_seconds() {
    let mut table = locked();
    let link = table.link();
    table.run(Ticks::from_seconds(9));
    assert_eq!(refusal(&link), None);
    table.run(Ticks::from_seconds(1));
    assert_eq!(refusal(&link), Some(Failure::TimedOut));
}

#[test]
fn silent_links_are_limited_and_do_not_keep_a_prompt_one_out() {
    let mut table = locked();
    let silent: Vec<_> = (0..100).map(|_| table.link()).collect();
    let bo = table.join(guess("open sesame"));
    assert_eq!(table.stage(bo), Stage::Lobby);
    assert_eq!(silent.iter().filter(|link| refusal(link).is_none()).count(), 63);
}

#[test]
fn a_client_gives_up_on_a_server_that_never_welcomes_it() {
    let (near, _far) = Link::pair();
    let mut client = Client::new(near, hello("Ann"));
    (0..Ticks::from_seconds(21).0).for_each(|_| client.tick(Input::default()));
    assert_eq!(client.stage(), Stage::Ended(Failure::TimedOut));
}

#[test]
fn a_wrong_or_missing_password_is_refused_and_outer_spaces_do_not_count() {
    let mut table = locked();
    for (hello, stage) in [
        (guess("Open sesame"), Stage::Ended(Failure::WrongPassword)),
        (hello("Bo"), Stage::Ended(Failure::NeedsPassword)),
        (guess(" open sesame\r\n"), Stage::Lobby),
    ] {
        let player = table.join(hello);
        table.run(Ticks::from_seconds(1));
        assert_eq!(table.stage(player), stage);
    }
}

#[test]
fn a_password_is_the_same_however_its_accents_and_spaces_are_typed() {
    let config = with_password("año nuevo", config(2, 2));
    let mut table = Table::hosted(&tuning(), config, &["Ann"]);
    let bo = table.join(guess("an\u{303}o\u{a0}nuevo"));
    assert_eq!(table.stage(bo), Stage::Lobby);
}

#[test]
fn someone_who_was_banned_stays_out() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann", "Bo"]);
    let token = table.players[1].client.token();
    table.ask(0, Command::Ban(table.seats()[1]));
    let again = table.join(Hello { token, ..hello("Bo") });
    assert_eq!((table.stage(again), table.names()), (Stage::Ended(Failure::Banned), vec!["Ann"]));
}

#[test]
fn guesses_made_at_once_are_answered_one_a_second_even_the_right_one() {
    let mut table = locked();
    for password in ["a"; 19].into_iter().chain(["open sesame"]) {
        let client = Client::new(table.link(), guess(password));
        table.players.push(Player::new(client));
    }
    table.run(Ticks::from_seconds(11));
    let wrong = (1..=20).filter(|&it| table.stage(it) == Stage::Ended(Failure::WrongPassword));
    assert_eq!((wrong.count(), table.stage(20)), (10, Stage::Ended(Failure::TooFast)));
}

#[test]
fn a_full_lobby_refuses_until_someone_leaves() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann", "Bo", "Cy"]);
    assert_eq!(table.stage(2), Stage::Ended(Failure::Full));
    table.players[1].client.leave();
    table.settle();
    table.join(hello("Cy"));
    assert_eq!(table.names(), ["Ann", "Cy"]);
    assert!(table.players[0].news.contains(&News::Left("Bo".into())));
}

#[test]
fn when_the_host_leaves_a_match_all_are_told_and_the_server_closes() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann", "Bo"]);
    table.start();
    table.players[0].client.leave();
    table.settle();
    assert_eq!(table.stage(1), Stage::Ended(Failure::HostLeft));
    assert!(table.players[1].client.view().is_none());
    let latecomer = table.join(hello("Cy"));
    assert_eq!(table.stage(latecomer), Stage::Ended(Failure::ServerStopped));
}

#[test]
fn a_server_that_stops_tells_those_who_are_there_and_those_who_come() {
    let mut table = Table::new(&tuning(), dedicated(2, 1));
    table.join_by_cable(hello("Ann"));
    table.server.close();
    table.join(hello("Bo"));
    assert_eq!(
        [0, 1].map(|it| table.stage(it)),
        [const { Stage::Ended(Failure::ServerStopped) }; 2]
    );
}

#[test]
fn a_server_is_not_made_on_terms_that_no_match_can_start_on() {
    let refusal = Server::new(&tuning(), config(5, 1)).err();
    assert_eq!(refusal, Some(arena_rules::BadSettings::Teams(5)));
}

#[test]
fn a_token_can_be_written_and_read_back_but_is_not_in_debug_output() {
    let token = Token::random();
    assert_eq!(format!(" {} ", token.to_string().to_uppercase()).parse(), Ok(token));
    assert_eq!("abcd".parse::<Token>(), Err(online::BadToken));
    assert_eq!(format!("{token:?}"), "Token(..)");
}
