//! Reading, listing, hashing and writing files, with errors that name them.

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

/// A file's text, with LF line ends and no byte-order mark.
pub fn read_text(path: &Path, max_kib: u64) -> Result<String> {
    let max_bytes = max_kib * 1024;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= max_bytes, "{} is larger than {max_kib} KiB", path.display());
    // A byte that is not UTF-8 is harmless in a comment, and elsewhere is reported with its line.
    let text = user_text::decode_lossy(&bytes);
    ensure!(!text.contains('\0'), "{} is not UTF-8 text", path.display());
    Ok(text.replace("\r\n", "\n"))
}

/// The files with this extension at any depth, in order. A missing folder holds none.
pub fn find(root: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    let mut folders = Vec::from_iter(root.exists().then(|| root.to_owned()));
    while let Some(folder) = folders.pop() {
        let unreadable = || format!("cannot read the folder {}", folder.display());
        for entry in fs::read_dir(&folder).with_context(unreadable)? {
            let entry = entry.with_context(unreadable)?;
            let path = entry.path();
            if user_text::is_hidden(&path) {
                continue;
            }
            if entry.file_type().with_context(unreadable)?.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension)) {
                found.push(path);
            }
        }
    }
    found.sort();
    Ok(found)
}

/// Makes any missing folders. Returns false if the file already held these bytes.
pub fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<bool> {
    if fs::read(path).is_ok_and(|found| found == bytes) {
        return Ok(false);
    }
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(true)
}

/// Hashes all the text that it reads, so that a hash covers exactly what was baked.
#[derive(Default)]
pub struct HashingReader(Sha256);

impl HashingReader {
    pub fn read(&mut self, path: &Path, max_kib: u64) -> Result<String> {
        let text = read_text(path, max_kib)?;
        self.0.update(&text);
        // No text holds a NUL, so moving a line from one file to the next changes the hash.
        self.0.update([0]);
        Ok(text)
    }

    pub fn finish(self) -> u64 {
        shorten(self.0)
    }
}

pub fn hash(path: &Path) -> Result<u64> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(shorten(Sha256::new_with_prefix(bytes)))
}

/// The first 64 bits of SHA-256.
fn shorten(hasher: Sha256) -> u64 {
    hasher.finalize()[..8].iter().fold(0, |hash, byte| hash << 8 | u64::from(*byte))
}
