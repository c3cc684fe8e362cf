//! Copies the game's data to where the program takes it in from.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let copy = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("data");
    if copy.exists() {
        fs::remove_dir_all(&copy)?;
    }
    copy_folder(Path::new("../data"), &copy)?;
    // The editor's Play button builds after each saved level, and reads the checkout's data. So in
    // that profile the copy is renewed only along with the code, when there is linking to do anyway.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed={}", if is_release { "../data" } else { "../game/src" });
    Ok(())
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let (path, copy) = entry.map(|entry| (entry.path(), to.join(entry.file_name())))?;
        if path.is_dir() {
            copy_folder(&path, &copy)?;
        } else {
            fs::copy(path, copy)?;
        }
    }
    Ok(())
}
