//! What the scenes' scripts and the overlay make of a recorded duel.

use super::{played, sample};
use crate::{
    duel::{
        assets::DuelAssets,
        recording::Recording,
        scripts::{fighter_sprite::FighterSprite, scenery::Scenery, stage_scene::StageScene},
        view::{Presenter, ViewAssets, length_of, summary::Tally},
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
    missiles: BTreeSet<(&'static str, i32)>,
    auras: BTreeSet<i32>,
    flashed: bool,
    shook: bool,
}

fn watch(duel: &Recording, calm: bool) -> Seen {
    let mut bench = Bench::new(Language::SPANISH);
    let assets = loaded(DuelAssets::load(&bench.runtime.assets));
    let view = loaded(ViewAssets::load(duel, &assets, &bench.runtime.assets));
    let mut presenter = Presenter::new(duel, view, &mut bench.runtime);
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
    for _ in 0..length_of(duel).0 {
        assert!(!presenter.is_idle());
        presenter.tick(&mut bench.cx(Default::default()));
        for (seat, sprite) in sprites(&bench.runtime) {
            seen.rows[seat.index()].insert(sprite.uv_rect().y() as u32 / 128);
            seen.flashed |= sprite.color() != UNTINTED;
        }
        let picture = bench.paint(|painter| presenter.draw(painter));
        seen.shook |= picture.scene.unwrap().center != still.center;
        for Frame { sheet, area } in picture.overlay.into_iter().filter_map(|quad| quad.frame) {
            let is = |name| sheet.path.ends_with(name);
            seen.effects.extend(is("effects.png").then_some((sheet.path, area.y())));
            seen.missiles.extend(is("missiles.png").then_some((sheet.path, area.y() / area.h())));
            seen.auras.extend(is("auras.png").then_some(area.y() / area.h()));
        }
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
    for (seat, [idle, fall, victory]) in Seat::BOTH.into_iter().zip([[0, 4, 13], [5, 9, 17]]) {
        let (rows, falls) = (&seen.rows[seat.index()], duel.last_state().side(seat).health == 0);
        assert_eq!([idle, fall, victory].map(|row| rows.contains(&row)), [true, falls, !falls]);
    }
}

#[test]
fn each_ability_has_a_pose_of_its_own_shots_cross_the_stage_and_every_state_shows() {
    let duels = (0..8).flat_map(|one| ["a", "b"].map(|seed| played([one, (one + 2) % 8], seed)));
    let seen = Vec::from_iter(duels.map(|duel| watch(&duel, false)));
    for (seat, rows) in [[1, 10, 11, 12], [6, 14, 15, 16]].into_iter().enumerate() {
        assert!(seen.iter().any(|it| rows.iter().all(|row| it.rows[seat].contains(row))));
    }
    let missiles = BTreeSet::from_iter(seen.iter().flat_map(|it| &it.missiles));
    let auras = BTreeSet::from_iter(seen.iter().flat_map(|it| &it.auras));
    assert_eq!((missiles.len(), auras.len()), (13, 8));
}

#[test]
fn a_twin_has_other_colours_in_the_same_shape_and_each_stage_has_its_own_music() {
    let runtime = runtime();
    let assets = loaded(DuelAssets::load(&runtime.assets));
    for look in &assets.looks {
        let [own, twin] = [false, true]
            .map(|it| loaded(look.load_body(it, &runtime.assets)).data_ref().data().to_vec());
        let pixels = || own.chunks(4).zip(twin.chunks(4));
        let (drawn, changed) =
            (pixels().filter(|it| it.0[3] > 0).count(), pixels().filter(|it| it.0 != it.1).count());
        assert!(changed * 5 > drawn && pixels().all(|it| it.0[3] == it.1[3]), "{}", look.body.path);
    }
    let music =
        assets.roster.stages.iter().map(|stage| assets.music_of(stage, &runtime.assets.data));
    assert_eq!(BTreeSet::from_iter(music).len(), assets.roster.stages.len());
}

#[test]
fn the_summary_accounts_for_all_the_health_that_a_fighter_who_never_heals_has_lost() {
    let duel = played([7, 3], "a");
    let (tally, rival) = (Tally::of(&duel.rounds, Seat::One), duel.last_state().sides[1]);
    assert!(duel.rounds.iter().any(|round| !round.harms.is_empty()));
    assert_eq!(tally.dealt, rival.max_health - rival.health);
    assert!(
        (1..tally.rounds).contains(&tally.good_guesses)
            && (1..tally.dealt).contains(&tally.hardest)
    );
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
        let mut picture = crate::engine::render::picture::Picture::default();
        scene.show(&mut picture, point(0, 0));
        let parts = |runtime: &Runtime| -> Vec<(f32, Vector2<f32>)> {
            let nodes = runtime.engine.scenes[picture.scene.unwrap().scene].graph.linear_iter();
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
