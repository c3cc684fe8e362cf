//! What the scenes' scripts and the overlay make of a recorded duel.

use super::sample;
use crate::{
    duel::{
        assets::DuelAssets,
        recording::Recording,
        scripts::{fighter_sprite::FighterSprite, scenery::Scenery, stage_scene::StageScene},
        view::{Presenter, length_of},
    },
    engine::{
        prelude::*,
        testing::{loaded, runtime},
        text::Language,
    },
    ui::testing::Bench,
};
use duel_rules::Seat;
use fyrox::scene::dim2::rectangle::Rectangle;
use std::collections::BTreeSet;

/// What was seen and heard in the whole of a duel.
#[derive(Default)]
struct Seen {
    rows: [BTreeSet<u32>; 2],
    effects: BTreeSet<(&'static str, i32)>,
    sounds: usize,
    flashed: bool,
    shook: bool,
}

fn watch(duel: &Recording, calm: bool) -> Seen {
    let mut bench = Bench::new(Language::Spanish);
    let assets = loaded(DuelAssets::load(&bench.runtime.assets));
    let stage = loaded(StageScene::load(&bench.runtime.assets, &assets.scene_of(&duel.stage)));
    let mut presenter = Presenter::new(duel, &assets, stage, &mut bench.runtime);
    let (mut seen, still) =
        (Seen::default(), bench.paint(|painter| presenter.draw(painter)).scene.unwrap());
    let sprites = |runtime: &Runtime| -> Vec<(Seat, Rectangle)> {
        let nodes = runtime.engine.scenes[still.scene].graph.linear_iter();
        nodes
            .filter_map(|node| {
                Some((
                    node.try_get_script::<FighterSprite>()?.seat(),
                    node.cast::<Rectangle>()?.clone(),
                ))
            })
            .collect()
    };
    let places = |runtime: &Runtime| {
        Vec::from_iter(
            sprites(runtime).iter().map(|(_, sprite)| **sprite.local_transform().position()),
        )
    };
    let home = places(&bench.runtime);
    bench.profile.settings.flashes_and_shake = !calm;
    duel.rounds.iter().for_each(|round| presenter.queue(round));
    for _ in 0..length_of(&duel.rounds).0 {
        assert!(!presenter.is_idle());
        presenter.tick(&mut bench.cx(Default::default()));
        for (seat, sprite) in sprites(&bench.runtime) {
            seen.rows[seat.index()].insert(sprite.uv_rect().y() as u32 / 128);
            seen.flashed |= sprite.color() != UNTINTED;
        }
        let picture = bench.paint(|painter| presenter.draw(painter));
        seen.shook |= picture.scene.unwrap().center != still.center;
        let frames = picture.overlay.into_iter().filter_map(|quad| quad.frame);
        let effects = frames.filter(|frame| frame.sheet.path.ends_with("effects.png"));
        seen.effects.extend(effects.map(|frame| (frame.sheet.path, frame.area.y())));
    }
    assert!(
        presenter.is_idle()
            && presenter.state == duel.last_state()
            && places(&bench.runtime) == home
    );
    seen.sounds = bench.cues.iter().filter(|cue| matches!(cue, Cue::Buffer(_))).count();
    seen
}

#[test]
fn each_act_has_its_sound_and_effect_and_each_fighter_plays_its_poses_facing_the_rival() {
    let duel = sample();
    let (seen, acts) = (watch(&duel, false), duel.rounds.iter().flat_map(|round| &round.acts));
    let abilities =
        BTreeSet::from_iter(acts.clone().map(|act| (act.seat.index(), act.slot.index())));
    assert_eq!((seen.sounds, seen.effects.len()), (acts.count(), abilities.len()));
    let falls = Seat::BOTH.map(|seat| duel.last_state().side(seat).health == 0);
    for (seat, first) in [(0, 0), (1, 5)] {
        assert_eq!(seen.rows[seat], BTreeSet::from_iter(first..first + 4 + u32::from(falls[seat])));
    }
}

#[test]
fn the_setting_that_stops_flashes_and_shake_stops_them_in_a_duel() {
    let [wild, calm] = [false, true].map(|calm| watch(&sample(), calm));
    assert_eq!([wild.flashed, wild.shook, calm.flashed, calm.shook], [true, true, false, false]);
}

#[test]
fn a_replay_shows_whole_after_its_fighter_and_stage_have_gone_and_with_any_numbers() {
    let mut duel = sample();
    (duel.fighters[0].id, duel.stage.id) = ("../gone".into(), "gone".into());
    (duel.opening.sides[0].max_health, duel.opening.sides[1].health) = (0, u32::MAX);
    assert_eq!(watch(&duel, false).sounds, watch(&sample(), false).sounds);
}

#[test]
fn every_stage_and_the_hall_move_and_what_drifts_comes_round_on_whole_pixels() {
    let mut runtime = runtime();
    let assets = loaded(DuelAssets::load(&runtime.assets));
    for path in assets.scenes() {
        let scene =
            StageScene::open(loaded(StageScene::load(&runtime.assets, &path)), &mut runtime);
        let parts = |runtime: &Runtime| -> Vec<(f32, Vector2<f32>)> {
            let nodes = runtime.engine.scenes[scene.view(point(0, 0)).scene].graph.linear_iter();
            let sprites = nodes
                .filter(|node| node.has_script::<Scenery>())
                .filter_map(|node| node.cast::<Rectangle>());
            sprites
                .map(|sprite| {
                    (sprite.uv_rect().x(), -sprite.local_transform().position().xy() * 32.0)
                })
                .collect()
        };
        let (first, mut has_moved) = (parts(&runtime), BTreeSet::new());
        for _ in 0..4_000 {
            runtime.step();
            for (index, part) in parts(&runtime).into_iter().enumerate() {
                assert!(part.1.x.fract() == 0.0 && (-320.0..960.0).contains(&part.1.x), "{path}");
                has_moved.extend((part != first[index]).then_some(index));
            }
        }
        assert!(first.len() >= 3 && has_moved.len() == first.len(), "{path}");
    }
}
