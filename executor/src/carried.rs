//! The data that the program carries, so that it plays wherever it is installed.

use game::{DataDir, Error};
use include_dir::{Dir, include_dir};
use std::{env, path::Path};

static DATA: Dir = include_dir!("$OUT_DIR/data");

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
    let mut files = Vec::new();
    list(&DATA, &mut files);
    DataDir::unpack(&files)
}

fn list(folder: &'static Dir, files: &mut Vec<(&'static Path, &'static [u8])>) {
    files.extend(folder.files().map(|file| (file.path(), file.contents())));
    folder.dirs().for_each(|inner| list(inner, files));
}
