//! What the editor's Level panel does, without the editor.

use super::stage::{level_file, runtime, script};
use crate::{
    engine::assets::scene_file::encode_scene,
    escape::{
        authoring::{Change, LevelCheck, NewLevel, Rating, Reskin, Terrain},
        level::{autotiling::Paint, campaign::Campaign},
        rules::prelude::*,
        scripts::level::Level,
        tests::stage::loaded,
    },
};
use fyrox::{
    core::{ImmutableString, math::Rect},
    resource::model::ModelResourceExtension,
    scene::tilemap::{TileMap, tileset::TileSetPropertyValue},
};
use std::fs;

struct Draft {
    runtime: Runtime,
    scene: Scene,
}

impl Draft {
    fn new(width: u32, height: u32, theme: Theme) -> Self {
        let (runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
        let path = NewLevel::new("Draft", width, height, theme)
            .save(&runtime.assets, folder.path())
            .unwrap();
        Self { scene: loaded(runtime.assets.load_scene(&path)), runtime }
    }

    fn check(&mut self) -> LevelCheck {
        LevelCheck::of(&mut self.scene.graph, "draft.rgs".as_ref())
    }

    fn map(&mut self) -> &mut TileMap {
        let node = self.check().board_node().unwrap();
        self.scene.graph[node].cast_mut().unwrap()
    }

    /// Returns how many tiles changed.
    fn paint(&mut self, terrain: Terrain, from: (i32, i32), to: (i32, i32)) -> usize {
        let (xs, ys) = (from.0.min(to.0)..=from.0.max(to.0), from.1.min(to.1)..=from.1.max(to.1));
        self.stroke(
            Paint::Terrain(terrain),
            &Vec::from_iter(ys.flat_map(|y| xs.clone().map(move |x| (x, y)))),
        )
    }

    fn stroke(&mut self, paint: Paint, cells: &[(i32, i32)]) -> usize {
        let points =
            Vec::from_iter(cells.iter().map(|&(x, y)| (-Vector2::new(x, y).cast::<f32>(), paint)));
        let tiles = self.check().paint(self.map(), &points);
        let count = tiles.len();
        Change::tiles(self.map().handle(), tiles).apply(&mut self.scene.graph);
        count
    }

    fn rows(&mut self) -> Vec<String> {
        self.check().ground.unwrap().board.rows()
    }
}

/// By the tile set's own patterns, which are what Fyrox's autotiling goes by.
fn assert_walls_join(map: &TileMap) {
    let pattern =
        |spot| match map.tile_property_value_by_name(spot, &ImmutableString::new("Pattern")) {
            Ok(TileSetPropertyValue::NineSlice(nine)) => nine.0,
            other => panic!("{other:?}"),
        };
    for spot in
        map.bounding_rect().iter().flat_map(|spot| [spot, spot - Vector2::x(), spot - Vector2::y()])
    {
        let (here, east, north) =
            (pattern(spot), pattern(spot + Vector2::x()), pattern(spot + Vector2::y()));
        assert_eq!(
            [2, 5, 8, 6, 7, 8].map(|bit| here[bit]),
            [east[0], east[3], east[6], north[0], north[1], north[2]],
            "{spot:?}"
        );
    }
}

#[test]
fn a_new_level_of_any_size_and_theme_has_no_problems_and_the_paced_bot_wins_it() {
    let sizes = [(8, 8), (9, 8), (8, 11), (20, 10), (13, 13), (8, 40), (60, 8), (30, 18), (45, 33)];
    for ((width, height), theme) in
        sizes.into_iter().zip(Vec::from_iter(Theme::all()).into_iter().cycle())
    {
        let mut draft = Draft::new(width, height, theme);
        let mut check = draft.check();
        check.try_deals(Rating::seeds(30));
        assert_eq!(check.problems, [], "{width}x{height}");
        assert_eq!((draft.rows()[0].len() as u32, draft.rows().len() as u32), (width, height));
        assert_walls_join(draft.map());
        let ratings = Rating::in_background(
            &draft.runtime.assets.data,
            &mut draft.scene,
            "draft.rgs".as_ref(),
            3,
        );
        let rating = ratings.iter().last().unwrap().unwrap().to_string();
        assert!(rating.starts_with("Won 3 of 3 runs (100%)."), "{width}x{height}: {rating}");
    }
}

#[test]
fn a_new_level_may_be_as_large_as_the_limit() {
    let mut check = Draft::new(512, 512, Theme::Forge).check();
    check.try_deals(Rating::seeds(1));
    assert_eq!(check.problems, []);
}

#[test]
fn a_new_levels_file_is_named_after_it_stays_in_its_folder_and_replaces_nothing() {
    let (runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let save = |name, side| {
        NewLevel::new(name, side, 10, Theme::Crypt).save(&runtime.assets, folder.path())
    };
    let path = save(" ../El \"Sótano\"! ", 20).unwrap();
    assert_eq!(path, folder.path().join("el-sótano.rgs"));
    assert_eq!(
        *script::<Level>(&mut loaded(runtime.assets.load_scene(&path))).title,
        "../El \"Sótano\"!"
    );

    let first = fs::read(&path).unwrap();
    for (name, side, reason) in [
        ("EL SÓTANO", 20, "of that name already"),
        (" ! ", 20, "needs a letter"),
        ("a\\", 20, "no backslash"),
        ("Thin", 7, "from 8 to 512"),
    ] {
        assert!(save(name, side).unwrap_err().to_string().contains(reason), "{name}");
    }
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (first, 1));
}

#[test]
fn walls_join_after_any_strokes_and_a_stroke_repeated_changes_nothing() {
    let (mut draft, mut dice) =
        (Draft::new(12, 12, Theme::Ruins), Seed::new("strokes").dice("test"));
    for _ in 0..60 {
        let terrain = if dice.chance(50) { Terrain::Wall } else { Terrain::Floor };
        let from = (dice.roll(0..=11) as i32, dice.roll(0..=11) as i32);
        let to = (from.0 + dice.roll(0..=2) as i32, from.1 - dice.roll(0..=2) as i32);
        draft.paint(terrain, from, to);
        assert_walls_join(draft.map());
        assert_eq!(draft.paint(terrain, to, from), 0);
    }
}

#[test]
fn floor_painted_beyond_the_room_gets_a_wall_around_it() {
    let mut draft = Draft::new(8, 8, Theme::Crypt);
    draft.paint(Terrain::Floor, (7, 3), (9, 3));
    assert_eq!(draft.rows()[2..5], ["#......####", "#.........#", "#......####"]);
    assert_eq!(draft.check().problems, []);
}

#[test]
fn the_shipped_levels_walls_join_too() {
    for level_file in loaded(Campaign::load(&runtime().assets, None)).level_files {
        let scene = level_file.scene.lock();
        let (board, _) = scene.graph.find_by_name_from_root("Board").unwrap();
        assert_walls_join(scene.graph[board].cast().unwrap());
    }
}

#[test]
fn the_overlay_covers_the_solid_and_the_unreachable_cells() {
    let mut draft = Draft::new(8, 8, Theme::Forge);
    draft.paint(Terrain::Wall, (3, 1), (3, 2));
    draft.paint(Terrain::Wall, (1, 2), (2, 2));
    let check = draft.check();
    assert_eq!(check.unreachable_areas(), [Rect::new(-2.5, -1.5, 2.0, 1.0)]);
    assert_eq!(check.solid_areas().iter().map(|area| area.w() * area.h()).sum::<f32>(), 28.0 + 4.0);
}

#[test]
fn a_preview_shows_the_seeds_deal_and_leaves_the_scene_as_it_was() {
    let mut draft = Draft::new(20, 10, Theme::Ruins);
    let (check, seed) = (draft.check(), Seed::new("peek"));
    let before = encode_scene(&mut draft.scene).unwrap();
    let keys = check.preview(&seed).into_iter().filter(|token| {
        token.layer == 1 && token.material.contains("items") && token.frame.y() == 32.0
    });
    let shown: Vec<_> = keys.map(|token| check.cell_name(token.position).unwrap()).collect();
    assert_eq!(encode_scene(&mut draft.scene).unwrap(), before);
    let deal = level_file(draft.scene).deal(&seed).unwrap();
    let dealt = deal
        .iter()
        .filter(|(_, content)| **content == Content::Key)
        .map(|(cell, _)| cell.to_string());
    assert!(shown.len() == 2 && dealt.eq(shown));
}

#[test]
fn a_rating_reports_progress_and_what_the_runs_were_lost_to() {
    let mut draft = Draft::new(20, 10, Theme::Ruins);
    *script::<Level>(&mut draft.scene).clock_seconds = 2;
    let ratings = Rating::in_background(
        &draft.runtime.assets.data,
        &mut draft.scene,
        "draft.rgs".as_ref(),
        4,
    );
    let ratings: Vec<_> = ratings.iter().map(Result::unwrap).collect();
    assert!(ratings.iter().map(Rating::games).eq(1..=4));
    let expected = "Won 0 of 4 runs (0%).\nTime: 0:02 typical, 0:02 at most, of 0:02.\nLost to: bomb 0, enemy 0, poison 0, time 4.";
    assert_eq!(ratings[3].to_string(), expected);
}

#[test]
fn the_eraser_turns_a_wall_into_floor_and_takes_away_one_that_no_floor_is_near() {
    let mut draft = Draft::new(8, 8, Theme::Ruins);
    draft.paint(Terrain::Wall, (3, 3), (3, 3));
    draft.paint(Terrain::Wall, (6, 1), (6, 6));
    draft.stroke(Paint::Erased, &Vec::from_iter((0..8).map(|y| (7, y)).chain([(3, 3)])));
    assert_eq!(draft.rows()[3], "#.....#");
    assert_walls_join(draft.map());
}

#[test]
fn a_reskin_changes_the_tiles_the_music_the_things_and_the_props_and_applied_again_changes_them_back()
 {
    let mut draft = Draft::new(8, 8, Theme::Ruins);
    let torch = loaded(
        draft
            .runtime
            .assets
            .load::<fyrox::resource::model::Model>("data/props/ruins/wall_torch.rgs"),
    )
    .instantiate(&mut draft.scene);
    let mut reskin = loaded(Reskin::to(Theme::Forge, &draft.scene.graph, &draft.runtime.assets));
    assert_eq!(reskin.props, [(torch, "data/props/forge/wall_brazier.rgs".into())]);
    for theme in [Theme::Forge, Theme::Ruins] {
        reskin.changes.iter_mut().for_each(|change| change.apply(&mut draft.scene.graph));
        let (tiles, music) = (
            draft.map().tile_set().unwrap().clone(),
            script::<Level>(&mut draft.scene).music.as_ref().unwrap().clone(),
        );
        let resources = &draft.runtime.assets.resources;
        assert_eq!(
            (resources.resource_path(tiles), resources.resource_path(music)),
            (Some(theme.tile_set().into()), Some(theme.music().into()))
        );
        let door = draft
            .scene
            .graph
            .find_by_name_from_root("Door")
            .unwrap()
            .1
            .cast::<fyrox::scene::dim2::rectangle::Rectangle>()
            .unwrap();
        assert_eq!(door.uv_rect().y(), theme as u32 as f32 * 32.0);
    }
}

#[test]
fn every_prop_has_a_counterpart_in_each_other_theme() {
    let mut draft = Draft::new(8, 8, Theme::Ruins);
    let assets = &draft.runtime.assets;
    for prop in Theme::all().flat_map(|theme| theme.props(&assets.data)) {
        loaded(assets.load::<fyrox::resource::model::Model>(prop.to_str().unwrap()))
            .instantiate(&mut draft.scene);
    }
    for theme in Theme::all() {
        let props = loaded(Reskin::to(theme, &draft.scene.graph, assets)).props;
        assert_eq!(
            props.len(),
            Theme::all().filter(|it| *it != theme).flat_map(|it| it.props(&assets.data)).count()
        );
        assert!(props.iter().all(|(_, prefab)| assets.data.resolve(prefab).is_file()));
    }
}
