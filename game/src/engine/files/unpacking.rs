//! The data that an installed program carries, laid out as files for the engine to load.

use super::leftovers::remove_leftovers;
use crate::engine::{
    error::{Error, Result},
    files::{DataDir, usual_folders},
};
use std::{fs, io, io::Write, path::Path};

/// What a file is called until it is whole.
const UNFINISHED: &str = "unfinished";

/// A file's path within the data folder, the CRC-32 of its bytes, and those. With the checksum at hand
/// the bytes are not read, and take no memory, unless the file must be written.
type Packed<'a> = (&'a str, u32, &'a [u8]);

impl DataDir {
    /// Lays `files` out in the platform's cache, mending what is missing or changed there. If that
    /// cannot be written, a temporary folder serves for as long as the result lives.
    pub fn unpack(files: &[Packed]) -> Result<Self> {
        let mut checksum = crc32fast::Hasher::new();
        for (path, own_checksum, _) in files {
            checksum.update(path.as_bytes());
            checksum.update(&own_checksum.to_le_bytes());
        }
        // Named by what it holds, so that two versions of the game can run at once.
        let name = format!("data-{:08x}", checksum.finalize());
        let usual = usual_folders();
        let caches = usual.iter().flat_map(|usual| [Some(usual.cache_dir()), usual.runtime_dir()]);
        let mut folders = caches.flatten().map(|cache| cache.join(&name));
        if let Some(folder) = folders.find(|folder| lay_out(files, folder).is_ok()) {
            return Self::at(&folder);
        }
        let temporary = tempfile::tempdir()
            .and_then(|folder| lay_out(files, folder.path()).map(|()| folder))
            .map_err(|error| {
                let cause = format!("the game's data fits neither in the cache nor here: {error}");
                Error::file(std::env::temp_dir(), cause)
            })?;
        Self::temporary(temporary)
    }
}

/// Nothing is synced, since the next start mends whatever a crash has left.
fn lay_out(files: &[Packed], folder: &Path) -> io::Result<()> {
    for &(name, checksum, bytes) in files {
        let path = folder.join(name);
        if !fs::read(&path).is_ok_and(|present| crc32fast::hash(&present) == checksum) {
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent)?;
            remove_leftovers(parent, |name| name == UNFINISHED);
            let prefix = format!(".{UNFINISHED}.");
            let mut file = tempfile::Builder::new().prefix(&prefix).tempfile_in(parent)?;
            file.write_all(bytes)?;
            file.persist(path)?;
        }
    }
    Ok(())
}
