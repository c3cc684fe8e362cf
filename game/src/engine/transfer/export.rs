//! Making the zip.

use super::{FORMAT, LIMITS, MARKER};
use crate::engine::{
    clock,
    files::{folder, read_file},
    prelude::*,
    storage::{Folders, Merger},
};

/// The player's files that an export has, each with its name there.
fn contents(own: &Folders) -> Vec<(PathBuf, PathBuf)> {
    let inner = &Folders::at(Path::new(""));
    let single = [Folders::settings, Folders::lobby, Folders::save].into_iter();
    let single = single.chain(inventory::iter::<Merger>().map(|it| it.file));
    let mut all = Vec::from_iter(single.map(|file| (file(inner), file(own))));
    all.retain(|(_, path)| disk::is_file(path));
    for folder in [Folders::saves, Folders::replays, Folders::levels, Folders::languages] {
        let within = folder(own);
        all.extend(
            folder::files_within(&within).map(|(name, path)| (folder(inner).join(name), path)),
        );
    }
    all.sort();
    all
}

/// The bytes of the zip.
pub fn export(own: &Folders) -> Result<Vec<u8>> {
    let (contents, place) = (contents(own), own.save().with_file_name(""));
    let size =
        contents.iter().filter_map(|(_, path)| disk::info(path).ok()).map(|it| it.size).sum();
    // Or it could not be imported.
    LIMITS.check(&place, contents.len() + 1, size)?;
    let mut files = vec![(MARKER.into(), format!("{{\"format\": {FORMAT}}}\n").into_bytes())];
    for (name, path) in contents {
        if folder::inner_path(&name.to_string_lossy()).is_none() {
            return Err(Error::file(
                path,
                "not every system allows this name; rename it, and export again",
            ));
        }
        files.push((name, read_file(&path, LIMITS.megabytes)?));
    }
    folder::zip(files).map_err(|error| Error::file(place, error))
}

/// Gives the player the zip: as a download, or in their `shared` folder. Returns its name.
pub fn hand_over(own: &Folders) -> Result<String, Notice> {
    let (zip, name) = (export(own)?, format!("escape-{}.zip", clock::local_date(clock::now())));
    cfg_select! {
        target_family = "wasm" => {
            browser::page::offer_file(&name, &zip);
            Ok(name)
        }
        _ => {
            let path = super::keep(&own.shared().join(name), &zip)?;
            Ok(path.file_name().unwrap_or_default().display().to_string())
        }
    }
}
