//! Turns the text sources in `art/` and `scores/` into the pictures and sounds in `data/`.

mod baker;
mod files;
mod manifest;
mod pictures;
mod recipe;
mod sounds;
#[cfg(test)]
mod tests;

use baker::Baker;
use clap::Parser;
use std::{path::PathBuf, process::ExitCode};

/// Makes the pictures and sounds in data/ from their text sources.
#[derive(Parser)]
struct Arguments {
    /// Take only the sources whose path within art/ or scores/ contains this text.
    #[arg(default_value = "", hide_default_value = true)]
    only: String,
    /// Bake nothing; fail if a baked file is missing, unrecorded or stale.
    #[arg(long, conflicts_with = "contact_sheets")]
    check: bool,
    #[command(flatten)]
    baker: Baker,
    /// Also write an enlarged contact sheet of each picture into this folder.
    #[arg(long)]
    contact_sheets: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { only, check, baker, contact_sheets } = Arguments::parse();
    let outcome = if check {
        baker.check(&only).map(|count| println!("all baked files are up to date ({count} checked)"))
    } else {
        baker.bake(&only, contact_sheets.as_deref())
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("{fault:#}");
            ExitCode::FAILURE
        }
    }
}
