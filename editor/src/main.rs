//! The editor's command line.

// No console window opens on Windows.
#![windows_subsystem = "windows"]

use anyhow::Result;
use clap::Parser;
use game::{DataDir, authoring::Workspace};
use std::{path::PathBuf, process::ExitCode};

/// The data that the program carries, so that it works wherever it is installed.
static FILES: &[(&str, u32, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The level editor of Escape. Installed, it works in your levels folder. Under Cargo, or with
/// --data-dir alone, it works on the game's own data.
#[derive(Parser)]
#[command(name = "escape-editor", version)]
struct Arguments {
    /// The scenes to open [default: your latest level, or the game's first]
    #[arg(value_name = "FILE")]
    scenes: Vec<PathBuf>,
    /// Work in your levels folder, wherever the editor is run from
    #[arg(long)]
    own_levels: bool,
    /// Work in the levels folder within this one
    #[arg(long, value_name = "DIR")]
    user_dir: Option<PathBuf>,
    /// The game's data folder. To be edited, it must be named `data` [default: the program's own; under Cargo, the checkout's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    desktop::attach_console();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            desktop::show_if_unseen("escape-editor", &error);
        }
        error.exit()
    });
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            desktop::report_failure("escape-editor", format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { scenes, own_levels, user_dir, data_dir }: Arguments) -> Result<()> {
    let (package, out_dir) = (env!("CARGO_MANIFEST_DIR"), env!("OUT_DIR"));
    let workspace = match data_dir
        .as_deref()
        .map(DataDir::at)
        .transpose()?
        .or_else(|| DataDir::of_checkout(package, out_dir))
    {
        Some(data) if !own_levels && user_dir.is_none() => Workspace::checkout(data)?,
        data => Workspace::of_player(
            data.map_or_else(|| DataDir::carried(FILES, package, out_dir), Ok)?,
            user_dir.as_deref(),
        )?,
    };
    editor::prepare(workspace, &scenes)?.run(game::connect_to_display()?);
    Ok(())
}
