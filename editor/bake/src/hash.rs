//! Hashes of sources and baked files: the first 64 bits of SHA-256.

use crate::files;
use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::{fs, path::Path};

/// Hashes all the text that it reads, so that a hash covers exactly what was baked.
#[derive(Default)]
pub struct HashingReader(Sha256);

impl HashingReader {
    pub fn read(&mut self, path: &Path, max_kib: u64) -> Result<String> {
        let text = files::read_text(path, max_kib)?;
        self.0.update(&text);
        // No text holds a NUL, so moving a line from one file to the next changes the hash.
        self.0.update([0]);
        Ok(text)
    }

    pub fn finish(self) -> u64 {
        shorten(self.0)
    }
}

pub fn of_file(path: &Path) -> Result<u64> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(shorten(Sha256::new_with_prefix(bytes)))
}

fn shorten(hasher: Sha256) -> u64 {
    hasher.finalize()[..8].iter().fold(0, |hash, byte| hash << 8 | u64::from(*byte))
}
