//! The save, the records and the folder of replays, under kills, rivals and bad disks.

use super::stage::{sample, *};
use crate::{
    engine::{
        settings,
        settings::{Settings, Volume},
        storage,
        storage::{BackgroundWriter, Folders, Merge, Stored},
        task::block_on,
    },
    escape::{
        level::campaign::Campaign,
        profile::{
            archive::Archive,
            records::{Record, Records},
        },
        replay::{Recording, Replay, digest},
        rules::prelude::*,
        run::leg::Leg,
    },
};
use jiff::Timestamp;
use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

/// The `number`th run of a player, as it was saved and as it ended.
fn run(number: u32) -> [Recording; 2] {
    let started = Timestamp::from_second(number.into()).unwrap();
    ["save-format-1.save", "replay-format-1-time.replay"].map(|name| Recording {
        started,
        ranked: true,
        ..sample(name)
    })
}

fn number_of(started: Timestamp) -> u32 {
    started.as_second() as u32
}

/// The only one.
fn saved_run(archive: &Archive, writer: &mut BackgroundWriter) -> Option<Recording> {
    let mut saves = block_on(archive.saves(writer));
    assert!(saves.len() <= 1);
    saves.pop().map(|save| (*save.recording).clone())
}

fn records(archive: &Archive, writer: &mut BackgroundWriter) -> Records {
    let records = archive.records(writer);
    writer.finish();
    block_on(records)
}

fn as_saved(folders: &Folders, run: &Recording) -> Replay {
    Replay { path: folders.save(), recording: run.clone().into() }
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).into_iter().flatten().count()
}

#[test]
fn records_in_format_1_open_whole_and_are_written_back_the_same() {
    let bytes = include_bytes!("../../../samples/records-format-1.json");
    let records = Records::decode(bytes).unwrap();
    let [won, lost] = &records.runs[..] else { panic!("{records:?}") };
    assert_eq!(
        (won.total(), won.cleared().len(), won.course),
        (Some(Ticks(4403)), 3, 3_413_521_044)
    );
    assert_eq!(
        (lost.lost_to, lost.cleared().len(), lost.seed.as_str()),
        (Some(Cause("bomb")), 0, "AÑO NUEVO")
    );
    assert_eq!(records.encode().unwrap(), bytes);
}

#[test]
fn a_merge_of_many_records_adds_each_new_one_once_and_in_its_order() {
    let record = Record::of(&run(1)[1]).unwrap();
    let numbered = |numbers: std::ops::Range<i64>| {
        let starts = numbers.map(|number| Timestamp::from_second(number).unwrap());
        Vec::from_iter(starts.map(|started| Record { started, ..record.clone() }))
    };
    let mut records = Records { runs: numbered(0..20_000) };
    records.merge(&Records { runs: [numbered(10_000..30_000), numbered(29_000..30_000)].concat() });
    assert!(records.runs == numbered(0..30_000));
}

#[test]
fn the_three_rooms_have_the_edition_that_records_know_them_by() {
    let runtime = runtime();
    let edition = digest::edition(&loaded(Campaign::load(&runtime.assets, None)));
    let bytes = include_bytes!("../../../samples/records-format-1-with-editions.json");
    let records = Records::decode(bytes).unwrap();
    assert_eq!(
        (records.runs[0].edition, &records.encode().unwrap()[..]),
        (Some(edition), &bytes[..])
    );
}

#[test]
fn the_best_run_on_a_course_is_the_one_that_came_furthest_and_then_the_fastest() {
    let record = |lost_to, ticks: &[u32]| Record {
        replay: format!("{ticks:?}{lost_to:?}"),
        lost_to,
        level_ticks: ticks.iter().copied().map(Ticks).collect(),
        ..Record::of(&run(1)[1]).unwrap()
    };
    let (lost, slow, fast) =
        (record(Some(Cause("bomb")), &[1, 1]), record(None, &[50, 9]), record(None, &[9, 40]));
    let elsewhere = Record { course: 1, difficulty: Difficulty::Relaxed, ..record(None, &[1, 1]) };
    let records = Records { runs: vec![lost.clone(), slow.clone(), elsewhere, fast.clone()] };
    assert_eq!(records.ranked_on(fast.course), [&fast, &slow, &lost]);
    assert_eq!([&lost, &slow, &fast].map(|run| records.is_fastest(run)), [false, false, true]);
}

