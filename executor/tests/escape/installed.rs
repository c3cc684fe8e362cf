//! The program away from where Cargo built it, as it is once installed.

use super::*;
use std::{fs, path::Path};

fn drive(home: &Path, cache: &str) -> Vec<Value> {
    let mut command = Command::new(home.join("escape"));
    command.args(["drive", "escape", "--seed", "a"]).env_clear().current_dir(home);
    command
        .env("HOME", home)
        .env("XDG_CACHE_HOME", home.join(cache))
        .env("TMPDIR", home.join("tmp"));
    json_lines(&run_with_input(&mut command, "up\n"))
}

#[test]
fn a_data_folder_beside_it_comes_before_its_own() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let home = home.path();
    fs::hard_link(env!("CARGO_BIN_EXE_escape"), home.join("escape")).unwrap();
    test_bench::copy_folder(&data(""), &home.join("data"));
    fs::copy(home.join("data/levels/level3.rgs"), home.join("data/levels/level1.rgs")).unwrap();
    assert_eq!(drive(home, "cache")[0]["map"].as_array().unwrap().len(), 18);
}

#[test]
fn it_plays_from_the_data_that_it_carries_mends_that_and_does_without_a_cache() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let home = home.path();
    fs::hard_link(env!("CARGO_BIN_EXE_escape"), home.join("escape")).unwrap();
    fs::create_dir(home.join("tmp")).unwrap();
    let states = drive(home, "cache");
    assert_eq!(states.len(), 2);

    let unpacked = fs::read_dir(home.join("cache/escape")).unwrap().next().unwrap().unwrap().path();
    fs::write(unpacked.join("levels/level1.rgs"), "torn").unwrap();
    fs::remove_dir_all(unpacked.join("prefabs")).unwrap();
    assert_eq!(drive(home, "cache"), states);

    // The program itself is no folder, so no cache can be made in it.
    assert_eq!(drive(home, "escape"), states);
    assert_eq!(fs::read_dir(home.join("tmp")).unwrap().count(), 0);
}
