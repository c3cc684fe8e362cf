//! Turns the text sources in `art/` and `scores/` into the pictures and sounds in `data/`.

mod pictures;
mod sounds;

use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;

/// Makes the pictures and sounds in data/ from their text sources.
#[derive(Parser)]
struct Arguments {
    /// Bake only the sources whose path contains this text.
    #[arg(default_value = "", hide_default_value = true)]
    only: String,
    /// The folder that holds art/ and scores/.
    #[arg(long, default_value = "editor/bake")]
    sources: PathBuf,
    /// The game's data folder.
    #[arg(long, default_value = "data")]
    data: PathBuf,
    /// Also write an enlarged contact sheet of each picture into this folder.
    #[arg(long)]
    contact_sheets: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { only, sources, data, contact_sheets } = Arguments::parse();
    pictures::bake(&sources.join("art"), &data, &only, contact_sheets.as_deref())?;
    sounds::bake(&sources.join("scores"), &data, &only)
}
