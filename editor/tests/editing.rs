//! The real editor, worked by mouse and keys on a copy of the data. These need Xvfb and xdotool.
#![cfg(target_os = "linux")]

use game::{DataDir, RunOptions};
use serde_json::{Value, json};
use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    process::Command,
    thread,
    time::Duration,
};
use test_bench::{PATIENCE, Process, Screen, copy_folder};

type Pixel = (i32, i32);

/// Where things are in the editor's first layout.
const NAME: Pixel = (230, 94);
const CREATE: Pixel = (236, 152);
const MOVE: Pixel = (40, 248);
const WALL: Pixel = (118, 248);
const ERASE: Pixel = (275, 248);
const DOOR: Pixel = (118, 277);
const CHEST: Pixel = (197, 277);
const STOCK_MOVE: Pixel = (370, 64);
const SHOW_DEAL: Pixel = (13, 446);
const FIRST_PROBLEM: Pixel = (150, 615);
const CLOCK_SECONDS: Pixel = (1470, 377);
const VIEW_CENTER: (f32, f32) = (781.0, 397.0);
const VIEW_SIZE: (f32, f32) = (916.0, 580.0);

struct Workshop {
    editor: Process,
    screen: Screen,
    /// Of the open level, in cells.
    size: (i32, i32),
}

impl Workshop {
    fn open(level: &str, size: (i32, i32), prepare: impl FnOnce(String) -> String) -> Self {
        let screen = Screen::start(1600, 900, "");
        let data = screen.folder().join("data");
        copy_folder(DataDir::find().unwrap().path(), &data);
        let path = data.join("levels").join(level);
        fs::write(&path, prepare(fs::read_to_string(&path).unwrap())).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_editor"));
        command
            .arg(path)
            .arg("--data-dir")
            .arg(data)
            // No test looks at the picture, and filling it in software takes most of the time.
            .env("LP_NO_RAST", "1")
            .stdout(File::create(screen.folder().join("log")).unwrap());
        let editor = Process(screen.host(&mut command).spawn().unwrap());
        screen.focus("FyroxEd");
        let workshop = Self { editor, screen, size };
        workshop.send("mousemove 800 12");
        workshop
    }

    /// The editor uses no processor time once it has dealt with its input, however slow the machine.
    fn send(&self, input: &str) {
        self.screen.xdotool(input);
        let time_used = || {
            let status = fs::read_to_string(format!("/proc/{}/stat", self.editor.0.id())).unwrap();
            status
                .split(' ')
                .skip(13)
                .take(2)
                .map(|ticks| ticks.parse::<u64>().unwrap())
                .sum::<u64>()
        };
        for _ in 0..PATIENCE.as_secs() * 4 {
            let before = time_used();
            thread::sleep(Duration::from_millis(250));
            if time_used() == before {
                return;
            }
        }
        panic!("the editor never came to rest after {input}");
    }

    fn click(&self, (x, y): Pixel) {
        self.send(&format!("mousemove {x} {y}"));
        self.send("click 1");
    }

    /// In one go, as the editor never rests while a button is down.
    fn drag(&self, (x, y): Pixel, (to_x, to_y): Pixel) {
        self.send(&format!("mousemove {x} {y}"));
        self.send(&format!("mousedown 1 sleep 0.3 mousemove {to_x} {to_y} sleep 0.3 mouseup 1"));
    }

    fn control(&self, key: &str) {
        for input in ["keydown ctrl", &format!("key {key}"), "keyup ctrl"] {
            self.send(input);
        }
    }

    fn fill_in(&self, field: Pixel, text: &str) {
        self.click(field);
        self.control("a");
        self.send(&format!("type {text}"));
    }

    /// A little off the cell's middle, as a hand would be.
    fn cell(&self, x: i32, y: i32) -> Pixel {
        self.near(x, y, 0.2)
    }

    /// `miss` cells right of and above the cell's middle, given that the level is framed.
    fn near(&self, x: i32, y: i32, miss: f32) -> Pixel {
        let (width, height) = (self.size.0 as f32, self.size.1 as f32);
        let scale = (VIEW_SIZE.0 / width).min(VIEW_SIZE.1 / height) / 1.06;
        let across = VIEW_CENTER.0 + (x as f32 + 0.5 + miss - width / 2.0) * scale;
        (across as i32, (VIEW_CENTER.1 + (y as f32 + 0.5 - miss - height / 2.0) * scale) as i32)
    }

    fn path(&self, level: &str) -> PathBuf {
        self.screen.folder().join("data/levels").join(level)
    }

