//! Makes the folder that a web server hosts, and serves it for a trial. `scripts/web` runs it.

mod cache;
mod folder;
mod parts;
mod program;
mod serve;
mod sound;
mod unifont;

use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
enum Command {
    /// Make the folder
    Build {
        /// The checkout
        root: PathBuf,
        /// The folder in which Cargo has built `escape-web` and `web-unpack`
        built: PathBuf,
        /// An empty folder to fill
        out: PathBuf,
    },
    /// Serve a folder to this machine alone
    Serve {
        folder: PathBuf,
        /// With 0, any that is free
        #[arg(default_value_t = 8000)]
        port: u16,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Build { root, built, out } => folder::build(&root, &built, &out),
        Command::Serve { folder, port } => serve::serve(&folder, port),
    }
}
