//! How a program on a desktop finds the game's data, or lays out the copy that it carries.

use super::{DataDir, Scratch, remove_leftovers, usual_folders};
use crate::engine::error::{Error, Result};
use std::{
    env, fs, io,
    io::Write,
    path::{Path, PathBuf},
};

/// What a file is called until it is whole.
const UNFINISHED: &str = "unfinished";

/// A file's path within the data folder, the CRC-32 of its bytes, and those. With the checksum at hand
/// the bytes are not read, and take no memory, unless the file must be written.
type Packed<'a> = (&'a str, u32, &'a [u8]);

impl DataDir {
    /// Lays `files` out in the platform's cache, repairing what is missing or changed there. If that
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
        let temporary = Scratch::new()
            .and_then(|folder| lay_out(files, folder.path()).map(|()| folder))
            .map_err(|error| {
                let cause = format!("the game's data fits neither in the cache nor here: {error}");
                Error::file(env::temp_dir(), cause)
            })?;
        Self::in_scratch(temporary)
    }

    /// The data of a program of the workspace, which carries `files` and was built from the `package`
    /// folder into `out_dir`. A `data` folder beside the program comes first.
    pub fn carried(files: &[Packed], package: &str, out_dir: &str) -> Result<Self> {
        let beside = || Self::at(&env::current_exe().ok()?.with_file_name("data")).ok();
        Self::of_checkout(package, out_dir).or_else(beside).map_or_else(|| Self::unpack(files), Ok)
    }

    /// The checkout's data, while such a program is run by Cargo or lies where Cargo built it. A
    /// designer's changes then show at once.
    pub fn of_checkout(package: &str, out_dir: &str) -> Option<Self> {
        let is_run_by_cargo = env::var("CARGO_MANIFEST_DIR").is_ok_and(|own| own == package);
        // `OUT_DIR` is PROFILE/build/PACKAGE/out.
        let built_in = Path::new(out_dir).ancestors().nth(3);
        let is_at_home = env::current_exe().is_ok_and(|program| program.parent() == built_in);
        (is_run_by_cargo || is_at_home).then(Self::find)?.ok()
    }

    /// Finds `data` in or above the package that Cargo is running, the program's own folder, or
    /// the checkout that it was built from. The working folder plays no part.
    pub fn find() -> Result<Self> {
        let starts = [
            env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
            env::current_exe().ok(),
            Some(env!("CARGO_MANIFEST_DIR").into()),
        ];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        folders.find_map(|folder| Self::at(&folder.join("data")).ok()).ok_or_else(|| {
            Error::Machine("cannot find the game's data folder; name it with --data-dir".into())
        })
    }
}

/// Nothing is synced, since the next start repairs whatever a crash has left.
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