    /// The saved level passes `check`, and this is how the game starts in it.
    fn checked_state(&self, level: &str) -> Value {
        let data = DataDir::at(&self.screen.folder().join("data")).unwrap();
        assert!(game::check(&data, &[self.path(level)], 5, io::sink(), io::stderr()).unwrap());
        let (mut options, mut output) = (RunOptions::default(), Vec::new());
        options.first_level = Some(self.path(level));
        game::drive_escape(&data, &options, false, io::empty(), &mut output).unwrap();
        serde_json::from_slice(&output).unwrap()
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_tile_and_a_script_field_changed_in_each_shipped_level_show_in_the_game() {
    for (level, size, (x, y)) in [
        ("level1.rgs", (20, 10), (9, 8)),
        ("level2.rgs", (24, 14), (6, 12)),
        ("level3.rgs", (30, 18), (10, 16)),
    ] {
        // With a byte-order mark, which the stock editor would refuse.
        let workshop = Workshop::open(level, size, |text| format!("\u{feff}{text}"));
        let tile =
            |state: &Value| state["map"][y as usize].as_str().unwrap().chars().nth(x as usize);
        assert_eq!(tile(&workshop.checked_state(level)), Some('.'));
        workshop.click(WALL);
        workshop.click(workshop.cell(x, y));
        workshop.fill_in(CLOCK_SECONDS, "777");
        workshop.control("s");
        let state = workshop.checked_state(level);
        assert_eq!((tile(&state), &state["clock"]), (Some('#'), &json!(777 * 60)), "{level}");
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_new_level_is_made_painted_furnished_mended_and_saved_without_its_preview() {
    let workshop = Workshop::open("level1.rgs", (20, 10), |text| text);
    let cell = |x, y| workshop.cell(x, y);
    workshop.fill_in(NAME, "yard");
    workshop.click(CREATE);
    workshop.click(WALL);
    workshop.drag(cell(9, 1), cell(10, 3));
    workshop.click(cell(15, 5));
    workshop.control("z");
    workshop.click(DOOR);
    workshop.click(cell(10, 3));
    workshop.click(MOVE);
    workshop.drag(cell(2, 7), cell(16, 6));
    // The hero is still selected, and now shows the editor's own gizmo.
    workshop.click(STOCK_MOVE);
    workshop.drag(workshop.near(16, 6, 0.0), cell(15, 7));
    workshop.click(CHEST);
    for (x, y) in [(4, 4), (5, 4), (13, 4)] {
        workshop.click(cell(x, y));
    }
    // Two chests touch. The first problem selects the left one, for the Delete key.
    workshop.click(FIRST_PROBLEM);
    workshop.send("key Delete");
    workshop.click(ERASE);
    workshop.click(cell(13, 4));
    workshop.click(SHOW_DEAL);
    workshop.control("s");

    let state = workshop.checked_state("bonus/yard.rgs");
    assert_eq!(
        (&state["map"][2], &state["map"][5]),
        (&json!("#........##........#"), &json!("#..................#"))
    );
    assert_eq!(json!([state["hero"]["x"], state["hero"]["y"]]), json!([15, 7]));
    for (kind, x, y) in [("door", 10, 3), ("chest", 5, 4)] {
        assert!(
            state["things"].as_array().unwrap().contains(&json!({"kind": kind, "x": x, "y": y})),
            "{kind}"
        );
    }
    // The root, the Level, the board, the hero, the door, two groups and one chest.
    let saved = fs::read_to_string(workshop.path("bonus/yard.rgs")).unwrap();
    assert_eq!(saved.matches("InstanceId<").count(), 8);
    assert!(workshop.path("bonus/yard.rgs.meta").is_file());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_level_with_an_unknown_script_is_not_opened_so_saving_cannot_lose_it() {
    let unknown = "11111111-2222-3333-4444-555555555555";
    let workshop = Workshop::open("level1.rgs", (20, 10), |mut text| {
        let id = text.rfind("Item0[TypeUuid<uuid:").unwrap() + "Item0[TypeUuid<uuid:".len();
        text.replace_range(id..id + unknown.len(), unknown);
        text
    });
    workshop.control("s");
    assert!(
        fs::read_to_string(workshop.screen.folder().join("log"))
            .unwrap()
            .contains("a script that this game does not know")
    );
    assert!(fs::read_to_string(workshop.path("level1.rgs")).unwrap().contains(unknown));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn with_no_opengl_it_says_so_and_exits_with_1() {
    let screen = Screen::start(640, 360, "-extension GLX");
    let data = screen.folder().join("data");
    copy_folder(DataDir::find().unwrap().path(), &data);
    let mut command = Command::new("timeout");
    command.args([&PATIENCE.as_secs().to_string(), env!("CARGO_BIN_EXE_editor"), "--data-dir"]);
    let output =
        screen.host(command.arg(data)).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none").output();
    let (status, said) =
        output.map(|it| (it.status, String::from_utf8(it.stderr).unwrap())).unwrap();
    assert!(status.code() == Some(1) && said.contains("needs OpenGL 3.3"), "{status}: {said}");
}
