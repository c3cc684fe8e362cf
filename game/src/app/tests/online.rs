//! Hosting and joining through the screens, with real sockets on loopback.

use super::{
    player::{Hand, Player},
    *,
};
use crate::{
    arena::{
        names::Names,
        screens::{
            ArenaMode, ONLINE, battle::Battle, host_panel::HostPanel, lobby::Lobby,
            results::Results,
        },
        session::Session,
    },
    engine::{
        input::{Button, Device, Input, clipboard},
        online::joining::Joining,
        render::picture::Quad,
    },
    ui::online::{dial, hosting as reach, join, join::Join},
};
use arena_netcode::{News, Stage};
use arena_rules::Team;
use fyrox::keyboard::KeyCode;
use net::Invite;
use std::{cell::Ref, thread, time::Duration};

/// The lobby's items, on its first tab.
pub const START: usize = 0;
const SAY: usize = 3;

pub fn launch(name: &str) -> Launch {
    let mut launch = Launch::default();
    launch.online.name = Some(name.into());
    launch
}

pub fn hosting() -> Player {
    let mut host = Player::new(launch("Ana"));
    host.open(&["menu-arena", "menu-host", "menu-this-network"]);
    until(&mut [&mut host], |players| players[0].session().me().is_some());
    host
}

pub fn joining(invite: Invite, language: Language) -> Player {
    let mut launch = Launch { language: Some(language), ..launch("Bea {$name}") };
    launch.online.invite = Some(invite);
    Player::new(launch)
}

/// A host and a guest, who see each other in the lobby.
pub fn pair() -> [Player; 2] {
    let mut host = hosting();
    let mut guest = joining(host.session().invite().unwrap(), Language::SPANISH);
    until(&mut [&mut host, &mut guest], |players| {
        players.iter().all(|it| it.session().people().len() == 2)
    });
    [host, guest]
}

/// Plays in real time, since the server has a thread of its own.
#[track_caller]
pub fn until(players: &mut [&mut Player], is_so: impl Fn(&[&mut Player]) -> bool) {
    for _ in 0..60 * 60 {
        if is_so(players) {
            return;
        }
        players.iter_mut().for_each(|player| player.wait(1));
        thread::sleep(Duration::from_millis(16));
    }
    panic!("it never came to that");
}

impl Player {
    pub fn session(&self) -> Ref<'_, Session> {
        let stack = &self.app.stack;
        let in_lobby = stack.shown::<Lobby>().and_then(|lobby| lobby.game.as_ref());
        in_lobby
            .or(stack.shown::<Battle>().map(|battle| &battle.game))
            .or(stack.shown::<HostPanel>().map(|panel| &panel.game))
            .expect("there is no game")
            .borrow()
    }

    fn has_a_game(&mut self) -> bool {
        self.app.modes.get::<ArenaMode>().game.strong_count() > 0
    }

    pub fn type_line(&mut self, line: &str) {
        for letter in line.chars().chain(['\r']) {
            self.tap(Input::Key(KeyCode::KeyW), Some(letter));
            self.wait(1);
        }
    }

    /// The text of what went wrong, once the screen says so.
    pub fn trouble(&self) -> Option<&str> {
        self.app.stack.shown::<Join>()?.trouble.as_deref()
    }

    pub fn has_heard(&self, line: &str) -> bool {
        self.session()
            .chat
            .heard
            .iter()
            .any(|(news, _)| matches!(news, News::Said { text, .. } if text == line))
    }

    fn is_in_a_match(&self) -> bool {
        self.is_on::<Battle>()
    }
}

pub fn start_match([host, guest]: &mut [Player; 2]) {
    guest.choose(START);
    until(&mut [host, guest], |players| {
        players[0].session().people().iter().any(|it| it.is_ready && !it.is_host)
    });
    host.choose(START);
    until(&mut [host, guest], |players| players.iter().all(|it| it.is_in_a_match()));
}

#[test]
fn the_hosts_settings_reach_the_guest_whose_own_changes_are_only_team_and_weapon() {
    let [mut host, mut guest] = pair();
    for player in [&mut guest, &mut host] {
        player.press(Button::Right);
        player.select(2);
        player.press(Button::Right);
    }
    until(&mut [&mut host, &mut guest], |players| {
        players[1].session().client.lobby().unwrap().terms.settings.teams.len() == 3
    });
    guest.select(1);
    guest.press(Button::Right);
    guest.select(2);
    guest.press(Button::Right);
    until(&mut [&mut host, &mut guest], |players| {
        players[0].session().people().iter().any(|it| it.seat.team == Team::Leaf)
    });
    assert_eq!(host.terms().settings.teams.len(), 3);
}

