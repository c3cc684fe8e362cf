//! Bakes `scores/music/` to Ogg files and `scores/sounds/` to WAV files.
//!
//! `scores/README.md` describes the format.

mod encode;
mod harmony;
mod instrument;
mod master;
mod mix;
mod parse;
mod pattern;
mod score;
mod section;
mod settings;
mod source;
#[cfg(test)]
mod tests;
mod voice;

use crate::{
    files::{self, HashingReader},
    recipe::Kind,
};
use anyhow::{Context, Result};
use score::Score;
use std::path::Path;
use voice::Stereo;

const MAX_SOURCE_KIB: u64 = 256;

/// Returns whether `target` changed.
pub fn bake(
    kind: Kind,
    source: &Path,
    shared: &Path,
    target: &Path,
    reader: &mut HashingReader,
) -> Result<bool> {
    let score = parse::parse(source, shared, &mut |path| reader.read(path, MAX_SOURCE_KIB))?;
    let bytes = file_bytes(kind, &score).with_context(|| source.display().to_string())?;
    files::write_if_changed(target, &bytes)
}

/// Passes through `reader` the same files as baking does, in the same order.
pub fn read_with_includes(source: &Path, shared: &Path, reader: &mut HashingReader) -> Result<()> {
    source::lines(source, shared, &mut |path| reader.read(path, MAX_SOURCE_KIB)).map(drop)
}

fn file_bytes(kind: Kind, score: &Score) -> Result<Vec<u8>> {
    let sound = render(score)?;
    match kind {
        Kind::Music if score.looped => encode::looping_ogg(&sound),
        Kind::Music => encode::stereo_ogg(&sound),
        _ => encode::mono_wav(&sound),
    }
}

fn render(score: &Score) -> Result<Vec<Stereo>> {
    master::master(score, mix::mix(score))
}
