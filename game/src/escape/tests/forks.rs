//! Levels with several doors.

use super::stage::*;
use crate::{
    engine::storage::Stored,
    escape::{
        level::{campaign::Campaign, routes::Routes},
        replay::Recording,
        run::Run,
        scripts::{door::Door, level::Level},
    },
};
use tempfile::TempDir;

/// `hub` leads to `left` and `right`, `left` leads to `right`, and that is the end.
fn levels(runtime: &Runtime, right_leads_to: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, next, rows) in [
        ("hub", "right.rgs", ["#D#D#", "#.@k#"]),
        ("left", "right.rgs", ["#D###", "#@..#"]),
        ("right", right_leads_to, ["#D###", "#@###"]),
    ] {
        let mut scene = scene(runtime, &[rows[0], rows[1], "#####"]);
        make_a_puzzle(&mut scene);
        let level = script::<Level>(&mut scene);
        (*level.title, *level.next_scene) = (name.into(), next.into());
        let mut doors = Vec::from_iter(
            scene.graph.linear_iter_mut().filter_map(|it| it.try_get_script_mut::<Door>()),
        );
        if let [left, right] = &mut doors[..] {
            (*left.leads_to, *right.keys_needed) = ("left.rgs".into(), 1);
        }
        save(scene, &folder.path().join(format!("{name}.rgs")));
    }
    folder
}

fn play(letters: &str) -> (Stage, Recording) {
    let mut runtime = runtime();
    let folder = levels(&runtime, "");
    let course = course(&runtime, Some(&folder.path().join("hub.rgs")), "a", Difficulty::Normal);
    let mut stage = Stage { run: Run::watch(&course, &mut runtime).unwrap(), runtime };
    stage.play(letters);
    let recording = Recording::of(&course).with_play_of(&stage.run);
    (stage, Recording::decode(&recording.encode().unwrap()).unwrap())
}

#[test]
fn each_door_leads_to_its_own_level_or_else_to_the_next_scene() {
    let titles = |letters| {
        Vec::from_iter(play(letters).1.played().iter().map(|(_, setup)| setup.title.clone()))
    };
    assert_eq!(titles("luiuiui"), ["hub", "left", "right"]);
    assert_eq!(titles("ruiui"), ["hub", "right"]);
}

#[test]
fn a_replay_verifies_through_either_door_without_the_levels_files() {
    for (letters, length) in [("luiuiui", 3), ("ruiui", 2)] {
        let (mut stage, recording) = play(letters);
        assert_eq!(
            played(&recording, &mut stage.runtime, &[]),
            (true, Status::Won, stage.run.ticks().0)
        );
        assert_eq!((recording.status(), recording.length()), (Status::Won, length));
    }
    assert_eq!(
        played(&sample("replay-format-2-doors.replay"), &mut runtime(), &[]),
        (true, Status::Won, 12)
    );
}

#[test]
fn a_run_is_continued_in_the_level_behind_the_door_that_was_taken() {
    let (mut stage, recording) = play("ruiu");
    let (run, agreed) =
        recording.resume(&staged(&recording, &stage.runtime, &[]), &mut stage.runtime).unwrap();
    assert_eq!((agreed, run.level_file().title.as_str()), (true, "right"));
}

#[test]
fn doors_that_lead_back_are_refused_in_a_level_and_in_a_replay() {
    let runtime = runtime();
    let folder = levels(&runtime, "hub.rgs");
    let refusal = crate::engine::task::block_on(Campaign::load(
        &runtime.assets,
        Some(&folder.path().join("hub.rgs")),
    ));
    assert!(refusal.err().unwrap().to_string().contains("leads back"));
    let recording = play("ruiui").1;
    let wrong = [
        vec![vec![Some(1), Some(2)], vec![Some(0)], vec![None]],
        vec![vec![Some(1), Some(9)], vec![None], vec![None]],
        vec![vec![None]; 3],
        vec![vec![None; 2], vec![None], vec![None]],
    ];
    for routes in wrong {
        assert!(Recording { routes: Some(Routes(routes)), ..recording.clone() }.encode().is_err());
    }
}
