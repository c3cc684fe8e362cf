//! Results that take long to make, kept from one build to the next.

use anyhow::Result;
use std::{fs, path::Path};

/// What `make` gives for `source`. The `recipe` names all else that this depends on.
pub fn remembered(
    folder: &Path,
    (source, recipe): (&[u8], &str),
    make: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let kept = folder.join(format!("{:08x}-{}-{recipe}", crc32fast::hash(source), source.len()));
    if let Ok(made) = fs::read(&kept) {
        return Ok(made);
    }
    let (made, unfinished) = (make()?, kept.with_added_extension("new"));
    fs::create_dir_all(folder)?;
    fs::write(&unfinished, &made)?;
    fs::rename(unfinished, kept)?;
    Ok(made)
}
