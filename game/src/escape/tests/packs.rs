use super::stage::*;
use crate::{
    engine::storage::Merge,
    engine::{files, files::folder, storage, storage::Folders, task::block_on},
    escape::{
        level::campaign::{Campaign, LevelFile},
        pack::Pack,
        profile::{library::Library, medals::*},
        replay::{Recording, Replay},
        screens::preview::thumbnail,
    },
};
use fyrox::scene::dim2::rectangle::Rectangle;
use std::{fs, io::Write};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

const PICTURE: &str = "mine/mysign.png";

/// The files of the frozen sample, to change and to write out.
pub struct Draft {
    pub files: BTreeMap<String, Vec<u8>>,
    pub home: TempDir,
}

pub fn png(width: u32, height: u32, color: [u8; 4]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(width, height, color.into())
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

impl Draft {
    pub fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/pack-format-1");
        let read = |path: PathBuf| {
            (path.strip_prefix(&root).unwrap().to_str().unwrap().into(), fs::read(&path).unwrap())
        };
        Self {
            files: files::files_under(&root).map(read).collect(),
            home: tempfile::tempdir().unwrap(),
        }
    }

    fn with(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name.into(), bytes.into());
        self
    }

    fn without(mut self, name: &str) -> Self {
        self.files.remove(name).unwrap();
        self
    }

    fn replacing(self, name: &str, old: &str, new: &str) -> Self {
        let text = String::from_utf8(self.files[name].clone()).unwrap();
        assert!(text.contains(old));
        self.with(name, text.replace(old, new))
    }

    pub fn folder(&self) -> PathBuf {
        let folder = self.home.path().join("pack");
        self.files.iter().for_each(|(name, bytes)| _ = files::create(&folder.join(name), bytes));
        folder
    }

    pub fn zip(&self, rename: impl Fn(&str) -> String) -> PathBuf {
        let path = self.home.path().join("moss.zip");
        let mut zip = ZipWriter::new(fs::File::create(&path).unwrap());
        for (name, bytes) in &self.files {
            zip.start_file(rename(name), SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().map(|_| path).unwrap()
    }

    /// As a folder and as a zip. The refusal names the pack as its user knows it.
    #[track_caller]
    fn assert_refused(&self, trouble: Trouble, cause: &str) {
        for source in [self.folder(), self.zip(str::to_owned)] {
            let refusal = Notice::from(open(&source, &runtime()).err().unwrap());
            assert!(
                refusal.path.starts_with(&source) && refusal.to_string().contains(cause),
                "{refusal}"
            );
            assert_eq!(refusal.trouble, trouble);
        }
    }
}

fn open(source: &Path, runtime: &Runtime) -> Result<Campaign> {
    block_on(Pack::open(source)?.campaign(&runtime.assets, 0))
}

fn own_pixel(level: &LevelFile) -> [u8; 4] {
    let scene = level.scene.lock();
    let sprite =
        scene.graph.find_by_name_from_root("Sprite (2D)").unwrap().1.cast::<Rectangle>().unwrap();
    let texture = sprite.material().data_ref().texture("diffuseTexture").unwrap();
    texture.data_ref().data().as_chunks().0[8 * 32 + 8]
}

#[test]
fn the_frozen_pack_plays_its_three_levels_with_its_own_picture_and_tune() {
    let (draft, runtime) = (Draft::new(), runtime());
    let campaign = open(&draft.folder(), &runtime).unwrap();
    assert_eq!(
        Vec::from_iter(campaign.level_files.iter().map(|it| &*it.title)),
        ["Moss Gate", "Frost Hall", "Ember End"]
    );
    let first = &campaign.level_files[0];
    assert_eq!(own_pixel(first), [255, 0, 255, 255]);
    assert_eq!(
        runtime.assets.file_of(first.music.as_ref().unwrap()),
        Some(draft.folder().join("mine/mytune.ogg"))
    );
}

#[test]
fn a_level_finds_its_files_without_a_pack_too() {
    let draft = Draft::new().without("pack.toml");
    assert_eq!(
        loaded(Campaign::load(&runtime().assets, Some(&draft.folder().join("moss-gate.rgs"))))
            .level_files
            .len(),
        3
    );
}

#[test]
fn two_packs_with_the_same_names_and_ids_each_keep_their_own_pictures_and_tiles() {
    let (runtime, red) = (runtime(), [200, 0, 0, 255]);
    let other = Draft::new().with(PICTURE, png(32, 32, red));
    let mut scene = loaded(runtime.assets.load_scene(&other.folder().join("moss-gate.rgs")));
    let first = open(&Draft::new().zip(str::to_owned), &runtime).unwrap();
    let second = open(&other.folder(), &runtime).unwrap();
    assert_eq!(
        [&first, &second].map(|it| own_pixel(&it.level_files[0])),
        [[255, 0, 255, 255], red]
    );

    // A copy of a level keeps the id of its tiles.
    let map = scene
        .graph
        .linear_iter_mut()
        .find_map(|it| it.cast_mut::<fyrox::scene::tilemap::TileMap>())
        .unwrap();
    map.insert_tile(Vector2::new(5, -2), map.tile_handle(Vector2::new(0, -2)).unwrap());
    save(scene, &other.folder().join("copy.rgs"));
    let copy = loaded(LevelFile::load(&runtime.assets, &other.folder().join("copy.rgs")));
    assert_eq!(
        [&first.level_files[0], &copy].map(|it| it.plan.board.is_floor(Cell::new(5, 1))),
        [true, false]
    );
}

#[test]
fn a_zip_opens_as_people_make_it() {
    let draft = Draft::new()
        .with("__MACOSX/._pack.toml", "litter")
        .with(".DS_Store", "litter")
        .with("mine/mysign.png:Zone.Identifier", "litter")
        .with("unused.png", "a JPEG")
        .replacing("pack.toml", "\n", " \r\n");
    let renamings: [fn(&str) -> String; 5] = [
        |name| format!("Moss: Ember/{name}"),
        |name| format!("a/b/{name}").replace('/', "\\"),
        |name| format!("./{name}"),
        |name| name.replace("pack.toml", "Pack.TOML").replace("frost-hall.rgs", "Frost-Hall.RGS"),
        |name| name.replace("mine/", "mía/más/"),
    ];
    let runtime = runtime();
    for rename in renamings {
        assert_eq!(
            open(&draft.zip(rename), &runtime).unwrap().level_files.len(),
            3,
            "{}",
            rename("mine/pack.toml")
        );
    }
}

#[test]
fn a_listed_level_is_found_however_its_folders_name_is_stored() {
    let draft = Draft::new().replacing("pack.toml", "\"ember-end", "\"Café/ember-end");
    let level = draft.files["ember-end.rgs"].clone();
    assert!(Pack::open(&draft.with("cafe\u{301}/ember-end.rgs", level).folder()).is_ok());
}

#[test]
fn another_programs_pack_toml_does_not_confine_a_level() {
    let draft = Draft::new().with("pack.toml", "name = \"mods\"").replacing(
        "moss-gate.rgs",
        "frost-hall.rgs",
        "../outside.rgs",
    );
    fs::write(draft.home.path().join("outside.rgs"), &draft.files["ember-end.rgs"]).unwrap();
    assert_eq!(
        loaded(Campaign::load(&runtime().assets, Some(&draft.folder().join("moss-gate.rgs"))))
            .level_files
            .len(),
        2
    );
}

#[test]
fn a_save_is_continued_in_its_own_edition_of_a_pack_and_stays_a_puzzle_without_any() {
    let (runtime, home) = (runtime(), tempfile::tempdir().unwrap());
    let (folders, mut recordings) = (Folders::at(home.path()), Vec::new());
    for (edition, row) in [("a", "#@O..#"), ("b", "#@.O.#"), ("c", "#@..O#")] {
        let (folder, mut scene) =
            (folders.levels().join(edition), scene(&runtime, &["#D####", row, "######"]));
        files::create(
            &folder.join("pack.toml"),
            b"format = 1\ntitle = \"T\"\nlevels = [\"one.rgs\"]",
        )
        .unwrap();
        make_a_puzzle(&mut scene);
        save(scene, &folder.join("one.rgs"));
        let run = Recording::of(&course(
            &runtime,
            Some(&folder.join("one.rgs")),
            "a",
            Difficulty::Normal,
        ));
        recordings.push(Recording {
            custom: Some("one.rgs".into()),
            pack: Some(Pack::peek(&folder).unwrap().key()),
            ..run
        });
    }
    let level = || {
        let replay = Replay { path: "a".into(), recording: recordings[1].clone().into() };
        let course = loaded(Library::new(&runtime.assets, Some(&folders)).course_of(&replay)).0;
        (
            course.campaign.level_files[0].path.clone(),
            course.campaign.level_files[0].plan.is_a_puzzle(),
        )
    };
    assert_eq!(level(), (folders.levels().join("b/one.rgs"), true));
    fs::remove_dir_all(folders.levels().join("b")).unwrap();
    assert_eq!(level(), ("one.rgs".into(), true));
}

#[test]
fn a_missing_file_is_named_by_its_path() {
    Draft::new().without(PICTURE).assert_refused(
        Trouble::FileMissing,
        "moss-gate.rgs: it uses mine/mysign.png, which is missing",
    );
    Draft::new()
        .without("ember-end.rgs")
        .assert_refused(Trouble::FileMissing, "it lists ember-end.rgs");
    Draft::new().without("pack.toml").assert_refused(Trouble::FileMissing, "it has no pack.toml");
}

#[test]
fn a_bad_manifest_is_refused_with_its_cause() {
    let changes = [
        ("format = 1", "format = 2", "line 1: format 2 needs a newer version"),
        ("title = \"Moss and Ember\"", "", "title"),
        ("Moss and Ember", &"a".repeat(81), "80"),
        ("frost-hall", "Moss-Gate", "listed twice"),
        ("frost-hall", "../frost-hall", "within the pack"),
        ("frost-hall", "/frost-hall", "within the pack"),
        ("frost-hall", ".hidden/frost-hall", "within the pack"),
    ];
    for (old, new, cause) in changes {
        Draft::new().replacing("pack.toml", old, new).assert_refused(Trouble::BadPack, cause);
    }
    assert!(
        Pack::open(
            &Draft::new().replacing("pack.toml", "author", "cover = \"a.png\"\nauthor").folder()
        )
        .is_ok()
    );
}

#[test]
fn a_pack_reads_and_writes_nothing_outside_itself() {
    for next in [
        "../outside.rgs",
        "mine/../../outside.rgs",
        "..\\outside.rgs",
        "/outside.rgs",
        ".link/outside.rgs",
    ] {
        let draft = Draft::new().replacing("moss-gate.rgs", "frost-hall.rgs", next);
        fs::write(draft.home.path().join("outside.rgs"), &draft.files["ember-end.rgs"]).unwrap();
        draft.assert_refused(Trouble::LeadsOutside, "leads out of the pack");
    }
    for name in ["../stray", "/stray", "C:\\stray", "mine\\..\\..\\stray"] {
        let refusal = Pack::open(&Draft::new().with(name, "a").zip(str::to_owned)).unwrap_err();
        assert_eq!(Notice::from(refusal).trouble, Trouble::LeadsOutside, "{name}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_in_a_pack_is_not_followed() {
    let draft = Draft::new().without(PICTURE);
    fs::write(draft.home.path().join("outside.png"), png(32, 32, [0; 4])).unwrap();
    std::os::unix::fs::symlink(draft.home.path().join("outside.png"), draft.folder().join(PICTURE))
        .unwrap();
    assert_eq!(
        Notice::from(Pack::open(&draft.folder()).unwrap_err()).trouble,
        Trouble::LeadsOutside
    );
    assert!(
        block_on(LevelFile::load(&runtime().assets, &draft.folder().join("moss-gate.rgs")))
            .is_err()
    );
}

#[test]
fn a_pack_brings_no_shader_and_no_file_that_uses_itself() {
    let meta = Draft::new().files["mine/mysign.png.meta"].clone();
    let in_the_pictures_place = |name: &str, bytes: Vec<u8>| {
        Draft::new()
            .without("mine/mysign.png.meta")
            .with(&format!("{name}.meta"), meta.clone())
            .with(name, bytes)
    };
    in_the_pictures_place("own.shader", Vec::new())
        .assert_refused(Trouble::FileUnfit, "it uses own.shader");
    in_the_pictures_place("own.rgs", Draft::new().files["moss-gate.rgs"].clone())
        .assert_refused(Trouble::Damaged, "it uses itself");
    let (material, shader) =
        ("0e54fe44-0c58-4108-a681-d6eefc88c234", "f1346417-b726-492a-b80f-c02096c6c019");
    Draft::new()
        .replacing("moss-gate.rgs", material, shader)
        .assert_refused(Trouble::Damaged, "a shader of its own");
}

#[test]
fn a_pack_past_a_limit_is_refused() {
    Draft::new()
        .with(PICTURE, png(4_097, 1, [0; 4]))
        .assert_refused(Trouble::TooLarge, "4097x1 pixels");
    Draft::new().with(PICTURE, "no picture").assert_refused(Trouble::Damaged, "this is not a PNG");
    Draft::new()
        .with("mine/mytune.ogg", "no tune")
        .assert_refused(Trouble::Damaged, "mytune.ogg: it cannot be played");
    let full = (Draft::new().files.len()..folder::MOST_FILES)
        .fold(Draft::new(), |draft, it| draft.with(&it.to_string(), ""));
    assert!(Pack::open(&full.zip(str::to_owned)).is_ok());
    full.with("one more", "").assert_refused(Trouble::TooLarge, "2000 files");

    let draft = Draft::new();
    fs::File::create(draft.folder().join("large"))
        .unwrap()
        .set_len(folder::LIMIT_MB << 20)
        .unwrap();
    assert!(Pack::open(&draft.folder()).unwrap_err().to_string().contains("256 MB"));
}

#[test]
fn a_zip_is_held_to_the_sizes_that_it_claims() {
    let draft = Draft::new().with("~", vec![0; 70_001]);
    for (claim, cause) in [(1 << 30, "256 MB"), (5, "~ cannot be unpacked")] {
        let path = draft.zip(str::to_owned);
        let mut bytes = fs::read(&path).unwrap();
        let place = bytes.windows(4).rposition(|it| it == 70_001_u32.to_le_bytes()).unwrap();
        bytes[place..place + 4].copy_from_slice(&u32::to_le_bytes(claim));
        fs::write(&path, bytes).unwrap();
        assert!(Pack::open(&path).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_zip_that_is_cut_or_altered_anywhere_opens_or_is_refused_by_its_name() {
    let (draft, mut dice) = (Draft::new(), Seed::new("zips").dice("test"));
    let path = draft.zip(str::to_owned);
    let whole = fs::read(&path).unwrap();
    for turn in 0..200 {
        // The directory is at the end.
        let (mut bytes, place) = (
            whole.clone(),
            whole.len() - dice.roll(1..=[900, whole.len() as u32][turn % 2]) as usize,
        );
        if turn % 5 == 0 {
            bytes.truncate(place)
        } else {
            bytes[place] ^= 1 << dice.roll(0..=7)
        }
        fs::write(&path, bytes).unwrap();
        assert!(
            Pack::open(&path)
                .err()
                .is_none_or(|error| error.to_string().starts_with(path.to_str().unwrap()))
        );
    }
}

#[test]
fn a_dropped_pack_is_copied_once_and_replaces_no_other() {
    let (runtime, home) = (runtime(), tempfile::tempdir().unwrap());
    let library = Library::new(&runtime.assets, Some(&Folders::at(home.path())));
    let (draft, other) = (Draft::new(), Draft::new().with(PICTURE, png(8, 8, [9; 4])));
    let names = [draft.zip(str::to_owned), draft.zip(str::to_owned), other.folder()]
        .map(|it| loaded(library.install(&it)));
    assert_eq!(
        names,
        ["moss-and-ember.zip", "moss-and-ember.zip", "moss-and-ember-2.zip"]
            .map(|it| home.path().join("levels").join(it))
    );
    assert!(block_on(library.install(&Draft::new().without(PICTURE).folder())).is_err());
    assert_eq!(library.custom_packs().filter(|(_, manifest)| manifest.is_ok()).count(), 2);
}

#[test]
fn a_thumbnail_shows_the_room_with_its_own_picture() {
    let (draft, runtime) = (Draft::new(), runtime());
    let small = thumbnail(loaded(Pack::open(&draft.folder()).unwrap().level(&runtime.assets, 0)));
    let pixels = Vec::from(small.texture.data_ref().data().as_chunks::<4>().0);
    let count = |color| pixels.iter().filter(|it| **it == color).count();
    assert_eq!((small.sheet.width, small.sheet.height), (200, 100));
    assert!(count([255, 0, 255, 255]) > 5 && count([TEAL.r, TEAL.g, TEAL.b, 255]) > 10_000);
}

#[test]
fn medals_go_by_par_and_only_a_better_one_is_kept() {
    let medals = [39, 40, 41, 50, 51].map(|steps| Medal::of(steps, Some(40)));
    assert_eq!(medals, [Medal::Gold, Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]);
    let pack = Pack::peek(&Draft::new().folder()).unwrap();
    let mut medals: Medals =
        storage::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/medals-format-1.json"))
            .unwrap();
    let best = |medal, steps| Best { medal, steps };
    assert_eq!(
        medals.in_pack(&pack),
        [Some(best(Medal::Cleared, 120)), None, Some(best(Medal::Gold, 14))]
    );
    medals.merge(&Medals::of(&pack, 0, best(Medal::Cleared, 99)));
    medals.merge(&Medals::of(&pack, 2, best(Medal::Silver, 16)));
    assert_eq!(
        medals.in_pack(&pack),
        [Some(best(Medal::Cleared, 99)), None, Some(best(Medal::Gold, 14))]
    );
}
