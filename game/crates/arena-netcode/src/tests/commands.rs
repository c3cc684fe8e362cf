//! What the host and an admin can do, and who gets in.

use super::table::*;
use crate::*;
use arena_rules::{Team::*, Ticks};

fn three() -> Table {
    Table::hosted(&tuning(), config(2, 2), &["Ann", "Bo", "Cy"])
}

fn private() -> Table {
    let access = Access { is_private: true, ..Access::default() };
    Table::hosted(&tuning(), Config { access, ..config(2, 3) }, &["Ann"])
}

impl Table {
    fn answer_to(&mut self, pass: Option<net::Pass>) -> Stage {
        let client = Client::new(self.link(), hello("New")).with_pass(pass);
        let player = self.add(client);
        self.stage(player)
    }
}

#[test]
fn a_private_game_admits_only_those_with_its_latest_invite() {
    let mut table = private();
    let (first, refused) = (table.lobby().pass, Stage::Ended(Failure::NeedsInvite));
    assert_eq!(
        [None, Some(net::Pass::random()), first].map(|pass| table.answer_to(pass)),
        [refused.clone(), refused.clone(), Stage::Lobby]
    );
    table.ask(0, Command::RenewInvite);
    assert_eq!(
        [first, table.lobby().pass].map(|pass| table.answer_to(pass)),
        [refused, Stage::Lobby]
    );
    assert_eq!(table.names().len(), 3);
}

#[test]
fn a_ban_renews_the_invite_so_that_a_new_token_does_not_help() {
    let mut table = private();
    let pass = table.lobby().pass;
    table.answer_to(pass);
    table.ask(0, Command::Ban(table.seats()[1]));
    assert_eq!(
        (table.stage(1), table.answer_to(pass)),
        (Stage::Ended(Failure::Banned), Stage::Ended(Failure::NeedsInvite))
    );
}

#[test]
fn a_ban_keeps_out_callers_through_the_relay_who_have_only_the_old_invite_of_an_open_game() {
    use net::Origin::*;
    let mut access = online::AccessControl::new(false, None, None);
    let greeting = |pass| online::Greeting { name: "A".into(), pass, ..Default::default() };
    assert_eq!(access.admits(&greeting(None), Some(Relayed)), Ok(true));
    access.ban(Token::random(), Some(Relayed));
    assert_eq!(access.admits(&greeting(None), Some(Relayed)), Err(Failure::NeedsInvite));
    assert_eq!(access.admits(&greeting(access.pass), Some(Relayed)), Ok(true));
    assert_eq!(access.admits(&greeting(None), Some(Address([10, 0, 0, 1].into()))), Ok(true));
}

#[test]
fn someone_who_was_only_removed_may_come_back() {
    let mut table = three();
    table.ask(0, Command::Remove(table.seats()[1]));
    let again = table.join(Hello { token: table.players[1].client.token(), ..hello("Bo") });
    assert_eq!((table.stage(1), table.stage(again)), (Stage::Ended(Failure::Kicked), Stage::Lobby));
}

#[test]
fn a_locked_game_takes_no_newcomer_but_gives_a_seat_back() {
    let mut table = three();
    table.start();
    table.ask(0, Command::Lock(true));
    table.players[1].client.leave();
    let back = table.join(Hello { token: table.players[1].client.token(), ..hello("Bo") });
    assert_eq!(
        (table.answer_to(None), table.stage(back)),
        (Stage::Ended(Failure::Locked), Stage::Playing)
    );
    table.ask(0, Command::Lock(false));
    assert_eq!(table.answer_to(None), Stage::Playing);
}

#[test]
fn a_guest_takes_a_free_seat_and_the_host_moves_anyone_even_to_a_taken_one() {
    let mut table = three();
    table.ask(1, Request::Seat(seat(Sun, 0)));
    table.ask(1, Request::Seat(seat(Leaf, 0)));
    table.ask(2, Request::Seat(seat(Moon, 1)));
    assert_eq!(table.seats(), [seat(Sun, 0), seat(Moon, 0), seat(Moon, 1)]);
    table.ask(0, Command::Move { from: seat(Moon, 0), to: seat(Sun, 0) });
    assert_eq!(table.seats(), [seat(Moon, 0), seat(Sun, 0), seat(Moon, 1)]);
}

#[test]
fn a_team_without_bots_plays_with_its_people_alone_and_has_its_seats_again_afterwards() {
    let config = Config {
        terms: Terms { has_bots: [false, false, true, true], ..terms(3, 3) },
        ..config(2, 2)
    };
    let mut table = Table::hosted(&tuning(), config, &["Ann"]);
    table.ask(0, Request::Seat(seat(Sun, 2)));
    table.start();
    let standings = &table.players[0].client.view().unwrap().standings;
    assert_eq!(Vec::from_iter(standings.iter().map(|it| it.alive.len())), [1, 1, 3]);
    table.ask(0, Command::EndMatch);
    assert_eq!((table.stage(0), table.lobby().terms.seats().count()), (Stage::Lobby, 9));
    assert!(outcomes(&table.players[0].news).is_empty());
}

