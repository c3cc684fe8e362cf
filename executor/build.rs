//! Packs the game's data in one file for the program to take in, and lists it with checksums.
//! For Windows, it also gives the program its icon and its stack.

use std::{env, fs, io, path::Path};

const DATA: &str = "../data";

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    pack_data(Path::new(&out))?;
    // The editor's Play button builds after each saved level, and reads the checkout's data. So in
    // that profile the copy is renewed only along with the code, when there is linking to do anyway.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed={}", if is_release { DATA } else { "../game/src" });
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

/// In one piece. If each file lay beside its name, reading the names would bring most of them into memory.
fn pack_data(out: &Path) -> io::Result<()> {
    let (mut names, mut all, mut entries) = (Vec::new(), Vec::new(), String::new());
    list_folder("", &mut names)?;
    names.sort();
    for name in names {
        let (bytes, start) = (fs::read(Path::new(DATA).join(&name))?, all.len());
        let (checksum, length) = (crc32fast::hash(&bytes), bytes.len());
        entries +=
            &format!("({name:?}, {checksum}, ALL.split_at({start}).1.split_at({length}).0),\n");
        all.extend(bytes);
    }
    let (path, size) = (out.join("data.bin"), all.len());
    fs::write(&path, all)?;
    // An array, so that the entries point to it by name, and the compiler hashes its bytes only once.
    let source =
        format!("{{ static ALL: [u8; {size}] = *include_bytes!({path:?}); &[{entries}] }}");
    fs::write(out.join("files.rs"), source)
}

/// `folder` is within the data, and is empty or ends with a slash.
fn list_folder(folder: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(DATA).join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().display());
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.path().is_dir() {
            list_folder(&format!("{name}/"), names)?;
        } else {
            names.push(name);
        }
    }
    Ok(())
}
