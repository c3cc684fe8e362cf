//! The real editor, worked by mouse and keys on a copy of the data. These need Xvfb and xdotool.
#![cfg(target_os = "linux")]

mod places;
mod players_folder;
mod workshop;

use fyrox::{
    core::visitor::Visitor,
    graph::SceneGraph,
    scene::{base::BaseBuilder, sprite::SpriteBuilder, transform::TransformBuilder},
};
use game::DataDir;
use serde_json::{Value, json};
use std::{fs, process::Command};
use test_bench::{PATIENCE, Screen, copy_folder};
use workshop::Workshop;

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_tile_and_a_script_field_changed_in_each_shipped_level_show_in_the_game() {
    for (level, size, (x, y)) in [
        ("level1.rgs", (20, 10), (9, 8)),
        ("level2.rgs", (24, 14), (6, 12)),
        ("level3.rgs", (30, 18), (10, 16)),
    ] {
        // With a byte-order mark, which the stock editor would refuse.
        let workshop = Workshop::open(level, size, |text| format!("\u{feff}{text}"));
        let tile =
            |state: &Value| state["map"][y as usize].as_str().unwrap().chars().nth(x as usize);
        assert_eq!(tile(&workshop.checked_state(level)), Some('.'));
        workshop.choose("Wall");
        workshop.click(workshop.cell(x, y));
        workshop.fill_in("ScriptFields/Clock Seconds", "777");
        workshop.control("s");
        let state = workshop.checked_state(level);
        assert_eq!((tile(&state), &state["clock"]), (Some('#'), &json!(777 * 60)), "{level}");
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_new_level_is_made_painted_furnished_mended_and_saved_without_its_preview() {
    let workshop = Workshop::open("level1.rgs", (20, 10), |text| text);
    let cell = |x, y| workshop.cell(x, y);
    workshop.choose("New level");
    workshop.fill_in("LevelPanel/Name", "yard");
    workshop.choose("Create");
    workshop.choose("Wall");
    workshop.drag_a_block(cell(9, 1), cell(10, 3));
    workshop.click(cell(15, 5));
    workshop.control("z");
    workshop.choose("Door");
    workshop.click(cell(10, 3));
    workshop.choose("Move");
    workshop.drag(cell(2, 7), cell(16, 6));
    // The hero is still selected, and now shows the editor's own gizmo.
    workshop.click_on("SceneViewer/Move Object");
    workshop.drag(workshop.near(16, 6, 0.0), cell(15, 7));
    workshop.choose("Chest");
    for (x, y) in [(4, 4), (5, 4), (13, 4)] {
        workshop.click(cell(x, y));
    }
    // Two chests touch. The first problem selects the left one, for the Delete key.
    workshop.choose("Error");
    workshop.send("key Delete");
    workshop.choose("Erase");
    workshop.click(cell(13, 4));
    workshop.choose("Spikes");
    workshop.click(cell(7, 6));
    workshop.fill_in("ScriptFields/Down Ticks", "45");
    workshop.choose("The deal");
    workshop.control("s");

    let state = workshop.checked_state("bonus/yard.rgs");
    assert_eq!(
        (&state["map"][2], &state["map"][5]),
        (&json!("#........##........#"), &json!("#..................#"))
    );
    assert_eq!(json!([state["hero"]["x"], state["hero"]["y"]]), json!([15, 7]));
    for (kind, x, y) in [("door", 10, 3), ("chest", 5, 4)] {
        assert!(
            state["things"].as_array().unwrap().contains(&json!({"kind": kind, "x": x, "y": y})),
            "{kind}"
        );
    }
    let spikes = json!({"kind": "spikes", "x": 7, "y": 6, "raised": false, "changes_in": 45});
    assert!(state["things"].as_array().unwrap().contains(&spikes), "{state}");
    // The root, the Level, the board, the hero, the door, three groups, a chest and the spikes.
    let saved = fs::read_to_string(workshop.path("bonus/yard.rgs")).unwrap();
    assert_eq!(saved.matches("InstanceId<").count(), 10);
    assert!(workshop.path("bonus/yard.rgs.meta").is_file());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_plate_is_wired_to_a_gate_by_two_clicks_and_undo_takes_back_a_cut() {
    let workshop = Workshop::open("level1.rgs", (20, 10), |text| text);
    let (plate, gate) = (workshop.cell(4, 7), workshop.cell(12, 7));
    for (tool, cell) in [("Plate", plate), ("Gate", gate), ("Wire", plate)] {
        workshop.choose(tool);
        workshop.click(cell);
    }
    // The gate was still selected, so that has wired them. This cuts the wire.
    workshop.drag(plate, gate);
    workshop.widget("LevelPanel/Error");
    workshop.control("z");
    workshop.control("s");
    let things = workshop.checked_state("level1.rgs")["things"].as_array().unwrap().clone();
    assert!(things.contains(&json!({"kind": "plate", "x": 4, "y": 7, "circuit": 1, "on": false})));
    assert!(
        things.contains(&json!({"kind": "gate", "x": 12, "y": 7, "circuit": 1, "open": false}))
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_level_with_an_unknown_script_is_not_opened_so_saving_cannot_lose_it() {
    let unknown = "11111111-2222-3333-4444-555555555555";
    let workshop = Workshop::open("level1.rgs", (20, 10), |mut text| {
        let id = text.rfind("Item0[TypeUuid<uuid:").unwrap() + "Item0[TypeUuid<uuid:".len();
        text.replace_range(id..id + unknown.len(), unknown);
        text
    });
    workshop.control("s");
    assert!(
        fs::read_to_string(workshop.screen.folder().join("log"))
            .unwrap()
            .contains("a script that this game does not know")
    );
    assert!(fs::read_to_string(workshop.path("level1.rgs")).unwrap().contains(unknown));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn with_no_opengl_it_says_so_and_exits_with_1() {
    let screen = Screen::start(640, 360, "-extension GLX");
    let data = screen.folder().join("data");
    copy_folder(DataDir::find().unwrap().path(), &data);
    let mut command = Command::new("timeout");
    command.args([
        &PATIENCE.as_secs().to_string(),
        env!("CARGO_BIN_EXE_escape-editor"),
        "--data-dir",
    ]);
    let output =
        screen.host(command.arg(data)).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none").output();
    let (status, said) =
        output.map(|it| (it.status, String::from_utf8(it.stderr).unwrap())).unwrap();
    assert!(status.code() == Some(1) && said.contains("needs OpenGL 3.3"), "{status}: {said}");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_node_from_the_create_menu_stands_on_a_cell_and_ctrl_s_still_saves() {
    let workshop = Workshop::open("level1.rgs", (20, 10), |text| text);
    for item in ["/Create", "/Sprite (3D)"] {
        workshop.click_on(item);
    }
    workshop.control("s");
    let scene = workshop::read_scene(&workshop.path("level1.rgs"));
    let place =
        scene.graph.find_by_name_from_root("Sprite").unwrap().1.local_transform().position();
    assert_eq!((place.x.fract(), place.y.fract(), place.z), (0.0, 0.0, -0.1));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn each_change_of_theme_reskins_the_room_and_offers_that_themes_props() {
    let workshop = Workshop::open("level1.rgs", (20, 10), |text| text);
    for (old, new, torch) in [("Ruins", "Crypt", "Wall sconce"), ("Crypt", "Forge", "Wall brazier")]
    {
        workshop.click_on(&format!("ScriptFields/{old}"));
        workshop.click_on(&format!("/{new}"));
        workshop.choose(torch);
        workshop.control("s");
        let saved = fs::read_to_string(workshop.path("level1.rgs")).unwrap();
        let meta = fs::read_to_string(
            workshop.path(&format!("../tiles/{}.tileset.meta", new.to_lowercase())),
        )
        .unwrap();
        assert!(
            saved.contains(meta.split('"').nth(1).unwrap())
                && saved.contains(torch)
                && !saved.contains("Wall torch")
        );
        workshop.checked_state("level1.rgs");
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_node_and_one_below_it_are_erased_in_one_stroke() {
    let workshop = Workshop::open("level1.rgs", (20, 10), |_| {
        let mut scene =
            workshop::read_scene(&DataDir::find().unwrap().resolve("data/levels/level1.rgs"));
        let at = |name: &str, x, y| {
            BaseBuilder::new().with_name(name).with_local_transform(
                TransformBuilder::new().with_local_position([x, y, 0.0].into()).build(),
            )
        };
        let below = SpriteBuilder::new(at("Below", -1.0, 0.0)).build(&mut scene.graph);
        SpriteBuilder::new(at("Above", -8.0, -6.0).with_child(below)).build(&mut scene.graph);
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_string()
    });
    workshop.choose("Erase");
    workshop.drag(workshop.cell(8, 6), workshop.cell(9, 6));
    workshop.control("s");
    let saved = fs::read_to_string(workshop.path("level1.rgs")).unwrap();
    assert!(!saved.contains("\"Above\"") && !saved.contains("\"Below\""));
}
