use super::{RED_DOT, Studio};
use crate::baker::Baker;
use std::fs;

const BLUE_DOT: &str = "sheet 1x1 3x1\nlayer dot\n9\n\nframe 0,0 dot\n";
const SOURCES: [(&str, &str); 5] = [
    ("art/ui/big dot.pix", RED_DOT),
    ("art/dot.pix", RED_DOT),
    ("scores/sounds/beep.score", "include band\nsection s\na | A4\n"),
    ("scores/shared/band.score", "include pace\ninstrument a\nsine\n"),
    ("scores/shared/pace.score", "tempo 1000\n"),
];

fn baked(test: &str) -> Studio {
    let studio = Studio::with(test, &SOURCES);
    studio.bake("").unwrap();
    studio
}

/// Asserts that the check reports one line for each of `expected`, which contains it.
#[track_caller]
fn assert_reported(studio: &Studio, expected: &[&str]) {
    let report = studio.baker().check("").unwrap_err().to_string().replace('\\', "/");
    assert_eq!(report.lines().count(), expected.len(), "{report}");
    assert!(report.lines().zip(expected).all(|(line, part)| line.contains(part)), "{report}");
}

#[test]
fn freshly_baked_files_pass() {
    assert_eq!(baked("fresh").baker().check("").unwrap(), 3);
}

#[test]
fn the_manifest_has_a_version_and_is_sorted_by_baked_file() {
    let manifest = baked("sorted").read("manifest.txt");
    let lines: Vec<&str> = manifest.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines[0], "version 1");
    let names: Vec<_> = lines[1..].iter().filter_map(|line| line.splitn(3, ' ').nth(2)).collect();
    assert_eq!(names, ["dot.png", "sounds/beep.wav", "ui/big dot.png"]);
}

#[test]
fn an_edited_picture_is_stale_until_the_named_command_is_run() {
    let studio = baked("edited");
    studio.write("art/ui/big dot.pix", BLUE_DOT);
    assert_reported(&studio, &["data/ui/big dot.png is stale"]);
    assert_reported(&studio, &["art/ui/big dot.pix has changed"]);
    assert_reported(&studio, &["run `cargo run -p bake -- \"ui/big dot.pix\" --sources"]);
    studio.bake("ui/big dot.pix").unwrap();
    studio.baker().check("").unwrap();
}

#[test]
fn editing_a_score_included_at_any_depth_makes_the_sound_stale() {
    let studio = baked("included");
    studio.write("scores/shared/unused.score", "tempo 90\n");
    studio.baker().check("").unwrap();
    studio.write("scores/shared/pace.score", "tempo 900\n");
    assert_reported(&studio, &["data/sounds/beep.wav is stale"]);
}

#[test]
fn a_deleted_include_is_named() {
    let studio = baked("lost-include");
    fs::remove_file(studio.path("scores/shared/pace.score")).unwrap();
    assert_reported(&studio, &["band.score:1: cannot read"]);
}

#[test]
fn a_missing_baked_file_is_named_and_the_check_does_not_bake_it() {
    let studio = baked("missing-file");
    fs::remove_file(studio.path("data/dot.png")).unwrap();
    assert_reported(&studio, &["data/dot.png is missing"]);
    assert!(!studio.path("data/dot.png").exists());
}

#[test]
fn without_a_manifest_every_baked_file_is_unrecorded() {
    let studio = baked("unrecorded");
    fs::remove_file(studio.path("manifest.txt")).unwrap();
    assert_reported(&studio, &["is unrecorded"; 3]);
    assert!(!studio.path("manifest.txt").exists());
}

#[test]
fn a_deleted_source_is_no_error_and_the_next_bake_drops_its_entry() {
    let studio = baked("deleted");
    fs::remove_dir_all(studio.path("art")).unwrap();
    studio.write("data/dot.png", "painted");
    assert_eq!(studio.baker().check("").unwrap(), 1);
    studio.bake("beep").unwrap();
    assert!(!studio.read("manifest.txt").contains("dot.png"));
    assert_eq!(studio.read("data/dot.png"), "painted");
}

#[test]
fn crlf_and_a_byte_order_mark_change_no_hash() {
    let studio = baked("crlf");
    let manifest = studio.read("manifest.txt");
    for (name, text) in SOURCES.into_iter().chain([("manifest.txt", manifest.as_str())]) {
        studio.write(name, &format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    studio.baker().check("").unwrap();
    studio.bake("").unwrap();
    assert_eq!(studio.read("manifest.txt"), manifest);
}

#[test]
fn a_filter_updates_only_its_own_entries() {
    let studio = baked("own-entries");
    studio.write("art/dot.pix", BLUE_DOT);
    studio.write("art/ui/big dot.pix", BLUE_DOT);
    studio.bake("big").unwrap();
    assert_reported(&studio, &["data/dot.png is stale"]);
}

#[test]
fn a_filter_that_matches_no_source_is_an_error() {
    let studio = baked("no-match");
    for fault in [studio.bake("dragon").unwrap_err(), studio.baker().check("dragon").unwrap_err()] {
        assert!(fault.to_string().starts_with("`dragon` matches no"), "{fault}");
    }
}

#[test]
fn a_source_that_fails_to_bake_stays_stale_while_the_others_are_recorded() {
    let studio = baked("failed");
    studio.write("art/dot.pix", "sheet big");
    studio.write("scores/shared/pace.score", "tempo 900\n");
    studio.bake("").unwrap_err();
    assert_reported(&studio, &["data/dot.png is stale"]);
}

#[test]
fn baking_into_another_folder_does_not_make_an_old_file_pass() {
    let studio = baked("elsewhere");
    studio.write("art/dot.pix", BLUE_DOT);
    Baker { data: studio.path("elsewhere"), ..studio.baker() }.bake("", None).unwrap();
    assert_reported(&studio, &["data/dot.png is stale: it is not the file last baked"]);
}

#[test]
fn a_manifest_that_is_damaged_or_of_another_version_is_refused_and_kept() {
    let studio = Studio::with("damaged", &SOURCES);
    for (text, cause) in [
        ("", "manifest.txt: line 1: expected `version 1`"),
        ("# note\nversion 2\n", "manifest.txt: line 2: expected `version 1`"),
        ("version 1\n<<<<<<< HEAD\n", "manifest.txt: line 2: expected two hashes and a path"),
    ] {
        studio.write("manifest.txt", text);
        assert_reported(&studio, &[cause]);
        studio.bake("").unwrap_err();
        assert_eq!(studio.read("manifest.txt"), text);
    }
}

#[test]
fn the_committed_files_are_up_to_date() {
    let baker = Baker { sources: ".".into(), data: "../../data".into() };
    if let Err(report) = baker.check("") {
        panic!("run `cargo run -p bake` from the repository root:\n{report}");
    }
}