#[test]
fn a_run_that_ends_leaves_a_record_and_a_replay_and_takes_only_its_own_save() {
    let (home, mut writer) = (tempfile::tempdir().unwrap(), BackgroundWriter::default());
    let archive = Archive::new(Some(Folders::at(home.path())));
    let ([saved, over], [_, other_over]) = (run(1), run(2));
    archive.keep(saved.clone(), &mut writer);
    archive.keep(Recording { ranked: false, ..other_over }, &mut writer);
    assert_eq!(saved_run(&archive, &mut writer), Some(saved));
    archive.keep(over.clone(), &mut writer);
    assert_eq!(saved_run(&archive, &mut writer), None);
    let [record] = &records(&archive, &mut writer).runs[..] else { panic!("not one record") };
    assert_eq!(
        storage::read::<Recording>(&record.replay_in(&Folders::at(home.path()))).unwrap(),
        over
    );
}

#[test]
fn a_save_that_another_run_replaces_is_kept_as_a_replay() {
    let (home, mut writer) = (tempfile::tempdir().unwrap(), BackgroundWriter::default());
    let folders = Folders::at(home.path());
    let (archive, [first, _], [second, _]) = (Archive::new(Some(folders.clone())), run(1), run(2));
    archive.keep(first.clone(), &mut writer);
    archive.take_over(&as_saved(&folders, &first), second.started, &mut writer);
    archive.keep(second.clone(), &mut writer);
    assert_eq!(saved_run(&archive, &mut writer), Some(second));
    assert_eq!(
        storage::read::<Recording>(&folders.replays().join(first.file_name())).unwrap(),
        first
    );
}

