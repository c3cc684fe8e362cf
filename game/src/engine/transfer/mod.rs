//! The player's files as one zip, which takes them between a desktop and a browser. It is laid out
//! as a `--user-dir` is. It has no secrets: neither the host's identity nor any server's pass.

mod export;
mod import;

use super::{files, files::folder, prelude::*};
pub use export::{export, hand_over};
pub use import::{Import, keep_sealed, replace_language};

const MARKER: &str = "escape-files.json";
const FORMAT: u32 = 1;
const LIMITS: folder::Limits = folder::Limits { files: 100_000, megabytes: 1_024 };

fn keep(path: &Path, bytes: &[u8]) -> Result<PathBuf, Notice> {
    files::create_numbered(path, bytes).map_err(|error| Notice::not_saved(path, &error))
}
