//! A folder that someone else has made, as it is or in a zip. Nothing in it is trusted.

mod archive;

use super::{Scratch, has_extension, read_file};
use crate::engine::prelude::*;
use archive::Zip;
pub use archive::zip;
use disk::{Info, Kind};
use std::{io::BufReader, path::Component, sync::Arc};

pub const MOST_FILES: usize = 2_000;
/// Of all the files together, unpacked.
pub const LIMIT_MB: u64 = 256;
/// Of a picture, in pixels.
pub const LONGEST_SIDE: u32 = 4_096;

#[derive(Clone, Debug)]
pub struct Folder {
    pub path: PathBuf,
    /// The folder or the zip, as its user knows it.
    pub source: PathBuf,
    /// Removes an unpacked zip when its last user goes.
    _temporary: Option<Arc<Scratch>>,
}

fn refusal(trouble: Trouble, source: &Path, cause: impl std::fmt::Display) -> Error {
    Notice::new(trouble, source, cause).into()
}

fn leads_outside(source: &Path, name: impl AsRef<Path>) -> Error {
    let name = name.as_ref().display();
    refusal(Trouble::LeadsOutside, source, format!("{name} is a link, or a way out of the pack"))
}

/// Of all that a folder holds.
#[derive(Clone, Copy)]
pub struct Limits {
    pub files: usize,
    pub megabytes: u64,
}

const OF_A_PACK: Limits = Limits { files: MOST_FILES, megabytes: LIMIT_MB };

impl Limits {
    pub fn check(self, source: &Path, files: usize, bytes: u64) -> Result<()> {
        let cause = match () {
            _ if files > self.files => {
                format!("it has more than the limit of {} files", self.files)
            }
            _ if bytes > self.megabytes << 20 => {
                format!("its files are over the limit of {} MB", self.megabytes)
            }
            _ => return Ok(()),
        };
        Err(refusal(Trouble::TooLarge, source, cause))
    }
}

/// How many pixels the PNG at `path` has. It reads only the head.
pub fn pixels_of(path: &Path) -> Result<u64> {
    let file = disk::open(path).map_err(|error| Error::file(path, error))?;
    let size = png::Decoder::new(BufReader::new(file)).read_header_info().map(png::Info::size);
    let damaged = |cause| refusal(Trouble::Damaged, path, format!("this is not a PNG: {cause}"));
    let (width, height) = size.map_err(damaged)?;
    if width.max(height) > LONGEST_SIDE {
        let cause =
            format!("it is {width}x{height} pixels, and the limit is {LONGEST_SIDE} a side");
        return Err(refusal(Trouble::TooLarge, path, cause));
    }
    Ok(u64::from(width * height))
}

/// `name` with either kind of slash, unless it goes up or starts at the root.
fn downward_path(name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let parts = Path::new(&name).components().filter(|part| *part != Component::CurDir);
    parts.clone().all(|it| matches!(it, Component::Normal(_))).then(|| parts.collect())
}

/// The same, if it names what a pack can hold on any system. Litter is never checked, so it never counts.
pub fn inner_path(name: &str) -> Option<PathBuf> {
    downward_path(name)
        .filter(|path| !name.contains([':', '\0']) && !path.ancestors().any(is_litter))
        .filter(|_| !cfg!(windows) || !name.split(['/', '\\']).any(is_a_device_on_windows))
}

/// There `con.png` is the console and `com1.ogg` a serial port, in every folder.
pub(super) fn is_a_device_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    match stem.strip_suffix(|last| matches!(last, '0'..='9' | '¹' | '²' | '³')) {
        Some(kind) => ["com", "lpt"].contains(&kind),
        None => ["con", "conin$", "conout$", "prn", "aux", "nul"].contains(&&*stem),
    }
}

/// What systems and tools leave beside people's files.
fn is_litter(name: &Path) -> bool {
    user_text::is_hidden(name)
        || name.ends_with("__MACOSX")
        || name.to_string_lossy().ends_with(":Zone.Identifier")
}

/// What is in `folder` and below, less litter. Links are listed, and never followed.
pub fn entries_under(folder: &Path) -> impl Iterator<Item = (PathBuf, Info)> + use<> {
    disk::walk(folder, |path| !is_litter(path))
}

