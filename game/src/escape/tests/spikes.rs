use super::stage::*;
use crate::{
    engine::{
        storage::{Stored, sealed},
        testing::loaded,
    },
    escape::{
        authoring::{Piece, Rating},
        bot::{Bot, BotKind},
        level::{
            campaign::{Campaign, LevelFile},
            check::LevelCheck,
        },
        replay::Recording,
        rules::prelude::*,
        run::{Run, course::Course, report::Report},
        scripts::spikes::Spikes,
    },
};
use serde_json::json;
use std::sync::Arc;

const HALL: &[&str] = &["#D###", "#@^.#", "#####"];
const SPIKES: Cell = Cell::new(2, 1);
/// The only way to the chest and the door is over three in a row.
const GAUNTLET: &[&str] =
    &["#############", "#@.^^^......D", "########.####", "########C####", "#############"];

fn standing_on_them() -> Stage {
    let mut stage = Stage::new(HALL, &[]);
    stage.act(&[RIGHT]);
    stage
}

fn health_at(stage: &mut Stage, tick: u32) -> u32 {
    stage.wait(tick - stage.run.ticks().0);
    stage.hero().health
}

#[test]
fn they_rise_after_90_ticks_and_then_every_150_and_wound_once_each_time() {
    let mut stage = standing_on_them();
    assert_eq!([89, 90, 239, 240].map(|tick| health_at(&mut stage, tick)), [10, 8, 8, 6]);
}

#[test]
fn a_step_onto_them_wounds_only_while_they_are_up() {
    for (tick, health) in [(89, 10), (90, 8), (149, 8), (150, 10)] {
        let mut stage = Stage::new(HALL, &[]);
        stage.wait(tick - 1);
        stage.press(RIGHT);
        assert_eq!((stage.hero().cell, stage.hero().health), (SPIKES, health), "{tick}");
    }
}

#[test]
fn a_step_off_them_in_the_tick_that_they_rise_is_still_in_time() {
    let mut stage = standing_on_them();
    health_at(&mut stage, 89);
    stage.press(RIGHT);
    assert_eq!(health_at(&mut stage, 300), 10);
}

#[test]
fn they_can_kill_and_the_loss_is_put_down_to_them() {
    let mut stage = standing_on_them();
    assert_eq!((health_at(&mut stage, 2_000), stage.run.ticks()), (0, Ticks(690)));
    assert_eq!(stage.status(), Status::Lost(Cause("spikes")));
}

#[test]
fn their_fields_set_the_beat_and_the_wound() {
    let mut stage = Stage::tuned(Difficulty::Normal, HALL, &[], |scene| {
        let spikes = script::<Spikes>(scene);
        (*spikes.down_ticks, *spikes.up_ticks, *spikes.delay_ticks, *spikes.damage) =
            (20, 10, 15, 3);
    });
    stage.act(&[RIGHT]);
    assert_eq!([34, 35, 64, 65].map(|tick| health_at(&mut stage, tick)), [10, 7, 7, 4]);
}

#[test]
fn their_tips_show_before_they_rise() {
    let mut stage = Stage::new(HALL, &[]);
    let columns = [65, 66, 89, 90, 93, 147, 150].map(|tick| {
        health_at(&mut stage, tick);
        stage.sprite_at(SPIKES).uv_rect().x() as u32 / 32
    });
    assert_eq!(columns, [0, 1, 1, 2, 3, 2, 0]);
}

#[test]
fn drive_tells_whether_they_are_up_and_when_that_changes() {
    let mut stage = Stage::new(HALL, &[]);
    for (tick, raised, left) in [(10, false, 80), (100, true, 50)] {
        health_at(&mut stage, tick);
        let report = json!(Report::of(&stage.run, &stage.runtime, false));
        assert_eq!(
            report["things"][1],
            json!({"kind": "spikes", "raised": raised, "changes_in": left, "x": 2, "y": 1})
        );
    }
}

