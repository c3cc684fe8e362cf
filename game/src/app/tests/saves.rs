//! A player's progress is never lost or merged without their word.

use super::{
    KEEP_PLAYING, PAUSE_NEW_RUN, REPLACE,
    player::{Hand, Player},
    sample, seeded,
};
use crate::{
    app::launch::Launch,
    engine::{
        files::{paths_in, scenes_in},
        input::{Button, Device},
        prelude::*,
        storage,
        text::Language,
        window::App,
    },
    escape::{
        bot::BotKind,
        deck::difficulty::Difficulty,
        profile::{library::BONUS_FOLDER, records::Records, saves::WayToPlay},
        replay::Recording,
        run::course::RunOptions,
        screens::{records, records::RecordsScreen, start::Start},
    },
    ui::{mode::race_replay, next::Next, screens::dialog::Dialog},
};
use std::fs;

impl Player {
    /// Plays a little, and leaves for the title.
    fn play_and_leave(&mut self) -> Recording {
        self.play_like(BotKind::Swift, 40);
        let played = self.recording();
        self.go(Next::title());
        played
    }

    fn saved(&mut self) -> Vec<Recording> {
        let saves = self.saves().into_iter().map(|save| (*save.recording).clone());
        let mut saves = Vec::from_iter(saves);
        saves.sort_by_key(|save| (save.started, save.ticks()));
        saves
    }

    fn replays(&mut self) -> Vec<Recording> {
        self.app.profile.writer.finish();
        let folder = self.home.path().join("escape/replays");
        paths_in(&folder).map(|path| storage::read(&path).unwrap()).collect()
    }

    fn is_asked(&self) -> bool {
        self.is_on::<Dialog>()
    }

    fn own_level(&self, name: impl AsRef<Path>, from: &str) -> PathBuf {
        let path = self.home.path().join("escape/levels").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(self.runtime.assets.data.resolve(from), &path).unwrap();
        path
    }
}

fn bonus_level() -> PathBuf {
    scenes_in(&DataDir::find().unwrap().resolve(BONUS_FOLDER)).next().unwrap()
}

#[test]
fn each_way_of_playing_has_a_save_of_its_own_and_any_can_be_continued() {
    for (hand, language) in [
        (Hand::On(Device::Keyboard), Language::ENGLISH),
        (Hand::On(Device::Gamepad), Language::SPANISH),
        (Hand::Mouse, Language::SPANISH),
    ] {
        let mut player = Player::new(Launch { language: Some(language), ..Launch::default() });
        let namesake = player.own_level(bonus_level().file_name().unwrap(), "levels/level3.rgs");
        let starts = [
            Start::Main(None),
            Start::Main(RunOptions::daily().seed),
            Start::Custom(bonus_level()),
            Start::Custom(namesake),
        ];
        let played = starts.map(|start| {
            player.go(start.go());
            player.play_and_leave()
        });
        assert_eq!(player.saved(), played);
        player.hand = hand;
        let third = player.saves().remove(2);
        player.open(&["menu-continue"]);
        player.choose(2);
        assert_eq!(player.recording(), *third.recording);
    }
}

#[test]
fn a_new_run_or_a_race_asks_before_it_replaces_a_save_which_is_then_a_replay() {
    for language in [Language::ENGLISH, Language::SPANISH] {
        let mut player = Player::new(Launch { language: Some(language), ..seeded("a") });
        let first = player.play_and_leave();
        player.go(race_replay(sample("replay-format-1-won.replay")));
        assert!(player.is_asked());
        player.press(Button::Back);
        player.open(&["menu-escape", "menu-new-run"]);
        player.choose(KEEP_PLAYING);
        assert_eq!((player.recording(), player.replays()), (first.clone(), vec![]));

        player.choose(PAUSE_NEW_RUN);
        player.choose(REPLACE);
        let second = player.play_and_leave();
        assert_eq!((player.saved(), player.replays()), (vec![second], vec![first]));
    }
}

#[test]
fn a_run_from_the_command_line_is_saved_beside_the_earlier_one_until_that_is_given_up() {
    let mut player = Player::new(seeded("a"));
    let first = player.play_and_leave();
    let mut player = Player::at_home(player.home, seeded("b"));
    let second = player.play_and_leave();
    assert_eq!(player.saved(), [first.clone(), second.clone()]);
    let place = player.saves().iter().position(|it| *it.recording == first);
    player.open(&["menu-continue"]);
    player.select(place.unwrap());
    player.press(Button::Retry);
    assert!(player.is_asked());
    player.choose(1);
    assert_eq!((player.saved(), player.replays()), (vec![second], vec![first]));
}

