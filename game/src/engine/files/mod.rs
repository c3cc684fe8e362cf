//! Reading and listing files. The player's own are written through `storage`.

mod data_dir;
pub mod folder;
#[cfg(not(target_family = "wasm"))]
mod installed;

use super::error::{Error, Result};
pub use data_dir::DataDir;
use disk::Kind;
pub use disk::{Disk, Scratch, is_folder};
use std::{
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};
use tuning_file::Files;

/// A younger leftover may belong to a write that another copy of the game has under way.
const LEAST_AGE: Duration = Duration::from_secs(10);

/// Reads a file of at most `limit_mb` megabytes.
pub fn read_file(path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    Disk.read(path, limit_mb << 20).map_err(|error| match error.kind() {
        io::ErrorKind::IsADirectory => Error::file(path, "this is not a file"),
        io::ErrorKind::FileTooLarge => {
            Error::file(path, format!("it is over the limit of {limit_mb} MB"))
        }
        _ => Error::file(path, error),
    })
}

/// The same for a file of text.
pub fn read_text(path: &Path, limit_mb: u64) -> Result<String> {
    let bytes = read_file(path, limit_mb)?;
    user_text::decode(&bytes).map(String::from).map_err(|error| Error::file(path, error))
}

/// What is directly in `folder` and not hidden, in the order of the names. A folder that cannot be
/// read has nothing.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut paths = disk::list(folder).unwrap_or_default();
    paths.retain(|path| !user_text::is_hidden(path));
    paths.sort_by_cached_key(|path| (folded_name(path), path.clone()));
    paths.into_iter()
}

/// The file's name, as names are compared.
pub fn folded_name(path: &Path) -> String {
    user_text::fold(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// Whether the file's name reads as `name`. Systems differ in how they store accents and capitals.
pub fn is_named(path: &Path, name: &str) -> bool {
    folded_name(path) == user_text::fold(name)
}

/// The scenes directly in `folder`, as [`paths_in`] has them.
pub fn scenes_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(folder).filter(|path| is_scene(path) && disk::is_file(path))
}

/// Whether `path` is named like a scene.
pub fn is_scene(path: &Path) -> bool {
    has_extension(path, "rgs")
}

/// Whether the file's name ends in `.extension`, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The file at `path`, or else the scene beside it whose name reads the same.
pub fn find_scene(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_string_lossy();
    let beside =
        || scenes_in(&disk::absolute(path).ok()?.with_file_name("")).find(|it| is_named(it, &name));
    disk::is_file(path).then(|| path.into()).or_else(beside)
}

/// The file directly in `folder` whose name reads as `name`.
pub fn find_in(folder: &Path, name: &str) -> Option<PathBuf> {
    paths_in(folder).find(|path| is_named(path, name))
}

/// The same for a `name` with folders in it, which does not lead out of `folder`.
pub fn find_within(folder: &Path, name: &str) -> Option<PathBuf> {
    let step = |path: PathBuf, part: &std::ffi::OsStr| {
        Some(path.join(part))
            .filter(|it| disk::exists(it))
            .or_else(|| find_in(&path, part.to_str()?))
    };
    folder::inner_path(name)?
        .iter()
        .try_fold(folder.into(), step)
        .filter(|path| disk::is_file(path))
}

/// The folder that `path` is in, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// `Moss & Ember!` as `moss-ember`. None without a letter or a digit.
pub fn stem_from(title: &str) -> Option<String> {
    let title = user_text::plain(title).to_lowercase();
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    Some(Vec::from_iter(words).join("-").chars().take(50).collect::<String>())
        .filter(|stem| !stem.is_empty())
        .map(|stem| if folder::is_a_device_on_windows(&stem) { stem + "-1" } else { stem })
}

/// The same for two paths that lead to one file. None if there is none.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    disk::real_path(path).ok()
}

/// The files in `folder` and below.
pub fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    disk::walk(folder, |_| true).filter(|(_, info)| info.kind == Kind::File).map(|(path, _)| path)
}

pub fn last_change(path: &Path) -> Option<SystemTime> {
    disk::info(path).ok()?.changed
}

/// Writes a file that is not there yet, and any folder that it needs.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::create(path, bytes).map(drop)
}

/// The same under the first numbered name that is free, or that has these very bytes already.
pub fn create_numbered(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    for path in (1..).map(|number| numbered(path, number)) {
        match create(&path, bytes) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if Disk.read(&path, bytes.len() as u64).ok().as_deref() != Some(bytes) => {}
            _ => return Ok(path),
        }
    }
    unreachable!("there are always more numbers")
}

/// For `a.replay`: itself, and then `a-2.replay`, `a-3.replay` and so on.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    let Some(stem) = path.file_stem().filter(|_| number > 1) else { return path.into() };
    let mut name = stem.to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Makes the folder if it is missing, and returns its real path.
pub fn make_folder(path: &Path) -> Result<PathBuf> {
    disk::make_folder(path)
        .and_then(|()| disk::real_path(path))
        .map_err(|error| Error::file(path, error))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    disk::copy(from, to).map_err(|error| Error::file(to, error))
}

/// The platform's usual places, if the player has a home.
#[cfg(not(target_family = "wasm"))]
pub fn usual_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "Escape")
}

/// Removes each `.NAME.XXXXXX` in `folder` whose name `is_ours`: the temporary files of writes that
/// were killed before their rename.
pub fn remove_leftovers(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for path in disk::list(folder).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default();
        let parts = name.to_str().and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
        let age = || disk::own_info(&path).ok()?.changed?.elapsed().ok();
        if parts.is_some_and(|(name, end)| is_ours(name) && is_random(end))
            && age() > Some(LEAST_AGE)
        {
            let _ = disk::remove(&path);
        }
    }
}

/// Six letters and digits. A plain word or number, as in `.settings.toml.backup`, is a person's.
fn is_random(end: &str) -> bool {
    let is_word = end.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_number = end.bytes().all(|byte| byte.is_ascii_digit());
    end.len() == 6 && end.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !is_word && !is_number
}
