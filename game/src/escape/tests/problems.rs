//! Each thing that can be wrong with a level: what is said, and which node is blamed.

use super::stage::{deal_only_keys, runtime, save, scene, script};
use crate::{
    engine::task::block_on,
    escape::{
        authoring::{LevelCheck, Rating},
        level::campaign::{Campaign, LevelFile},
        rules::prelude::*,
        scripts::{
            chest::Chest,
            door::Door,
            level::{FORMAT, Level},
            player::Player,
        },
        tests::stage::loaded,
    },
};
use fyrox::{
    core::algebra::Vector3,
    resource::model::{Model, ModelResourceExtension},
    scene::tilemap::TileMap,
};

const ROOM: &[&str] = &["#D#####", "#@...C#", "#.....#", "#.....#", "#######"];

/// The problems of a level whose deck is `keys` keys, each as `CULPRIT: TEXT`.
fn problems(rows: &[&str], keys: u32, tune: impl FnOnce(&mut Scene)) -> Vec<String> {
    let mut scene = scene(&runtime(), rows);
    deal_only_keys(&mut scene, keys);
    tune(&mut scene);
    let mut check = LevelCheck::of(&mut scene.graph, "levels/bad.rgs".as_ref());
    check.try_deals(Rating::seeds(1));
    let culprit = |node: Handle<Node>| scene.graph[node].name_owned();
    check
        .problems
        .iter()
        .map(|problem| format!("{}: {problem}", problem.culprit().map_or("-".into(), culprit)))
        .collect()
}

#[track_caller]
fn assert_only(rows: &[&str], keys: u32, tune: impl FnOnce(&mut Scene), start: &str) {
    let found = problems(rows, keys, tune);
    assert!(matches!(&found[..], [only] if only.starts_with(start)), "{found:#?}");
}

fn named<'a>(scene: &'a mut Scene, name: &str) -> &'a mut Node {
    scene.graph.linear_iter_mut().find(|node| node.name() == name).unwrap()
}

fn add(prefab: &str) -> impl FnOnce(&mut Scene) {
    move |scene| {
        loaded(runtime().assets.load::<Model>(&format!("data/prefabs/{prefab}.rgs")))
            .instantiate(scene);
    }
}

fn push(name: &str, cells_left: f32) -> impl FnOnce(&mut Scene) {
    move |scene| {
        named(scene, name).local_transform_mut().offset(Vector3::new(cells_left, 0.0, 0.0));
    }
}

#[test]
fn a_sound_level_has_no_problems() {
    assert_eq!(problems(ROOM, 2, |_| {}), [""; 0]);
}

#[test]
fn the_loader_refuses_a_level_by_its_file_and_first_error() {
    let error = LevelFile::new("bad.rgs".as_ref(), scene(&runtime(), &["###", "#@#", "###"]))
        .err()
        .unwrap();
    assert_eq!(
        error.to_string(),
        "bad.rgs: no node has the Door script; add data/prefabs/door.rgs"
    );
}

#[test]
fn a_level_needs_a_door_and_exactly_one_hero_and_one_level_script() {
    for name in ["Player", "Door", "Level"] {
        assert_only(
            ROOM,
            1,
            |scene| named(scene, name).remove_all_scripts(),
            &format!("-: no node has the {name} script"),
        );
    }
    for name in ["Player", "Level"] {
        assert_only(
            ROOM,
            3,
            add(&name.to_lowercase()),
            &format!("{name}: 2 nodes have the {name} script"),
        );
    }
}

#[test]
fn a_thing_must_not_be_off_the_grid_outside_in_a_wall_or_on_another() {
    assert_only(
        ROOM,
        1,
        push("Chest", 0.4),
        "Chest: \"Chest\" is off the grid near (5,1); move it to the middle",
    );
    assert_only(ROOM, 1, push("Door", 3.0), "Door: \"Door\" is outside the room at (-2,0)");
    assert_only(
        ROOM,
        1,
        push("Player", 1.0),
        "Player: \"Player\" stands in a wall at (0,1); move it onto the floor",
    );
    assert_only(ROOM, 1, push("Chest", 4.0), "Chest: \"Chest\" stands on \"Player\" at (1,1)");
    assert_only(ROOM, 1, push("Chest", f32::NAN), "Chest: \"Chest\" is off the grid");
}

