//! Continue, records, replays and ghosts, as a player meets them.

use super::{
    ENDING_SAME_SEED, ENDING_WATCH, PAUSE_NEW_RUN, PAUSE_SAME_SEED, REPLACE, player::Player,
    sample, seeded, *,
};
use crate::{
    app::replays::Replays,
    engine::{clock, input::Button, prelude::*, storage, storage::Stored, window::App},
    escape::{
        bot::BotKind,
        profile::{
            medals::Medal,
            records::{Record, Records},
        },
        replay::Recording,
        run::report::Report,
        screens::{ending::Ending, records, viewer::Viewer},
        sheets::GHOST,
    },
    ui::mode::race_replay,
};
use std::{collections::BTreeMap, fs};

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
    // The settings, the save, the replay, the records and the journal.
    assert_eq!(player.troubles(), [Trouble::NotSaved; 5]);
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
    use Button::{Confirm, Down, Up};
    let paces = [Down, Confirm, Confirm, Up, Up, Up, Up, Up].map(&mut pace_after);
    assert_eq!(paces, [10, 0, 10, 20, 40, 80, 160, 160]);
    player.wait(900);
    assert_eq!((watched(&player), player.troubles()), (6269, vec![]));
    player.press(Confirm);
    assert!(watched(&player) < 15);
    player.press(Button::Back);
    assert!(player.is_on::<Title>());
}

#[test]
fn a_seek_either_way_shows_what_watching_did_and_leaves_no_scene_behind() {
    let mut player = Player::new(Launch { replay: Some(sample(WON)), ..Launch::default() });
    let state = |player: &Player| {
        let run = &player.screen::<Viewer>().presenter.run;
        serde_json::to_string(&Report::of(run, &player.runtime, true)).unwrap()
    };
    let mut seen = BTreeMap::new();
    while watched(&player) < 6000 {
        seen.insert(watched(&player), state(&player));
        player.wait(1);
    }
    player.press(Button::Confirm);
    let scenes = player.runtime.engine.scenes.iter().count();
    for (button, skip) in [(Button::Left, -300), (Button::Right, 300)] {
        for _ in 0..18 {
            let goal = watched(&player).strict_add_signed(skip);
            player.press(button);
            assert_eq!(watched(&player), goal);
            assert!(goal >= 6000 || state(&player) == seen[&goal], "at {goal}");
        }
    }
    for (notch, time) in [(0, 0), (79, 6269), (40, 3174)] {
        player.click(|spot| spot.notch == Some(notch));
        player.wait(5);
        assert_eq!(watched(&player), time);
    }
    assert_eq!((player.runtime.engine.scenes.iter().count(), player.troubles()), (scenes, vec![]));
}

#[test]
fn a_seek_never_passes_the_tick_that_differs_and_can_go_back_from_it() {
    let file = changed(WON, |run| run.legs[1].moments[3].2 ^= 1);
    let mut player = Player::with_files(&[("replays/a.replay", &file)], Launch::default());
    player.open(&["menu-replays"]);
    player.press(Button::Confirm);
    player.click(|spot| spot.notch == Some(79));
    player.wait(15);
    let stop = watched(&player);
    assert_eq!(player.troubles(), [Trouble::Differs]);
    assert_eq!(player.screen::<Viewer>().presenter.run.index(), 1);
    player.press(Button::Left);
    assert!((stop - 300..stop - 250).contains(&watched(&player)));
}

#[test]
fn the_gap_to_the_ghost_is_even_at_its_pace_and_grows_by_each_tick_lost() {
    let mut player = Player::new(seeded("a"));
    player.play_like(BotKind::Swift, 20_000);
    player.wait_for_ending();
    player.choose(ENDING_SAME_SEED);
    let lag = |player: &Player| player.playing().presenter.gap().unwrap().lag();
    let ghost = player.playing().presenter.ghost.as_ref().unwrap();
    let keys = ghost.track(0).unwrap().keys.clone();
    assert!(keys.len() == 3 && keys.is_sorted(), "{keys:?}");
    player.begin();
    player.wait(keys[0].0 - 1);
    assert_eq!(lag(&player), 0);
    player.wait(90);
    assert_eq!(lag(&player), 90);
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

#[test]
fn a_win_in_the_three_rooms_earns_medals_by_time_and_names_the_nearest_that_it_missed() {
    let mut records: Records = storage::read(&sample("records-format-1.json")).unwrap();
    let medals = |run: &Record| [0, 1, 2].map(|room| run.medal_in(room));
    assert_eq!(medals(&records.runs[0]), [Some(Medal::Silver); 3]);
    records.runs[0].lost_to = records.runs[1].lost_to;
    assert_eq!(medals(&records.runs[0]), [Some(Medal::Silver), Some(Medal::Silver), None]);
    records.runs[0].custom = Some("pond.rgs".into());
    assert_eq!(medals(&records.runs[0]), [None; 3]);

    let mut player = Player::new(seeded("a"));
    player.play_like(BotKind::Paced, 20_000);
    player.wait_for_ending();
    let tip = player.screen::<Ending>().tip(&player.app.text);
    assert_eq!(player.records().runs[0].level_ticks, [1112, 2279, 2406].map(Ticks));
    assert_eq!(tip.unwrap(), "Silver in level 2 takes 0:35 or less.");
}

#[test]
fn records_list_each_run_on_a_seed_with_its_cause_and_date() {
    let mut player = Player::new(seeded("a"));
    player.wait_for_ending();
    player.choose(ENDING_SAME_SEED);
    player.play_like(BotKind::Swift, 20_000);
    player.wait_for_ending();
    player.go(records::open());
    player.check_layout();
    let lines = Vec::from_iter(player.picture().lines.into_iter().map(|(line, _)| line));
    let count = |words: &str| lines.iter().filter(|line| *line == words).count();
    assert_eq!([count("A"), count("The clock ran out."), count("-")], [2, 1, 0], "{lines:?}");
    assert!(count(&clock::local_date(player.records().runs[0].started)) > 0);
}
