//! A virtual screen with a keyboard and a mouse.

use crate::{PATIENCE, Process, keep_files_in};
use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};
use tempfile::TempDir;

/// An X server of a test's own.
pub struct Screen {
    _server: Process,
    display: String,
    pixel_count: usize,
    folder: TempDir,
}

impl Screen {
    /// `options` go to Xvfb.
    pub fn start(width: usize, height: usize, options: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let options = format!(
            "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 {width}x{height}x24 {options}"
        );
        let mut server = Command::new("Xvfb")
            .args(options.split_whitespace())
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("this test needs Xvfb; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        fs::write(folder.path().join("alsa.conf"), "").unwrap();
        Self {
            _server: server,
            display: format!(":{}", number.trim()),
            pixel_count: width * height,
            folder,
        }
    }

    /// For the test's own files. It goes with the screen.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Puts a program on this screen, with no sound device unless `alsa.conf` in the folder names one.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        keep_files_in(command, self.folder())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("ALSA_CONFIG_PATH", self.folder().join("alsa.conf"))
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut command = Command::new("timeout");
        command
            .args([&PATIENCE.as_secs().to_string(), "xdotool"])
            .args(arguments.split_whitespace());
        assert!(
            self.host(&mut command).stdout(Stdio::null()).status().unwrap().success(),
            "{arguments}"
        );
    }

    /// Waits for a window whose title matches, and gives it the keyboard as a window manager would.
    pub fn focus(&self, title: &str) {
        self.xdotool(&format!("search --sync --onlyvisible --name {title} windowfocus --sync"));
    }

    pub fn press(&self, key: &str) {
        self.xdotool(&format!("key --delay 0 {key}"));
    }

    /// Each pixel as 0xRRGGBB, row by row.
    pub fn pixels(&self) -> Vec<u32> {
        // The server keeps its screen in this file, as a header and then the pixels.
        let dump = fs::read(self.folder().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - self.pixel_count * 4..].chunks(4);
        pixels.map(|bytes| u32::from_le_bytes([bytes[0], bytes[1], bytes[2], 0])).collect()
    }
}
