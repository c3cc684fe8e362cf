//! Duels between windows, with real sockets on loopback.

use super::{
    online::{launch, until},
    player::{Hand, Player},
    *,
};
use crate::{
    arena::screens::lobby::Lobby,
    duel::screens::{
        DuelMode,
        online::{Game, combat::OnlineCombat, lobby::DuelLobby},
        records::DuelRecords,
        result::DuelResult,
    },
    engine::input::{Button, Device, clipboard},
    ui::online::join::Join,
};
use duel_netcode::Terms;
use duel_rules::{Computer, Seat};
use net::Invite;

impl Player {
    fn duel_game(&mut self) -> Game {
        self.app.modes.get::<DuelMode>().game.upgrade().unwrap()
    }

    fn is_in_a_room_of(&self, people: usize) -> bool {
        let count = |lobby: &DuelLobby| {
            let game = lobby.game.borrow();
            game.client.room().map(|it| it.players.iter().flatten().count() + it.spectators.len())
        };
        self.app.stack.shown().and_then(count) == Some(people)
    }

    fn rounds_shown(&self) -> Option<u32> {
        let presenter = &self.app.stack.shown::<OnlineCombat>()?.board.presenter;
        presenter.is_idle().then_some(presenter.state.round)
    }

    /// It presses nothing for a charged blow.
    fn choose_online(&mut self, seat: Seat) {
        let duel = self.duel_game().borrow().client.play().unwrap().duel.clone();
        self.wait(2);
        if duel.state().side(seat).charging.is_none() {
            self.use_ability(Computer::Greedy.choose(&duel, seat, &Seed::new("")));
        }
    }
}

pub fn hosting() -> (Player, Invite) {
    let mut host = Player::new(launch("Ana"));
    host.open(&["menu-duel", "menu-online", "menu-host", "menu-this-network"]);
    until(&mut [&mut host], |it| it[0].is_in_a_room_of(1));
    let invite = host.duel_game().borrow().invite().unwrap();
    (host, invite)
}

/// As `escape join` does, which takes an invite for Arena's at first.
fn joining(invite: &Invite, name: &str) -> Launch {
    let mut launch = Launch { language: Some(Language::SPANISH), ..launch(name) };
    launch.online.invite = Some(invite.clone());
    launch
}

/// A host and a guest, in the first round.
pub fn duelling(guests_hand: Hand) -> ([Player; 2], Invite) {
    let (mut host, invite) = hosting();
    let mut guest = Player { hand: guests_hand, ..Player::new(joining(&invite, "Bea {$name}")) };
    until(&mut [&mut host, &mut guest], |it| it.iter().all(|it| it.is_in_a_room_of(2)));
    // The server keeps real time, however slow this machine is.
    let terms = Terms { turn: Terms::TURNS[3], stage: None };
    host.duel_game().borrow().client.propose(terms);
    for player in [&mut host, &mut guest] {
        player.check_layout();
        player.choose(0);
        player.press(Button::Confirm);
    }
    until(&mut [&mut host, &mut guest], |it| it.iter().all(|it| it.rounds_shown() == Some(0)));
    ([host, guest], invite)
}

fn play_a_round(players: &mut [&mut Player]) {
    let next = players[0].rounds_shown().unwrap() + 1;
    players.iter_mut().zip(Seat::BOTH).for_each(|(player, seat)| player.choose_online(seat));
    until(players, |it| {
        it.iter().all(|it| it.screen::<OnlineCombat>().recording.rounds.len() as u32 >= next)
    });
    for player in players {
        while player.rounds_shown().is_none() {
            player.wait(1);
        }
    }
}

#[test]
fn two_players_and_a_spectator_see_a_duel_that_is_given_up_and_then_its_rematch() {
    let ([mut host, mut guest], invite) = duelling(Hand::Mouse);
    play_a_round(&mut [&mut host, &mut guest]);
    let mut spectator = Player::new(joining(&invite, "Eva"));
    until(&mut [&mut spectator, &mut host, &mut guest], |it| it[0].rounds_shown() == Some(1));
    let everyone = &mut [&mut host, &mut guest, &mut spectator];
    play_a_round(everyone);
    let rounds = everyone.each_ref().map(|it| it.screen::<OnlineCombat>().recording.rounds.clone());
    assert!(rounds[0].len() == 2 && rounds.iter().all(|it| *it == rounds[0]));

    everyone[1].press(Button::Pause);
    everyone[1].open(&["menu-concede"]);
    until(everyone, |it| it.iter().all(|it| it.is_on::<DuelResult>()));
    for player in &mut everyone[..2] {
        player.wait(60);
        player.open(&["menu-rematch"]);
    }
    until(everyone, |it| it.iter().all(|it| it.rounds_shown() == Some(0)));
    assert!(spectator.picture().lines.iter().any(|(line, _)| line == "1 - 0"));

    host.press(Button::Pause);
    host.open(&["menu-stop-hosting"]);
    until(&mut [&mut guest], |it| it[0].is_on::<DuelResult>());
    guest.wait(60);
    guest.open(&["menu-lobby"]);
    until(&mut [&mut guest], |it| it[0].is_on::<Join>());
    assert_eq!(guest.screen::<Join>().trouble.as_deref(), Some("failure-host-left"));
    for (mut player, wins) in [(host, [true, false]), (guest, [false, true])] {
        player.go(Next::title());
        player.open(&["menu-duel", "menu-records"]);
        assert!(player.screen::<DuelRecords>().records.duels.iter().map(|it| it.is_won()).eq(wins));
        assert_eq!(player.home.path().join("escape/replays").read_dir().unwrap().count(), 2);
    }
}

#[test]
fn a_guest_whose_game_is_killed_after_choosing_comes_back_to_that_choice() {
    let ([mut host, mut guest], invite) = duelling(Hand::On(Device::Gamepad));
    guest.wait(2);
    guest.use_ability(duel_rules::Slot::Third);
    let game = host.duel_game();
    until(&mut [&mut host, &mut guest], |_| {
        game.borrow().client.play().unwrap().is_ready(Seat::Two)
    });
    drop(guest.app);
    until(&mut [&mut host], |_| !game.borrow().client.room().unwrap().is_whole());
    host.check_layout();
    let mut guest = Player::at_home(guest.home, joining(&invite, "Bea {$name}"));
    until(&mut [&mut host, &mut guest], |it| it[1].rounds_shown() == Some(0));
    host.choose_online(Seat::One);
    until(&mut [&mut host, &mut guest], |_| game.borrow().client.play().unwrap().rounds.len() == 1);
    assert_eq!(game.borrow().client.play().unwrap().rounds[0].choices[1], duel_rules::Slot::Third);
}

#[test]
fn an_invite_to_arena_leads_there_from_duels_list_too() {
    let (mut host, mut guest) = (super::online::hosting(), Player::new(launch("Bea")));
    guest.open(&["menu-duel", "menu-online", "menu-join"]);
    clipboard::HANDED.set(host.session().invite().unwrap().to_string());
    guest.open(&["join-paste"]);
    until(&mut [&mut host, &mut guest], |it| {
        it[1].is_on::<Lobby>() && it[0].session().people().len() == 2
    });
}