#[test]
fn the_admins_password_gives_the_hosts_powers_and_is_looked_at_once_a_second() {
    let access = Access { admin_password: Some("boss".into()), ..Access::default() };
    let mut table = Table::new(&tuning(), Config { access, ..dedicated(2, 2) });
    let [ann, bo] = ["Ann", "Bo"].map(|name| table.join(hello(name)));
    let sign_in = |text| Request::Admin(Password::of(Some(text)).unwrap());
    for request in [sign_in("guess"), sign_in("boss"), Command::Remove(table.seats()[bo]).into()] {
        table.ask(ann, request);
    }
    assert_eq!(table.players[ann].news.iter().filter(|&news| *news == News::NoAdmin).count(), 2);
    assert_eq!(table.stage(bo), Stage::Lobby);

    table.run(Ticks::from_seconds(1));
    table.ask(ann, sign_in("boss"));
    table.ask(ann, Command::Remove(table.seats()[bo]));
    assert_eq!(table.stage(bo), Stage::Ended(Failure::Kicked));
    table.players[ann].client.leave();
    assert_eq!(table.answer_to(None), Stage::Lobby, "the server outlives its admin");
}

#[test]
fn without_an_admins_password_no_guess_makes_an_admin() {
    let mut table = three();
    table.ask(1, Request::Admin(Password::of(Some("anything")).unwrap()));
    assert!(!table.lobby().people[1].is_admin);
}

#[test]
fn the_evenings_score_counts_wins_and_waits_for_someone_who_steps_out() {
    let mut table = Table::hosted(&short_tuning(), config(2, 1), &["Ann", "Bo"]);
    table.players.iter_mut().for_each(Player::hand_to_bot_player);
    table.start();
    table.run_until(|table| table.stage(0) == Stage::Lobby);
    table.players[1].client.leave();
    table.settle();
    table.join(hello("Bo"));
    let winner = outcomes(&table.players[0].news)[0].verdict.winner().unwrap();
    assert_eq!(
        Vec::from_iter(table.lobby().people.iter().map(|it| it.wins)),
        [Sun, Moon].map(|team| u16::from(team == winner))
    );
}

#[test]
fn a_latecomer_takes_a_bots_seat_and_steers_it() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    table.start();
    table.run(Ticks::from_seconds(5));
    let late = table.join(hello("Bo"));
    table.run(Ticks(30));
    let (at, own) = (table.players[late].me().at, table.players[late].me().seat);
    table.run(Ticks::from_seconds(1));
    assert_eq!(
        (own, table.players[late].me().at),
        (seat(Moon, 0), at),
        "the bot no longer walks it"
    );
    assert_eq!(
        (table.lobby().people[1].is_away, table.answer_to(None)),
        (false, Stage::Ended(Failure::Full))
    );
}

#[test]
fn a_server_that_all_have_left_admits_the_next_person_to_its_lobby_at_once() {
    let mut table = Table::new(&tuning(), dedicated(2, 2));
    table.join(hello("Ann"));
    table.start();
    table.players[0].client.leave();
    table.settle();
    assert_eq!(table.answer_to(None), Stage::Lobby);
}

#[test]
fn a_stand_in_spends_nothing_and_swaps_nothing() {
    let mut config = config(2, 1);
    (config.terms.settings.starting_coins, config.terms.settings.smithies) = (500, 2);
    let mut table = Table::hosted(&tuning(), config, &["Ann", "Bo"]);
    table.start();
    let before = table.players[1].me().clone();
    table.players[1].client.leave();
    table.run(Ticks::from_seconds(60));
    let back = table.join(Hello { token: table.players[1].client.token(), ..hello("Bo") });
    let (after, gear) = (table.players[back].me(), |it: &arena_rules::Member| {
        it.slots.map(|held| held.map(|held| held.gear))
    });
    assert!(after.coins > before.coins, "it has hunted: {}", after.coins);
    assert_eq!((gear(after), after.trained), (gear(&before), before.trained));
}

#[test]
fn a_bot_walks_to_a_place_that_its_teammate_has_marked() {
    let distance_after = |is_marked| {
        let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann"]);
        table.start();
        let middle = table.players[0].client.view().unwrap().chart.side() * arena_rules::CELL / 2;
        let at = arena_rules::Point { x: middle, y: middle };
        if is_marked {
            table.ask(0, Request::Ping(at));
        }
        table.run(Ticks::from_seconds(6));
        table.players[0].client.view().unwrap().members[1].at.distance(at) / arena_rules::CELL
    };
    let [unmarked, marked] = [false, true].map(distance_after);
    assert!(marked + 4 < unmarked, "{marked} {unmarked}");
}

#[test]
fn a_server_is_unlocked_when_its_last_admin_has_gone() {
    let access = Access { admin_password: Some("boss".into()), ..Access::default() };
    let mut table = Table::new(&tuning(), Config { access, ..dedicated(2, 2) });
    table.join(hello("Ann"));
    table.ask(0, Request::Admin(Password::of(Some("boss")).unwrap()));
    table.ask(0, Command::Lock(true));
    let early = table.join(hello("Bo"));
    table.players[0].client.leave();
    table.settle();
    let late = table.join(hello("Bo"));
    assert_eq!(
        [early, late].map(|it| table.stage(it)),
        [Stage::Ended(Failure::Locked), Stage::Lobby]
    );
}

#[test]
fn a_latecomer_gets_a_seat_that_was_left_on_purpose_if_there_is_no_other() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann", "Bo"]);
    table.start();
    table.players[1].client.leave();
    table.settle();
    let late = table.join(hello("Cy"));
    table.run_until(|table| table.stage(late) == Stage::Playing);
    assert_eq!(table.names(), ["Ann", "Cy"]);
}
