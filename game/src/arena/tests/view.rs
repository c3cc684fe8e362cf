use super::{add_boar, first_view, match_of_bots};
use crate::{
    arena::{
        assets::{ArenaAssets, ArenaSound, load_tuning},
        names::Names,
        scripts::field::Field,
        sheets,
        view::{
            Presenter, ViewOptions,
            card::{GearCard, plain},
        },
    },
    engine::{
        audio::Music,
        prelude::*,
        render::{
            composer::Composer,
            picture::{GROUND_MASK, Picture},
            software::Pixels,
        },
        testing::loaded,
        text::Language,
    },
    ui::testing::Bench,
};
use arena_rules as rules;
use arena_rules::{
    BodyKind, BossKind, Event, Gear, Id, Item, ItemKind, Rarity, Seat, Team, View, Weapon,
    WeaponKind,
};
use fyrox::scene::tilemap::TileMap;

struct Stage {
    bench: Bench,
    assets: ArenaAssets,
    presenter: Presenter,
    options: ViewOptions,
}

impl Stage {
    fn new(view: &View) -> Self {
        let mut bench = Bench::new(Language::ENGLISH);
        let (assets, field) = (
            loaded(ArenaAssets::load(&bench.runtime.assets)),
            loaded(Field::load(&bench.runtime.assets)),
        );
        let (seat, settings) = (Seat { team: Team::Sun, place: 0 }, rules::Settings::new(2, 1, ""));
        let presenter = Presenter::new(
            (assets.clone(), field),
            (Names::new(seat, &[]), Some(&settings)),
            view,
            &mut bench.runtime,
        );
        Self {
            bench,
            assets,
            presenter,
            options: ViewOptions { hints: true, ..ViewOptions::default() },
        }
    }

    fn tick(&mut self, view: &View) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.presenter.tick(&mut self.bench.runtime, view.clone(), self.options, &mut cues);
        cues
    }

    fn picture(&self) -> Picture {
        self.bench.paint(|painter| {
            self.presenter.draw(painter);
            self.presenter.draw_advice(painter);
        })
    }

    fn pixels(&self, picture: &Picture) -> Pixels {
        let mut composer = loaded(Composer::load(&self.bench.runtime.assets));
        while !composer.is_ready {
            composer.compose(&self.bench.runtime, picture).unwrap();
        }
        Pixels::of(&composer)
    }

    fn graph(&mut self, scene: Handle<Scene>) -> &mut Graph {
        &mut self.bench.runtime.engine.scenes[scene].graph
    }

    fn nodes_named(&self, name: &str) -> usize {
        let graph = &self.bench.runtime.engine.scenes[self.picture().scene.unwrap().scene].graph;
        graph.linear_iter().filter(|node| node.name() == name).count()
    }

    fn loudness(&self, cues: &[Cue], sound: ArenaSound) -> Option<f32> {
        cues.iter().find_map(|cue| match cue {
            Cue::Crowd(buffer, loudness) if *buffer == self.assets.sound(sound) => Some(*loudness),
            _ => None,
        })
    }
}

fn hurt(who: Id) -> Event {
    Event::Hurt { who, amount: 5, critical: false, by_poison: false }
}

/// With nothing in it but the player.
fn empty_view() -> View {
    let mut view = first_view();
    view.bodies.retain(|body| Some(body.id) == view.members[0].body);
    view.events.clear();
    view
}

#[test]
fn the_scene_rests_while_the_window_is_hidden_and_catches_up_in_one_tick() {
    let mut view = empty_view();
    let mut stage = Stage::new(&view);
    add_boar(&mut view, (2, 1));
    let creatures = [true, false].map(|is_hidden| {
        stage.options.is_hidden = is_hidden;
        stage.tick(&view);
        stage.nodes_named("Creature")
    });
    assert_eq!(creatures, [0, 1]);
}

#[test]
fn a_body_has_a_node_for_just_as_long_as_it_is_in_the_view_and_on_screen() {
    let (empty, mut view) = (empty_view(), empty_view());
    let mut stage = Stage::new(&empty);
    for place in [(2, 1), (-3, 0), (30, 0)] {
        add_boar(&mut view, place);
    }
    stage.tick(&view);
    assert_eq!([stage.nodes_named("Player"), stage.nodes_named("Creature")], [1, 2]);
    stage.tick(&empty);
    assert_eq!([stage.nodes_named("Player"), stage.nodes_named("Creature")], [1, 0]);
}

#[test]
fn every_tile_that_is_laid_while_exploring_is_one_that_the_engine_draws() {
    let mut game = match_of_bots("tiles", &rules::Settings::new(2, 3, "tiles"));
    let mut stage = Stage::new(game.view(Team::Sun));
    let scene = stage.picture().scene.unwrap().scene;
    for _ in 0..300 {
        (0..12).for_each(|_| game.tick(&[]));
        stage.tick(game.view(Team::Sun));
        let nodes = stage.bench.runtime.engine.scenes[scene].graph.linear_iter();
        for layer in nodes.filter_map(|node| node.cast::<TileMap>()) {
            let (tiles, places) = (layer.tiles().unwrap().data_ref(), 0..68 * 68);
            let laid = places.filter(|n| tiles.get(point(n % 68 - 2, 1 - n / 68)).is_some());
            assert_eq!(tiles.iter().count(), laid.count(), "{}", layer.name());
        }
    }
}