/// The plain files among those: each by its path within `folder`, and by its whole path.
pub fn files_within(folder: &Path) -> impl Iterator<Item = (PathBuf, PathBuf)> {
    let files = entries_under(folder).filter(|(_, info)| info.kind == Kind::File);
    files.map(move |(path, _)| (path.strip_prefix(folder).unwrap_or(&path).into(), path))
}

/// The same, each with its bytes.
pub fn read_within(folder: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    files_within(folder).map(|(inner, path)| Ok((inner, read_file(&path, LIMIT_MB)?))).collect()
}

fn is_a_link(path: &Path) -> bool {
    disk::own_info(path).is_ok_and(|info| info.kind == Kind::Other)
}

fn no_marker(source: &Path, marker: &str) -> Error {
    Notice::new(Trouble::FileMissing, source, format!("it has no {marker}"))
        .with_detail(marker)
        .into()
}

impl Folder {
    /// The folder or zip at `source`. It starts at the file called `marker`, which may lie deeper
    /// in a zip. All of it is within the limits, and none of it leads elsewhere.
    pub fn open(source: &Path, marker: &str) -> Result<Self> {
        let folder = Self::with_first(usize::MAX, source, marker)?;
        folder.check().map_err(|error| folder.as_known(error))?;
        Ok(folder)
    }

    /// The same, with nothing but the marker to be relied on. It is quick.
    pub fn peek(source: &Path, marker: &str) -> Result<Self> {
        Self::with_first(1, source, marker)
    }

    /// The first `files` of a zip, of which the marker is the first.
    pub fn unzip(source: &Path, marker: &str, limits: Limits, files: usize) -> Result<Self> {
        Zip::open(source, marker, limits)?.unpack(files)
    }

    fn with_first(files: usize, source: &Path, marker: &str) -> Result<Self> {
        if !disk::is_folder(source) {
            return Self::unzip(source, marker, OF_A_PACK, files);
        }
        // Unpacking by hand often leaves the folder within another.
        let only = Vec::from_iter(super::paths_in(source).filter(|it| !is_litter(it)).take(2));
        let path = if let [only] = &only[..]
            && disk::is_folder(only)
            && !is_a_link(only)
        {
            only
        } else {
            source
        };
        match super::find_in(path, marker) {
            None => Err(no_marker(source, marker)),
            Some(found) if is_a_link(&found) => Err(leads_outside(source, marker)),
            Some(_) => Ok(Self { path: path.into(), source: path.into(), _temporary: None }),
        }
    }

    fn check(&self) -> Result<()> {
        let (mut files, mut bytes) = (0, 0);
        for (path, info) in entries_under(&self.path).filter(|(_, info)| info.kind != Kind::Folder)
        {
            if info.kind != Kind::File {
                return Err(leads_outside(&self.source, path.file_name().unwrap_or_default()));
            }
            (files, bytes) = (files + 1, bytes + info.size);
            OF_A_PACK.check(&self.source, files, bytes)?;
            // One that is no PNG does no harm until a level uses it.
            if has_extension(&path, "png")
                && let Err(Error::File(refusal)) = pixels_of(&path)
                && refusal.trouble == Trouble::TooLarge
            {
                return Err(refusal.into());
            }
        }
        Ok(())
    }

    /// The `error` with the paths that the folder's user knows, and not those of an unpacked copy.
    pub fn as_known(&self, error: Error) -> Error {
        let Error::File(mut notice) = error else { return error };
        if let Ok(inner) = notice.path.strip_prefix(&self.path) {
            notice.path = self.source.components().chain(inner.components()).collect();
        }
        notice.cause = self.in_known_paths(&notice.cause);
        notice.into()
    }

    /// The same for a `message`.
    pub fn in_known_paths(&self, message: &str) -> String {
        message.replace(&*self.path.to_string_lossy(), &self.source.to_string_lossy())
    }

    /// The bytes of a zip of it: the one that it came from, if any.
    pub fn zipped(&self) -> Result<Vec<u8>> {
        if self.source != self.path {
            return read_file(&self.source, LIMIT_MB);
        }
        zip(read_within(&self.path)?).map_err(|error| Error::file(&self.source, error))
    }
}
