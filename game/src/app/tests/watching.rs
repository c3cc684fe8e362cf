//! Arena's replays, records and spectators.

use super::{
    arena::in_lobby,
    online::{hosting, launch, pair, start_match, until},
    player::{Hand, Player},
    *,
};
use crate::{
    arena::{
        replay::Replay,
        screens::{
            battle::Battle, lobby::Lobby, records::Records, results::Results,
            spectating::Spectating, viewer::Viewer,
        },
    },
    engine::{
        input::{Button, Device},
        storage,
        window::App,
    },
    ui::{mode::watch_replay, online::join::Join},
};
use arena_netcode::{Command, Playhead, Watching};
use arena_rules::{Preset, Seat, Team, Verdict};
use std::fs;

const SAMPLE: &str = "arena-format-2.replay";

impl Player {
    fn viewer(&self) -> &Viewer {
        self.screen()
    }

    fn followed(&self) -> Seat {
        self.viewer().presenter.seen().me.seat
    }

    /// The mouse clicks that notch of the bar, and the others press `button`.
    fn seek(&mut self, notch: u32, button: Button) {
        if let Hand::On(_) = self.hand {
            return self.press(button);
        }
        self.click(|spot| spot.notch == Some(notch));
        self.wait(15);
    }

    fn open_the_records(&mut self) -> &Records {
        self.go(Next::title());
        self.wait(15);
        self.open(&["menu-arena", "menu-records"]);
        self.screen()
    }
}

pub fn watching_the_sample(language: Language) -> Player {
    let mut player = Player::new(Launch { language: Some(language), ..Launch::default() });
    player.go(watch_replay(sample(SAMPLE)));
    player.wait(15);
    player
}

fn spectator_of(host: &Player) -> Player {
    let mut launch = launch("Eva");
    (launch.online.invite, launch.online.watches) = (host.session().invite(), true);
    Player::new(launch)
}

/// A host, and someone who has come to watch.
pub fn host_and_spectator() -> [Player; 2] {
    let mut host = hosting();
    let mut spectator = spectator_of(&host);
    until(&mut [&mut host, &mut spectator], |it| {
        it[1].is_on::<Spectating>() && it[0].session().spectators() == ["Eva"]
    });
    [host, spectator]
}

#[test]
fn a_match_leaves_a_line_in_the_records_and_a_replay_with_every_teams_view() {
    let mut player = in_lobby(3, 1, Language::SPANISH);
    player.set_terms(|terms| terms.settings = Preset::Quick.applied_to(&terms.settings));
    player.start_match();
    while !player.is_on::<Results>() {
        player.app.stack.shown_mut::<Battle>().into_iter().for_each(|it| it.is_hurried = true);
        player.wait(20);
    }
    let ending = player.screen::<Results>().ending.clone();
    let [record] = &player.open_the_records().matches.clone()[..] else { panic!("not one line") };
    assert_eq!((record.verdict, record.ticks), (Some(ending.outcome.verdict), ending.length));
    assert_eq!(record.score, Some(ending.outcome.scores[0]));
    let path = player.home.path().join("escape/replays").join(&record.replay);

    let Replay { recording, .. } = storage::read(&path).unwrap();
    for team in [Team::Sun, Team::Moon, Team::Leaf] {
        assert!(recording.length_for(team) >= Some(ending.length));
    }
    player.choose(0);
    assert!(player.is_on::<Viewer>());
}

#[test]
fn a_match_that_is_left_or_closed_is_kept_too_with_only_the_own_teams_view() {
    let mut player = in_lobby(2, 1, Language::ENGLISH);
    player.start_match();
    player.wait(700);
    player.app.close();
    let mut player = player.restarted();
    player.open(&["menu-arena", "menu-against-bots"]);
    player.start_match();
    player.wait(700);

    let records = player.open_the_records().matches.clone();
    assert!(records.iter().all(|it| it.verdict.is_none()) && records.len() == 2);
    player.choose(0);
    for _ in 0..4 {
        player.press(Button::Retry);
        assert_eq!(player.followed().team, Team::Sun);
    }
}

#[test]
fn a_replay_seeks_changes_player_and_frees_its_camera_by_keys_pad_and_mouse() {
    for hand in [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse] {
        let mut player = Player { hand, ..watching_the_sample(Language::SPANISH) };
        player.press(Button::Confirm);
        player.seek(2, Button::Right);
        player.seek(3, Button::Right);
        let there = player.viewer().presenter.seen().view.clone();
        assert!(there.tick > Ticks::from_seconds(10));
        player.seek(40, Button::Right);
        player.seek(3, Button::Left);
        player.press(Button::Retry);
        assert_eq!((player.followed().team, player.viewer().time), (Team::Moon, there.tick));
        player.press_each(&[Button::Retry, Button::Retry]);
        assert_eq!(*player.viewer().presenter.seen().view, there, "{hand:?}");

        let before = player.viewer().presenter.camera.center();
        player.press(Button::ArenaPack);
        match hand {
            Hand::Mouse => player.click(|spot| spot.item.is_some()),
            Hand::On(device) => player
                .controls
                .press(player.controls.bindings.get(Button::ArenaLeft, device).0, None),
        }
        player.wait(10);
        assert!(player.viewer().presenter.camera.center().x < before.x - 30, "{hand:?}");
        assert_eq!(player.viewer().time, there.tick);
    }
}