#[test]
fn chat_in_the_lobby_reaches_all_and_in_a_match_the_team_alone_and_steers_nobody() {
    let mut players = pair();
    let [host, guest] = &mut players;
    guest.choose(SAY);
    guest.type_line("{ $name } [b]wasd");
    until(&mut [host, guest], |players| players.iter().all(|it| it.has_heard("{ $name } [b]wasd")));

    start_match(&mut players);
    let [host, guest] = &mut players;
    // A bot stands in for a host who was slow to load.
    let settled = host.battle().presenter.seen().view.tick + Ticks(60);
    until(&mut [host, guest], |it| {
        !it[0].session().me().unwrap().is_away
            && it[0].battle().presenter.seen().view.tick > settled
    });
    let before = host.battle().presenter.seen().me.at;
    for line in ["secret", "\thello"] {
        host.press(Button::ArenaChat);
        host.type_line(line);
    }
    until(&mut [host, guest], |players| players.iter().all(|it| it.has_heard("hello")));
    assert!(host.has_heard("secret") && !guest.has_heard("secret"));
    assert_eq!(host.battle().presenter.seen().me.at, before);
}

#[test]
fn an_online_match_goes_on_behind_the_menu_and_ends_for_the_guest_when_the_host_leaves() {
    let mut players = pair();
    start_match(&mut players);
    let [host, guest] = &mut players;
    guest.controls.press(Input::Key(KeyCode::KeyZ), None);
    host.press(Button::ArenaPause);
    let paused_at = host.battle().presenter.seen().view.tick.0;
    until(&mut [host, guest], |players| {
        players[0].battle().presenter.seen().view.tick.0 > paused_at + 60
    });
    host.choose(4);
    until(&mut [host, guest], |players| players[1].trouble() == Some("failure-host-left"));
    assert!(host.is_on::<Title>() && !host.has_a_game());
}

#[test]
fn a_game_with_a_password_asks_for_it_and_hides_it_until_asked() {
    let mut host = Player::new(launch("Ana"));
    host.open(&["menu-arena", "menu-host-locked"]);
    host.type_line("Sesame 1");
    host.wait(15);
    host.open(&["menu-this-network"]);
    until(&mut [&mut host], |players| players[0].session().me().is_some());
    let mut guest = joining(host.session().invite().unwrap(), Language::ENGLISH);
    until(&mut [&mut host, &mut guest], |players| {
        players[1].trouble() == Some("failure-needs-password")
    });
    let letters = |guest: &Player| {
        let is_a_z = |it: &Quad| it.frame == Some(guest.app.font.glyph('z').ink);
        guest.picture().overlay.into_iter().filter(is_a_z).count()
    };
    let on_the_grid = letters(&guest);
    for (typed, shown) in [("zzz", 0), ("\t", 3)] {
        guest.controls.type_text(typed);
        guest.wait(5);
        assert_eq!(letters(&guest), on_the_grid + shown);
    }
    guest.type_line("");
    until(&mut [&mut host, &mut guest], |players| {
        players[1].trouble() == Some("failure-wrong-password")
    });
    guest.type_line("Sesame 1");
    until(&mut [&mut host, &mut guest], |players| players[0].session().people().len() == 2);
}

#[test]
fn a_guest_who_restarts_gets_the_seat_back_and_another_name_from_the_same_folder_does_not() {
    let mut players = pair();
    start_match(&mut players);
    let [mut host, guest] = players;
    let (seat, home) = (guest.session().client.seat(), guest.home.clone());
    drop(guest);
    let mut come_back = |name: &str| {
        let mut launch = launch(name);
        // By another of its addresses.
        let invite = host.session().invite().unwrap().to_string().replace("127.0.0.1", "localhost");
        launch.online.invite = invite.parse().ok();
        let mut guest = Player::at_home(home.clone(), launch);
        until(&mut [&mut host, &mut guest], |players| {
            players[1].is_in_a_match() || players[1].trouble().is_some()
        });
        guest
    };
    let brother = come_back("Her brother");
    assert_ne!(brother.session().client.seat(), seat);
    let guest = come_back("Bea {$name}");
    assert_eq!(guest.session().client.seat(), seat);
}

#[test]
fn another_server_at_a_known_address_is_trusted_only_when_the_player_says_typed_or_announced() {
    let mut host = hosting();
    let bare = Invite { fingerprint: None, ..host.session().invite().unwrap() };
    let mut guest = joining(bare.clone(), Language::ENGLISH);
    until(&mut [&mut host, &mut guest], |players| {
        players[1].session().client.stage() == Stage::Lobby
    });
    drop(host);
    until(&mut [&mut guest], |players| players[0].trouble().is_some());

    let mut stranger = launch("Eva");
    stranger.online.bind = bare.address.parse().ok();
    let mut stranger = Player::new(stranger);
    // The port is free once the last one's goodbyes have gone.
    assert!((0..100).any(|_| {
        thread::sleep(Duration::from_millis(200));
        stranger.go(reach::host(&ONLINE, reach::Reach::ThisNetwork, None));
        stranger.has_a_game()
    }));
    let announced =
        dial(&ONLINE, stranger.session().invite().unwrap(), None, Joining::doubt_the_fingerprint);
    for dial in [dial(&ONLINE, bare, None, |_| {}), announced] {
        guest.go(Next::leave().then(dial));
        until(&mut [&mut stranger, &mut guest], |players| {
            players[1].trouble() == Some("failure-wrong-fingerprint")
        });
    }
    guest.choose(1);
    until(&mut [&mut stranger, &mut guest], |players| players[0].session().people().len() == 2);
}

