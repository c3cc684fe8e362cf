//! Copies the game's data to where the program takes it in from, and lists it with checksums.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    let copy = Path::new(&out).join("data");
    if copy.exists() {
        fs::remove_dir_all(&copy)?;
    }
    let mut entries = Vec::new();
    copy_folder("", &copy, &mut entries)?;
    entries.sort();
    fs::write(Path::new(&out).join("files.rs"), format!("&[{}]", entries.join(",\n")))?;
    // The editor's Play button builds after each saved level, and reads the checkout's data. So in
    // that profile the copy is renewed only along with the code, when there is linking to do anyway.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed={}", if is_release { "../data" } else { "../game/src" });
    Ok(())
}

/// `folder` is within the data, and is empty or ends with a slash.
fn copy_folder(folder: &str, copy: &Path, entries: &mut Vec<String>) -> io::Result<()> {
    fs::create_dir(copy.join(folder))?;
    for entry in fs::read_dir(Path::new("../data").join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().display());
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.path().is_dir() {
            copy_folder(&format!("{name}/"), copy, entries)?;
        } else {
            let (bytes, path) = (fs::read(entry.path())?, copy.join(&name));
            fs::write(&path, &bytes)?;
            let checksum = crc32fast::hash(&bytes);
            entries.push(format!("({name:?}, {checksum}, include_bytes!({path:?}))"));
        }
    }
    Ok(())
}