#[test]
fn a_blow_is_fainter_from_afar_and_silent_out_of_earshot() {
    let mut stage = Stage::new(&empty_view());
    let heard = [1, 8, 30].map(|cells| {
        let mut view = empty_view();
        view.events = vec![hurt(add_boar(&mut view, (cells, 0)))];
        let cues = stage.tick(&view);
        stage.loudness(&cues, ArenaSound::Hit)
    });
    assert!(matches!(heard, [Some(1.0), Some(0.2..0.8), None]), "{heard:?}");
}

#[test]
fn a_fighting_boss_brings_its_music_and_the_usual_returns_when_it_is_gone() {
    let (calm, mut tense) = (empty_view(), empty_view());
    add_boar(&mut tense, (3, 0));
    tense.bodies[1].kind = BodyKind::Boss { kind: BossKind::Weaver, phase: 0 };
    tense.bodies[1].health = 90;
    let mut stage = Stage::new(&calm);
    let views = [&calm, &calm, &tense, &tense].into_iter().chain([&calm; 600]);
    let cues: Vec<_> = views.flat_map(|view| stage.tick(view)).collect();
    let is_of_the_boss = |cue: &Cue| match cue {
        Cue::Music(Music::Loop(piece)) => Some(*piece == stage.assets.boss_music),
        _ => None,
    };
    assert_eq!(Vec::from_iter(cues.iter().filter_map(is_of_the_boss)), [false, true, false]);
}

#[test]
fn a_wound_shakes_the_screen_unless_the_player_has_turned_that_off() {
    let shakes = |calm| {
        let mut view = empty_view();
        let mut stage = Stage::new(&view);
        let still = stage.picture().scene.unwrap().center;
        view.events = vec![hurt(view.bodies[0].id)];
        stage.options.calm = calm;
        stage.tick(&view);
        stage.picture().scene.unwrap().center != still
    };
    assert_eq!([shakes(false), shakes(true)], [true, false]);
}

#[test]
fn a_card_sets_each_fact_beside_that_of_like_gear_only() {
    let data = DataDir::find().unwrap();
    let (tuning, text) = (load_tuning(&data).unwrap(), Text::of(&data, Language::ENGLISH));
    let sword = plain(WeaponKind::Sword);
    let better = Weapon { rarity: Rarity::Epic, ..sword };
    let card = GearCard::new(Gear::Weapon(better), Some(Gear::Weapon(sword)), &tuning, &text);
    let (new, old) = &card.rows[0];
    let damage = [better, sword].map(|weapon| tuning.weapon(weapon).damage.to_string());
    assert_eq!([&new.shown, &old.as_ref().unwrap().shown], [&damage[0], &damage[1]]);

    let item = |kind| Gear::Item(Item { kind, rarity: Rarity::Rare, level: 1 });
    let card = GearCard::new(item(ItemKind::Horn), Some(item(ItemKind::Drum)), &tuning, &text);
    assert!(card.rows.len() == 3 && card.rows.iter().all(|(_, other)| other.is_none()));
}

#[test]
fn a_whole_match_can_be_shown_and_leaves_no_nodes_behind() {
    let mut game = match_of_bots("whole", &rules::Settings::new(4, 4, "whole"));
    let mut stage = Stage::new(game.view(Team::Sun));
    while game.outcome().is_none() && game.now() < Ticks::from_seconds(1800) {
        game.tick(&[]);
        // Every announcement, and a sample of the rest.
        let view = game.view(Team::Sun);
        let is_news = |event: &Event| {
            matches!(
                event,
                Event::Fell { .. } | Event::TeamOut(_) | Event::BossSlain { .. } | Event::StagWoke
            )
        };
        if view.tick.0.is_multiple_of(300) || view.events.iter().any(is_news) {
            stage.tick(view);
            assert!(!stage.picture().overlay.is_empty());
        }
    }
    assert!(game.outcome().is_some());
    let mut view = game.view(Team::Sun).clone();
    (view.bodies, view.shots, view.loot, view.landmarks) = Default::default();
    stage.tick(&view);
    assert_eq!(["Body", "Sprite", "Glow"].map(|name| stage.nodes_named(name)), [0; 3]);
}

/// With a rival's archer so many tenths of a cell below the player, for each of `gaps`.
fn among_archers(gaps: &[i32]) -> View {
    let mut view = empty_view();
    for gap in gaps {
        add_boar(&mut view, (0, 0));
        let (seat, body) = (Seat { team: Team::Moon, place: 0 }, view.bodies.last_mut().unwrap());
        let (weapon, actives) = (WeaponKind::Bow, Default::default());
        body.kind = BodyKind::Player { seat, weapon, actives, disguise: None };
        body.at.y += gap * rules::CELL / 10;
    }
    view
}