#[test]
fn damaged_or_newer_records_and_saves_are_kept_aside_even_if_they_appear_during_play() {
    let (home, mut writer) = (tempfile::tempdir().unwrap(), BackgroundWriter::default());
    let folders = Folders::at(home.path());
    let archive = Archive::new(Some(folders.clone()));
    fs::write(folders.save(), "ESCAPE").unwrap();
    fs::write(folders.records(), r#"{"format":2,"runs":7}"#).unwrap();
    for recording in run(1) {
        archive.keep(recording, &mut writer);
    }
    assert_eq!(records(&archive, &mut writer).runs.len(), 1);
    let kept = writer
        .notices
        .iter()
        .map(|notice| fs::read_to_string(home.path().join(&notice.detail)).unwrap());
    assert_eq!(kept.collect::<Vec<_>>(), ["ESCAPE", r#"{"format":2,"runs":7}"#]);
}

#[test]
fn a_run_that_ends_while_nothing_can_be_written_gets_its_record_and_its_replay_later() {
    let (home, mut writer) = (tempfile::tempdir().unwrap(), BackgroundWriter::default());
    let blocked = home.path().join("escape");
    let folders = Folders::at(&blocked);
    let archive = Archive::new(Some(folders.clone()));
    fs::write(&blocked, "").unwrap();
    archive.keep(run(1)[1].clone(), &mut writer);
    assert_eq!(records(&archive, &mut writer).runs.len(), 1);
    assert_eq!(writer.notices[0].trouble, Trouble::NotSaved);
    fs::remove_file(blocked).unwrap();
    writer.ask(|_| ());
    writer.finish();
    let records = storage::read::<Records>(&folders.records()).unwrap();
    assert_eq!(
        storage::read::<Recording>(&records.runs[0].replay_in(&folders)).unwrap(),
        run(1)[1]
    );
}

#[test]
fn a_run_in_which_nothing_was_done_leaves_the_earlier_save_alone() {
    let (home, mut writer) = (tempfile::tempdir().unwrap(), BackgroundWriter::default());
    let (archive, [earlier, _], [mut idle, _]) =
        (Archive::new(Some(Folders::at(home.path()))), run(1), run(2));
    idle.legs = vec![Leg::new(idle.legs[0].entry)];
    archive.keep(earlier.clone(), &mut writer);
    archive.take_over(&as_saved(&Folders::at(home.path()), &earlier), idle.started, &mut writer);
    archive.keep(idle, &mut writer);
    assert_eq!(saved_run(&archive, &mut writer), Some(earlier));
}

#[test]
fn a_run_whose_record_could_not_be_written_cannot_be_continued_and_is_recorded_at_the_next_start() {
    let (home, mut writer) = (tempfile::tempdir().unwrap(), BackgroundWriter::default());
    let folders = Folders::at(home.path());
    let archive = Archive::new(Some(folders.clone()));
    fs::create_dir(folders.records()).unwrap();
    for recording in run(1) {
        archive.keep(recording, &mut writer);
    }
    writer.finish();
    fs::remove_dir(folders.records()).unwrap();
    writer = BackgroundWriter::default();
    assert_eq!(saved_run(&Archive::new(Some(folders.clone())), &mut writer), None);
    writer.finish();
    assert_eq!(storage::read::<Records>(&folders.records()).unwrap().runs.len(), 1);
    assert!(!folders.save().exists());
}

/// Names the folder for a copy of the test program that is to play the game's part.
const PLAYER: &str = "ESCAPE_TEST_PLAYER";

/// Saves as the game does, without rest, and prints each run's number once all of it is on disk.
fn play_if_asked() -> Option<()> {
    let order = env::var(PLAYER).ok()?;
    let [first, count, home] = order.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("{order}")
    };
    let (folders, mut writer) = (Folders::at(home.as_ref()), BackgroundWriter::default());
    let archive = Archive::new(Some(folders.clone()));
    block_on(archive.saves(&mut writer)).iter().for_each(|save| archive.give_up(save, &mut writer));
    for number in (first.parse().unwrap()..).take(count.parse().unwrap()) {
        let [saved, over] = run(number);
        archive.keep(over, &mut writer);
        archive.keep(Recording { started: run(number + 1)[0].started, ..saved }, &mut writer);
        let (path, old) = (folders.settings(), Settings::default());
        let new = Settings { music_volume: Volume(number % 100), ..old };
        writer.order("settings", move |notices| settings::save(&path, (old, new), notices));
        writer.finish();
        assert_eq!(writer.notices, []);
        println!("kept {number}");
    }
    Some(())
}

/// Another process, running this same test as the player.
fn player(home: &Path, first: u32, count: u32) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(PLAYER, format!("{first} {count} {}", home.display())).stdout(Stdio::piped());
    command
}

#[test]
fn two_hundred_kills_while_saving_lose_no_settings_records_or_earlier_save() {
    if play_if_asked().is_some() {
        return;
    }
    let (home, mut dice) = (tempfile::tempdir().unwrap(), Seed::new("kills").dice("test"));
    let folders = Folders::at(home.path());
    fs::write(folders.settings(), "ghost = false\n").unwrap();
    let (mut promised, mut half_done) = (Vec::new(), 0);
    for kill in 1..=200 {
        let mut child = player(home.path(), kill * 1_000, 500).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut kept = lines.filter_map(|line| line.split_once("kept ")?.1.parse::<u32>().ok());
        promised.push(kept.next().unwrap());
        thread::sleep(Duration::from_micros(dice.roll(0..=20_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        promised.extend(kept);

        let (last, mut notices) = (*promised.last().unwrap(), Vec::new());
        let settings = settings::load(&folders.settings(), &mut notices);
        assert!(
            !settings.ghost
                && [last, last + 1].contains(&(last / 100 * 100 + settings.music_volume.0))
        );
        let records = storage::read::<Records>(&folders.records()).unwrap().runs;
        let numbers: Vec<_> = records.iter().map(|record| number_of(record.started)).collect();
        assert!(promised.iter().all(|number| numbers.contains(number)));
        assert!(folders.replays().join(&records.last().unwrap().replay).is_file());
        // The run that was saved last is still saved, unless it has ended and has its record.
        let save = storage::load::<Recording>(&folders.save(), &mut notices);
        let has_ended = numbers.contains(&(last + 1));
        assert!(has_ended || save.is_some_and(|save| number_of(save.started) == last + 1));
        assert_eq!(notices, []);
        half_done += u32::from(has_ended);
    }
    println!("{half_done} of 200 kills fell between a run's record and the last of its writes");
    assert!(half_done > 0, "no kill fell among the writes");
}

#[test]
fn two_copies_running_at_once_keep_each_others_records() {
    if play_if_asked().is_some() {
        return;
    }
    let home = tempfile::tempdir().unwrap();
    for copy in [1_000, 2_000].map(|first| player(home.path(), first, 40).spawn().unwrap()) {
        assert!(copy.wait_with_output().unwrap().status.success());
    }
    let folders = Folders::at(home.path());
    assert_eq!(storage::read::<Records>(&folders.records()).unwrap().runs.len(), 80);
    assert!(files_in(&folders.replays()) >= 80);
}