#[test]
fn a_chest_can_stand_on_them_and_what_it_held_lies_there() {
    let mut stage = Stage::tuned(
        Difficulty::Normal,
        &["#D####", "#@C^.#", "######"],
        &[Content::Key],
        |scene| {
            let spikes =
                scene.graph.linear_iter_mut().find(|it| it.has_script::<Spikes>()).unwrap();
            spikes.local_transform_mut().offset([1.0, 0.0, 0.0].into());
        },
    );
    stage.act(&[RIGHT, INTERACT]);
    assert_eq!(Vec::from_iter(stage.view().at(SPIKES).iter().map(|it| it.kind)), ["spikes", "key"]);
    stage.act(&[RIGHT]);
    assert_eq!((health_at(&mut stage, 90), stage.hero().keys), (8, 1));
}

fn gauntlet(runtime: &Runtime, keys: u32) -> Scene {
    let mut scene = scene(runtime, GAUNTLET);
    deal_only_keys(&mut scene, keys);
    *script::<Spikes>(&mut scene).damage = 7;
    scene
}

fn course_of(scene: Scene, seed: &str) -> Course {
    let level_files = vec![LevelFile::new("spiked.rgs".as_ref(), scene).unwrap()];
    let campaign = Arc::new(Campaign::chain(level_files));
    Course::deal(&campaign, Some(Seed::new(seed)), Difficulty::Normal).unwrap()
}

#[test]
fn both_bots_wait_for_them_to_fall_and_cross_unhurt() {
    let mut runtime = runtime();
    let course = course_of(gauntlet(&runtime, 1), "bots");
    for (kind, start) in [BotKind::Swift, BotKind::Paced]
        .into_iter()
        .flat_map(|it| (0..150).step_by(10).map(move |start| (it, start)))
    {
        let mut run = Run::begin(&course, &mut runtime).unwrap();
        run.wait(&mut runtime, Ticks(start)).unwrap();
        assert_eq!(
            (Bot::new(kind).play(&mut run, &mut runtime).unwrap(), run.player.hero.health),
            (None, 10),
            "{kind} at {start}"
        );
    }
}

#[test]
fn no_chest_is_dealt_onto_them_or_has_its_step_back_there() {
    let mut scene = scene(
        &runtime(),
        &["#D######", "#@.....#", "#..^...#", "#......#", "#....^.#", "#......#", "########"],
    );
    deal_only_keys(&mut scene, 2);
    let level = level_file(scene);
    for seed in Rating::seeds(100) {
        for (chest, spikes) in level
            .deal(&seed)
            .unwrap()
            .keys()
            .flat_map(|it| level.plan.things.iter().map(move |spikes| (it, spikes.cell)))
        {
            let gap = (chest.vector() - spikes.vector()).abs();
            assert!(![(0, 0), (2, 0), (0, 2)].contains(&(gap.x, gap.y)), "{seed}");
        }
    }
}

#[test]
fn the_level_check_knows_their_ranges_and_their_places() {
    let problems = |tune: fn(&mut Node)| {
        let mut scene = gauntlet(&runtime(), 1);
        tune(scene.graph.linear_iter_mut().find(|it| it.has_script::<Spikes>()).unwrap());
        Vec::from_iter(
            LevelCheck::of(&mut scene.graph, "a.rgs".as_ref())
                .problems
                .iter()
                .map(Problem::to_string),
        )
    };
    assert_eq!(problems(|_| {}), [""; 0]);
    assert_eq!(
        problems(|it| *it.try_get_script_mut::<Spikes>().unwrap().up_ticks = 0),
        ["in \"Spikes\", Up Ticks is 0; make it 1 or more"]
    );
    assert!(
        problems(|it| _ = it.local_transform_mut().offset([0.0, 1.0, 0.0].into()))[0]
            .contains("stands in a wall")
    );
    assert!(
        problems(|it| _ = it.local_transform_mut().offset([-1.0, 0.0, 0.0].into()))[0]
            .contains("stands on \"Spikes\"")
    );
}

