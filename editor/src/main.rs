//! The editor's command line.

use anyhow::Result;
use clap::Parser;
use game::DataDir;
use std::{path::PathBuf, process::ExitCode};

/// The level editor of Escape.
#[derive(Parser)]
struct Arguments {
    /// The scenes to open [default: level 1]
    #[arg(value_name = "FILE")]
    scenes: Vec<PathBuf>,
    /// The game's data folder, which must be named `data` [default: the checkout's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("editor: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let data = arguments.data_dir.as_deref().map_or_else(DataDir::find, DataDir::at)?;
    editor::prepare(data, &arguments.scenes)?.run(game::connect_to_display()?);
    Ok(())
}
