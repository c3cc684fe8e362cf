//! Seats, terms and starting.

use super::table::*;
use crate::*;
use arena_rules::{Gear, Team::*, Ticks, WeaponKind};

#[test]
fn people_fill_the_emptiest_teams_first_free_seat() {
    let mut table = Table::hosted(&tuning(), config(3, 2), &["Ann", "Bo", "Cy", "Di"]);
    assert_eq!(table.seats(), [seat(Sun, 0), seat(Moon, 0), seat(Leaf, 0), seat(Sun, 1)]);
    table.players[2].client.leave();
    table.settle();
    let ed = table.join(hello("Ed"));
    assert_eq!(table.players[ed].client.seat(), Some(seat(Leaf, 0)));
}

#[test]
fn a_person_can_change_only_to_a_team_with_a_free_seat() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann", "Bo", "Cy"]);
    table.ask(1, Request::Team(Sun));
    table.ask(1, Request::Team(Star));
    table.ask(1, Request::Team(Moon));
    table.ask(0, Request::Team(Moon));
    assert_eq!(table.seats(), [seat(Moon, 1), seat(Moon, 0), seat(Sun, 1)]);
}

#[test]
fn a_person_starts_the_match_with_the_weapon_chosen() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann", "Bo"]);
    table.ask(1, Request::Weapon(WeaponKind::Hammer));
    table.start();
    let gear = table.players[1].me().slots[0].unwrap().gear;
    assert!(matches!(gear, Gear::Weapon(weapon) if weapon.kind == WeaponKind::Hammer));
}

#[test]
fn only_the_host_sets_terms_kicks_and_starts() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann", "Bo", "Cy"]);
    (0..3).for_each(|player| table.ask(player, Request::Ready(true)));
    let before = table.lobby().clone();
    let requests = [Command::Terms(terms(3, 2)), Command::Ban(seat(Sun, 1)), Command::Start];
    requests.iter().for_each(|request| table.ask(1, request.clone()));
    assert_eq!(*table.lobby(), before);

    requests.into_iter().for_each(|request| table.ask(0, request));
    assert_eq!((&table.lobby().terms, table.names()), (&terms(3, 2), vec!["Ann", "Bo"]));
    assert_eq!((table.stage(1), table.stage(2)), (Stage::Playing, Stage::Ended(Failure::Banned)));
}

#[test]
fn the_host_can_start_without_those_who_are_not_ready_and_cannot_kick_itself() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann", "Bo"]);
    table.ask(0, Command::Ban(seat(Sun, 0)));
    table.ask(0, Command::Start);
    assert_eq!([table.stage(0), table.stage(1)], [Stage::Playing, Stage::Playing]);
}

#[test]
fn nobody_is_ready_for_terms_that_have_changed() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann", "Bo"]);
    table.ask(1, Request::Ready(true));
    table.ask(0, Command::Terms(terms(2, 2)));
    assert!(table.lobby().people[1].is_ready);
    table.ask(0, Command::Terms(terms(3, 2)));
    assert!(!table.lobby().people[1].is_ready);
}

#[test]
fn a_map_seed_reaches_everyone_whole_up_to_its_limit_and_is_ignored_past_it() {
    let mut table = Table::hosted(&tuning(), config(4, 4), &["Ann", "Bo"]);
    let most = user_text::SEED.most;
    for (asked, taken) in [(most - 1, most - 1), (most, most), (most + 1, most)] {
        // Four bytes each, so that the message is the largest that it can be.
        let map_seed = Some("🦌".repeat(asked));
        table.ask(0, Command::Terms(Terms { map_seed, ..terms(4, 4) }));
        let seen = &table.players[1].client.lobby().unwrap().terms;
        assert_eq!(seen.map_seed, Some("🦌".repeat(taken)));
    }
}