#[test]
fn the_border_must_be_closed() {
    assert_only(
        &["#D#", "#@.", "###"],
        0,
        |_| {},
        "Board: the border is open at (2,1); paint wall",
    );
    assert_only(
        &["#D##", "#@.#", "#. #", "####"],
        0,
        |_| {},
        "Board: the border is open at (2,1) and 1 more",
    );
}

#[test]
fn the_door_and_every_chest_must_be_reachable() {
    assert_only(&["##D", "#@#", "###"], 0, |_| {}, "Door: the hero cannot reach the door at (2,0)");
    assert_only(
        &["########", "#@.C...D", "########"],
        1,
        |_| {},
        "Door: the hero cannot reach the door at (7,1)",
    );
    let found = problems(&["#D#####", "#@#C#C#", "#######"], 2, |_| {});
    assert!(
        found[0].starts_with("Chest: the hero cannot reach the chest at (3,1)")
            && found[1].contains("(5,1)"),
        "{found:#?}"
    );
}

#[test]
fn floor_out_of_reach_is_only_a_warning() {
    let rows = &["#D####", "#@#..#", "######"];
    assert_only(rows, 0, |_| {}, "Board: the hero cannot reach the floor at (3,1) and 1 more");
    let mut scene = scene(&runtime(), rows);
    deal_only_keys(&mut scene, 0);
    assert!(LevelFile::new("warned.rgs".as_ref(), scene).is_ok());
}

#[test]
fn placed_chests_must_not_touch_and_must_leave_a_step_back() {
    let diagonal = &[
        "#D######", "#@.....#", "#......#", "#..C...#", "#...C..#", "#......#", "#......#",
        "########",
    ];
    let found = problems(diagonal, 2, |_| {});
    assert!(
        found.len() == 2 && found[0].starts_with("Chest: the chest at (3,3) touches another"),
        "{found:#?}"
    );
    assert_only(
        &["#D##", "#@C#", "####"],
        1,
        |_| {},
        "Chest: a hero who opens the chest at (2,1) from (1,1) has no free floor",
    );
}

#[test]
fn the_deck_must_hold_the_keys_that_the_door_needs() {
    assert_only(
        ROOM,
        1,
        |scene| *script::<Door>(scene).keys_needed = 2,
        "Level: the door needs 2 keys, and the level has 1",
    );
}

#[test]
fn the_deck_must_fill_the_placed_chests_and_fit_the_room() {
    assert_only(ROOM, 0, |_| {}, "Level: 1 chests are placed, and the deck fills only 0");
    assert_only(ROOM, 9, |_| {}, "Level: the seed CHECK has no fair deal: there is room for about");
    assert_only(
        ROOM,
        u32::MAX,
        |_| {},
        "Level: the size of the Level's Deck is 4294967295; make it 2000 or less",
    );
}

#[test]
fn a_pin_and_the_weapons_must_be_ones_that_the_deck_can_supply() {
    assert_only(
        ROOM,
        1,
        |scene| *script::<Chest>(scene).pin = Pin::Bomb,
        "Level: more chests are pinned to Bomb",
    );
    assert_only(
        ROOM,
        0,
        |scene| script::<Level>(scene).deck.weapons = 3,
        "Level: the deck has 3 weapons",
    );
}

#[test]
fn a_level_whose_keys_nobody_could_win_has_no_fair_deal() {
    let tune = |scene: &mut Scene| {
        let level = script::<Level>(scene);
        (level.deck.enemies_with_key, *level.enemy_health) = (1, Span::new(15, 30));
    };
    assert_only(ROOM, 0, tune, "Level: the seed CHECK has no fair deal: a hero with 5 health");
}

#[test]
fn a_range_must_not_be_reversed_nor_a_number_out_of_bounds() {
    let level =
        |tune: fn(&mut Level), start| assert_only(ROOM, 1, |scene| tune(script(scene)), start);
    level(
        |level| *level.potion_heals = Span::new(5, 2),
        "Level: the Level's Potion Heals runs backwards, from 5 to 2; swap",
    );
    level(
        |level| *level.poison_hurts = Span::new(5, 2),
        "Level: the Level's Poison Hurts runs backwards",
    );
    level(
        |level| *level.enemy_health = Span::new(5, 2),
        "Level: the Level's Enemy Health runs backwards",
    );
    level(
        |level| *level.enemy_attack = Span::new(5, 2),
        "Level: the Level's Enemy Attack runs backwards",
    );
    level(
        |level| *level.clock_seconds = 36_001,
        "Level: the Level's Clock Seconds is 36001; make it 36000 or less",
    );
    level(|level| *level.hard_clock_percent = 0, "Level: the Level's Hard Clock Percent is 0");
    level(|level| level.prefabs.bomb = None, "Level: the Level's Prefabs have no Bomb");
    level(|level| level.format = FORMAT + 1, "Level: it is in level format 2");
}

