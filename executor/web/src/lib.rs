//! The game's start in a browser. The page calls it once the title's files have been fetched.

#![cfg(target_family = "wasm")]

use game::{DataDir, Launch};
use wasm_bindgen::prelude::*;

/// Fails with a sentence for the player.
#[wasm_bindgen]
pub async fn play() -> Result<(), String> {
    register_scripts();
    std::panic::set_hook(Box::new(|panic| browser::page::fail(&panic.to_string())));
    let data = DataDir::at("/data".as_ref()).map_err(|error| error.to_string())?;
    game::launch(&data, Launch::default()).await.map_err(|error| error.to_string())
}

/// Scripts register themselves before `main`, which a page does not have. Unless something calls
/// this, the linker does, in every call from the page.
#[expect(unsafe_code, reason = "the linker makes this function")]
fn register_scripts() {
    unsafe extern "C" {
        fn __wasm_call_ctors();
    }
    // SAFETY: it takes nothing, and the constructors that `inventory` makes may run any number of times.
    unsafe { __wasm_call_ctors() }
}
