//! The files that the page keeps, with the calls of `desktop.rs`. There are no links, and a folder is
//! there for as long as it has a file.

#![expect(missing_docs, reason = "desktop.rs has them")]

use crate::{Info, Kind, Readers};
use browser::files;
use std::{
    io,
    io::{Cursor, ErrorKind, Read},
    path::{Component, Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
    time::{Duration, SystemTime},
};

pub type Reader = Cursor<Vec<u8>>;

/// The one way that the page spells `path`: `/home/saves/daily.save`.
fn key(path: &Path) -> String {
    let mut names = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => names.push(name.to_string_lossy()),
            Component::ParentDir => drop(names.pop()),
            _ => {}
        }
    }
    format!("/{}", names.join("/"))
}

pub fn info(path: &Path) -> io::Result<Info> {
    let key = key(path);
    match files::size_and_time(&key) {
        Some((size, milliseconds)) => {
            let changed = SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds));
            Ok(Info { kind: Kind::File, size, changed })
        }
        None if files::names_in(&key).is_empty() => Err(ErrorKind::NotFound.into()),
        None => Ok(Info { kind: Kind::Folder, size: 0, changed: None }),
    }
}

pub fn own_info(path: &Path) -> io::Result<Info> {
    info(path)
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(files::names_in(&key(folder)).iter().map(|name| folder.join(name)).collect())
}

pub fn open(path: &Path) -> io::Result<Reader> {
    files::read(&key(path)).map(Cursor::new)
}

pub async fn arrival(path: &Path) {
    files::arrival(&key(path)).await;
}

pub fn download() -> Option<(u32, u32)> {
    files::download()
}

pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(key(path).into())
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    info(path).and_then(|_| absolute(path))
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn create(path: &Path, mut content: impl Read) -> io::Result<u64> {
    if info(path).is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let mut bytes = Vec::new();
    content.read_to_end(&mut bytes)?;
    files::write(&key(path), &bytes).map(|()| bytes.len() as u64)
}

pub fn replace(path: &Path, bytes: &[u8], _: Readers) -> io::Result<()> {
    files::write(&key(path), bytes)
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    files::write(&key(to), &files::read(&key(from))?)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    copy(from, to).and_then(|()| remove(from))
}

pub fn remove(path: &Path) -> io::Result<()> {
    files::remove(&key(path))
}

/// A tab reads, changes and writes a file without a pause, and only while it has the player, so it
/// needs none. What one copy of the game must have to itself, the page keeps apart for each tab.
pub struct Lock(());

impl Lock {
    pub fn try_on(_: &Path) -> io::Result<Option<Self>> {
        Ok(Some(Self(())))
    }
}

#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        Ok(Self(format!("/tmp/scratch-{}", MADE.fetch_add(1, Ordering::Relaxed)).into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let files = crate::walk(&self.0, |_| true).filter(|(_, info)| info.kind == Kind::File);
        files.for_each(|(path, _)| _ = remove(&path));
    }
}
