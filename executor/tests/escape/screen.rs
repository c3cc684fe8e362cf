//! A virtual screen of a test's own, with a keyboard.

use super::*;
use std::fs;
use tempfile::TempDir;

pub struct Screen {
    _server: Process,
    display: String,
    pub folder: TempDir,
}

impl Screen {
    pub fn start(options: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(
                format!(
                    "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1280x720x24 {options}"
                )
                .split_whitespace(),
            )
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("these tests need Xvfb; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        fs::write(folder.path().join("alsa.conf"), "").unwrap();
        Self { _server: server, display: format!(":{}", number.trim()), folder }
    }

    /// The game on this screen. It has no sound device unless `alsa.conf` in the folder names one.
    pub fn escape(&self, arguments: &str) -> Command {
        let mut command = escape(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", self.folder.path().join("alsa.conf"));
        command
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut command = Command::new("timeout");
        command
            .args([&PATIENCE.as_secs().to_string(), "xdotool"])
            .args(arguments.split_whitespace());
        assert!(
            command.env("DISPLAY", &self.display).stdout(Stdio::null()).status().unwrap().success()
        );
    }

    /// Starts the game and gives its window the keyboard, as a window manager would.
    pub fn open(&self, arguments: &str) -> Game {
        let game = Game::start(&mut self.escape(arguments));
        self.xdotool("search --sync --onlyvisible --name ^Escape$ windowfocus --sync");
        game
    }

    pub fn press(&self, key: &str) {
        self.xdotool(&format!("key --delay 0 {key}"));
    }

    /// Each pixel as 0xRRGGBB, row by row.
    pub fn pixels(&self) -> Vec<u32> {
        // The server keeps its screen in this file, as a header and then the pixels.
        let dump = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - 1280 * 720 * 4..].chunks(4);
        pixels.map(|bytes| u32::from_le_bytes([bytes[0], bytes[1], bytes[2], 0])).collect()
    }

    /// Waits until most of the screen is the picture `data/ui/NAME.png` at twice its size.
    pub fn wait_for_backdrop(&self, name: &str) {
        let picture = image::open(data(&format!("ui/{name}.png"))).unwrap().into_rgb8();
        let agrees = |(index, &shown): (usize, &u32)| {
            let [red, green, blue] =
                picture.get_pixel(index as u32 % 1280 / 2, index as u32 / 1280 / 2).0;
            shown == u32::from_be_bytes([0, red, green, blue])
        };
        for _ in 0..PATIENCE.as_secs() * 4 {
            thread::sleep(Duration::from_millis(250));
            if self.pixels().iter().enumerate().filter(|&pixel| agrees(pixel)).count()
                > 1280 * 720 * 7 / 10
            {
                return;
            }
        }
        panic!("the {name} screen never came");
    }
}
