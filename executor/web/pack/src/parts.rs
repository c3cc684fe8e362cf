//! The game's data, in the parts that a page fetches. `page/data.js` reads them.

use crate::{cache::remembered, sound};
use anyhow::{Context, Result};
use brotli::enc::BrotliEncoderParams;
use std::{collections::BTreeMap, fs, path::Path};
use walkdir::WalkDir;

/// When a file is needed, which is also the order of fetching.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Title,
    /// Before any screen beyond the title.
    Play,
    /// Each piece comes alone, so that a level waits for no other.
    Music(String),
}

/// `path` is within the data, with slashes.
fn need_of(path: &str) -> Need {
    // The engine reads every id as it starts.
    let is_an_id = path.ends_with(".meta");
    match path.split_once('/') {
        _ if is_an_id => Need::Title,
        Some(("ui", "victory.png" | "defeat.png")) => Need::Play,
        Some(("ui" | "text" | "shaders", _)) => Need::Title,
        Some(("music", name)) if name.ends_with(".ogg") => Need::Music(name.replace(".ogg", "")),
        _ => Need::Play,
    }
}

pub struct Part {
    /// Its ending is one that no host takes as a reason to unpack it.
    pub name: String,
    pub packed: Vec<u8>,
    /// Each as the page knows it, with its size.
    pub files: Vec<(String, usize)>,
}

impl Part {
    pub fn new(name: &str, files: Vec<(String, Vec<u8>)>, cache: &Path) -> Result<Self> {
        let all = Vec::from_iter(files.iter().flat_map(|(_, bytes)| bytes).copied());
        let packed = remembered(cache, (&all, "brotli"), || {
            let (mut packed, best) =
                (Vec::new(), BrotliEncoderParams { quality: 11, lgwin: 24, ..Default::default() });
            brotli::BrotliCompress(&mut &all[..], &mut packed, &best)?;
            Ok(packed)
        })?;
        let files = files.into_iter().map(|(path, bytes)| (path, bytes.len())).collect();
        Ok(Self { name: format!("{name}.part"), packed, files })
    }
}

/// The title's, play's, and then the rest.
pub fn of(data: &Path, cache: &Path) -> Result<Vec<Part>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    let walk = WalkDir::new(data).min_depth(1).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry?;
        if entry.file_type().is_dir() {
            continue;
        }
        let path = entry.path().strip_prefix(data)?.to_string_lossy().replace('\\', "/");
        let bytes = fs::read(entry.path()).map_err(Into::into).and_then(|bytes| {
            if path.ends_with(".ogg") || path.ends_with(".wav") {
                sound::smaller(bytes, cache)
            } else {
                Ok(bytes)
            }
        });
        let bytes = bytes.with_context(|| entry.path().display().to_string())?;
        groups.entry(need_of(&path)).or_default().push((format!("/data/{path}"), bytes));
    }
    let name = |need| match need {
        Need::Title => "title".into(),
        Need::Play => "play".into(),
        Need::Music(name) => format!("music-{}", name.replace('/', "-")),
    };
    groups.into_iter().map(|(need, files)| Part::new(&name(need), files, cache)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    #[test]
    fn the_title_gets_every_id_and_its_own_files_and_play_gets_the_rest_end_to_end() {
        let data = tempfile::tempdir().unwrap();
        for path in ["duel/a.png", "duel/a.png.meta", "duel/.hidden", "levels/b.rgs", "ui/c.png"] {
            let file = data.path().join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, path).unwrap();
        }
        let parts = of(data.path(), &data.path().join(".cache")).unwrap();
        let paths = |part: &Part| Vec::from_iter(part.files.iter().map(|file| file.0.clone()));
        assert_eq!(paths(&parts[0]), ["/data/duel/a.png.meta", "/data/ui/c.png"]);
        assert_eq!(
            parts[1].files,
            [("/data/duel/a.png".into(), 10), ("/data/levels/b.rgs".into(), 12)]
        );
        let mut text = String::new();
        brotli::Decompressor::new(&parts[1].packed[..], 4096).read_to_string(&mut text).unwrap();
        assert_eq!(text, "duel/a.pnglevels/b.rgs");
    }
}