#[test]
fn terms_that_take_a_seat_away_reseat_its_person_or_are_ignored() {
    let mut table = Table::hosted(&tuning(), config(3, 1), &["Ann", "Bo", "Cy"]);
    table.ask(0, Command::Terms(terms(2, 1)));
    table.ask(0, Command::Terms(terms(2, 5)));
    assert_eq!(table.lobby().terms, terms(3, 1));
    table.ask(0, Command::Terms(terms(2, 2)));
    assert_eq!(table.seats(), [seat(Sun, 0), seat(Moon, 0), seat(Sun, 1)]);
    assert_eq!(table.players[2].client.seat(), Some(seat(Sun, 1)));
}

#[test]
fn nothing_of_the_lobby_can_be_changed_during_a_match() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann"]);
    table.start();
    let before = table.lobby().clone();
    table.ask(0, Request::Team(Moon));
    table.ask(0, Request::Weapon(WeaponKind::Hammer));
    table.ask(0, Command::Terms(terms(3, 1)));
    table.ask(0, Request::Ready(true));
    table.ask(0, Command::Start);
    assert_eq!(*table.lobby(), before);
}

#[test]
fn without_a_host_the_wait_runs_only_while_all_are_ready() {
    let mut table = Table::new(&tuning(), Config { wait: Some(Ticks(600)), ..config(2, 2) });
    table.join(hello("Ann"));
    table.ask(0, Request::Ready(true));
    table.run(Ticks(300));
    assert!((285..300).contains(&table.lobby().starts_in.unwrap().0));

    table.join(hello("Bo"));
    table.run(Ticks(900));
    assert_eq!((table.stage(0), table.lobby().starts_in), (Stage::Lobby, None));
    table.ask(1, Request::Ready(true));
    table.run(Ticks(250));
    assert_eq!(table.stage(0), Stage::Lobby);
    table.run(Ticks(50));
    assert_eq!((table.stage(0), table.lobby().starts_in), (Stage::Playing, None));
}

#[test]
fn without_a_host_a_full_and_ready_lobby_does_not_wait() {
    let mut table = Table::new(&tuning(), Config { wait: Some(Ticks(600)), ..config(2, 1) });
    for name in ["Ann", "Bo"] {
        let player = table.join(hello(name));
        table.ask(player, Request::Ready(true));
    }
    assert_eq!(table.stage(0), Stage::Playing);
}

#[test]
fn a_lobby_that_does_not_change_is_not_sent_again_even_as_it_counts_down() {
    let mut table = Table::new(&tuning(), Config { wait: Some(Ticks(600)), ..config(2, 1) });
    let link = table.join_raw("Ann");
    send_request(&link, Request::Ready(true));
    table.settle();
    assert_eq!(refusal(&link), None);
    table.run(Ticks(500));
    assert_eq!(link.poll(), None);
}

#[test]
fn a_client_that_is_asked_too_much_paces_itself_and_keeps_the_last_request() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    (0..1000).for_each(|_| table.players[0].client.ask(Request::Ready(false)));
    table.players[0].client.ask(Request::Ready(true));
    table.run(Ticks::from_seconds(4));
    assert!(table.stage(0) == Stage::Lobby && table.lobby().people[0].is_ready);
}

#[test]
fn on_a_dedicated_server_somebody_who_is_never_ready_holds_the_rest_up_for_two_minutes() {
    let mut table = Table::new(&tuning(), Config { wait: Some(Ticks(60)), ..config(2, 2) });
    let [keen, _] = ["Keen", "Asleep"].map(|name| table.join(hello(name)));
    table.ask(keen, Request::Ready(true));
    table.run(Ticks::from_seconds(115));
    assert_eq!(table.stage(keen), Stage::Lobby);
    table.run(Ticks::from_seconds(10));
    assert_eq!(table.stage(keen), Stage::Playing);
}

#[test]
fn joining_and_leaving_without_rest_is_refused() {
    let mut table = Table::new(&tuning(), Config { wait: Some(Ticks(60)), ..config(2, 2) });
    let is_refused = |_| {
        let player = table.join(hello("Restless"));
        let stage = table.stage(player);
        table.players[player].client.leave();
        stage == Stage::Ended(crate::Failure::TooFast)
    };
    let admitted = (0..200).position(is_refused);
    assert!(admitted.is_some_and(|count| count >= 48), "{admitted:?}");
}