/// The checksum is of each second's things by their names, so it finds an enum that was reordered.
#[test]
fn a_replay_of_format_2_shows_what_it_showed() {
    let Replay { recording, .. } = storage::read(&sample(SAMPLE)).unwrap();
    let mut checksum = crc32fast::Hasher::new();
    for team in recording.teams() {
        let mut playhead = Playhead::new(team);
        for second in 0..=recording.length().seconds() {
            let view = playhead.advance(&recording, Ticks::from_seconds(second)).unwrap();
            let things =
                (view.members, view.bodies, view.shots, view.loot, view.landmarks, view.events);
            checksum.update(&serde_json::to_vec(&things).unwrap());
        }
    }
    let verdict = recording.finish.unwrap().outcome.verdict;
    assert_eq!((checksum.finalize(), verdict), (27_030_372, Verdict::Boss(Team::Moon)));
}

#[test]
fn records_of_format_1_open_whole() {
    let bytes = fs::read(sample("arena-records-format-1.json")).unwrap();
    let mut player = Player::with_files(&[("arena.json", &bytes)], Launch::default());
    let matches = serde_json::to_value(&player.open_the_records().matches).unwrap();
    assert_eq!(matches, serde_json::from_slice::<serde_json::Value>(&bytes).unwrap()["matches"]);
}

#[test]
fn a_guest_gets_a_replay_of_the_match_that_the_host_ends() {
    let mut players = pair();
    start_match(&mut players);
    let [host, guest] = &mut players;
    until(&mut [host, guest], |it| {
        it[1].battle().presenter.seen().view.tick > Ticks::from_seconds(11)
    });
    host.screen::<Battle>().game.borrow_mut().client.ask(Command::EndMatch);
    until(&mut [host, guest], |it| {
        it[1].is_on::<Lobby>() && it[1].home.path().join("escape/arena.json").exists()
    });
    assert_eq!(guest.open_the_records().matches[0].people, 2);
    guest.choose(0);
    let teams = [0; 6].map(|_| {
        guest.press(Button::Retry);
        guest.followed().team
    });
    assert!(teams.contains(&Team::Sun) && teams.contains(&Team::Moon));
}

#[test]
fn a_spectator_waits_for_a_match_follows_it_and_learns_that_the_host_has_left() {
    let [mut host, mut spectator] = host_and_spectator();
    host.open(&["row-manage"]);
    host.find("host-watching");
    for watching in [Watching::Delayed(Ticks::from_seconds(30)), Watching::Team(Team::Moon)] {
        host.press(Button::Left);
        until(&mut [&mut host], |it| it[0].session().client.lobby().unwrap().watching == watching);
    }
    host.press(Button::Back);
    host.start_match();
    until(&mut [&mut host, &mut spectator], |it| {
        it[1].is_on::<Viewer>() && it[1].viewer().time > Ticks::from_seconds(2)
    });
    assert_eq!(spectator.followed().team, Team::Moon);
    drop(host);
    until(&mut [&mut spectator], |it| it[0].is_on::<Join>());
    assert_eq!(spectator.trouble(), Some("failure-host-left"));
}

#[test]
fn a_spectator_who_comes_late_is_brought_to_the_present() {
    let mut host = hosting();
    host.screen::<Lobby>()
        .game
        .as_ref()
        .unwrap()
        .borrow_mut()
        .client
        .ask(Command::Watching(Watching::Team(Team::Sun)));
    host.start_match();
    until(&mut [&mut host], |it| {
        it[0].is_on::<Battle>()
            && it[0].battle().presenter.seen().view.tick > Ticks::from_seconds(8)
    });
    let mut spectator = spectator_of(&host);
    until(&mut [&mut host, &mut spectator], |it| {
        it[1].is_on::<Viewer>() && it[1].viewer().time.0 > 0
    });
    assert!(spectator.viewer().time > Ticks::from_seconds(3));
}

#[test]
fn the_host_removes_a_spectator_who_can_then_choose_to_play() {
    let [mut host, mut spectator] = host_and_spectator();
    host.open(&["row-manage", "host-player", "host-remove", "host-remove"]);
    until(&mut [&mut host, &mut spectator], |it| it[1].trouble() == Some("failure-kicked"));
    spectator.press_each(&[Button::Retry, Button::Confirm]);
    until(&mut [&mut host, &mut spectator], |it| it[0].session().people().len() == 2);
}
