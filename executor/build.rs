//! Copies the game's data to where the program takes it in from, and lists it with checksums.
//! For Windows, it also gives the program its icon and its stack.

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
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        add_icon_and_name(Path::new(&out))?;
        widen_stack();
    }
    Ok(())
}

fn add_icon_and_name(out: &Path) -> io::Result<()> {
    const PICTURE: &str = "../executor/package/escape.png";
    println!("cargo::rerun-if-changed={PICTURE}");
    let icon = out.join("escape.ico");
    fs::write(&icon, icon_of(&fs::read(PICTURE)?))?;
    let is_editor = env::var("CARGO_PKG_NAME").is_ok_and(|package| package == "editor");
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Escape")
        .set("FileDescription", if is_editor { "Escape's level editor" } else { "Escape" })
        .compile()
}

/// An icon file can hold a PNG of 256x256 as it is, so no build has to compile a decoder for this.
fn icon_of(png: &[u8]) -> Vec<u8> {
    // An icon with one picture; its size, where 0 means 256; one plane of 32 bits a pixel.
    let head = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let (length, start) = (png.len() as u32, head.len() as u32 + 8);
    [&head[..], &length.to_le_bytes(), &start.to_le_bytes(), png].concat()
}

/// The main thread gets the 8 MB that it has on Linux and macOS, in place of one or two.
fn widen_stack() {
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc");
    let option = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={option}{}", 8 << 20);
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
