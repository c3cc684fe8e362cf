//! Reading the files of numbers.

use arena_rules::*;
use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;

const FILES: [&str; 7] = ["match", "weapons", "items", "creatures", "bosses", "loot", "structures"];

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn frozen(name: &str) -> String {
    fs::read_to_string(in_crate(&format!("tests/format-1/{name}.toml"))).unwrap()
}

/// A copy of the frozen files.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        FILES.iter().for_each(|name| folder.write(name, frozen(name)));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(format!("{name}.toml"))
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    fn load(&self) -> Result<Tuning, Mistake> {
        Tuning::load(&disk::Disk, self.0.path())
    }
}

#[test]
fn the_shipped_files_load_and_have_a_line_for_every_item() {
    let tuning = Tuning::load(&disk::Disk, &in_crate("../../../data/arena")).unwrap();
    assert_eq!(tuning.item_kinds(), ItemKind::ALL);
}

#[test]
fn an_item_without_a_line_is_left_out_but_one_must_stay() {
    let (folder, items) = (Folder::new(), frozen("items"));
    let only = |kept| {
        let lines =
            items.lines().filter(|line| !line.contains("price =") || line.starts_with(kept));
        folder.write("items", Vec::from_iter(lines).join("\n"));
        folder.load()
    };
    assert_eq!(only("horn").unwrap().item_kinds(), [ItemKind::Horn]);
    assert!(only("none").unwrap_err().cause.contains("there is no item"));
}

#[test]
fn format_1_is_read_in_seconds_cells_and_percent() {
    let tuning = Folder::new().load().unwrap();
    let staff = Weapon { kind: WeaponKind::Staff, rarity: Rarity::Rare, level: 2 };
    let facts = WeaponFacts {
        damage: 29,
        shots: 1,
        period: Ticks(57),
        reach: 5 * CELL,
        half_arc: Angle(0),
        radius: 1126,
        shot_speed: 128,
    };
    assert_eq!(
        (tuning.weapon(staff), tuning.upgrade_price(Gear::Weapon(staff))),
        (facts, Some(80))
    );
    let horn = Item { kind: ItemKind::Horn, rarity: Rarity::Rare, level: 1 };
    assert_eq!(
        tuning.item(horn),
        ItemFacts { power: 50, lasts: Ticks(300), cooldown: Ticks(1200) }
    );
    assert_eq!(tuning.training(Stat::Damage, 2), Some(Training { cost: 66, gain: 9 }));
    for kind in [BossKind::Weaver, BossKind::Bellwether] {
        assert_eq!(tuning.radius(BodyKind::Boss { kind, phase: 0 }), 819);
    }
    assert_eq!(
        (tuning.walk_speed(), Settings::new(2, 1, "").merchant_arrives(&tuning)),
        (68, Ticks::from_seconds(300))
    );
}

#[test]
fn files_with_crlf_a_byte_order_mark_and_capitals_read_like_clean_ones() {
    let folder = Folder::new();
    let bow = Weapon { kind: WeaponKind::Bow, rarity: Rarity::Epic, level: 1 };
    let clean = folder.load().unwrap().weapon(bow);
    for name in FILES {
        let text = frozen(name).replace('\n', " \r\n").replace("\"stamp\"", "\" Stamp\"");
        folder.write(name, format!("\u{feff}{text}"));
    }
    assert_eq!(folder.load().unwrap().weapon(bow), clean);
}

#[test]
fn the_texts_of_a_tuning_make_it_again_and_are_checked_like_files() {
    let loaded = Folder::new().load().unwrap();
    assert_eq!(loaded.texts(), FILES.map(frozen));
    assert_eq!(Tuning::from_texts(loaded.texts()).unwrap().walk_speed(), loaded.walk_speed());

    let (mut texts, huge) = (loaded.texts(), "#".repeat(70_000));
    texts[5] = &huge;
    let refusal = Tuning::from_texts(texts).unwrap_err();
    assert_eq!(refusal.to_string(), "loot.toml: it is larger than 64 KiB");
}

#[test]
fn a_mistake_names_its_file_line_and_cause() {
    let cases = [
        ("match", "health = 100", "health = 0", "a whole number from 1 to 100000"),
        ("match", "health = 100", "health = \"100\"", "1 to 100000, without quotes"),
        ("match", "health = 100", "health = 0100", "this value will not do; write a whole"),
        ("match", "speed = 4", "speed = .5", "this value will not do; write a number"),
        ("match", "speed = 4", "speed = 0.2", "a number from 0.5 to 30"),
        ("match", "circle = 7", "circle = nan", "a number from 2 to 16"),
        ("match", "cone = 9", "cone = \"far\"", "a number from 2 to 16"),
        ("match", "format = 1", "format = 2", "format 2 needs a newer version of the game"),
        ("weapons", "period = 0.4", "period = 0", "a number from 0.05 to 3600"),
        ("weapons", "155, 190]", "155, 190, 200]", "the list has 5 entries, and needs 4"),
        ("items", "lens = { lasts", "lens = { power = 1, lasts", "unknown field `power`"),
        ("items", "bell = { lasts = 25, ", "bell = { ", "`lasts` is missing"),
        ("creatures", "refill = 50", "refil = 50", "unknown field `refil`"),
        ("creatures", "count = [4, 7]", "count = [4, 7.5]", "a whole number from 1 to 16"),
        ("bosses", "\"leap\", damage = 28", "\"hop\", damage = 28", "unknown variant `hop`"),
        (
            "bosses",
            "warning = 1.2, size = 2.4",
            "warning = 0.9, size = 2.4",
            "cannot be dodged; it needs a warning of 1.0 seconds",
        ),
        ("loot", "every = 30", "every = -30", "a number from 1 to 3600"),
        ("structures", "wares = 5", "wares = ", "write a value after the `=`"),
    ];
    for (name, right, wrong, cause) in cases {
        let (folder, text) = (Folder::new(), frozen(name));
        let line = text.lines().position(|line| line.contains(right)).unwrap() + 1;
        folder.write(name, text.replacen(right, wrong, 1));
        let mistake = folder.load().unwrap_err();
        assert_eq!((&mistake.path, mistake.line), (&folder.path(name), Some(line)), "{mistake}");
        assert!(mistake.cause.contains(cause), "{mistake}");
    }
}

#[test]
fn a_file_that_is_missing_huge_or_not_text_is_refused() {
    let folder = Folder::new();
    let refusal = || folder.load().unwrap_err().to_string();
    folder.write("loot", "#".repeat(70_000));
    assert!(refusal().ends_with("loot.toml: it is larger than 64 KiB"));
    folder.write("loot", b"format = 1\n\xff");
    assert!(refusal().contains("loot.toml:2: this is not UTF-8"));
    fs::remove_file(folder.path("loot")).unwrap();
    assert!(refusal().contains("loot.toml: it cannot be read"));
}
