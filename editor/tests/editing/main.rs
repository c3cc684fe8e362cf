//! The real editor, worked by mouse and keys on a copy of the data. These need Xvfb and xdotool.
#![cfg(target_os = "linux")]

mod places;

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

struct Workshop {
    editor: Process,
    screen: Screen,
    /// Of the open level, in cells.
    size: (i32, i32),
}

impl Workshop {
    fn open(level: &str, size: (i32, i32), prepare: impl FnOnce(String) -> String) -> Self {
        places::be_the_editor_if_asked();
        let screen = Screen::start(1600, 900, "");
        let data = screen.folder().join("data");
        copy_folder(DataDir::find().unwrap().path(), &data);
        let path = data.join("levels").join(level);
        fs::write(&path, prepare(fs::read_to_string(&path).unwrap())).unwrap();
        let mut command = places::editor_command(screen.folder(), &path);
        command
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
        // On a busy machine it may have had no time, though it wants some.
        let waits_its_turn = || {
            let threads =
                fs::read_dir(format!("/proc/{}/task", self.editor.0.id())).unwrap().flatten();
            threads
                .flat_map(|it| fs::read_to_string(it.path().join("stat")))
                .any(|it| it.contains(") R "))
        };
        for _ in 0..PATIENCE.as_secs() * 4 {
            let before = time_used();
            thread::sleep(Duration::from_millis(250));
            if time_used() == before && !waits_its_turn() {
                return;
            }
        }
        panic!("the editor never came to rest after {input}");
    }

    /// The first widget whose name starts so.
    fn area(&self, name: &str) -> [f32; 4] {
        let places = places::read(self.screen.folder());
        let found = places.iter().find(|(own, _)| own.starts_with(name));
        *found.unwrap_or_else(|| panic!("there is no {name} among {:#?}", places.keys())).1
    }

    fn widget(&self, name: &str) -> Pixel {
        let [x, y, width, height] = self.area(name);
        ((x + width / 2.0) as i32, (y + height / 2.0) as i32)
    }

    /// Clicks what says that in the Level panel.
    fn choose(&self, words: &str) {
        self.click(self.widget(&format!("LevelPanel/{words}")));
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

    /// Types into the field to the right of a `label`.
    fn fill_in(&self, label: &str, text: &str) {
        let [x, y, width, height] = self.area(label);
        self.click(((x + width) as i32 + 40, (y + height / 2.0) as i32));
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
        let [left, top, view_width, view_height] = self.area(places::VIEW);
        let scale = (view_width / width).min(view_height / height) / 1.06;
        let across = left + view_width / 2.0 + (x as f32 + 0.5 + miss - width / 2.0) * scale;
        (
            across as i32,
            (top + view_height / 2.0 + (y as f32 + 0.5 - miss - height / 2.0) * scale) as i32,
        )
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
        workshop.choose("Wall");
        workshop.click(workshop.cell(x, y));
        workshop.fill_in("ScriptFields/Clock Seconds", "777");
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
    workshop.fill_in("LevelPanel/Name", "yard");
    workshop.choose("Create");
    workshop.choose("Wall");
    workshop.drag(cell(9, 1), cell(10, 3));
    workshop.click(cell(15, 5));
    workshop.control("z");
    workshop.choose("Door");
    workshop.click(cell(10, 3));
    workshop.choose("Move");
    workshop.drag(cell(2, 7), cell(16, 6));
    // The hero is still selected, and now shows the editor's own gizmo.
    workshop.click(workshop.widget("SceneViewer/Move Object"));
    workshop.drag(workshop.near(16, 6, 0.0), cell(15, 7));
    workshop.choose("Chest");
    for (x, y) in [(4, 4), (5, 4), (13, 4)] {
        workshop.click(cell(x, y));
    }
    // Two chests touch. The first problem selects the left one, for the Delete key.
    workshop.choose("Error");
    workshop.send("key Delete");
    workshop.choose("Erase");
    workshop.click(cell(13, 4));
    workshop.choose("Spikes");
    workshop.click(cell(7, 6));
    workshop.fill_in("ScriptFields/Down Ticks", "45");
    workshop.choose("The deal");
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
    let spikes = json!({"kind": "spikes", "x": 7, "y": 6, "raised": false, "changes_in": 45});
    assert!(state["things"].as_array().unwrap().contains(&spikes), "{state}");
    // The root, the Level, the board, the hero, the door, three groups, a chest and the spikes.
    let saved = fs::read_to_string(workshop.path("bonus/yard.rgs")).unwrap();
    assert_eq!(saved.matches("InstanceId<").count(), 10);
    assert!(workshop.path("bonus/yard.rgs.meta").is_file());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_plate_is_wired_to_a_gate_by_two_clicks_and_undo_takes_back_a_cut() {
    let workshop = Workshop::open("level1.rgs", (20, 10), |text| text);
    let (plate, gate) = (workshop.cell(4, 7), workshop.cell(12, 7));
    for (tool, cell) in [("Plate", plate), ("Gate", gate), ("Wire", plate)] {
        workshop.choose(tool);
        workshop.click(cell);
    }
    // The gate was still selected, so that has wired them. This cuts the wire.
    workshop.drag(plate, gate);
    workshop.widget("LevelPanel/Error");
    workshop.control("z");
    workshop.control("s");
    let things = workshop.checked_state("level1.rgs")["things"].as_array().unwrap().clone();
    assert!(things.contains(&json!({"kind": "plate", "x": 4, "y": 7, "circuit": 1, "on": false})));
    assert!(
        things.contains(&json!({"kind": "gate", "x": 12, "y": 7, "circuit": 1, "open": false}))
    );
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
