//! Reading and writing zips.

use super::{
    Folder, Limits, downward_path, inner_path, is_litter, leads_outside, no_marker, refusal,
};
use crate::engine::{
    files::{Scratch, is_named},
    prelude::*,
};
use std::{
    io,
    io::{BufReader, Cursor, Read, Write},
};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// A zip's files that lie beside its marker or below.
pub(super) struct Zip<'a> {
    source: &'a Path,
    archive: ZipArchive<BufReader<disk::Reader>>,
    /// Each with its index. The marker comes first.
    files: Vec<(PathBuf, usize)>,
}

impl<'a> Zip<'a> {
    pub(super) fn open(source: &'a Path, marker: &str, limits: Limits) -> Result<Self> {
        let damaged =
            |error| refusal(Trouble::Damaged, source, format!("this is not a whole zip: {error}"));
        let info = disk::info(source).map_err(|error| Error::file(source, error))?;
        if info.kind != disk::Kind::File {
            return Err(Error::file(source, "this is not a file"));
        }
        limits.check(source, 0, info.size)?;
        let file = disk::open(source).map_err(|error| Error::file(source, error))?;
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        // Folders and litter have entries too.
        limits.check(source, archive.len() / 4, 0)?;
        let (mut files, mut bytes) = (Vec::new(), 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            // macOS writes UTF-8 without saying so.
            let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
            let path = downward_path(name);
            if !entry.is_dir() && !path.as_ref().is_some_and(|path| path.ancestors().any(is_litter))
            {
                files.push((
                    path.filter(|_| !entry.is_symlink())
                        .ok_or_else(|| leads_outside(source, name))?,
                    index,
                ));
                bytes = bytes.saturating_add(entry.size());
            }
        }
        limits.check(source, files.len(), bytes)?;
        files.sort_by_key(|(path, _)| (!is_named(path, marker), path.iter().count()));
        let top = files.first().filter(|(path, _)| is_named(path, marker));
        let top = top.ok_or_else(|| no_marker(source, marker))?.0.with_file_name("");
        let within = |(path, index): &(PathBuf, usize)| {
            let name = path.strip_prefix(&top).ok()?.to_string_lossy();
            Some(
                inner_path(&name)
                    .map(|path| (path, *index))
                    .ok_or_else(|| leads_outside(source, &*name)),
            )
        };
        Ok(Self { source, archive, files: files.iter().filter_map(within).collect::<Result<_>>()? })
    }

    /// Unpacks its first `count` files.
    pub(super) fn unpack(mut self, count: usize) -> Result<Folder> {
        let source = self.source;
        let temporary = Scratch::new().map_err(|error| Error::file(source, error))?;
        for (path, index) in self.files.iter().take(count) {
            let mut unpack = || {
                let (entry, target) = (self.archive.by_index(*index)?, temporary.path().join(path));
                // Where letter case does not count, two entries can be one file. The later stands.
                _ = disk::remove(&target);
                // The sizes that were added up are only what the zip claims.
                let claimed = entry.size();
                let size = disk::create(&target, entry.take(claimed + 1))?;
                if size > claimed {
                    Err(io::Error::other("it is larger than the zip says"))
                } else {
                    Ok(())
                }
            };
            let cause =
                |error: io::Error| format!("{} cannot be unpacked: {error}", path.display());
            unpack().map_err(|error| refusal(Trouble::Damaged, source, cause(error)))?;
        }
        let path = temporary.path().into();
        Ok(Folder { path, source: source.into(), _temporary: Some(temporary.into()) })
    }
}

/// The bytes of a zip of these files, each by its path within that.
pub fn zip(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        zip.start_file_from_path(path, options)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
