//! Continue, records, replays and ghosts, as a player meets them.

use super::{
    ENDING_SAME_SEED, ENDING_WATCH, PAUSE_NEW_RUN, PAUSE_SAME_SEED, REPLACE, player::Player,
    sample, seeded, *,
};
use crate::{
    app::replays::Replays,
    engine::{input::Button, prelude::*, storage, storage::Stored, window::App},
    escape::{
        bot::BotKind,
        replay::Recording,
        run::report::Report,
        screens::{ending::Ending, viewer::Viewer},
        sheets::GHOST,
    },
    ui::mode::race_replay,
};
use std::fs;

const WON: &str = "replay-format-1-won.replay";

fn state(player: &Player) -> String {
    serde_json::to_string(&Report::of(player.run(), &player.runtime, true)).unwrap()
}

fn watched(player: &Player) -> u32 {
    player.screen::<Viewer>().presenter.run.ticks().0
}

fn changed(name: &str, change: impl Fn(&mut Recording)) -> Vec<u8> {
    let mut recording = storage::read(&sample(name)).unwrap();
    change(&mut recording);
    recording.encode().unwrap()
}

#[test]
fn closing_the_window_loses_nothing_and_the_run_goes_on_from_a_pause() {
    let mut player = Player::new(seeded("a"));
    player.play_like(BotKind::Swift, 1_500);
    let before = state(&player);
    player.app.close();
    let mut player = player.restarted();
    player.open(&["menu-continue"]);
    assert_eq!((state(&player), player.run().legs.len()), (before, 2));
}

#[test]
fn a_kill_loses_two_seconds_at_most() {
    let mut player = Player::new(seeded("a"));
    player.begin();
    for _ in 0..350 {
        player.wait(1);
        player.app.profile.writer.finish();
    }
    let mut player = player.restarted();
    player.open(&["menu-continue"]);
    assert_eq!(player.run().ticks(), Ticks(240));
}

#[test]
fn a_save_that_does_not_replay_restarts_its_level_and_says_so() {
    let save = changed("save-format-1.save", |save| save.legs[1].moments[9].2 ^= 1);
    let mut player = Player::with_files(&[("escape.save", &save)], Launch::default());
    player.open(&["menu-continue"]);
    assert_eq!((player.run().legs.len(), player.run().leg().ticks), (2, Ticks::ZERO));
    assert_eq!(player.troubles(), [Trouble::LevelRestarted]);
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once_and_play_goes_on_to_a_record() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("escape"), "").unwrap();
    let mut player = Player::at_home(home.into(), seeded("a"));
    player.play_like(BotKind::Swift, 9_000);
    assert!(player.wait_for_ending().is_record);
    // The settings, the save, the replay and the records.
    assert_eq!(player.troubles(), [Trouble::NotSaved; 4]);
}

#[test]
fn the_best_run_on_a_seed_comes_back_as_its_ghost_unless_that_is_turned_off() {
    let mut player = Player::new(seeded("a"));
    let mut times = Vec::new();
    for (bot, is_record) in
        [(BotKind::Paced, true), (BotKind::Swift, true), (BotKind::Paced, false)]
    {
        let ghost = player.playing().presenter.ghost.as_ref().map(|ghost| ghost.times());
        assert_eq!(ghost.as_ref(), times.last());
        player.play_like(bot, 20_000);
        assert_eq!(player.wait_for_ending().is_record, is_record);
        times.push(player.records().runs.pop().unwrap().level_ticks);
        player.choose(ENDING_SAME_SEED);
    }
    assert_eq!(player.playing().presenter.ghost.as_ref().unwrap().times(), times[1]);
    player.app.profile.settings.ghost = false;
    player.press(Button::Pause);
    player.choose(PAUSE_SAME_SEED);
    assert!(player.playing().presenter.ghost.is_none());
}

#[test]
fn a_friends_replay_is_raced_on_its_own_deal_and_counts_only_if_that_is_todays() {
    let mut friend = Player::new(seeded("a"));
    friend.play_like(BotKind::Swift, 300);
    let todays = friend.recording();
    let mut older = todays.clone();
    older.setups[2].tuning.clock_seconds += 60;
    for (recording, counts) in [(todays, true), (older, false)] {
        let file = recording.encode().unwrap();
        let mut player = Player::with_files(&[("replays/friend.replay", &file)], Launch::default());
        player.open(&["menu-replays"]);
        player.press(Button::Retry);
        player.begin();
        player.wait(60);
        assert!(
            player
                .picture()
                .overlay
                .iter()
                .any(|quad| quad.frame.is_some_and(|frame| frame.sheet == GHOST))
        );
        let own = player.recording();
        assert_eq!((own.course(), own.ranked), (recording.course(), counts));
    }
}

#[test]
fn the_viewer_pauses_changes_speed_and_plays_through_every_level() {
    let mut player = Player::new(Launch { replay: Some(sample(WON)), ..Launch::default() });
    let mut pace_after = |button| {
        player.press(button);
        let before = watched(&player);
        player.wait(20);
        watched(&player) - before
    };
    use Button::{Confirm, Left, Right};
    let paces = [Left, Confirm, Confirm, Right, Right, Right, Right, Right].map(&mut pace_after);
    assert_eq!(paces, [10, 0, 10, 20, 40, 80, 160, 160]);
    player.wait(900);
    assert_eq!((watched(&player), player.troubles()), (6269, vec![]));
    player.press(Confirm);
    assert!(watched(&player) < 15);
    player.press(Button::Back);
    assert!(player.is_on::<Title>());
}

#[test]
fn a_replay_that_differs_stops_there_and_is_no_ghost() {
    let file = changed(WON, |run| run.legs[0].moments[3].2 ^= 1);
    let mut player = Player::with_files(&[("replays/a.replay", &file)], Launch::default());
    player.open(&["menu-replays"]);
    player.press(Button::Confirm);
    player.wait(300);
    assert_eq!(player.troubles(), [Trouble::Differs]);
    assert_eq!(player.app.toasts.told[0].detail, watched(&player).to_string());
    player.press(Button::Retry);
    assert!(player.is_on::<Replays>());
}

#[test]
fn a_race_that_cannot_begin_leaves_the_run_as_it_was() {
    let file = changed(WON, |run| run.legs[0].moments[3].2 ^= 1);
    let launch = Launch { mode: Some(ModeId::Escape), ..Launch::default() };
    let mut player = Player::with_files(&[("a.replay", &file)], launch);
    let seed = player.run().course.seed.clone();
    player.go(race_replay(player.home.path().join("escape/a.replay")));
    assert_eq!(player.troubles(), [Trouble::Differs]);
    assert_eq!(player.run().course.seed, seed);
}

#[test]
fn the_ending_shows_the_replay_and_comes_back() {
    let mut player = Player::new(seeded("a"));
    player.wait_for_ending();
    player.choose(ENDING_WATCH);
    assert!(watched(&player) > 0);
    player.press(Button::Back);
    assert!(player.is_on::<Ending>());
}

#[test]
fn record_numbers_the_files_of_later_runs() {
    let folder = tempfile::tempdir().unwrap();
    let mut launch = seeded("a");
    launch.run.record = Some(folder.path().join("my.run.replay"));
    let mut player = Player::new(launch);
    player.press(Button::Attack);
    player.press(Button::Pause);
    player.choose(PAUSE_NEW_RUN);
    player.choose(REPLACE);
    player.app.close();
    let moments =
        |name| storage::read::<Recording>(&folder.path().join(name)).unwrap().legs[0].moments.len();
    assert_eq!([moments("my.run.replay"), moments("my.run-2.replay")], [1, 0]);
}
