//! A level's file as editors, merges and mishaps leave it: it loads whole, or is refused clearly.

use super::stage::{runtime, script};
use crate::{
    engine::{prelude::*, task::block_on},
    escape::{
        level::{campaign::Campaign, onward},
        scripts::{chest::Chest, level::Level},
    },
};
use fyrox::core::TypeUuidProvider;
use std::{fs, fs::File};

struct Sample {
    runtime: Runtime,
    text: String,
}

impl Sample {
    fn new() -> Self {
        let runtime = runtime();
        let text = fs::read_to_string(
            runtime.assets.data.path().join("../game/samples/level-format-1.rgs"),
        )
        .unwrap();
        Self { runtime, text }
    }

    fn load(&self, bytes: impl AsRef<[u8]>) -> Result<Campaign, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.rgs");
        fs::write(&path, bytes).unwrap();
        block_on(Campaign::load(&self.runtime.assets, Some(&path)))
            .map_err(|error| error.to_string())
    }

    /// All that the rules read from the file.
    fn meaning(&self, text: &str) -> String {
        let level_file = &self.load(text).unwrap().level_files[0];
        format!("{:?} {}", level_file.plan, level_file.scene.lock().graph.node_count())
    }

    fn with(&self, old: &str, new: &str) -> String {
        assert!(self.text.contains(old), "{old}");
        self.text.replacen(old, new, 1)
    }

    fn line_of(&self, text: &str) -> usize {
        1 + self.text.lines().position(|line| line.contains(text)).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, bytes: impl AsRef<[u8]>, reason: &str) {
        let error = self.load(bytes).err().expect("it loaded");
        assert!(error.contains("mine.rgs: ") && error.contains(reason), "{error}");
    }
}

#[test]
fn a_byte_order_mark_crlf_and_stray_spaces_load_as_the_clean_file_does() {
    let sample = Sample::new();
    let saved =
        format!("\u{feff}{}\r\n\r\n", sample.text.replace('\n', " \r\n").replace('\t', "    "));
    assert_eq!(sample.meaning(&saved), sample.meaning(&sample.text));
}

#[test]
fn a_script_with_an_unknown_id_is_refused_by_its_node() {
    let sample = Sample::new();
    let chest = Chest::type_uuid().to_string();
    let unknown = sample.with(&chest, "11111111-2222-3333-4444-555555555555");
    sample.assert_refused(
        unknown,
        &format!(
            "line {}: \"Chest\" has a script that this game does not know",
            sample.line_of(&chest)
        ),
    );
}

#[test]
fn a_file_from_before_a_field_existed_keeps_its_scripts_and_gets_the_default() {
    let sample = Sample::new();
    let lines = sample.text.lines().filter(|line| !line.contains("ClockSeconds["));
    let mut campaign =
        sample.load(lines.collect::<Vec<_>>().join("\n").replace("Format<u32:1>", "")).unwrap();
    let level = script::<Level>(campaign.level_files[0].scene.get_mut());
    assert_eq!((*level.clock_seconds, level.deck.size(), level.format), (60, 24, 1));
}

#[test]
fn a_script_whose_data_is_lost_is_refused() {
    let sample = Sample::new();
    let at = sample.text.rfind("ScriptData[").unwrap();
    sample.assert_refused(
        format!("{}Lost{}", &sample.text[..at], &sample.text[at..]),
        "this game cannot read the script of",
    );
}

#[test]
fn a_field_that_cannot_be_read_is_refused_by_its_line_and_not_reset() {
    let sample = Sample::new();
    let mistakes = [
        (
            "ClockSeconds[Value<u32:120>",
            "ClockSeconds[Value<f32:200>",
            "cannot read ClockSeconds of \"Level\"",
        ),
        ("ClockSeconds[Value<u32:120>", "ClockSeconds[Value<u32:90.5>", "90.5 is no whole number"),
        ("Bombs<", "Bomb<", "cannot read Bomb of"),
        ("Value[Id<u32:8>", "Value[Id<u32:200>", "of \"Chest\""),
    ];
    for (old, new, reason) in mistakes {
        sample.assert_refused(sample.with(old, new), reason);
        sample.assert_refused(sample.with(old, new), &format!("line {}: ", sample.line_of(old)));
    }
}

#[test]
fn a_scene_that_uses_a_missing_file_is_refused_by_that_files_id() {
    let sample = Sample::new();
    let lost = "11111111-2222-3333-4444-555555555555";
    for used in ["data/tiles/forge.tileset", "data/props/forge/coals.rgs", "data/music/forge.ogg"] {
        let id = sample.runtime.assets.id_of(used.as_ref()).unwrap().to_string();
        sample.assert_refused(
            sample.text.replace(&id, lost),
            &format!("put the one whose id is {lost}"),
        );
    }
}

