//! The record of what each baked file was made from. README.md describes the format.

use crate::files;
use anyhow::{Context, Result, ensure};
use std::{collections::BTreeMap, path::Path};

pub const FILE_NAME: &str = "manifest.txt";
const VERSION: &str = "1";
const MAX_KIB: u64 = 8192;
const HEADING: &str = "# Written by `cargo run -p bake`; do not edit.\n\
                       # Each entry: the source's hash, the baked file's hash, its path in data/.\n";

pub struct Hashes {
    pub source: u64,
    pub baked: u64,
}

/// By the baked file's path within the data folder.
pub type Manifest = BTreeMap<String, Hashes>;

/// A missing manifest records nothing.
pub fn read(path: &Path) -> Result<Manifest> {
    let mut manifest = Manifest::new();
    if !path.exists() {
        return Ok(manifest);
    }
    let text = files::read_text(path, MAX_KIB)?;
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let fault = |number: usize, expected: &str| {
        let remedy = "delete this file and bake everything to write it anew";
        format!("{}: line {number}: expected {expected}; {remedy}", path.display())
    };

    let (number, line) = lines.next().unwrap_or((1, ""));
    ensure!(
        line.to_lowercase().split_whitespace().eq(["version", VERSION]),
        fault(number, &format!("`version {VERSION}`, the only format that this baker reads"))
    );
    for (number, line) in lines {
        let (name, hashes) =
            parse_entry(line).with_context(|| fault(number, "two hashes and a path"))?;
        manifest.insert(name.to_owned(), hashes);
    }
    Ok(manifest)
}

fn parse_entry(line: &str) -> Option<(&str, Hashes)> {
    let (source, rest) = split_hash(line)?;
    let (baked, name) = split_hash(rest)?;
    Some((name, Hashes { source, baked }))
}

fn split_hash(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_once(char::is_whitespace)?;
    Some((u64::from_str_radix(digits, 16).ok()?, rest.trim_start()))
}

pub fn write(path: &Path, manifest: &Manifest) -> Result<()> {
    let mut text = format!("{HEADING}version {VERSION}\n");
    for (name, Hashes { source, baked }) in manifest {
        text += &format!("{source:016x} {baked:016x} {name}\n");
    }
    files::write_if_changed(path, text.as_bytes())?;
    Ok(())
}
