//! The file system as a source of data files. It stands apart so that the rules, which only know
//! [`Files`], also run where there is none.

use std::{fs, io, path::Path};
use tuning_file::Files;

/// Reads real files and folders.
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        match fs::metadata(path)? {
            // A pipe or a device might never end.
            found if !found.is_file() => Err(io::ErrorKind::IsADirectory.into()),
            found if found.len() > most_bytes => Err(io::ErrorKind::FileTooLarge.into()),
            _ => fs::read(path),
        }
    }

    fn folders_in(&self, folder: &Path) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        let folders = entries.iter().filter(|entry| entry.path().is_dir());
        Ok(folders.map(|entry| entry.file_name().to_string_lossy().into()).collect())
    }
}
