//! Recordings, and who is given how much of them.

use super::table::*;
use crate::{snapshot::normalise, *};
use arena_rules::{Team, Ticks};

fn spectator(name: &str) -> Hello {
    Hello { watches: true, ..hello(name) }
}

/// Ann hosts and Bo plays against her.
fn playing(tuning: &arena_rules::Tuning) -> Table {
    let mut table = Table::hosted(tuning, config(2, 1), &["Ann", "Bo"]);
    table.start();
    table
}

fn recording(table: &Table, player: usize) -> &Recording {
    table.players[player].client.recording().unwrap()
}

/// In whole seconds, for Sun and Moon.
fn lengths(table: &Table, player: usize) -> [Option<u32>; 2] {
    [Team::Sun, Team::Moon].map(|team| Some(recording(table, player).length_for(team)?.0 / 60))
}

#[test]
fn a_player_has_only_the_own_teams_view_until_the_match_is_over_and_then_every_teams() {
    let mut table = playing(&short_tuning());
    table.players.iter_mut().for_each(Player::hand_to_bot_player);
    while table.stage(1) == Stage::Playing {
        assert!(recording(&table, 1).teams().all(|team| team == Team::Moon));
        table.run(Ticks(1));
    }
    table.run_until(|table| (0..2).all(|player| recording(table, player).is_complete));
    let [anns, bos] = [0, 1].map(|player| recording(&table, player));
    let length = bos.finish.as_ref().unwrap().length;
    assert_eq!(bos.length_for(Team::Sun), Some(Ticks(length.0.next_multiple_of(4))));
    let mut same = bos.clone();
    same.seat = Some(seat(Team::Sun, 0));
    assert_eq!(*anns, same);
}

#[test]
fn a_recording_shows_what_the_team_saw_with_each_event_once() {
    let (tuning, dice) = (tuning(), dice::Seed::new("recorded"));
    let skills = [Some(arena_bots::Skill::Regular); 4];
    let mut game = arena_bots::Match::new(&tuning, &terms(2, 2).settings, &skills, &dice).unwrap();
    let (mut recorder, mut playhead) =
        (recording::Recorder::new(1, &game), Playhead::new(Team::Moon));
    let (mut seen, mut shown) = (Vec::new(), Vec::new());
    for _ in 0..3600 {
        game.tick(&[]);
        recorder.note(&game);
        let real = normalise(game.view(Team::Moon).clone());
        seen.extend(real.events.iter().copied().filter(|_| real.tick == game.now()));
        if game.now().0.is_multiple_of(4) {
            let view = playhead.advance(&recorder.recording, game.now()).unwrap();
            assert_eq!(
                (&view.members, &view.bodies, &view.loot),
                (&real.members, &real.bodies, &real.loot)
            );
            shown.extend(view.events);
        }
    }
    assert!(seen.len() > 100 && seen == shown);
}

#[test]
fn a_spectator_needs_no_seat_and_sees_every_team_only_after_the_delay() {
    let mut table = playing(&tuning());
    let eve = table.join(spectator("Eve"));
    assert_eq!(
        (table.stage(eve), &table.lobby().spectators[..]),
        (Stage::Watching, &["Eve".to_owned()][..])
    );
    table.run(Ticks::from_seconds(58));
    assert_eq!(lengths(&table, eve), [None; 2]);
    table.run(Ticks::from_seconds(12));
    assert!(lengths(&table, eve).iter().all(|it| matches!(it, Some(9 | 10))));
}

#[test]
fn a_spectator_of_one_team_sees_that_at_once_and_nothing_of_the_other() {
    let mut table = playing(&tuning());
    table.ask(0, Command::Watching(Watching::Team(Team::Moon)));
    table.run(Ticks::from_seconds(70));
    let eve = table.join(spectator("Eve"));
    table.ask(eve, Command::Watching(Watching::Team(Team::Sun)));
    table.run(Ticks::from_seconds(2));
    assert!(matches!(lengths(&table, eve), [None, Some(71 | 72)]));
}