#[test]
fn only_a_whole_invite_on_the_clipboard_is_dialled_even_inside_a_sentence() {
    let (mut host, mut guest) = (hosting(), Player::new(launch("Bea")));
    let invite = host.session().invite().unwrap();
    guest.open(&["menu-arena", "menu-join"]);
    clipboard::HANDED.set(invite.address.clone());
    guest.choose(0);
    assert!(guest.trouble() == Some("join-no-invite") && !guest.has_a_game());
    clipboard::HANDED.set(format!("Come to {invite}, at nine!"));
    guest.choose(0);
    until(&mut [&mut host, &mut guest], |players| players[0].session().people().len() == 2);
}

#[test]
fn the_host_can_start_though_a_guest_is_not_ready() {
    let [mut host, mut guest] = pair();
    host.choose(START);
    until(&mut [&mut host, &mut guest], |players| players.iter().all(|it| it.is_in_a_match()));
}

#[test]
fn a_host_with_guests_is_asked_before_leaving_the_results() {
    let [mut host, _guest] = pair();
    let (me, people) = (host.session().client.seat().unwrap(), &host.session().people().to_vec());
    let score =
        arena_rules::Score { seat: me, kills: 0, deaths: 0, creatures: 0, damage: 0, coins: 0 };
    let ending = crate::arena::session::Ending {
        outcome: arena_rules::Outcome { verdict: arena_rules::Verdict::Draw, scores: vec![score] },
        length: arena_rules::Ticks(1),
        names: Names::new(me, people),
        map_seed: String::new(),
    };
    host.go(crate::arena::screens::in_place(|game| Next::push(Results::new(ending.into(), game))));
    host.wait(50);
    for (item, goes_on) in [(1, true), (0, true), (1, true), (1, false)] {
        host.choose(item);
        assert_eq!(host.has_a_game(), goes_on);
    }
}

#[test]
fn every_failure_has_its_words_in_both_languages() {
    use arena_netcode::Failure::*;
    for language in [Language::ENGLISH, Language::SPANISH] {
        let mut player = Player::new(Launch { language: Some(language), ..launch("Ana") });
        for failure in [
            Unreachable,
            UnknownAddress,
            WrongFingerprint,
            OtherVersion,
            NeedsPassword,
            WrongPassword,
            Full,
            Locked,
            NeedsInvite,
            Banned,
            Kicked,
            HostLeft,
            ServerStopped,
            SeatTaken,
            TimedOut,
            TooFast,
            Broken,
            PlaysArena,
            PlaysDuel,
            OtherRoster,
        ] {
            player.go(join::after_a_failure(&ONLINE, failure, None, false));
            player.wait(1);
            let words = player.app.text.get(player.trouble().unwrap());
            assert!(player.app.font.wrap(&words, 576).len() <= 3, "{words}");
        }
    }
}

#[test]
fn a_name_that_is_typed_is_kept() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-arena", "menu-name"]);
    player.type_line(" Iñigo 2 ");
    assert_eq!(player.restarted().app.profile.settings.name.to_string(), "Iñigo 2");
}

#[test]
fn a_pad_types_small_letters_capitals_and_the_signs_of_an_address() {
    use Button::*;
    let mut player = Player { hand: Hand::On(Device::Gamepad), ..Player::new(Launch::default()) };
    player.open(&["menu-arena", "menu-name"]);
    player.press_each(&[Confirm, Retry, Confirm, Retry]);
    player.press_each(&[Left, Left, Confirm, Left, Confirm, Left, Confirm, Up, Confirm]);
    assert_eq!(player.app.profile.settings.name.to_string(), "aA#:.");
}

#[test]
fn a_game_that_was_found_is_joined_by_choosing_it_and_its_host_leaves_only_at_the_second_press() {
    let (mut host, mut guest) = (hosting(), Player::new(launch("Bea")));
    guest.open(&["menu-arena", "menu-join"]);
    guest.screen_mut::<Join>().found = vec![net::Found {
        listing: net::Listing { name: "W".repeat(200), ..Default::default() },
        invite: host.session().invite().unwrap(),
    }];
    guest.choose(2);
    until(&mut [&mut host, &mut guest], |players| players[0].session().people().len() == 2);
    host.press(Button::Back);
    assert!(host.has_a_game());
    host.press(Button::Back);
    until(&mut [&mut host, &mut guest], |players| {
        players[1].trouble() == Some("failure-host-left")
    });
}
