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
mod seam;
mod section;
mod settings;
mod source;
#[cfg(test)]
mod tests;
mod voice;

use anyhow::{Context, Result};
use score::Score;
use std::fs;
use std::path::{Path, PathBuf};
use voice::Stereo;

#[derive(Clone, Copy)]
enum Kind {
    Music,
    Effect,
}

/// Each kind's folder, in both `scores/` and `data/`, and its extension.
const KINDS: [(Kind, &str, &str); 2] =
    [(Kind::Music, "music", "ogg"), (Kind::Effect, "sounds", "wav")];

/// Bakes each score whose path within `scores` contains `only`.
pub fn bake(scores: &Path, data: &Path, only: &str) -> Result<()> {
    for (kind, folder, extension) in KINDS {
        for path in scores_in(&scores.join(folder))? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let relative = format!("{folder}/{name}");
            if !relative.to_lowercase().contains(&only.to_lowercase()) {
                continue;
            }
            let score = parse::parse(&path, &scores.join("shared"), &source::read_file)?;
            let bytes = file_bytes(kind, &score).with_context(|| path.display().to_string())?;
            let target = data.join(relative).with_extension(extension);
            fs::create_dir_all(data.join(folder))
                .and_then(|()| fs::write(&target, bytes))
                .with_context(|| format!("cannot write {}", target.display()))?;
            println!("{}", target.display());
        }
    }
    Ok(())
}

fn file_bytes(kind: Kind, score: &Score) -> Result<Vec<u8>> {
    let sound = render(score)?;
    match kind {
        Kind::Music if score.looped => seam::looping_ogg(&sound),
        Kind::Music => encode::stereo_ogg(&sound),
        Kind::Effect => encode::mono_wav(&sound),
    }
}

fn render(score: &Score) -> Result<Vec<Stereo>> {
    master::master(score, mix::mix(score))
}

fn scores_in(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .with_context(|| format!("cannot list {}", folder.display()))?;
    paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("score")));
    paths.sort();
    Ok(paths)
}
