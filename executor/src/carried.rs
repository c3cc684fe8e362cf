//! The data that the program carries, so that it plays wherever it is installed.

use game::{DataDir, Error};
use std::{env, path::Path};

static FILES: &[(&str, u32, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The checkout's data while the program is run by Cargo or lies where Cargo built it, so that a
/// designer's changes show at once. Anywhere else, its own.
pub fn data() -> Result<DataDir, Error> {
    let is_run_by_cargo =
        env::var("CARGO_MANIFEST_DIR").is_ok_and(|own| own == env!("CARGO_MANIFEST_DIR"));
    // `OUT_DIR` is PROFILE/build/PACKAGE/out.
    let built_in = Path::new(env!("OUT_DIR")).ancestors().nth(3);
    let is_at_home = env::current_exe().is_ok_and(|program| program.parent() == built_in);
    if let Some(Ok(checkout)) = (is_run_by_cargo || is_at_home).then(DataDir::find) {
        return Ok(checkout);
    }
    DataDir::unpack(FILES)
}
