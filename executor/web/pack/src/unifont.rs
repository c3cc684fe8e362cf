//! GNU Unifont as files, in the form that the game's `render/font/unifont.rs` describes.

use unifont_bitmap::Unifont;

/// Pages with no letter of their own are left out.
pub fn pages() -> Vec<(String, Vec<u8>)> {
    let mut font = Unifont::open();
    let mut entry = |letter| {
        let bitmap = font.load_bitmap(letter).get_bytes();
        let mut entry = [&[bitmap.len() as u8], bitmap].concat();
        entry.resize(33, 0);
        entry
    };
    let empty = entry(char::REPLACEMENT_CHARACTER.into()).repeat(256);
    let pages = (0..=unifont_bitmap::MAX_UNICODE_PAGE).map(|page| {
        let letters = (page * 256..).take(256).flat_map(&mut entry);
        (format!("/data/unifont/{page:x}"), Vec::from_iter(letters))
    });
    pages.filter(|(_, bytes)| *bytes != empty).collect()
}
