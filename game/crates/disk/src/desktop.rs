//! The system's own files.

use crate::{Info, Kind, Readers};
use atomic_write_file::AtomicWriteFile;
use std::{
    fs,
    fs::{File, TryLockError},
    io,
    io::{ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

/// A file that is open to be read.
pub type Reader = File;

fn info_of(found: fs::Metadata) -> Info {
    let kind = match () {
        _ if found.is_file() => Kind::File,
        _ if found.is_dir() => Kind::Folder,
        _ => Kind::Other,
    };
    Info { kind, size: found.len(), changed: found.modified().ok() }
}

/// Of what `path` leads to.
pub fn info(path: &Path) -> io::Result<Info> {
    fs::metadata(path).map(info_of)
}

/// The same, except that a link is not followed.
pub fn own_info(path: &Path) -> io::Result<Info> {
    fs::symlink_metadata(path).map(info_of)
}

/// What is directly in `folder`, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Opens a file to be read.
pub fn open(path: &Path) -> io::Result<Reader> {
    File::open(path)
}

/// Ends once the file can be read, which here is at once.
pub async fn arrival(_: &Path) {}

/// How many bytes of what play needs have arrived, and of how many. None once all have.
pub fn download() -> Option<(u32, u32)> {
    None
}

/// `path` from the root.
pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// The same for two paths that lead to one file.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// With any that it is in.
pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

fn make_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), make_folder)
}

/// Writes a file that is not there yet, and any folder that it needs. Returns its size.
pub fn create(path: &Path, mut content: impl Read) -> io::Result<u64> {
    make_folder_of(path)?;
    let mut file = File::create_new(path)?;
    // Half a file would be taken for a damaged one.
    io::copy(&mut content, &mut file).inspect_err(|_| _ = fs::remove_file(path))
}

/// Writes a new file, syncs it, and renames it over any old one.
pub fn replace(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    // A link to the file stays a link.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    // A rename would replace what a plain write respects.
    match fs::metadata(&target) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("this is not a file")),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => make_folder_of(&target)?,
    }
    #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
    let mut options = AtomicWriteFile::options();
    if readers == Readers::Owner {
        #[cfg(unix)]
        {
            use atomic_write_file::unix::OpenOptionsExt as _;
            use std::os::unix::fs::OpenOptionsExt as _;
            options.preserve_mode(false).mode(0o600);
        }
    }
    let mut file = options.open(target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Copies a file, which stays a program if it is one.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    make_folder_of(to)?;
    fs::copy(from, to).map(drop)
}

/// Gives a file another name.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Removes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// While it lives, no other process can have a lock on the same file. The system takes it back from
/// one that is killed.
pub struct Lock {
    _held: File,
}

impl Lock {
    /// Makes the file at `path`, and locks it. None while another has it.
    pub fn try_on(path: &Path) -> io::Result<Option<Self>> {
        make_folder_of(path)?;
        let file = File::create(path)?;
        // Any other error is of a file system without locks, where saving is still better.
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Self { _held: file }))
    }
}

/// An empty folder among the temporary files, which goes when this does.
#[derive(Debug)]
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    /// Makes one.
    pub fn new() -> io::Result<Self> {
        tempfile::tempdir().map(Self)
    }

    /// An absolute path.
    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