#[test]
fn nothing_that_a_spectator_says_reaches_a_player() {
    let mut table = playing(&tuning());
    let eve = table.join(spectator("Eve"));
    table.players[1].news.clear();
    table.ask(eve, Request::Say { text: "They are at the Stag".into(), to_team: false });
    assert_eq!(table.players[1].news, []);
}

#[test]
fn spectators_need_the_password_are_at_most_eight_and_can_be_banned() {
    let mut table = Table::hosted(&tuning(), with_password("pw", config(2, 1)), &["Ann"]);
    let stranger = table.join(spectator("Eve"));
    assert_eq!(table.stage(stranger), Stage::Ended(Failure::NeedsPassword));
    table.run(Ticks::from_seconds(1));
    let invited = Hello { password: Some("pw".into()), ..spectator("Eve") };
    let all = [0; 9].map(|_| table.join(invited.clone()));
    assert_eq!(
        [table.stage(all[7]), table.stage(all[8])],
        [Stage::Watching, Stage::Ended(Failure::Full)]
    );
    table.ask(0, Command::RemoveSpectator { name: "Eve 2".into(), is_banned: true });
    let again = table.join(Hello { token: table.players[all[1]].client.token(), ..invited });
    assert_eq!(
        [all[1], again].map(|it| table.stage(it)),
        [const { Stage::Ended(Failure::Banned) }; 2]
    );
}

#[test]
fn a_recording_goes_on_unbroken_after_its_client_was_cut_off() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    let cable = table.join_by_cable(hello("Bo"));
    table.start();
    for is_cut in [false, true, false] {
        cable.lock().unwrap().is_cut = is_cut;
        table.run(Ticks::from_seconds(10));
    }
    let recording = recording(&table, 1);
    let view = Playhead::new(Team::Moon).advance(recording, recording.length());
    assert!(view.unwrap().tick > Ticks::from_seconds(29));
}

#[test]
fn someone_who_comes_after_a_match_is_given_nothing_of_it() {
    let mut table = playing(&tuning());
    table.run(Ticks::from_seconds(2));
    table.ask(0, Command::EndMatch);
    let eve = table.join(spectator("Eve"));
    table.run(Ticks::from_seconds(1));
    assert!(table.players[eve].client.recording().is_none() && recording(&table, 1).is_complete);
}

#[test]
fn a_ban_takes_both_the_seat_and_the_spectators_place_of_one_person() {
    let by_name = Command::RemoveSpectator { name: "Bo 2".into(), is_banned: true };
    for ban in [Command::Ban(seat(Team::Moon, 0)), by_name] {
        let mut table = playing(&tuning());
        let twin = table.join(Hello { token: table.players[1].client.token(), ..spectator("Bo") });
        table.ask(0, ban);
        assert_eq!(
            [1, twin].map(|it| table.stage(it)),
            [const { Stage::Ended(Failure::Banned) }; 2]
        );
    }
}

#[test]
fn a_recording_is_complete_once_its_client_finds_that_the_match_ended_in_its_absence() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    let cable = table.join_by_cable(hello("Bo"));
    table.start();
    cable.lock().unwrap().is_cut = true;
    table.ask(0, Command::EndMatch);
    assert!(!recording(&table, 1).is_complete);
    cable.lock().unwrap().is_cut = false;
    table.run_until(|table| recording(table, 1).is_complete);
}

#[test]
fn the_first_match_of_a_server_that_has_crashed_and_restarted_is_a_new_recording() {
    let mut table = Table::new(&tuning(), dedicated(2, 1));
    let cable = table.join_by_cable(hello("Bo"));
    table.start();
    cable.lock().unwrap().is_cut = true;
    table.settle();
    table.server = Server::new(&tuning(), dedicated(2, 1)).unwrap();
    cable.lock().unwrap().is_cut = false;
    table.run_until(|table| table.stage(0) == Stage::Lobby);
    table.start();
    let earlier = table.players[0].client.take_earlier_recording().unwrap();
    assert_ne!(earlier.serial, recording(&table, 0).serial);
}
