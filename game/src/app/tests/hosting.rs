//! What a host can do to its game, and what its guests see of that.

use super::{
    online::{hosting, joining, launch, pair, start_match, until},
    player::{Hand, Player},
    *,
};
use crate::{
    arena::screens::lobby::Lobby,
    engine::input::{Button, Device},
    ui::online::join::Join,
};
use arena_rules::{Seat, Team};
use net::Invite;

/// Opens the host's panel, chooses the guest, and does `row` to them.
fn do_to_the_guest(host: &mut Player, row: &str) {
    host.open(&["row-manage", "host-player", row]);
    if row != "host-move" {
        host.open(&[row]);
    }
}

/// Why a newcomer with `invite` is turned away, if they are.
fn refusal(host: &mut Player, invite: Invite) -> Option<String> {
    let mut newcomer = joining(invite, Language::ENGLISH);
    until(&mut [host, &mut newcomer], |players| {
        players[1].trouble().is_some() || players[1].session().me().is_some()
    });
    newcomer.trouble().map(String::from)
}

#[test]
fn a_guest_who_is_removed_is_told_so_and_may_return_by_keys_pad_and_mouse() {
    for hand in [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse] {
        let [mut host, mut guest] = pair();
        let invite = host.session().invite().unwrap();
        host.hand = hand;
        do_to_the_guest(&mut host, "host-remove");
        until(&mut [&mut host, &mut guest], |it| it[1].trouble() == Some("failure-kicked"));
        assert_eq!(refusal(&mut host, invite), None);
    }
}

#[test]
fn a_guest_who_is_banned_stays_out_even_with_the_new_invite() {
    let [mut host, mut guest] = pair();
    let old = host.session().invite();
    do_to_the_guest(&mut host, "host-ban");
    until(&mut [&mut host, &mut guest], |players| {
        players[1].trouble() == Some("failure-banned") && players[0].session().invite() != old
    });
    let new = host.session().invite().unwrap();
    assert_eq!(refusal(&mut host, new).unwrap(), "failure-banned");
}

#[test]
fn the_host_moves_a_guest_to_the_other_team() {
    let [mut host, mut guest] = pair();
    let team = |guest: &Player| guest.session().me().unwrap().seat.team;
    let before = team(&guest);
    do_to_the_guest(&mut host, "host-move");
    until(&mut [&mut host, &mut guest], |players| team(players[1]) != before);
}

#[test]
fn a_renewed_invite_and_a_lock_each_keep_newcomers_out() {
    let mut host = hosting();
    let old = host.session().invite().unwrap();
    host.open(&["row-manage", "host-renew", "host-renew", "host-lock"]);
    until(&mut [&mut host], |players| players[0].session().client.lobby().unwrap().is_locked);
    let new = host.session().invite().unwrap();
    assert_eq!(refusal(&mut host, old).unwrap(), "failure-needs-invite");
    assert_eq!(refusal(&mut host, new).unwrap(), "failure-locked");
}

#[test]
fn the_host_takes_everyone_from_a_match_back_to_the_lobby() {
    let mut players = pair();
    start_match(&mut players);
    let [host, guest] = &mut players;
    host.press(Button::ArenaPause);
    host.open(&["row-manage", "host-end-match", "host-end-match"]);
    until(&mut [host, guest], |players| players.iter().all(|it| it.is_on::<Lobby>()));
}

#[test]
fn a_guest_takes_a_free_seat_by_clicking_it_and_chats_by_just_typing() {
    let [mut host, mut guest] = pair();
    guest.wait(15);
    guest.click(|spot| spot.item.is_some_and(|item| item >= 100));
    let last = Some(Seat { team: Team::Moon, place: 2 });
    until(&mut [&mut host, &mut guest], |players| players[1].session().client.seat() == last);
    guest.type_line("¿vamos?");
    until(&mut [&mut host, &mut guest], |players| players[0].has_heard("¿vamos?"));
}

#[test]
fn the_scoreboard_names_people_and_bots_in_both_languages() {
    let mut players = pair();
    start_match(&mut players);
    for (player, other) in players.iter_mut().zip(["Bea {$name}", "Ana"]) {
        let count = |player: &Player, line: &str| {
            player.picture().lines.iter().filter(|it| it.0 == line).count()
        };
        let key = player.controls.bindings.get(Button::ArenaScores, Device::Keyboard).0;
        player.controls.press(key, None);
        player.wait(1);
        player.check_layout();
        assert_eq!(count(player, &player.app.text.get("person-bot")), 4);
        assert!(count(player, other) > 0);
    }
}

#[test]
fn a_newcomer_is_asked_for_a_name_before_playing_online_and_only_once() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-arena", "menu-join"]);
    player.type_line("Eva");
    player.wait(15);
    assert!(player.is_on::<Join>() && player.troubles().is_empty());

    let mut player = player.restarted();
    player.open(&["menu-arena", "menu-host", "menu-this-network"]);
    until(&mut [&mut player], |it| it[0].session().me().is_some_and(|me| me.name == "Eva"));
}

#[test]
fn a_game_that_is_bound_to_loopback_uses_no_relay() {
    let mut host = Player::new(launch("Ana"));
    host.open(&["menu-arena", "menu-host", "menu-internet"]);
    assert!(host.session().invite().unwrap().address.starts_with("127.0.0.1:"));
}

#[test]
fn a_relay_that_is_typed_is_kept_and_what_is_no_address_is_asked_for_again() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-arena", "menu-host", "menu-relay"]);
    for line in ["not a relay", " Relay.Example.org "] {
        assert_eq!(player.app.profile.settings.relay.relay(), None);
        player.type_line(line);
        player.wait(15);
    }
    let mut player = player.restarted();
    assert_eq!(player.app.profile.settings.relay.relay(), "relay.example.org".parse().ok());
    player.open(&["menu-arena", "menu-host", "menu-public-relays"]);
    assert_eq!(player.app.profile.settings.relay.relay(), None);
}
