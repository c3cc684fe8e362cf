//! GNU Unifont's bitmaps: sixteen rows, of one byte or two. Nothing is unpacked until one is needed.

#[cfg(not(target_family = "wasm"))]
#[derive(Default)]
pub struct Unifont(Option<Box<unifont_bitmap::Unifont>>);

#[cfg(not(target_family = "wasm"))]
impl Unifont {
    pub fn bitmap(&mut self, letter: char) -> Option<Vec<u8>> {
        let font = self.0.get_or_insert_with(|| unifont_bitmap::Unifont::open().into());
        Some(font.load_bitmap(letter.into()).get_bytes().into())
    }
}

/// In a browser it is no part of the program, which would then be a fifth larger. `web-pack` makes a
/// file of each page of 256 letters, in which each has its bitmap's length, and then 32 bytes.
#[cfg(target_family = "wasm")]
#[derive(Default)]
pub struct Unifont(std::collections::HashMap<u32, Vec<u8>>);

#[cfg(target_family = "wasm")]
impl Unifont {
    /// None until its page has been fetched.
    pub fn bitmap(&mut self, letter: char) -> Option<Vec<u8>> {
        use fyrox::core::futures::FutureExt;
        use std::collections::hash_map::Entry;

        let (page, place) = (u32::from(letter) / 256, letter as usize % 256);
        let bytes = match self.0.entry(page) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let path = std::path::PathBuf::from(format!("/data/unifont/{page:x}"));
                if !disk::exists(&path) {
                    return self.bitmap(char::REPLACEMENT_CHARACTER);
                }
                disk::arrival(&path).now_or_never()?;
                unknown.insert(crate::engine::files::read_file(&path, 1).ok()?)
            }
        };
        let (&length, bitmap) = bytes.chunks(33).nth(place)?.split_first()?;
        Some(bitmap[..length.into()].into())
    }
}
