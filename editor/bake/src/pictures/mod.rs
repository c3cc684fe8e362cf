//! Bakes each `art/PATH.pix` into `data/PATH.png`.

mod contact_sheet;
mod palette;
mod parse;
mod sheet;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, ensure};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use sheet::Sheet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_SOURCE_BYTES: u64 = 8 << 20;

/// Bakes the sources whose path within `art` contains `only`. A faulty source does not stop the
/// others: all faults are reported together at the end.
pub fn bake(art: &Path, data: &Path, only: &str, contact_sheets: Option<&Path>) -> Result<()> {
    let only = comparable(only.trim());
    let faults: Vec<String> = find_sources(art)?
        .iter()
        .filter(|source| comparable(&source.to_string_lossy()).contains(&only))
        .filter_map(|source| bake_one(art, source, data, contact_sheets).err())
        .map(|fault| format!("{fault:#}"))
        .collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn comparable(path: &str) -> String {
    path.to_lowercase().replace('\\', "/")
}

fn bake_one(art: &Path, source: &Path, data: &Path, contact_sheets: Option<&Path>) -> Result<()> {
    let path = art.join(source);
    let sheet = read_sheet(&path).with_context(|| path.display().to_string())?;
    let png = source.with_extension("png");
    let target = data.join(&png);
    // Encoders differ between versions, so rewriting an unchanged picture could dirty the checkout.
    if !holds_picture(&target, &sheet.picture) {
        write_png(&target, &sheet.picture)?;
        println!("baked {}", target.display());
    }
    if let Some(folder) = contact_sheets {
        write_png(&folder.join(&png), &contact_sheet::enlarge(&sheet))?;
    }
    Ok(())
}

/// The paths of all `.pix` files, relative to `art` and in order.
fn find_sources(art: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    let mut folders = vec![art.to_owned()];
    while let Some(folder) = folders.pop() {
        let unreadable = || format!("cannot read the folder {}", folder.display());
        for entry in fs::read_dir(&folder).with_context(unreadable)? {
            let entry = entry.with_context(unreadable)?;
            let path = entry.path();
            if entry.file_type().with_context(unreadable)?.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pix")) {
                sources.push(path.strip_prefix(art)?.to_owned());
            }
        }
    }
    sources.sort();
    Ok(sources)
}

fn read_sheet(path: &Path) -> Result<Sheet> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_SOURCE_BYTES,
        "the file is larger than {} MiB",
        MAX_SOURCE_BYTES >> 20
    );
    // A byte that is not UTF-8 is harmless in a comment, and among pixels is reported with its line.
    parse::parse(&String::from_utf8_lossy(&bytes))
}

fn holds_picture(path: &Path, picture: &RgbaImage) -> bool {
    image::open(path).is_ok_and(|found| found.as_rgba8() == Some(picture))
}

fn write_png(path: &Path, picture: &RgbaImage) -> Result<()> {
    let unwritable = || format!("cannot write {}", path.display());
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(unwritable)?;
    }
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::NoFilter);
    picture.write_with_encoder(encoder).with_context(unwritable)?;
    fs::write(path, bytes).with_context(unwritable)
}
