//! `export` and `import`.

use crate::engine::{files, prelude::*, profile::Profile, storage::Folders, transfer};
use std::io::Write;

/// Writes the player's files to a new zip at `path`.
pub fn export(user_dir: Option<&Path>, path: &Path) -> Result<()> {
    if files::real_path(path).is_some() {
        return Err(Error::file(path, "an export replaces no file; remove it, or name another"));
    }
    let folders = Folders::find(user_dir).ok_or_else(Notice::no_home)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_onto_a_file_that_is_there_leaves_it_and_says_what_to_do() {
        let home = files::Scratch::new().unwrap();
        let path = home.path().join("mine.zip");
        files::create(&path, b"mine").unwrap();
        let error = export(Some(home.path()), &path).unwrap_err().to_string();
        assert!(error.contains("mine.zip") && error.contains("name another"), "{error}");
        assert_eq!(files::read_file(&path, 1).unwrap(), b"mine");
    }
}
