//! The page's files: the game's under `/data`, the player's under `/home`, and passing ones under `/tmp`.

use js_sys::Promise;
use std::io::{Error, ErrorKind, Result};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

mod script {
    use super::*;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        #[wasm_bindgen(js_name = sizeAndTime)]
        pub fn size_and_time(path: &str) -> Option<Vec<f64>>;
        #[wasm_bindgen(js_name = namesIn)]
        pub fn names_in(folder: &str) -> Vec<String>;
        pub fn read(path: &str) -> Option<Vec<u8>>;
        #[wasm_bindgen(catch)]
        pub fn write(path: &str, bytes: &[u8]) -> std::result::Result<(), js_sys::Error>;
        #[wasm_bindgen(catch)]
        pub fn remove(path: &str) -> std::result::Result<(), js_sys::Error>;
        pub fn arrival(path: &str) -> Option<Promise>;
        pub fn download() -> Option<Vec<u32>>;
    }
}

/// By the name that a browser gives it.
pub(crate) fn error_named(name: &str) -> Error {
    let kind = match name {
        "QuotaExceededError" => ErrorKind::QuotaExceeded,
        "SecurityError" => ErrorKind::PermissionDenied,
        _ => ErrorKind::Other,
    };
    Error::new(kind, format!("the browser says {name}"))
}

fn error_of(thrown: js_sys::Error) -> Error {
    error_named(&String::from(thrown.name()))
}

/// A file's bytes, and when it was written, in milliseconds since 1970.
pub fn size_and_time(path: &str) -> Option<(u64, u64)> {
    script::size_and_time(path).map(|pair| (pair[0] as u64, pair[1] as u64))
}

/// Of the files and folders directly in `folder`.
pub fn names_in(folder: &str) -> Vec<String> {
    script::names_in(folder)
}

/// One of the game's is not found before its [`arrival`].
pub fn read(path: &str) -> Result<Vec<u8>> {
    script::read(path).ok_or(ErrorKind::NotFound.into())
}

/// Replaces a file whole, or not at all.
pub fn write(path: &str, bytes: &[u8]) -> Result<()> {
    script::write(path, bytes).map_err(error_of)
}

/// Removes a file.
pub fn remove(path: &str) -> Result<()> {
    script::remove(path).map_err(error_of)
}

/// Waits for a file that is still to be fetched. For any other it never waits.
pub async fn arrival(path: &str) {
    if let Some(fetching) = script::arrival(path) {
        _ = JsFuture::from(fetching).await;
    }
}

/// How many bytes of what play needs have arrived, and of how many. None once all have.
pub fn download() -> Option<(u32, u32)> {
    script::download().map(|pair| (pair[0], pair[1]))
}
