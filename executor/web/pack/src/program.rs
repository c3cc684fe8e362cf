//! The program, and the script that binds it to the page.

use anyhow::{Result, ensure};
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";
/// The faces of Fyrox's sky are the only pictures of this size in the program.
const SKY_BYTES: std::ops::Range<usize> = 100_000..160_000;
const SKY_FACES: usize = 6;
/// A TrueType font's version. Its count of tables follows.
const FONT_START: &[u8] = b"\0\x01\0\0\0";
const FONTS: usize = 4;

/// The program's bytes, and the script.
pub fn bind(wasm: &Path, name: &str) -> Result<(Vec<u8>, String)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.remove_name_section(true);
    let mut output = bindgen.omit_default_module_path(true).generate_output()?;
    ensure!(
        output.snippets().values().all(Vec::is_empty),
        "a crate has brought a script of its own"
    );
    Ok((output.wasm_mut().emit_wasm(), output.js().into()))
}

/// The same for the game.
pub fn bind_the_game(wasm: &Path) -> Result<(Vec<u8>, String)> {
    let (mut program, script) = bind(wasm, "game")?;
    let blanked = blank_the_sky(&mut program)?;
    ensure!(blanked == SKY_FACES, "{blanked} pictures look like faces of the engine's sky");
    let fonts = keep_one_font(&mut program);
    ensure!(fonts == FONTS, "{fonts} things look like the engine's fonts");
    Ok((program, script))
}

/// The bytes of the font that `bytes` begins with, if it does.
fn length_of_font(bytes: &[u8]) -> Option<usize> {
    let (&count, rest) = bytes.strip_prefix(FONT_START)?.split_first()?;
    let tables = rest.get(6..6 + usize::from(count) * 16)?.as_chunks::<16>().0;
    let number = |table: &[u8; 16], at: usize| {
        table[at..at + 4].iter().fold(0, |all, &it| all << 8 | usize::from(it))
    };
    let is_a_font = tables.iter().all(|it| it[..4].is_ascii())
        && tables.iter().any(|it| it.starts_with(b"glyf"));
    let length =
        tables.iter().filter(|_| is_a_font).map(|it| number(it, 8) + number(it, 12)).max()?;
    (length <= bytes.len()).then_some(length)
}

/// Fyrox also carries fonts for its widgets, and must be able to read each. All become the smallest,
/// which packs to the size of one. Returns how many there were.
fn keep_one_font(program: &mut [u8]) -> usize {
    let fonts = (0..program.len()).filter_map(|at| Some(at..at + length_of_font(&program[at..])?));
    let fonts = Vec::from_iter(fonts);
    let Some(smallest) = fonts.iter().min_by_key(|it| it.len()) else { return 0 };
    let smallest = program[smallest.clone()].to_vec();
    for font in &fonts {
        program[font.clone()].fill(0);
        program[font.start..][..smallest.len()].copy_from_slice(&smallest);
    }
    fonts.len()
}

/// Fyrox carries 0.8 MB of sky that no feature leaves out, and that the game never draws. Each face
/// becomes one pixel, followed by zeros. Returns how many there were.
fn blank_the_sky(program: &mut [u8]) -> Result<usize> {
    let mut pixel = Vec::new();
    let mut encoder = png::Encoder::new(&mut pixel, 1, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&[0; 3])?;

    let find = |bytes: &[u8], mark: &[u8]| bytes.windows(mark.len()).position(|it| it == mark);
    let (mut from, mut count) = (0, 0);
    while let Some(start) = find(&program[from..], PNG_START).map(|at| from + at) {
        let length = find(&program[start..], PNG_END).map_or(0, |at| at + PNG_END.len());
        if SKY_BYTES.contains(&length) {
            program[start..start + length].fill(0);
            program[start..start + pixel.len()].copy_from_slice(&pixel);
            count += 1;
        }
        from = start + 1;
    }
    Ok(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_font_becomes_the_smallest_and_nothing_else_changes() {
        let font = |size: u8| {
            [
                FONT_START,
                &[1; 7],
                b"glyf\0\0\0\0\0\0\0\x1c\0\0\0",
                &[size],
                &vec![size; size.into()],
            ]
            .concat()
        };
        let mut program = [FONT_START, &font(9), b"code", &font(4)].concat();
        assert_eq!(keep_one_font(&mut program), 2);
        assert_eq!(program, [FONT_START, &font(4), &[0; 5], b"code", &font(4)].concat());
    }

    #[test]
    fn only_a_picture_as_large_as_a_face_of_the_sky_is_blanked_and_it_is_still_a_picture() {
        let picture = |bytes| [PNG_START, &vec![7; bytes], PNG_END].concat();
        let (before, after) = (picture(500), picture(200_000));
        let mut program = [&before[..], &picture(120_000), &after].concat();
        assert_eq!(blank_the_sky(&mut program).unwrap(), 1);
        assert!(program.starts_with(&before) && program.ends_with(&after));
        let face = std::io::Cursor::new(&program[before.len()..]);
        assert_eq!(png::Decoder::new(face).read_info().unwrap().info().size(), (1, 1));
    }
}
