//! A level that cannot be played is refused, by its file's name and with the reason.

use super::stage::*;
use crate::escape::{
    campaign::{Campaign, Chapter},
    chest::{Chest, Pin},
    deck::Span,
    door::Door,
    level::{FORMAT, Level},
};
use dice::Seed;
use fyrox::{
    core::{algebra::Vector3, visitor::Visitor},
    graph::SceneGraph,
    scene::Scene,
};
use std::{fs, path::Path};

const HALL: &[&str] = &["D........", "@...C....", ".........", ".........", "........."];

#[track_caller]
fn assert_refused(rows: &[&str], keys: u32, tune: impl FnOnce(&mut Scene), reason: &str) {
    let mut scene = scene(&host(), rows);
    deal_only_keys(&mut scene, keys);
    tune(&mut scene);
    let dealt =
        Chapter::new("bad.rgs".into(), scene).and_then(|chapter| chapter.deal(&Seed::new("any")));
    let error = dealt.unwrap_err().to_string();
    assert!(error.starts_with("bad.rgs: ") && error.contains(reason), "{error}");
}

fn save(rows: &[&str], next_scene: &str, path: &Path) {
    let mut scene = scene(&host(), rows);
    *script::<Level>(&mut scene).next_scene = next_scene.into();
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(path).unwrap();
}

fn levels_from(path: &Path) -> Result<usize, String> {
    Campaign::load(&host(), Some(path))
        .map(|campaign| campaign.chapters.len())
        .map_err(|error| error.to_string())
}

#[test]
fn a_door_or_chest_that_cannot_be_reached_is_refused() {
    assert_refused(&["@.#.D"], 0, |_| {}, "cannot reach the door at (4,0)");
    assert_refused(&["D@.#C"], 1, |_| {}, "cannot reach the chest at (4,0)");
    assert_refused(&["@.C..D"], 1, |_| {}, "cannot reach the door");
}

#[test]
fn placed_chests_that_touch_at_a_corner_are_refused() {
    assert_refused(
        &["D@....", "......", "..C...", "...C..", "......", "......"],
        2,
        |_| {},
        "(2,2) touches another",
    );
}

#[test]
fn a_placed_chest_with_no_step_back_is_refused() {
    assert_refused(&["D@C#"], 1, |_| {}, "chest at (2,0) from (1,0) has no free floor");
    assert_refused(
        &["D@..C.C..", "#........", "#........"],
        2,
        |_| {},
        "chest at (4,0) from (5,0)",
    );
}

#[test]
fn a_deck_too_large_for_the_room_or_too_small_for_the_placed_chests_is_refused() {
    assert_refused(&["D@...."], 3, |_| {}, "room for about 1 chests, and the deck has 3");
    assert_refused(&["D@.C"], 0, |_| {}, "1 chests are placed, and the deck fills only 0");
    assert_refused(&["D@"], u32::MAX, |_| {}, "the limit is 2000");
}

#[test]
fn key_holders_that_nobody_could_survive_are_refused() {
    let tune = |scene: &mut Scene| {
        let level = script::<Level>(scene);
        (level.deck.enemies_with_key, *level.enemy_health) = (1, Span::new(15, 30));
    };
    assert_refused(&["D@.C"], 0, tune, "would not survive");
}

#[test]
fn a_pin_or_weapons_that_the_deck_cannot_supply_are_refused() {
    assert_refused(&["D@.C"], 1, |scene| *script::<Chest>(scene).pin = Pin::Bomb, "pinned to Bomb");
    let three_weapons = |scene: &mut Scene| script::<Level>(scene).deck.weapons = 3;
    assert_refused(&["D@.......", ".........", "........."], 0, three_weapons, "there are 2 kinds");
}

#[test]
fn a_level_needs_one_hero_and_one_door() {
    assert_refused(&["D."], 0, |_| {}, "Player script, and this has 0");
    assert_refused(&["D@D"], 0, |_| {}, "Door script, and this has 2");
}

#[test]
fn a_thing_off_the_grid_in_a_wall_or_on_another_is_refused() {
    for (shift, reason) in
        [(0.5, "is off the grid"), (4.0, "stands in a wall at (0,1)"), (3.0, "share cell (1,1)")]
    {
        let push_chest = |scene: &mut Scene| {
            let chest =
                scene.graph.linear_iter_mut().find(|node| node.has_script::<Chest>()).unwrap();
            chest.local_transform_mut().offset(Vector3::new(shift, 0.0, 0.0));
        };
        assert_refused(&["#D###", "#@..C"], 1, push_chest, reason);
    }
}

#[test]
fn numbers_that_make_no_sense_are_refused() {
    assert_refused(
        HALL,
        1,
        |scene| *script::<Door>(scene).keys_needed = 2,
        "needs 2 keys, and the deck has 1",
    );
    assert_refused(
        HALL,
        1,
        |scene| *script::<Level>(scene).potion_heals = Span::new(5, 2),
        "Potion Heals runs backwards",
    );
    assert_refused(
        HALL,
        1,
        |scene| *script::<Level>(scene).clock_seconds = 0,
        "Clock Seconds must be 1 or more",
    );
    assert_refused(
        HALL,
        1,
        |scene| script::<Level>(scene).prefabs.bomb = None,
        "needs a Bomb prefab",
    );
}

#[test]
fn a_level_in_a_newer_format_is_refused() {
    assert_refused(
        HALL,
        1,
        |scene| script::<Level>(scene).format = FORMAT + 1,
        "this game reads up to",
    );
}

#[test]
fn levels_in_any_folder_chain_by_their_next_scene_which_must_exist_and_not_lead_back() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (folder.path().join("first.rgs"), folder.path().join("second.rgs"));
    save(HALL, " second.rgs ", &first);
    assert!(levels_from(&first).unwrap_err().contains("second.rgs, is missing"));
    save(HALL, "", &second);
    assert_eq!(levels_from(&first), Ok(2));
    save(HALL, "./first.rgs", &second);
    assert!(levels_from(&first).unwrap_err().contains("second.rgs: its Next Scene leads back"));
}

#[test]
fn a_scene_with_a_byte_order_mark_and_crlf_loads_and_a_cut_or_foreign_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.rgs");
    save(HALL, "", &path);
    let clean = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("\u{feff}{}", clean.replace('\n', "\r\n"))).unwrap();
    assert_eq!(levels_from(&path), Ok(1));
    for broken in ["", "not a scene", &clean[..clean.len() / 2]] {
        fs::write(&path, broken).unwrap();
        assert!(levels_from(&path).unwrap_err().contains("level.rgs: this is not a whole scene"));
    }
}