#[test]
fn the_editors_palette_offers_them() {
    assert!(
        Piece::palette().iter().any(|it| it.title() == "Spikes"
            && it.prefab().as_deref() == Some("data/prefabs/spikes.rgs"))
    );
}

/// A run that has been wounded by the spikes, and still stands on them.
fn wounded(runtime: &mut Runtime) -> (Run, Recording) {
    let course = course_of(gauntlet(runtime, 1), "kept");
    let mut run = Run::begin(&course, runtime).unwrap();
    [RIGHT, RIGHT].into_iter().for_each(|action| run.act(runtime, action).unwrap());
    run.wait(runtime, Ticks(100)).unwrap();
    assert_eq!(run.player.hero.health, 3);
    let recording = Recording::of(&course).with_play_of(&run);
    (run, recording)
}

#[test]
fn a_save_goes_on_in_the_same_beat_though_the_level_is_gone() {
    let mut runtime = runtime();
    let (mut run, saved) = wounded(&mut runtime);
    let saved = Recording::decode(&saved.encode().unwrap()).unwrap();
    let (mut again, agreed) = saved.resume(&staged(&saved, &runtime, &[]), &mut runtime).unwrap();
    [&mut run, &mut again].into_iter().for_each(|run| run.wait(&mut runtime, Ticks(500)).unwrap());
    assert_eq!(
        (agreed, again.status(), &again.legs),
        (true, Status::Lost(Cause("spikes")), &run.legs)
    );
}

#[test]
fn a_replay_keeps_its_own_spikes_when_the_levels_have_changed_and_is_another_course() {
    let (mut runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let (_, recording) = wounded(&mut runtime);
    let mut changed = gauntlet(&runtime, 1);
    *script::<Spikes>(&mut changed).down_ticks = 200;
    save(changed, &folder.path().join("spiked.rgs"));
    assert!(played(&recording, &mut runtime, &[folder.path().into()]).0);
    let changed = loaded(runtime.assets.load_scene(&folder.path().join("spiked.rgs")));
    assert_ne!(Recording::of(&course_of(changed, "kept")).course(), recording.course());
}

#[test]
fn a_replay_with_spikes_that_no_level_could_have_is_refused() {
    let (_, good) = wounded(&mut runtime());
    let changes: [(fn(&mut Placed), _); 7] = [
        (|it| _ = it.fields.insert("up_ticks".into(), json!(0)), "a field"),
        (|it| _ = it.fields.insert("damage".into(), json!("much")), "a field"),
        (|it| _ = it.fields.insert("colour".into(), json!(1)), "a field"),
        (|it| it.kind = "../door".into(), "unknown"),
        (|it| (it.kind, it.fields) = ("bomb".into(), Default::default()), "unknown"),
        (|it| it.cell.y = 0, "off the floor"),
        (|it| it.cell.x += 1, "share a cell"),
    ];
    for (change, reason) in changes {
        let mut run = good.clone();
        change(&mut run.setups[0].things[0]);
        let refusal =
            Recording::decode(&sealed::seal(2, &json!({ "escape": run })).unwrap()).unwrap_err();
        assert!(refusal.to_string().contains(reason), "{refusal}");
    }
}

#[test]
fn only_a_replay_with_placed_things_is_written_in_format_2() {
    let format = |recording: Recording| recording.encode().unwrap()[12];
    assert_eq!(
        [sample("replay-format-1-won.replay"), wounded(&mut runtime()).1].map(format),
        [1, 2]
    );
}

#[test]
fn a_replay_in_format_2_plays_as_it_always_has() {
    let lost = Status::Lost(Cause("spikes"));
    assert_eq!(
        played(&sample("replay-format-2-spikes.replay"), &mut runtime(), &[]),
        (true, lost, 690)
    );
}
