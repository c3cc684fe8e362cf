//! The `escape` binary, run as its users run it.

mod arena;
#[cfg(target_os = "linux")]
mod arena_window;
mod check;
mod command_line;
mod descent;
mod drive;
mod duel;
#[cfg(target_os = "linux")]
mod duel_window;
#[cfg(target_os = "linux")]
mod installed;
#[cfg(target_os = "linux")]
mod internet;
#[cfg(target_os = "linux")]
mod keeping;
#[cfg(target_os = "linux")]
mod online;
mod puzzles;
mod replay;
#[cfg(target_os = "linux")]
mod screen;
mod solver;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod window;

use serde_json::Value;
use std::{
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Command, Output, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};
use test_bench::{PATIENCE, Process, copy_folder, keep_files_in};

/// With no display and none of the player's files, whatever the test was started from.
fn escape(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_escape"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    keep_files_in(&mut command, env!("CARGO_TARGET_TMPDIR").as_ref());
    command
}

fn data(file: &str) -> PathBuf {
    game::DataDir::find().unwrap().path().join(file)
}

fn run_with_input(command: &mut Command, input: &str) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A game that has ended may close its input before all is written.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn json_lines(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{output:?}");
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// Exit status 1, nothing on standard output, and one line that says `reason`.
#[track_caller]
fn assert_refusal(output: &Output, reason: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    let ours: Vec<_> = said.lines().filter(|line| line.starts_with("escape: ")).collect();
    assert!(
        matches!(ours[..], [line] if line.contains(reason)) && !said.contains("panicked"),
        "{said}"
    );
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
}

/// A running game that prints states.
struct Game {
    process: Process,
    lines: Receiver<String>,
}

impl Game {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { process: Process(child), lines }
    }

    fn state(&self) -> Value {
        serde_json::from_str(&self.lines.recv_timeout(PATIENCE).expect("the game printed no state"))
            .unwrap()
    }

    /// Sends the signal `name`, and waits for the end.
    fn signal(&mut self, name: &str) -> Option<i32> {
        let kill = format!("kill -{name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.ending()
    }

    fn ending(&mut self) -> Option<i32> {
        let gap = Duration::from_millis(20);
        test_bench::retry_every(gap, || self.process.0.try_wait().unwrap()).code()
    }

    fn drive(&mut self, command: &str) -> Value {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{command}").unwrap();
        self.state()
    }
}
