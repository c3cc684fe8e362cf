//! The temporary files of writes that were killed before their rename.

use std::{fs, path::Path, time::Duration};

/// A younger one may belong to a write that another copy of the game has under way.
const LEAST_AGE: Duration = Duration::from_secs(10);

/// Removes each `.NAME.XXXXXX` in `folder` whose name `is_ours`.
pub fn remove_leftovers(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let parts = name.to_str().and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if parts.is_some_and(|(name, end)| is_ours(name) && is_random(end))
            && age() > Some(LEAST_AGE)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Six letters and digits. A plain word or number, as in `.settings.toml.backup`, is a person's.
fn is_random(end: &str) -> bool {
    let is_word = end.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_number = end.bytes().all(|byte| byte.is_ascii_digit());
    end.len() == 6 && end.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !is_word && !is_number
}
