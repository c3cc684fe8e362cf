//! Names, chat and pings.

use super::table::*;
use crate::*;
use arena_rules::{Point, Team, Ticks};
use proptest::{prelude::*, test_runner::RngSeed};
use user_text::{CHAT, NAME};

fn say(text: &str, to_team: bool) -> Request {
    Request::Say { text: text.into(), to_team }
}

fn heard(player: &Player) -> Vec<&str> {
    let said = player.news.iter();
    said.filter_map(|it| if let News::Said { text, .. } = it { Some(&**text) } else { None })
        .collect()
}

fn pings(player: &Player) -> usize {
    player.news.iter().filter(|news| matches!(news, News::Pinged { .. })).count()
}

#[test]
fn the_server_makes_names_plain_short_and_distinct() {
    let mut table = Table::hosted(&tuning(), config(4, 2), &["Ann"]);
    let long = "é".repeat(40);
    let wishes = [" ann\n", "A\u{200b}nn", "\u{202e}\u{1b}[2JBo", "\u{3164}", &long, &long];
    let _links = wishes.map(|wish| table.join_raw(wish));
    let (sixteen, numbered) = ("é".repeat(16), "é".repeat(14) + " 2");
    assert_eq!(table.names(), ["Ann", "ann 2", "Ann 3", "[2JBo", "Player", &sixteen, &numbered]);
}

#[test]
fn names_that_read_the_same_are_told_apart() {
    let table = Table::hosted(&tuning(), config(2, 2), &["Añil", "an\u{303}il", "Анна", "Олег"]);
    assert_eq!(table.names(), ["Añil", "añil 2", "Анна", "Олег"]);
}

#[test]
fn the_server_passes_chat_on_as_one_plain_line() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    let link = table.join_raw("Bo");
    assert_eq!(refusal(&link), None);
    send_request(&link, say(" \u{2066}hi\r\n\u{2028}there\0 ", false));
    send_request(&link, say("\n", false));
    send_request(&link, say(&"x".repeat(500), false));
    table.settle();
    let cut = "x".repeat(CHAT.most);
    assert_eq!(heard(&table.players[0]), ["hithere", &cut]);

    // A client makes text plain too, so only the bytes show that the server did.
    let said =
        News::Said { name: "Bo".into(), team: Team::Moon, to_team: false, text: "hithere".into() };
    let bytes = wire::encode(&wire::ToClient::News(said));
    assert_eq!(link.poll(), Some(net::Incoming::Message(bytes)));
}

#[test]
fn team_chat_and_pings_reach_only_the_team() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann", "Bo", "Cy"]);
    table.start();
    table.ask(0, say("ours", true));
    table.ask(0, say("all", false));
    table.ask(0, Request::Ping(Point { x: 5000, y: 5000 }));
    let got = [0, 1, 2].map(|it| (heard(&table.players[it]), pings(&table.players[it])));
    assert_eq!(got, [(vec!["ours", "all"], 1), (vec!["all"], 0), (vec!["ours", "all"], 1)]);
}

#[test]
fn a_ping_in_the_lobby_or_off_every_map_is_ignored() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    table.ask(0, Request::Ping(Point { x: 5000, y: 5000 }));
    table.start();
    table.ask(0, Request::Ping(Point { x: i32::MIN, y: i32::MAX }));
    assert_eq!((pings(&table.players[0]), table.stage(0)), (0, Stage::Playing));
}

#[test]
fn chat_and_pings_come_in_a_short_burst_and_then_one_a_second() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    table.start();
    for expected in [(5, 3), (6, 4)] {
        for _ in 0..7 {
            table.players[0].client.ask(say("spam", false));
            table.players[0].client.ask(Request::Ping(Point::default()));
        }
        table.run(Ticks::from_seconds(1));
        assert_eq!((heard(&table.players[0]).len(), pings(&table.players[0])), expected);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn plain_text_is_short_trimmed_on_one_line_and_stays_as_it_is(
        text in "(.|[\\x00-\\x20\\u{85}\\u{2028}-\\u{202e}\\u{2066}-\\u{2069}]){0,40}",
    ) {
        let made = NAME.cut(&text);
        prop_assert!(made.chars().count() <= NAME.most && made == made.trim());
        let is_unsafe = |it: char| it.is_control() || "\u{2028}\u{2029}\u{202e}\u{2066}".contains(it);
        prop_assert!(!made.contains(is_unsafe));
        prop_assert_eq!(NAME.cut(&made), made);
    }
}
