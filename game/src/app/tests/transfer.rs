//! Exporting the player's files, and importing them elsewhere.

use super::{player::Player, *};
use crate::{
    engine::{files, files::folder, settings::Volume, storage::Folders, transfer},
    escape::bot::BotKind,
};
use std::fs;

impl Player {
    pub fn folders(&self) -> Folders {
        self.app.profile.folders.clone().unwrap()
    }

    fn export(&mut self) -> PathBuf {
        self.go(Next::title());
        self.open(&["menu-settings", "setting-files", "files-export"]);
        self.wait(15);
        assert!(self.shows("Exported"));
        self.go(Next::title());
        files::paths_in(&self.folders().shared()).last().unwrap()
    }

    fn import(&mut self, zip: &Path) {
        self.controls.dropped.push(zip.into());
        self.wait(40);
    }

    fn files(&mut self) -> Vec<PathBuf> {
        self.app.profile.writer.finish();
        Vec::from_iter(files::files_under(self.home.path()))
    }
}

/// With one run that has ended, one that is saved, and a level.
fn player_of(seed: &str) -> Player {
    let level = format!("the level of {seed}");
    let files: [(_, &[u8]); 3] = [
        ("levels/mine/room.rgs", level.as_bytes()),
        ("identity", b"secret"),
        ("servers/known.json", b"secret"),
    ];
    let mut player = Player::with_files(&files, seeded(seed));
    player.wait_for_ending();
    player.go(crate::escape::screens::start::Start::Main(None).go());
    player.play_like(BotKind::default(), 90);
    player.go(Next::title());
    player
}

#[test]
fn an_import_adds_records_saves_replays_and_levels_replaces_nothing_and_can_be_repeated() {
    let [mut here, mut there] = ["here", "there"].map(player_of);
    (there.app.profile.settings.music_volume, there.app.profile.settings.ghost) =
        (Volume(10), false);
    (here.app.profile.settings.music_volume, there.app.profile.settings.fullscreen) =
        (Volume(70), true);
    let zip = there.export();
    here.import(&zip);

    assert_eq!((here.troubles(), here.records().runs.len(), here.saves().len()), (vec![], 2, 2));
    assert_eq!(files::paths_in(&here.folders().replays()).count(), 2);
    let level =
        |name| fs::read_to_string(here.folders().levels().join(name).join("room.rgs")).unwrap();
    assert_eq!([level("mine"), level("mine-2")], ["the level of here", "the level of there"]);
    let settings = here.app.profile.settings;
    assert_eq!(
        (settings.music_volume, settings.ghost, settings.fullscreen),
        (Volume(70), false, false)
    );

    let before = here.files();
    here.import(&zip);
    assert_eq!((here.files(), here.records().runs.len()), (before, 2));
}

#[test]
fn an_export_has_no_secret() {
    let (mut from, mut to) = (player_of("secrets"), Player::new(Launch::default()));
    let zip = from.export();
    let unpacked = folder::Folder::open(&zip, "escape-files.json").unwrap();
    let all = Vec::from_iter(files::files_under(&unpacked.path));
    assert!(all.len() > 5 && all.iter().all(|it| fs::read(it).unwrap() != b"secret"));
    to.import(&zip);
    assert!(to.folders().save().exists() && to.shows("Continue"));
}

#[test]
fn the_frozen_export_of_format_1_opens_whole() {
    let mut player = Player::new(Launch::default());
    player.import(&sample("export-format-1.zip"));
    assert_eq!((player.troubles(), player.saves().len()), (vec![], 1));
    assert!(!player.records().runs.is_empty());
}

#[test]
fn a_damaged_file_of_an_export_is_named_and_the_rest_is_taken_but_a_newer_export_is_refused() {
    let replay = fs::read(sample("duel-format-1.replay")).unwrap();
    for (format, troubles, replays) in
        [(1, vec![Trouble::Damaged; 2], 1), (2, vec![Trouble::Newer], 0)]
    {
        let mut player = Player::new(Launch::default());
        let contents = [
            ("escape-files.json", format!("{{\"format\": {format}}}").into_bytes()),
            ("records.json", b"{".into()),
            ("replays/cut.replay", replay[..50].into()),
            ("replays/whole.replay", replay.clone()),
        ];
        let zip = player.home.path().join("files.zip");
        fs::write(&zip, folder::zip(contents.map(|(name, bytes)| (name.into(), bytes))).unwrap())
            .unwrap();
        player.import(&zip);
        assert_eq!(player.troubles(), troubles);
        assert!(player.app.toasts.told.iter().all(|it| it.path.starts_with(&zip)));
        assert_eq!(files::paths_in(&player.folders().replays()).count(), replays);
    }
}

#[test]
fn a_damaged_lobby_of_an_export_is_named_and_left_out() {
    let mut player = Player::new(Launch::default());
    let contents = [("escape-files.json", r#"{"format": 1}"#), ("lobby.json", "{")];
    let zip = player.home.path().join("files.zip");
    let bytes = folder::zip(contents.map(|(name, text)| (name.into(), text.into())));
    fs::write(&zip, bytes.unwrap()).unwrap();
    player.import(&zip);
    assert_eq!(player.troubles(), [Trouble::Damaged]);
    assert!(!player.folders().lobby().exists());
}

#[test]
fn a_replay_that_is_dropped_is_kept_and_shown() {
    let mut player = Player::new(Launch::default());
    player.import(&sample("duel-format-1.replay"));
    assert!(player.app.stack.top_name().ends_with("Viewer"));
    assert!(player.folders().replay("duel-format-1.replay").exists());
}

#[test]
fn an_old_export_does_not_bring_back_a_run_that_has_ended_since() {
    let mut player = Player::new(seeded("once"));
    player.play_like(BotKind::default(), 90);
    let zip = player.export();
    player.open(&["menu-continue"]);
    player.press(Button::Pause);
    player.wait_for_ending();
    player.go(Next::title());
    player.import(&zip);
    assert_eq!((player.troubles(), player.saves().len()), (vec![], 0));
}

#[test]
fn a_loose_picture_that_gets_a_number_keeps_its_id() {
    let [mut here, mut there] = [b"here!", b"there"].map(|own| {
        Player::with_files(&[("levels/a.png", own), ("levels/a.png.meta", own)], Launch::default())
    });
    here.import(&there.export());
    assert_eq!(fs::read(here.folders().levels().join("a-2.png.meta")).unwrap(), b"there");
}

#[test]
#[cfg(unix)]
fn a_name_that_could_not_be_imported_is_refused_at_the_export() {
    let player = Player::with_files(&[("levels/1: cave.rgs", b"")], Launch::default());
    let error = transfer::export(&player.folders()).unwrap_err().to_string();
    assert!(error.contains("1: cave.rgs") && error.contains("rename it"), "{error}");
}