#[test]
fn a_daily_run_that_the_first_release_saved_is_not_replaced_by_the_three_rooms() {
    let mut daily: Recording = storage::read(&sample("save-format-1.save")).unwrap();
    daily.seed = "DAILY-2026-12-30".into();
    let file = storage::Stored::encode(&daily).unwrap();
    let mut player = Player::with_files(&[("escape.save", &file)], Launch::default());
    player.open(&["menu-escape", "menu-new-run"]);
    player.play_and_leave();
    let ways = Vec::from_iter(player.saved().iter().map(WayToPlay::of));
    assert!(ways.contains(&WayToPlay::Daily) && ways.contains(&WayToPlay::ThreeRooms));
}

/// Two copies of the game on the title, with one save between them.
fn two_copies() -> [Player; 2] {
    let mut first = Player::new(seeded("a"));
    first.play_and_leave();
    first.app.profile.writer.finish();
    let second = Player::at_home(first.home.clone(), Launch::default());
    [first, second]
}

fn play_on(player: &mut Player, ticks: u32) -> Recording {
    player.choose(0);
    player.play_like(BotKind::Swift, ticks);
    let played = player.recording();
    player.app.close();
    played
}

#[test]
fn continue_takes_what_another_copy_has_played_meanwhile() {
    let [mut idle, mut other] = two_copies();
    other.open(&["menu-continue"]);
    let latest = play_on(&mut other, 100);
    idle.open(&["menu-continue"]);
    assert_eq!(idle.recording(), latest);
}

#[test]
fn a_copy_that_closes_from_a_pause_does_not_undo_anothers_play() {
    let mut copies = two_copies();
    copies.iter_mut().for_each(|copy| copy.open(&["menu-continue"]));
    let latest = play_on(&mut copies[1], 100);
    copies[0].app.close();
    assert_eq!(copies[0].saved(), [latest]);
}

#[test]
fn two_copies_that_both_play_on_from_one_save_each_keep_theirs() {
    let mut copies = two_copies();
    copies.iter_mut().for_each(|copy| copy.open(&["menu-continue"]));
    let (further, shorter) = (play_on(&mut copies[1], 100), play_on(&mut copies[0], 30));
    assert_eq!(copies[0].saved(), [shorter, further]);
}

#[test]
fn a_run_that_another_copy_has_finished_is_not_continued() {
    let [mut idle, mut other] = two_copies();
    other.open(&["menu-continue"]);
    other.choose(0);
    other.wait_for_ending();
    other.app.close();
    idle.open(&["menu-continue"]);
    assert_eq!(idle.troubles(), [Trouble::SaveGone]);
}

#[test]
fn a_new_run_in_a_bonus_level_stays_there_though_the_player_has_one_of_its_name() {
    let mut player = Player::new(Launch::default());
    player.own_level(bonus_level().file_name().unwrap(), "levels/level3.rgs");
    player.go(Start::Custom(bonus_level()).go());
    let board = player.recording().setups.remove(0).board;
    player.press(Button::Pause);
    player.choose(PAUSE_NEW_RUN);
    assert_eq!(player.recording().setups[0].board, board);
}

fn win(player: &mut Player, level: &Path, bot: BotKind) -> bool {
    player.go(Start::Custom(level.into()).go());
    player.play_like(bot, 20_000);
    let ending = player.wait_for_ending();
    assert_eq!(ending.cause, None);
    ending.is_record
}

#[test]
fn an_edited_level_has_records_of_its_own_whichever_release_wrote_the_old_ones() {
    for is_from_the_first_release in [false, true] {
        let mut player = Player::new(Launch { mode: None, ..seeded("a") });
        let level = player.own_level("pond.rgs", "levels/level3.rgs");
        player.escape().options.difficulty = Difficulty::Relaxed;
        assert!(win(&mut player, &level, BotKind::Swift));
        if is_from_the_first_release {
            let path = player.home.path().join("escape/records.json");
            let mut records: Records = storage::read(&path).unwrap();
            records.runs[0].edition = None;
            storage::write(&path, &records).unwrap();
            player = Player::at_home(player.home, Launch { mode: None, ..seeded("a") });
            player.escape().options.difficulty = Difficulty::Relaxed;
        }
        assert!(!win(&mut player, &level, BotKind::Paced));

        let text = fs::read_to_string(&level).unwrap();
        assert!(text.contains("Value<u32:120>"));
        fs::write(&level, text.replace("Value<u32:120>", "Value<u32:121>")).unwrap();
        assert!(win(&mut player, &level, BotKind::Paced));
        player.go(records::open());
        player.press(Button::Left);
        let scores = player.screen::<RecordsScreen>();
        assert!(scores.table().title(&player.app.text).starts_with("Relaxed  ·  Pond  ·  version"));
    }
}
