use super::{BackgroundWriter, Flaw, Folders, Stored, load, read, sealed, write};
use crate::engine::{
    files::DataDir,
    notice::{Notice, Trouble},
    text::{Language, Text},
};
use std::{fs, io, path::Path};
use strum::IntoEnumIterator;

#[derive(Debug, PartialEq)]
struct Number(u32);

impl Stored for Number {
    const LIMIT_MB: u64 = 1;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        sealed::unseal(bytes, 1).map(Self)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        sealed::seal(1, &self.0)
    }
}

#[test]
fn damaged_oversized_and_newer_files_are_each_kept_under_a_name_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("number");
    for (bytes, name) in [
        (Vec::new(), "number.damaged-1"),
        (vec![7; 2 << 20], "number.damaged-2"),
        (sealed::seal(2, &5).unwrap(), "number.newer-1"),
    ] {
        let mut notices = Vec::new();
        fs::write(&path, &bytes).unwrap();
        assert_eq!(load::<Number>(&path, &mut notices), None);
        write(&path, &Number(1)).unwrap();
        assert!(notices[0].detail == name && fs::read(folder.path().join(name)).unwrap() == bytes);
    }
    assert!(fs::read(folder.path().join("number.damaged-1")).unwrap().is_empty());
}

#[test]
fn a_missing_file_is_no_trouble_and_makes_no_folder() {
    let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    assert_eq!(load::<Number>(&folder.path().join("inner/number"), &mut notices), None);
    assert_eq!((notices, fs::read_dir(&folder).unwrap().count()), (vec![], 0));
}

#[test]
fn a_read_only_file_or_a_folder_in_its_place_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("number");
    write(&path, &Number(1)).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(write(&path, &Number(2)).unwrap_err().trouble, Trouble::ReadOnly);
    assert_eq!(write(folder.path(), &Number(2)).unwrap_err().trouble, Trouble::NotSaved);
    assert_eq!(read::<Number>(&path).unwrap(), Number(1));
}

#[test]
fn a_write_replaces_the_file_and_never_writes_into_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let (path, old) = (folder.path().join("number"), folder.path().join("old"));
    write(&path, &Number(1)).unwrap();
    fs::hard_link(&path, &old).unwrap();
    write(&path, &Number(2)).unwrap();
    assert_eq!([read::<Number>(&old).unwrap(), read(&path).unwrap()], [Number(1), Number(2)]);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_file_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    write(&target, &Number(1)).unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    write(&link, &Number(2)).unwrap();
    assert!(link.is_symlink() && read::<Number>(&target).unwrap() == Number(2));
}

#[test]
fn every_trouble_has_words_in_both_languages() {
    for language in Language::shipped() {
        let text = Text::of(&DataDir::find().unwrap(), language);
        let words = |trouble| Notice::new(trouble, Path::new("a/{ b }"), "").in_words(&text);
        assert!(Trouble::iter().all(|trouble| words(trouble).ends_with(['.', ' '])));
        let full = Notice::not_saved(Path::new("a"), &io::ErrorKind::StorageFull.into());
        assert!(words(full.trouble).contains("{ b }") && full.trouble == Trouble::DiskFull);
    }
}

#[test]
fn a_write_that_failed_is_made_later_unless_a_newer_one_has_come() {
    let (folder, mut writer) = (tempfile::tempdir().unwrap(), BackgroundWriter::default());
    let blocked = folder.path().join("blocked");
    fs::write(&blocked, "").unwrap();
    for (name, number) in [("a", 1), ("b", 2), ("a", 3)] {
        writer.write(blocked.join(name), Number(number));
    }
    writer.finish();
    assert_eq!(writer.notices.len(), 3);
    fs::remove_file(&blocked).unwrap();
    writer.ask(|_| ());
    writer.finish();
    assert_eq!(["a", "b"].map(|name| read(&blocked.join(name)).ok()), [3, 2].map(Number).map(Some));
}

#[test]
fn what_killed_writes_left_is_removed_and_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let left = [".escape.save.x7Kp2Q", ".settings.toml.0aB1cD", "replays/.a_b.replay.Zz9Yy8"];
    let others = [".settings.toml.backup", ".records.json.261230", ".notes.x7Kp2Q", "escape.save"];
    let under_way = home.path().join(".records.json.x7Kp2Q");
    fs::create_dir(home.path().join("replays")).unwrap();
    fs::write(&under_way, "").unwrap();
    for name in left.iter().chain(&others) {
        let file = fs::File::create(home.path().join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    Folders::at(home.path()).remove_leftovers();
    let exists = |name| home.path().join(name).exists();
    assert_eq!((left.map(exists), others.map(exists)), ([false; 3], [true; 4]));
    assert!(under_way.exists());
}
