//! The page around the game: its canvas, its address, and what the player brings to it.

use crate::files::error_named;
use std::{io, path::PathBuf};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// The element to draw in.
    pub fn canvas() -> JsValue;
    /// Its own, without what follows the `#`.
    pub fn address() -> String;
    /// Whether the device is mainly worked by touch.
    #[wasm_bindgen(js_name = isForFingers)]
    pub fn is_for_fingers() -> bool;
    /// Where it cannot, asking would throw.
    #[wasm_bindgen(js_name = canFillTheScreen)]
    pub fn can_fill_the_screen() -> bool;
    /// Puts `text` on the clipboard, or where that is forbidden, shows it to be copied.
    pub fn copy(text: &str);
    /// The answer comes as [`Event::Pasted`].
    #[wasm_bindgen(js_name = askToPaste)]
    pub fn ask_to_paste();
    /// The answer comes as [`Event::File`].
    #[wasm_bindgen(js_name = askForFile)]
    pub fn ask_for_file();
    /// Hands the player a file as a download.
    #[wasm_bindgen(js_name = offerFile)]
    pub fn offer_file(name: &str, bytes: &[u8]);
    /// Gives screen readers the words on the canvas: JSON of `[text, x, y]`, in shares of its size.
    pub fn describe(lines: &str);
    /// Takes the game away, and says why.
    pub fn fail(cause: &str);
    #[wasm_bindgen(js_name = nextEvent)]
    fn next_event() -> Option<Vec<String>>;
}

/// Something that has happened to the page.
pub enum Event {
    /// It was dropped or picked, and can now be read.
    File(PathBuf),
    /// The page was opened at an address with this after its `#`.
    Link(String),
    /// The clipboard's text.
    Pasted(String),
    /// A file that was written could not be stored after all.
    NotSaved(PathBuf, io::Error),
}

/// The oldest that has not been taken.
pub fn poll() -> Option<Event> {
    Some(match Vec::from_iter(next_event()?.iter().map(String::as_str))[..] {
        ["file", path] => Event::File(path.into()),
        ["link", fields] => Event::Link(fields.into()),
        ["pasted", text] => Event::Pasted(text.into()),
        ["not-saved", path, name] => Event::NotSaved(path.into(), error_named(name)),
        ref other => panic!("the page sent {other:?}"),
    })
}

/// Of the player's clock, at a time in milliseconds since 1970.
pub fn seconds_ahead_of_utc(milliseconds: i64) -> i32 {
    (js_sys::Date::new(&(milliseconds as f64).into()).get_timezone_offset() * -60.0) as i32
}
