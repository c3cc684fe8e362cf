//! Files, by the same calls on a desktop and in a browser. It stands apart so that the rules, which
//! only know [`Files`], need neither.

#![warn(missing_docs)]

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;

use std::{
    io,
    io::Read,
    path::{Path, PathBuf},
    time::SystemTime,
};
pub use system::*;
use tuning_file::Files;

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A plain one.
    File,
    /// It holds others.
    Folder,
    /// A link, a pipe or a device.
    Other,
}

/// What is known of a file without reading it.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    /// What it is.
    pub kind: Kind,
    /// In bytes.
    pub size: u64,
    /// When it was last written.
    pub changed: Option<SystemTime>,
}

/// Who may read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// As the system usually has it.
    Usual,
    /// For a secret.
    Owner,
}

/// Whether there is anything at `path`, or where it links to.
pub fn exists(path: &Path) -> bool {
    info(path).is_ok()
}

/// Whether `path` is a plain file, or links to one.
pub fn is_file(path: &Path) -> bool {
    info(path).is_ok_and(|it| it.kind == Kind::File)
}

/// Whether `path` is a folder, or links to one.
pub fn is_folder(path: &Path) -> bool {
    info(path).is_ok_and(|it| it.kind == Kind::Folder)
}

/// All that is in `folder` and below, by name, less what `is_wanted` refuses and all within that.
/// Links are listed, and never followed. What cannot be read is left out.
pub fn walk(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
) -> impl Iterator<Item = (PathBuf, Info)> + use<> {
    let last_first = move |folder: &Path| {
        let mut paths = list(folder).unwrap_or_default();
        paths.retain(|path| is_wanted(path));
        paths.sort_by(|one, other| other.cmp(one));
        paths
    };
    let mut waiting = last_first(folder);
    std::iter::from_fn(move || {
        let (path, info) = std::iter::from_fn(|| waiting.pop())
            .find_map(|path| own_info(&path).ok().map(|info| (path, info)))?;
        if info.kind == Kind::Folder {
            waiting.extend(last_first(&path));
        }
        Some((path, info))
    })
}

/// Reads real files and folders.
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        match info(path)? {
            // A pipe or a device might never end.
            found if found.kind != Kind::File => Err(io::ErrorKind::IsADirectory.into()),
            found if found.size > most_bytes => Err(io::ErrorKind::FileTooLarge.into()),
            found => {
                let mut bytes = Vec::with_capacity(found.size as usize);
                open(path)?.read_to_end(&mut bytes).map(|_| bytes)
            }
        }
    }

    fn folders_in(&self, folder: &Path) -> io::Result<Vec<String>> {
        let folders = list(folder)?.into_iter().filter(|path| is_folder(path));
        Ok(folders.filter_map(|path| Some(path.file_name()?.to_string_lossy().into())).collect())
    }
}
