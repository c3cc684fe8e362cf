//! Bakes each `art/PATH.pix` into `data/PATH.png`.

mod parse;
mod sheet;
#[cfg(test)]
mod tests;

use crate::files::{self, HashingReader};
use anyhow::{Context, Result};
use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use sheet::Sheet;
use std::path::Path;

pub const MAX_SOURCE_KIB: u64 = 8192;

/// Returns whether `target` changed.
pub fn bake(
    source: &Path,
    target: &Path,
    contact_sheet: Option<&Path>,
    reader: &mut HashingReader,
) -> Result<bool> {
    let sheet = read_sheet(source, reader)?;
    if let Some(path) = contact_sheet {
        write_png(path, &sheet.contact_sheet())?;
    }
    // Encoders differ between versions, so rewriting an unchanged picture could dirty the checkout.
    Ok(!holds_picture(target, &sheet.picture) && write_png(target, &sheet.picture)?)
}

fn read_sheet(path: &Path, reader: &mut HashingReader) -> Result<Sheet> {
    parse::parse(&reader.read(path, MAX_SOURCE_KIB)?).with_context(|| path.display().to_string())
}

fn holds_picture(path: &Path, picture: &RgbaImage) -> bool {
    image::open(path).is_ok_and(|found| found.as_rgba8() == Some(picture))
}

fn write_png(path: &Path, picture: &RgbaImage) -> Result<bool> {
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::NoFilter);
    picture
        .write_with_encoder(encoder)
        .with_context(|| format!("cannot encode {}", path.display()))?;
    files::write_if_changed(path, &bytes)
}
