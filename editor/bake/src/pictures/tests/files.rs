use crate::{
    files,
    files::HashingReader,
    pictures::{MAX_SOURCE_KIB, holds_picture, read_sheet, sheet::colour},
    tests::{RED_DOT, Studio},
};
use std::{fs, path::Path};

#[test]
fn a_source_replaces_the_rgba_png_at_the_same_path_in_data() {
    let files = [("art/sprites/dot.pix", RED_DOT), ("data/sprites/dot.png", "stale")];
    let studio = Studio::with("path", &files);
    studio.bake("").unwrap();
    let baked = image::open(studio.path("data/sprites/dot.png")).unwrap();
    assert_eq!(baked.color(), image::ColorType::Rgba8);
    assert_eq!(baked.as_bytes(), [0xb1, 0x3e, 0x53, 255, 0, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_png_without_a_source_is_left_alone() {
    let studio = Studio::with("alone", &[("art/dot.pix", RED_DOT), ("data/own.png", "painted")]);
    studio.bake("").unwrap();
    assert_eq!(fs::read_to_string(studio.path("data/own.png")).unwrap(), "painted");
}

#[test]
fn a_png_that_already_shows_the_picture_keeps_its_bytes() {
    let studio = Studio::with("kept", &[("art/dot.pix", RED_DOT)]);
    studio.bake("").unwrap();
    let png = studio.path("data/dot.png");
    let padded = [fs::read(&png).unwrap(), vec![0]].concat();
    fs::write(&png, &padded).unwrap();
    studio.bake("").unwrap();
    assert_eq!(fs::read(&png).unwrap(), padded);
}

#[test]
fn the_filter_picks_sources_by_their_path_within_art() {
    let studio = Studio::with("filter", &[("art/ui/heart.pix", RED_DOT), ("art/dot.pix", RED_DOT)]);
    studio.bake("ART").unwrap();
    assert!(studio.path("data/ui/heart.png").exists());
    assert!(!studio.path("data/dot.png").exists());
}

#[test]
fn a_contact_sheet_is_enlarged_and_shows_where_frames_end() {
    let studio = Studio::with("contact", &[("art/dot.pix", RED_DOT)]);
    studio.bake("").unwrap();
    let contact = image::open(studio.path("contact/dot.png")).unwrap().into_rgba8();
    assert_eq!(contact.dimensions(), (24, 8));
    assert_eq!(Some(contact[(7, 7)]), colour('2'));
    assert_ne!(contact[(15, 0)], contact[(16, 0)]);
}

#[test]
fn every_faulty_source_is_named_and_the_sound_ones_are_still_baked() {
    let huge = "#".repeat(MAX_SOURCE_KIB as usize * 1024 + 1);
    let files = [("art/a.pix", "\nsheet big"), ("art/b.pix", &huge), ("art/c.pix", RED_DOT)];
    let studio = Studio::with("faults", &files);
    let report = studio.bake("").unwrap_err().to_string();
    assert!(report.contains("a.pix: line 2: expected a frame size"), "{report}");
    assert!(report.contains("b.pix is larger than 8192 KiB"), "{report}");
    assert!(studio.path("data/c.png").exists());
}

#[test]
fn a_folder_with_neither_art_nor_scores_is_named() {
    let report = Studio::with("missing", &[]).bake("").unwrap_err().to_string();
    assert!(report.starts_with("found neither") && report.contains("-missing"), "{report}");
}

#[test]
fn every_committed_picture_equals_its_source_baked_anew() {
    let (art, data) = (Path::new("art"), Path::new("../../data"));
    let mut stale = files::find(art, "pix").unwrap();
    assert!(!stale.is_empty(), "no sources were found");
    stale.retain(|source| {
        let sheet = read_sheet(source, &mut HashingReader::default()).unwrap();
        let png = data.join(source.strip_prefix(art).unwrap()).with_extension("png");
        !holds_picture(&png, &sheet.picture)
    });
    assert!(stale.is_empty(), "run `cargo run -p bake` to update {stale:?}");
}
