//! The game and its editor, which start each other.

use crate::engine::prelude::*;
use std::{env, ffi::OsString, process::Command, thread};

pub const GAME: &str = "escape";
pub const EDITOR: &str = "escape-editor";

/// The program of this `name` that lies beside the one that is running.
pub fn beside_this_one(name: &str) -> Result<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let path = env::current_exe().unwrap_or_default().with_file_name(file);
    match path.is_file() {
        true => Ok(path),
        false => Err(Notice::new(Trouble::ProgramMissing, &path, "this program is missing").into()),
    }
}

/// Starts that program, and leaves it to itself.
pub fn start(name: &str, arguments: Vec<OsString>) -> Result<()> {
    let path = beside_this_one(name)?;
    let child = Command::new(&path).args(arguments).spawn();
    let mut child = child.map_err(|error| Notice::new(Trouble::ProgramMissing, &path, error))?;
    thread::spawn(move || child.wait());
    Ok(())
}
