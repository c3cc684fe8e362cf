//! Brotli, for the page. The game is a third smaller by it than by gzip, but few browsers offer it to
//! scripts, and a plain file host will not say that a file is packed.

#![cfg(target_family = "wasm")]

use brotli_decompressor::DecompressorWriter;
use std::{io::Write, mem};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Unpacker(DecompressorWriter<Vec<u8>>);

#[wasm_bindgen]
impl Unpacker {
    pub fn start() -> Self {
        Self(DecompressorWriter::new(Vec::new(), 1 << 16))
    }

    /// Returns what can be unpacked so far.
    pub fn push(&mut self, bytes: &[u8]) -> Result<Vec<u8>, JsError> {
        self.0.write_all(bytes)?;
        Ok(mem::take(self.0.get_mut()))
    }

    /// Returns the rest. It fails if the stream was cut short.
    pub fn finish(mut self) -> Result<Vec<u8>, JsError> {
        self.0.close()?;
        Ok(mem::take(self.0.get_mut()))
    }
}
