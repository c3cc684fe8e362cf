//! The files that a program under test is given.

use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// Has a program take `folder` for the player's usual places: `config/escape` and `share/escape`.
pub fn keep_files_in<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    command.env("XDG_CONFIG_HOME", folder.join("config")).env("XDG_DATA_HOME", folder.join("share"))
}

/// A data folder with only `arena/`, in which a match takes seconds: mighty players, who walk at
/// `speed`, go straight for a Stag that is awake and feeble.
pub fn short_match_data(speed: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let arena = folder.path().join("arena");
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data/arena"), &arena);
    let set = |file: &str, table: &str, key: &str, value: &str| {
        let text = fs::read_to_string(arena.join(file)).unwrap();
        let (head, tail) = text.split_at(text.find(table).unwrap());
        let (before, old) = tail.split_once(&format!("\n{key} = ")).unwrap();
        fs::write(arena.join(file), format!("{head}{before}\n{key} = {value} # {old}")).unwrap();
    };
    set("match.toml", "[player]", "speed", &speed.to_string());
    set("match.toml", "[player]", "health", "2000");
    set("match.toml", "[player]", "damage_to_rivals_percent", "200");
    set("bosses.toml", "format", "stag_wakes", "1");
    set("bosses.toml", "[stag]", "health", "3");
    for weapon in ["[sword]", "[spear]", "[bow]", "[staff]"] {
        let basics = "{ damage = 1000, period = 0.5, reach = 8, knockback = 0.25, price = 40 }";
        set("weapons.toml", weapon, "basics", basics);
    }
    folder
}
