//! The folder as a whole. All but the page itself lies in a folder that is named by its content, so
//! that no cache can mix two builds.

use crate::{parts, parts::Part, program, unifont};
use anyhow::{Context, Result};
use flate2::{Compression, read::GzEncoder};
use serde_json::json;
use std::{fs, io::Read, path::Path};

/// By its name.
type File = (String, Vec<u8>);

fn read(path: &Path) -> Result<File> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok((name, fs::read(path).with_context(|| path.display().to_string())?))
}

/// Every browser can unpack this by itself.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut packed)?;
    Ok(packed)
}

fn size(files: &[File]) -> usize {
    files.iter().map(|(_, bytes)| bytes.len()).sum()
}

pub fn build(root: &Path, built: &Path, out: &Path) -> Result<()> {
    let page = root.join("executor/web/page");
    let (program, bindings) = program::bind_the_game(&built.join("escape_web.wasm"))?;
    let (unpacker, its_bindings) = program::bind(&built.join("web_unpack.wasm"), "unpack")?;
    let cache = &built.join("packed");
    let mut parts = vec![Part::new("program", vec![("/program".into(), program)], cache)?];
    parts.extend(parts::of(&root.join("data"), cache)?);
    parts.push(Part::new("letters", unifont::pages(), cache)?);

    let contents = json!(Vec::from_iter(parts.iter().map(|part| &part.files))).to_string();
    let contents = Part::new("contents", vec![(String::new(), contents.into())], cache)?;

    let mut scripts = vec![
        (contents.name, contents.packed),
        ("game.js".to_owned(), bindings.into_bytes()),
        ("unpack.js".into(), its_bindings.into()),
        ("unpack.part".into(), gzip(&unpacker)?),
    ];
    for entry in walkdir::WalkDir::new(&page).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| it == "js") && !path.ends_with("worker.js") {
            scripts.push(read(&path)?);
        }
    }
    let mut top = vec![
        read(&page.join("index.html"))?,
        read(&page.join("manifest.json"))?,
        read(&root.join("data/ui/logo.png"))?,
        ("icon.png".into(), read(&root.join("executor/package/escape.png"))?.1),
    ];
    let mut checksum = crc32fast::Hasher::new();
    scripts.iter().chain(&top).for_each(|(_, bytes)| checksum.update(bytes));
    parts.iter().for_each(|part| checksum.update(&part.packed));
    let build = format!("build-{:08x}", checksum.finalize());

    scripts.push(("parts.js".into(), list(&parts, &build).into()));
    scripts.iter_mut().for_each(|(name, _)| *name = format!("{build}/{name}"));
    top[0].1 = str::from_utf8(&top[0].1)?.replace("BUILD", &build).into();
    let mut files = [top, scripts].concat();
    let shell = json!(Vec::from_iter(files.iter().map(|file| &file.0))).to_string();
    let path_of = |part: &Part| format!("{build}/{}", part.name);
    let worker = String::from_utf8(read(&page.join("worker.js"))?.1)?
        .replace("BUILD", &build)
        .replace(r#"["SHELL"]"#, &shell)
        .replace(r#"["PARTS"]"#, &json!(Vec::from_iter(parts.iter().map(path_of))).to_string());
    files.push(("worker.js".into(), worker.into()));

    let first = size(&files) + parts[0].packed.len() + parts[1].packed.len();
    files.extend(parts.into_iter().map(|part| (path_of(&part), part.packed)));
    let all = size(&files);
    fs::create_dir_all(out.join(&build))?;
    files.iter().try_for_each(|(name, bytes)| fs::write(out.join(name), bytes))?;
    eprintln!("{first} bytes are fetched before the title, and {all} in all.");

    Ok(())
}

/// As `page/parts.d.ts` has it. The cache's name is the one that `page/worker.js` uses.
fn list(parts: &[Part], build: &str) -> String {
    let entry = |part: &Part| json!({ "name": part.name, "size": part.packed.len() });
    let parts = json!(Vec::from_iter(parts.iter().map(entry)));
    format!(
        "export const parts = {parts};\n\
         export const cacheName = `escape ${{new URL(\"..\", import.meta.url)}} {build}`;\n"
    )
}