#[test]
fn merge_conflict_markers_are_refused_by_their_line_wherever_they_are() {
    let sample = Sample::new();
    let lines: Vec<_> = sample.text.lines().collect();
    for at in (0..lines.len()).step_by(97) {
        let conflict = ["<<<<<<< HEAD", lines[at], "=======", lines[at], ">>>>>>> theirs"];
        let merged = [&lines[..at], &conflict, &lines[at + 1..]].concat().join("\n");
        sample.assert_refused(merged, &format!("line {}: a merge conflict", at + 1));
    }
}

#[test]
fn any_list_with_a_wrong_length_is_refused_by_its_line() {
    let sample = Sample::new();
    for (at, found) in sample.text.match_indices("Length<u32:") {
        let (before, after) = sample.text.split_at(at + found.len());
        let (length, rest) = after.split_once('>').unwrap();
        let wrong = length.parse::<u32>().unwrap().wrapping_sub(1);
        sample.assert_refused(
            format!("{before}{wrong}>{rest}"),
            &format!("line {}: the list", before.lines().count()),
        );
    }
}

#[test]
fn a_node_that_has_no_parent_or_is_its_own_child_is_refused() {
    let sample = Sample::new();
    let child = "Item0[Index<u32:1>Generation<u32:1>]";
    sample.assert_refused(
        sample.with(child, "Item0[Index<u32:0>Generation<u32:1>]"),
        "has two parents",
    );
    let root = "Root[Index<u32:0>";
    sample
        .assert_refused(sample.with(root, "Root[Index<u32:1>"), "is in no node's list of children");
}

#[test]
fn packed_data_that_the_engine_would_copy_past_its_room_is_refused() {
    let sample = Sample::new();
    for field in ["Value<data:AAAAAA==>", "Data<podarray:0; 0; AAAA>", "Data<podarray:0; 9; AAAA>"]
    {
        let text = sample.with("Key<vec2i32:", &format!("{field}Key<vec2i32:"));
        sample.assert_refused(text, "is damaged; restore an earlier copy");
    }
}

#[test]
fn a_value_that_the_engine_would_read_on_past_is_refused() {
    let sample = Sample::new();
    for value in ["<vec3f32:1 >", "<vec3f32:1; 1 x; 1>", "< str:\"\">", "<vec3f32 x:1; 1; 1>"] {
        sample.assert_refused(sample.with("<vec3f32:1; 1; 1>", value), "Value is damaged");
    }
}

#[test]
fn a_graph_that_the_engine_would_read_otherwise_than_it_is_checked_is_refused() {
    let sample = Sample::new();
    let decoy = format!("Payload[InstanceId<uuid:{}>", Chest::type_uuid());
    let mistakes = [
        ("Payload[IsSome<u8:1>]", "Payload[IsSome<u8:0>]", "a node is missing"),
        ("Payload[", &*decoy, "two nodes are in the place of one"),
        ("Item0[Generation", "Item00[Generation", "the list Records is out of order"),
        (
            "Parent[Index<u32:0>Generation<u32:0>",
            "Parent[Index<u32:1>Generation<u32:1>",
            "the root has a parent",
        ),
        ("Parent[Index<u32:0>Generation<u32:1>", "Parent[Index<u32:0>Generation<u32:7>", "parents"),
        ("FreeStack[Length<u32:0>", "FreeStack[Length<u32:1>Item0<u32:1>", "listed as free"),
        ("FreeStack[Length<u32:0>", "FreeStack[Length<u32:1>Item0<u32:9999>", "listed as free"),
    ];
    for (old, new, reason) in mistakes {
        sample.assert_refused(sample.with(old, new), reason);
    }
}

#[test]
fn a_scene_without_its_sound_settings_is_refused() {
    let sample = Sample::new();
    let text = sample.with("State[IsSome<u8:1>]", "State[IsSome<u8:0>]");
    sample.assert_refused(text, "its sound settings are missing");
}

#[test]
fn a_root_that_is_an_instance_of_no_prefab_or_of_no_node_in_its_prefab_is_refused() {
    let sample = Sample::new();
    let text = sample.with("IsResourceInstance<bool:false>", "IsResourceInstance<bool:true>");
    sample.assert_refused(&text, "\"Forge\" has lost its prefab");
    let door = sample.runtime.assets.id_of("data/prefabs/door.rgs".as_ref()).unwrap();
    let prefab = format!("Resource[IsSome<u8:1>]{{Data[Uuid<uuid:{door}>]{{}}}}");
    let text = text.replacen("Resource[IsSome<u8:0>]{}", &prefab, 1);
    sample.assert_refused(text, "\"Forge\" is not in its prefab");
}