#[test]
fn a_foe_in_range_is_kept_on_the_screen_though_the_player_aims_the_other_way() {
    for (gap, aim) in [(-65, 359), (65, 0)] {
        let view = among_archers(&[gap]);
        let mut stage = Stage::new(&view);
        stage.options.crosshair = Some(point(320, aim));
        (0..40).for_each(|_| _ = stage.tick(&view));
        let me = stage.presenter.locate_me().y;
        let foe = me + gap * 32 / 10;
        assert!([me, foe].iter().all(|y| (24..318).contains(y)), "{me} {foe}");
    }
}

#[test]
fn foes_in_range_that_cannot_all_be_on_the_screen_are_pointed_to() {
    let faces = |gaps| {
        let view = among_archers(gaps);
        let mut stage = Stage::new(&view);
        (0..40).for_each(|_| _ = stage.tick(&view));
        let face = sheets::face(rules::Killer::Player(Seat { team: Team::Moon, place: 0 }));
        stage.picture().overlay.iter().filter(|quad| quad.frame == Some(face)).count()
    };
    assert_eq!(faces(&[-68, 68]), faces(&[-20, 20]) + 2);
}

#[test]
fn the_ground_has_the_tiles_that_the_engine_would_batch_in_the_same_order_of_layers() {
    let mut game = match_of_bots("tiles", &rules::Settings::new(2, 3, "tiles"));
    let mut stage = Stage::new(game.view(Team::Sun));
    for _ in 0..8 {
        (0..240).for_each(|_| game.tick(&[]));
        stage.tick(game.view(Team::Sun));
        let mut picture = stage.picture();
        let (read, scene) = (stage.pixels(&picture), picture.scene.unwrap().scene);
        let terrain = std::mem::replace(
            &mut picture.ground.as_mut().unwrap().node,
            stage.graph(scene).get_root(),
        );
        let set_mask = |graph: &mut Graph, mask| {
            graph[terrain]
                .children()
                .to_vec()
                .into_iter()
                .for_each(|layer| *graph[layer].render_mask = mask)
        };
        set_mask(stage.graph(scene), !GROUND_MASK);
        assert!(read == stage.pixels(&picture));
        set_mask(stage.graph(scene), GROUND_MASK);
        assert!(read != stage.pixels(&picture));
    }
}

#[test]
fn a_layer_of_the_ground_that_a_designer_has_hidden_is_not_drawn() {
    let game = match_of_bots("tiles", &rules::Settings::new(2, 3, "tiles"));
    let mut stage = Stage::new(game.view(Team::Sun));
    let picture = stage.picture();
    let (shown, graph) = (stage.pixels(&picture), stage.graph(picture.scene.unwrap().scene));
    let lowest = graph[picture.ground.as_ref().unwrap().node].children()[0];
    graph[lowest].set_visibility(false);
    graph.update_hierarchical_data();
    assert!(shown != stage.pixels(&picture));
}

#[test]
fn a_figure_north_of_the_bonfire_is_behind_it_and_one_south_of_it_is_before_it() {
    let mut view = empty_view();
    let at = view.members[0].at + rules::Point { x: 3 * rules::CELL, y: 0 };
    view.landmarks =
        vec![rules::Landmark { place: rules::Place::Bonfire { ring: 2 * rules::CELL }, at }];
    let is_behind = [-1, 1].map(|rows| {
        let mut view = view.clone();
        add_boar(&mut view, (3, rows));
        let stage = Stage::new(&view);
        let graph = &stage.bench.runtime.engine.scenes[stage.picture().scene.unwrap().scene].graph;
        let depth = |name| graph.find_by_name_from_root(name).unwrap().1.global_position().z;
        depth("Creature") > depth("Structure")
    });
    assert_eq!(is_behind, [true, false]);
}

#[test]
fn a_match_that_stops_between_two_ticks_has_the_shadows_of_the_last() {
    let mut game = match_of_bots("glide", &rules::Settings::new(2, 1, "glide"));
    let mut stages = [(); 2].map(|()| Stage::new(game.view(Team::Sun)));
    for _ in 0..90 {
        game.tick(&[]);
        let [gliding, plain] = &mut stages;
        gliding.presenter.glide(&mut gliding.bench.runtime, 0.5);
        [gliding, plain].into_iter().for_each(|stage| drop(stage.tick(game.view(Team::Sun))));
    }
    let shades = stages.map(|mut stage| {
        stage.presenter.stand(&mut stage.bench.runtime);
        let shading = stage.picture().ground.unwrap().shading;
        shading.data_ref().texture("shades").unwrap().data_ref().data().to_vec()
    });
    assert!(shades[0] == shades[1]);
}
