use super::{packs, replays, scenes};
use crate::engine::{
    files::{has_extension, paths_in},
    prelude::*,
};
use std::fs;

fn in_the_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Each is played or refused. Only a panic fails.
fn run_the_kept(target: &str, run: fn(&[u8]) -> Result<()>) {
    let files = Vec::from_iter(paths_in(&in_the_checkout("fuzz/kept").join(target)));
    assert!(!files.is_empty());
    for file in files {
        println!("{}: {:?}", file.display(), run(&fs::read(&file).unwrap()));
    }
}

#[test]
fn the_scenes_that_are_kept_for_the_fuzzer_do_no_harm() {
    scenes(&fs::read(in_the_checkout("game/samples/level-format-1.rgs")).unwrap()).unwrap();
    run_the_kept("scenes", scenes);
}

#[test]
fn the_packs_that_are_kept_for_the_fuzzer_do_no_harm() {
    packs(&fs::read(in_the_checkout("game/samples/export-format-1.zip")).unwrap()).unwrap();
    run_the_kept("packs", packs);
}

#[test]
fn the_replays_that_are_kept_for_the_fuzzer_do_no_harm() {
    let samples = paths_in(&in_the_checkout("game/samples"));
    for sample in samples.filter(|path| has_extension(path, "replay")) {
        replays(&fs::read(sample).unwrap()).unwrap();
    }
    run_the_kept("replays", replays);
}
