//! `export` and `import`.

use crate::engine::{files, prelude::*, profile::Profile, transfer};
use std::io::Write;

/// Writes the player's files to a new zip at `path`.
pub fn export(user_dir: Option<&Path>, path: &Path) -> Result<()> {
    let folders = crate::engine::storage::Folders::find(user_dir).ok_or_else(Notice::no_home)?;
    files::create(path, &transfer::export(&folders)?).map_err(|error| Error::file(path, error))
}

/// Adds those of the zip at `path`. Says whether all could be taken, and to `errors` why not.
pub fn import(user_dir: Option<&Path>, path: &Path, mut errors: impl Write) -> Result<bool> {
    let mut profile = Profile::open(user_dir);
    let folders = profile.folders.clone().ok_or_else(Notice::no_home)?;
    let import = transfer::Import::open(path)?;
    profile.settings = import.add_to(&folders, profile.settings, &mut profile.writer.notices);
    profile.save_settings();
    profile.close();
    for notice in &profile.writer.notices {
        writeln!(errors, "escape: {notice}")?;
    }
    Ok(profile.writer.notices.is_empty())
}
