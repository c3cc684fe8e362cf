//! The editor as it is installed: in a player's folder, with a game beside it.

use super::{places, workshop, workshop::Workshop};
use fyrox::graph::SceneGraph;
use game::{DataDir, authoring::Theme};
use serde_json::Value;
use std::{
    collections::HashSet,
    env, fs, io,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use test_bench::Screen;

/// It stands in for the game, and notes how it was started.
const GAME: &str = "#!/bin/sh\necho \"$@\" > \"$0.started\"\n";

struct Installed {
    workshop: Workshop,
    programs: TempDir,
}

impl Installed {
    /// With a new puzzle "One" in the pack "Mine".
    fn new(is_drawn: bool) -> Self {
        places::be_the_editor_if_asked();
        let (screen, programs) = (
            Screen::start(1600, 900, ""),
            tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        );
        let (editor, game) = (programs.path().join("editor"), programs.path().join("escape"));
        fs::hard_link(env::current_exe().unwrap(), &editor).unwrap();
        fs::write(&game, GAME).unwrap();
        fs::set_permissions(game, fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = places::editor_command(&editor, screen.folder(), None);
        let workshop = Workshop::start(
            screen,
            command.envs((!is_drawn).then_some(("LP_NO_RAST", "1"))),
            (20, 10),
        );
        workshop.fill_in("LevelPanel/Name", "One");
        workshop.fill_in("LevelPanel/Pack", "Mine");
        workshop.choose("A puzzle");
        workshop.choose("Create");
        Self { workshop, programs }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.workshop.screen.folder().join(name)
    }

    fn add(&self, file: &Path) {
        self.workshop.choose("Add a picture");
        self.workshop.fill_in("OwnFiles/File Name", file.to_str().unwrap());
        self.workshop.click_on("OwnFiles/Open");
    }

    fn add_picture(&self, name: &str, width: u32, color: [u8; 4]) {
        image::RgbaImage::from_pixel(width, 32, color.into()).save(self.path(name)).unwrap();
        self.add(&self.path(name));
    }

    fn solved(&self, level: &str) -> Value {
        let mut output = Vec::new();
        game::solve(&DataDir::find().unwrap(), &self.path(level), 10_000, &mut output).unwrap();
        serde_json::from_slice(&output).unwrap()
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_pack_with_its_own_picture_floor_and_tune_is_made_solved_and_shared() {
    let installed @ Installed { workshop, .. } = &Installed::new(false);
    let data = DataDir::find().unwrap();
    installed.add_picture("crest.png", 24, [200, 0, 200, 255]);
    workshop.click(workshop.cell(5, 5));
    installed.add_picture("sand.png", 64, [200, 160, 100, 255]);
    let (x, y) = workshop.widget("AssetBrowser/sand");
    workshop.drag_through(&[(x, y), (x + 20, y - 20), workshop.cell(6, 6), workshop.cell(6, 5)]);
    installed.add(&data.resolve(Theme::Crypt.music()));
    workshop.send("key b");
    workshop.drag(workshop.cell(16, 1), workshop.cell(16, 7));
    workshop.choose("Solve");
    assert!(workshop.words().contains("Solved in 23 steps"), "{}", workshop.words());

    workshop.choose("Share");
    workshop.fill_in("LevelPanel/Author", "Me");
    workshop.choose("Write the zip");
    let level = "levels/mine/one.rgs";
    assert_eq!(installed.solved(level)["steps"], 23);
    assert!(
        workshop::read_scene(&installed.path(level))
            .graph
            .find_by_name_from_root("crest")
            .is_some()
    );
    let text = fs::read_to_string(installed.path(level)).unwrap();
    assert!(
        ["crest.png", "crypt.ogg", "one-tiles.png", "one-tiles.tileset"]
            .iter()
            .all(|name| text.contains(name))
    );

    fs::remove_dir_all(installed.path("levels/mine")).unwrap();
    assert!(
        game::check(&data, None, &[installed.path("shared/mine.zip")], 1, io::sink(), io::stderr())
            .unwrap()
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_block_is_copied_and_erased_with_all_that_is_in_it() {
    let installed @ Installed { workshop, .. } = &Installed::new(false);
    let cell = |x, y| workshop.cell(x, y);
    for (tool, place) in [("Wall", cell(4, 2)), ("Crate", cell(5, 3)), ("Fern", cell(4, 3))] {
        workshop.choose(tool);
        workshop.click(place);
    }
    workshop.send("key c");
    workshop.drag(cell(4, 2), cell(5, 3));
    workshop.click(cell(10, 5));
    workshop.send("key x");
    workshop.drag_a_block(cell(4, 2), cell(5, 3));
    workshop.control("s");

    let (mut options, mut output) = (game::RunOptions::default(), Vec::new());
    options.first_level = Some(installed.path("levels/mine/one.rgs"));
    game::drive_escape(&DataDir::find().unwrap(), &options, false, io::empty(), &mut output)
        .unwrap();
    let state: Value = serde_json::from_slice(&output).unwrap();
    assert_eq!(
        [&state["map"][2], &state["map"][5]],
        ["#..................#", "#.........#........#"]
    );
    assert_eq!(
        state["things"].as_array().unwrap()[1..],
        [serde_json::json!({"kind": "crate", "x": 11, "y": 6})]
    );
    assert_eq!(
        fs::read_to_string(options.first_level.unwrap()).unwrap().matches("\"Fern\"").count(),
        1
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn play_saves_the_later_levels_says_why_one_is_refused_and_starts_the_installed_game() {
    let installed @ Installed { workshop, programs } = &Installed::new(false);
    let started = || fs::read_to_string(programs.path().join("escape.started")).unwrap_or_default();
    let show = |level: &str| workshop.click_on(&format!("SceneViewer/levels/mine/{level}"));
    let play = || {
        workshop.choose("Play from here");
        workshop.click(workshop.cell(8, 4));
    };
    workshop.choose("New level");
    workshop.fill_in("LevelPanel/Name", "Two");
    workshop.choose("Create");
    workshop.choose("Gate");
    workshop.click(workshop.cell(5, 5));
    show("one");
    workshop.choose("(none)");
    workshop.click_on("/two.rgs");
    play();
    assert!(
        workshop.words().contains("two.rgs: \"Gate\" has no plate or lever")
            && started().is_empty()
    );

    workshop.click_on("/OK");
    show("two");
    workshop.control("z");
    show("one");
    workshop.choose("The deal");
    play();
    test_bench::retry_every(std::time::Duration::from_millis(100), || {
        started()
            .ends_with("--seed=1 --start=(8,4) --override-scene levels/mine/one.rgs\n")
            .then_some(())
    });
    assert!(
        fs::read_to_string(installed.path("levels/mine/pack.toml"))
            .unwrap()
            .contains(r#"["one.rgs", "two.rgs"]"#)
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn export_makes_a_folder_with_the_game_its_data_and_the_pack() {
    let installed @ Installed { workshop, .. } = &Installed::new(false);
    for item in ["/File", "/Export Project"] {
        workshop.click_on(item);
    }
    assert_eq!(fs::read_to_string(installed.path("shared/escape/escape")).unwrap(), GAME);
    let data = DataDir::at(&installed.path("shared/escape/data")).unwrap();
    assert!(
        game::check(
            &data,
            None,
            &[data.resolve("data/packs/mine.zip")],
            1,
            io::sink(),
            io::stderr()
        )
        .unwrap()
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_editor_shows_a_room_in_the_colours_of_its_files() {
    let installed @ Installed { workshop, .. } = &Installed::new(true);
    installed.add_picture("crest.png", 30, [201, 77, 13, 255]);
    workshop.click(workshop.cell(5, 5));
    let ((left, top), (right, bottom), pixels) =
        (workshop.cell(0, 2), workshop.cell(4, 9), workshop.screen.pixels());
    let at = |(x, y): (i32, i32)| pixels[(y * 1600 + x) as usize];
    let shown = HashSet::<u32>::from_iter(
        (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))).map(at),
    );
    let files = ["data/tiles/ruins.png", "data/sprites/hero.png"]
        .map(|file| image::open(DataDir::find().unwrap().resolve(file)).unwrap().into_rgb8());
    let own = HashSet::from_iter(
        files
            .iter()
            .flat_map(|it| it.pixels())
            .map(|it| u32::from_be_bytes([0, it[0], it[1], it[2]])),
    );
    assert!(shown.len() > 8 && shown.is_subset(&own), "{:x?}", shown.difference(&own));
    assert_eq!(at(workshop.cell(5, 5)), 0xc94d0d);
}
