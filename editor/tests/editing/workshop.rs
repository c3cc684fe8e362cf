//! The editor on a virtual screen, and the hands that work it.

use super::places;
use fyrox::scene::Scene;
use game::{
    DataDir, RunOptions,
    authoring::{Runtime, block_on},
};
use serde_json::Value;
use std::{
    env, fs,
    fs::File,
    io,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};
use test_bench::{PATIENCE, Process, Screen, copy_folder};

pub type Pixel = (i32, i32);

pub struct Workshop {
    editor: Process,
    pub screen: Screen,
    /// Of the open level, in cells.
    size: (i32, i32),
}

impl Workshop {
    pub fn open(level: &str, size: (i32, i32), prepare: impl FnOnce(String) -> String) -> Self {
        places::be_the_editor_if_asked();
        let screen = Screen::start(1600, 900, "");
        let data = screen.folder().join("data");
        copy_folder(DataDir::find().unwrap().path(), &data);
        let path = data.join("levels").join(level);
        fs::write(&path, prepare(fs::read_to_string(&path).unwrap())).unwrap();
        let mut command =
            places::editor_command(&env::current_exe().unwrap(), screen.folder(), Some(&path));
        // Filling the picture in software takes most of the time.
        Self::start(screen, command.env("LP_NO_RAST", "1"), size)
    }

    /// For levels of that `size`.
    pub fn start(screen: Screen, command: &mut Command, size: (i32, i32)) -> Self {
        command.stdout(File::create(screen.folder().join("log")).unwrap());
        let editor = Process(screen.host(command).spawn().unwrap());
        screen.focus("FyroxEd");
        let workshop = Self { editor, screen, size };
        workshop.send("mousemove 800 12");
        workshop
    }

    /// All the words that are shown, each after the name of its window.
    pub fn words(&self) -> String {
        Vec::from_iter(places::read(self.screen.folder()).into_keys()).join("\n")
    }

    /// The editor uses no processor time once it has dealt with its input, however slow the machine.
    pub fn send(&self, input: &str) {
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
        // On a busy machine it may have had no time, as it waits for a core or for the disk.
        let waits_its_turn = || {
            let threads =
                fs::read_dir(format!("/proc/{}/task", self.editor.0.id())).unwrap().flatten();
            threads
                .flat_map(|it| fs::read_to_string(it.path().join("stat")))
                .any(|it| it.contains(") R ") || it.contains(") D "))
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

    /// The first widget whose name starts so, once there is one.
    pub fn area(&self, name: &str) -> [f32; 4] {
        for _ in 0..PATIENCE.as_secs() * 4 {
            let places = places::read(self.screen.folder());
            if let Some((_, area)) = places.iter().find(|(own, _)| own.starts_with(name)) {
                return *area;
            }
            thread::sleep(Duration::from_millis(250));
        }
        panic!("there is no {name} among:\n{}", self.words());
    }

    pub fn widget(&self, name: &str) -> Pixel {
        let [x, y, width, height] = self.area(name);
        ((x + width / 2.0) as i32, (y + height / 2.0) as i32)
    }

    /// Clicks what says that in the Level panel.
    pub fn choose(&self, words: &str) {
        self.click_on(&format!("LevelPanel/{words}"));
    }

    /// The mouse wakes the editor, which may then take in a new file and lay its panels out again.
    pub fn click_on(&self, name: &str) {
        let mut reached = None;
        while let Some((x, y)) = Some(self.widget(name)).filter(|&it| Some(it) != reached) {
            self.send(&format!("mousemove {x} {y}"));
            reached = Some((x, y));
        }
        self.send("click 1");
    }

    pub fn click(&self, (x, y): Pixel) {
        self.send(&format!("mousemove {x} {y}"));
        self.send("click 1");
    }

    /// In one go, as the editor never rests while a button is down.
    pub fn drag_through(&self, places: &[Pixel]) {
        let moves = Vec::from_iter(places.iter().map(|(x, y)| format!("mousemove {x} {y}")));
        self.send(&moves[0]);
        self.send(&format!(
            "mousedown 1 sleep 0.3 {} sleep 0.3 mouseup 1",
            moves[1..].join(" sleep 0.3 ")
        ));
    }

    pub fn drag(&self, from: Pixel, to: Pixel) {
        self.drag_through(&[from, to]);
    }

    pub fn drag_a_block(&self, from: Pixel, to: Pixel) {
        self.send("keydown shift");
        self.drag(from, to);
        self.send("keyup shift");
    }

    pub fn control(&self, key: &str) {
        for input in ["keydown ctrl", &format!("key {key}"), "keyup ctrl"] {
            self.send(input);
        }
    }

    /// Types into the field to the right of a `label`.
    pub fn fill_in(&self, label: &str, text: &str) {
        let [x, y, width, height] = self.area(label);
        self.click(((x + width) as i32 + 40, (y + height / 2.0) as i32));
        self.control("a");
        self.send(&format!("type {text}"));
    }

    /// A little off the cell's middle, as a hand would be.
    pub fn cell(&self, x: i32, y: i32) -> Pixel {
        self.near(x, y, 0.2)
    }

    /// `miss` cells right of and above the cell's middle, given that the level is framed.
    pub fn near(&self, x: i32, y: i32, miss: f32) -> Pixel {
        let (width, height) = (self.size.0 as f32, self.size.1 as f32);
        let [left, top, view_width, view_height] = self.area(places::VIEW);
        let scale = (view_width / width).min(view_height / height) / 1.06;
        let across = left + view_width / 2.0 + (x as f32 + 0.5 + miss - width / 2.0) * scale;
        (
            across as i32,
            (top + view_height / 2.0 + (y as f32 + 0.5 - miss - height / 2.0) * scale) as i32,
        )
    }

    pub fn path(&self, level: &str) -> PathBuf {
        self.screen.folder().join("data/levels").join(level)
    }

    /// The saved level passes `check`, and this is how the game starts in it.
    pub fn checked_state(&self, level: &str) -> Value {
        let data = DataDir::at(&self.screen.folder().join("data")).unwrap();
        assert!(
            game::check(&data, None, &[self.path(level)], 5, io::sink(), io::stderr()).unwrap()
        );
        let (mut options, mut output) = (RunOptions::default(), Vec::new());
        options.first_level = Some(self.path(level));
        game::drive_escape(&data, &options, false, io::empty(), &mut output).unwrap();
        serde_json::from_slice(&output).unwrap()
    }
}

/// As the game reads it.
pub fn read_scene(path: &Path) -> Scene {
    let runtime = Runtime::without_log(&DataDir::find().unwrap()).unwrap();
    block_on(runtime.assets.load_scene(path)).unwrap()
}