#[test]
fn a_file_that_is_used_as_another_kind_is_refused_by_its_name() {
    let sample = Sample::new();
    let id = |file: &str| sample.runtime.assets.id_of(file.as_ref()).unwrap().to_string();
    for (used, kind) in [("data/music/forge.ogg", "a sound"), ("data/prefabs/door.rgs", "a prefab")]
    {
        let text = sample.text.replace(&id(used), &id("data/tiles/ruins.png"));
        sample.assert_refused(text, &format!("it uses ruins.png as {kind}"));
    }
}

#[test]
fn a_prefab_that_is_held_within_a_scene_is_refused() {
    let sample = Sample::new();
    let (tiles, prefab) =
        ("a8e4b6b4-c1bd-4ed9-a753-0d5a3dfe1729", "44cd768f-b4ca-4804-a98c-0adf85577ada");
    sample.assert_refused(sample.with(tiles, prefab), "it holds a prefab within itself");
}

#[test]
fn a_name_that_ends_in_a_backslash_is_refused_by_its_line() {
    let sample = Sample::new();
    let line = sample.line_of("\"Door\"");
    sample.assert_refused(
        sample.with("\"Door\"", "\"Door\\\""),
        &format!("line {line}: a name or text ends in a backslash"),
    );
    assert!(sample.load(sample.with("\"Door\"", r#""A \"door\"> [x] {y} \ ñ""#)).is_ok());
}

#[test]
fn a_file_that_is_cut_empty_or_something_else_is_refused() {
    let sample = Sample::new();
    sample.assert_refused(&sample.text[..sample.text.len() / 2], "cut short");
    sample.assert_refused(sample.text.repeat(2), "text follows the end");
    for foreign in [&b""[..], b"a shopping list", b"\x89PNG\r\n"] {
        sample.assert_refused(foreign, "this is not a scene");
    }
}

#[test]
fn files_past_the_limits_of_nesting_and_size_are_refused() {
    let sample = Sample::new();
    sample
        .assert_refused(format!("FTAX:0;{}", "A[]{".repeat(100_000)), "nested more than 100 deep");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.rgs");
    File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    let error = block_on(Campaign::load(&sample.runtime.assets, Some(&path))).err().unwrap();
    assert!(error.to_string().ends_with("huge.rgs: it is over the limit of 64 MB"));
}

#[test]
fn a_file_with_any_one_digit_changed_or_line_lost_loads_or_is_refused_by_name() {
    let sample = Sample::new();
    let mut dice = Seed::new("mishaps").dice("test");
    let digits: Vec<_> =
        sample.text.match_indices(|sign: char| sign.is_ascii_digit()).map(|(at, _)| at).collect();
    let mut refused = 0;
    for case in 0..300 {
        let mut text = sample.text.clone();
        let at = digits[dice.index(digits.len())];
        let line_end = at + text[at..].find('\n').unwrap();
        let line_start = text[..at].rfind('\n').unwrap_or(0);
        match case % 3 {
            0 => text.replace_range(line_start..line_end, ""),
            _ => text.replace_range(at..=at, &dice.roll(0..=9).to_string()),
        }
        match sample.load(text) {
            Ok(campaign) => drop(campaign.level_files[0].deal(&Seed::new("any"))),
            Err(error) => {
                assert!(error.contains("mine.rgs: "), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn a_scene_in_utf_16_loads_by_its_mark() {
    let sample = Sample::new();
    let wide = format!("\u{feff}{}", sample.text)
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    assert!(sample.load(wide).is_ok());
}

#[test]
fn a_scene_may_have_so_many_regions_and_fields_however_small_they_are() {
    use crate::engine::assets::scene_file::{MOST_ENTRIES, vet};
    let sample = Sample::new();
    let with = |entries: usize| format!("FTAX:0;Root[]{{{}}}", "a[]{}".repeat(entries - 1));
    let known = &sample.runtime.engine.serialization_context.script_constructors;
    assert!([MOST_ENTRIES - 1, MOST_ENTRIES].iter().all(|&it| vet(&with(it), known).is_ok()));
    sample.assert_refused(with(MOST_ENTRIES + 1), "limit of 1000000 regions and fields");
}

#[test]
fn the_next_scene_is_found_however_its_name_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    let stored = folder.path().join("An\u{303}o.rgs");
    fs::write(&stored, "").unwrap();
    assert!(onward::file("año.rgs", &folder.path().join("first.rgs")).unwrap().is_file());
}