#[test]
fn the_next_scene_must_exist() {
    assert_only(
        ROOM,
        1,
        |scene| *script::<Level>(scene).next_scene = "gone.rgs".into(),
        "Level: the Level's Next Scene, levels/gone.rgs, is missing",
    );
}

#[test]
fn levels_in_any_folder_chain_by_their_next_scene_which_must_not_lead_back() {
    let (runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let link = |from: u32, to: &str| {
        let mut scene = scene(&runtime, ROOM);
        deal_only_keys(&mut scene, 1);
        *script::<Level>(&mut scene).next_scene = to.into();
        save(scene, &folder.path().join(format!("{from}.rgs")));
    };
    let load = || {
        block_on(Campaign::load(&runtime.assets, Some(&folder.path().join("1.rgs"))))
            .map(|campaign| campaign.level_files.len())
    };
    (1..).zip([" 2.rgs ", ".\\3.rgs", "4.rgs", ""]).for_each(|(from, to)| link(from, to));
    assert_eq!(load().unwrap(), 4);
    link(4, "4.rgs");
    assert!(
        load().unwrap_err().to_string().contains("4.rgs: the Level's Next Scene is its own file")
    );
    link(4, "./2.rgs");
    assert!(load().unwrap_err().to_string().contains("4.rgs: its Next Scene or a door leads back"));
}

#[test]
fn a_part_must_not_be_hidden_disabled_or_given_a_lifetime() {
    let change = |name, change: fn(&mut Node), start: &str| {
        assert_only(ROOM, 1, |scene| change(named(scene, name)), start)
    };
    change("Chest", |node| _ = node.set_visibility(false), "Chest: \"Chest\" at (5,1) is hidden");
    change(
        "Door",
        |node| _ = node.set_enabled(false),
        "Door: \"Door\" is disabled, or its parent is; enable it",
    );
    for name in ["Level", "Player", "Door", "Chest", "Board", "Stage"] {
        change(
            name,
            |node| _ = node.set_lifetime(Some(1.0)),
            &format!("{name}: \"{name}\" has a Lifetime"),
        );
    }
}

#[test]
fn the_hero_must_be_free_again_before_a_bomb_explodes() {
    let slowed_to = |ticks| {
        move |scene: &mut Scene| {
            script::<Level>(scene).deck.bombs = 1;
            *script::<Player>(scene).interact_ticks = ticks;
        }
    };
    assert_eq!(problems(ROOM, 0, slowed_to(30)), [""; 0]);
    assert_only(ROOM, 0, slowed_to(31), "Player: a bomb explodes before the hero can step back");
}

#[test]
fn a_lit_bomb_cannot_be_placed() {
    assert_only(ROOM, 1, add("bomb"), "Bomb: \"Bomb\" can only come out of a chest");
}

#[test]
fn a_part_of_the_level_must_not_hang_from_a_chest() {
    let tune = |scene: &mut Scene| {
        let (level, chest) = (named(scene, "Level").handle(), named(scene, "Chest").handle());
        scene.graph.link_nodes(level, chest);
    };
    assert_only(ROOM, 1, tune, "Level: \"Level\" would vanish with \"Chest\"");
}

#[test]
fn a_name_that_would_spoil_the_saved_file_is_caught_before_saving() {
    assert_only(
        ROOM,
        1,
        |scene| named(scene, "Chest").set_name("odd\\"),
        "odd\\: the name \"odd\\\" ends in a backslash",
    );
}

#[test]
fn a_board_may_span_512_cells_and_no_more() {
    let stretch_to = |x| {
        move |scene: &mut Scene| {
            let map = named(scene, "Board").cast_mut::<TileMap>().unwrap();
            map.insert_tile(Vector2::new(x, -1), map.tile_handle(Vector2::new(0, -1)).unwrap());
        }
    };
    assert_eq!(problems(ROOM, 1, stretch_to(511)), [""; 0]);
    assert_only(ROOM, 1, stretch_to(512), "Board: \"Board\" spans more than 512 cells");
}
