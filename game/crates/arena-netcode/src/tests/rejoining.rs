//! Being cut off, and coming back.

use super::table::*;
use crate::*;
use arena_rules::{Team, Ticks};

/// Ann hosts, and Bo, who dials again, plays against her.
fn cabled(tuning: &arena_rules::Tuning) -> (Table, impl Fn(bool) + use<>) {
    let config = with_password("pw", config(2, 1));
    let mut table = Table::hosted(tuning, config, &["Ann"]);
    let cable = table.join_by_cable(Hello { password: Some("pw".into()), ..hello("Bo") });
    table.start();
    (table, move |is_cut| cable.lock().unwrap().is_cut = is_cut)
}

fn with_token_of(player: &Player) -> Hello {
    Hello { token: player.client.token(), ..hello("Someone") }
}

#[test]
fn a_client_cut_off_for_a_minute_is_played_by_a_bot_and_then_gets_its_seat_back() {
    let (mut table, cut) = cabled(&tuning());
    let start = table.players[1].me().at;
    cut(true);
    table.run(Ticks::from_seconds(60));
    assert!(table.stage(1) == Stage::Reconnecting && table.lobby().people[1].is_away);

    cut(false);
    table.run(Ticks::from_seconds(2));
    assert!(table.stage(1) == Stage::Playing && !table.lobby().people[1].is_away);
    let back_at = table.players[1].me().at;
    assert_ne!(back_at, start);
    table.run(Ticks(30));
    assert_eq!(table.players[1].me().at, back_at, "the bot has let go");
    assert_eq!(table.players[0].news[1..], [News::Left("Bo".into()), News::Joined("Bo".into())]);
}

#[test]
fn a_restarted_client_gets_its_seat_and_name_back_with_only_its_token() {
    let (mut table, _) = cabled(&tuning());
    table.players[1].client.leave();
    table.run(Ticks::from_seconds(5));
    let again = table.join(with_token_of(&table.players[1]));
    assert_eq!(table.players[again].me().seat, seat(Team::Moon, 0));
    assert_eq!(table.names(), ["Ann", "Bo"]);
}

#[test]
fn nobody_else_can_take_the_seat_of_a_player_who_is_cut_off_from_a_match() {
    let (mut table, cut) = cabled(&tuning());
    cut(true);
    table.run(Ticks::from_seconds(5));
    for token in [None, Some(Token::random())] {
        let stranger = table.join(Hello { token, password: Some("pw".into()), ..hello("Bo") });
        assert_eq!(table.stage(stranger), Stage::Ended(Failure::Full));
    }
}

#[test]
fn a_made_up_token_is_neither_a_password_nor_adopted() {
    let config = with_password("pw", config(2, 2));
    let (mut table, token) = (Table::hosted(&tuning(), config, &["Ann"]), Some(Token::random()));
    let with = table.join(Hello { token, password: Some("pw".into()), ..hello("Bo") });
    let without = table.join(Hello { token, ..hello("Cy") });
    assert_eq!(
        (table.stage(with), table.stage(without)),
        (Stage::Lobby, Stage::Ended(Failure::NeedsPassword))
    );
    assert_ne!(table.players[with].client.token(), token);
}

#[test]
fn using_a_token_elsewhere_ends_the_first_client_for_good() {
    let (mut table, _) = cabled(&tuning());
    let second = table.join(with_token_of(&table.players[1]));
    table.run(Ticks::from_seconds(3));
    assert_eq!(
        (table.stage(1), table.stage(second)),
        (Stage::Ended(Failure::SeatTaken), Stage::Playing)
    );
}

#[test]
fn one_who_comes_back_again_and_again_must_wait_but_keeps_the_seat() {
    let (mut table, _) = cabled(&tuning());
    let hello = with_token_of(&table.players[1]);
    let sixth = (0..6).fold(0, |_, _| table.join(hello.clone()));
    assert_eq!(table.stage(sixth), Stage::Ended(Failure::TooFast));
    table.run(Ticks::from_seconds(5));
    let patient = table.join(hello);
    assert_eq!(table.stage(patient), Stage::Playing);
}

#[test]
fn one_who_is_banned_from_a_match_cannot_come_back_to_it() {
    let mut table = Table::hosted(&short_tuning(), config(2, 1), &["Ann", "Bo"]);
    table.start();
    table.ask(0, Command::Ban(seat(Team::Moon, 0)));
    let again = table.join(with_token_of(&table.players[1]));
    assert_eq!(table.stage(again), Stage::Ended(Failure::Banned));
    table.run_until(|table| table.stage(0) == Stage::Lobby);
    assert!(outcomes(&table.players[0].news)[0].scores[1].damage > 0, "a bot played on");
}

#[test]
fn a_silent_client_is_played_by_a_bot_until_it_speaks_again() {
    let (mut table, _) = cabled(&tuning());
    table.players[1].is_frozen = true;
    table.run(Ticks::from_seconds(2));
    assert!(!table.lobby().people[1].is_away);
    table.run(Ticks::from_seconds(2));
    assert!(table.lobby().people[1].is_away);
    table.players[1].is_frozen = false;
    table.settle();
    assert!(table.stage(1) == Stage::Playing && !table.lobby().people[1].is_away);
}

#[test]
fn a_client_that_hears_nothing_for_seconds_shows_it_until_it_hears_again() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    table.start();
    (0..Ticks::from_seconds(4).0).for_each(|_| table.players[0].tick());
    assert_eq!((table.stage(0), table.players[0].client.view()), (Stage::Reconnecting, None));
    table.settle();
    assert_eq!(table.stage(0), Stage::Playing);
}

#[test]
fn one_who_comes_back_after_the_end_learns_the_result_once() {
    let (mut table, cut) = cabled(&short_tuning());
    cut(true);
    table.run_until(|table| table.stage(0) == Stage::Lobby);
    for is_cut in [false, true, false] {
        cut(is_cut);
        table.run(Ticks::from_seconds(2));
    }
    assert_eq!(outcomes(&table.players[1].news), outcomes(&table.players[0].news));
    assert_eq!((table.stage(1), table.names()), (Stage::Lobby, vec!["Ann", "Bo"]));
}

#[test]
fn a_result_sent_to_a_client_that_never_read_it_is_told_to_its_restart_even_in_the_next_match() {
    let (mut table, cut) = cabled(&short_tuning());
    table.players[1].is_frozen = true;
    table.run_until(|table| table.stage(0) == Stage::Lobby);
    cut(true);
    table.settle();
    table.ask(0, Command::Start);
    let again = table.join(with_token_of(&table.players[1]));
    assert_eq!(outcomes(&table.players[again].news), outcomes(&table.players[0].news));
    assert_eq!(table.players[again].client.seat_played(), Some(seat(Team::Moon, 0)));
    assert_eq!(table.stage(again), Stage::Playing);
}

#[test]
fn after_three_minutes_a_client_gives_up_and_a_deserted_match_is_abandoned() {
    let mut table = Table::new(&tuning(), dedicated(2, 1));
    let cable = table.join_by_cable(hello("Ann"));
    table.join(hello("Bo"));
    table.start();
    cable.lock().unwrap().is_cut = true;
    table.players[1].client.leave();
    table.run(Ticks::from_seconds(179));
    assert_eq!(table.stage(0), Stage::Reconnecting);

    table.run(Ticks::from_seconds(2));
    let late = table.join(hello("Cy"));
    assert_eq!(
        (table.stage(0), table.stage(late)),
        (Stage::Ended(Failure::TimedOut), Stage::Lobby)
    );
    assert_eq!(table.players[late].client.lobby().unwrap().people.len(), 1);
}
