//! What the editor does with files: packs, sharing, and the proof by a designer's run.

use super::{packs::Draft, stage::*};
use crate::{
    engine::{files, storage, task::block_on, testing::finish_tasks},
    escape::{
        authoring,
        authoring::{LevelCheck, NewLevel, Proof, Workspace},
        pack::Pack,
        replay::Recording,
        solver::Verdict,
    },
};
use std::fs;

fn names_in(zip: &Path) -> Vec<String> {
    let zip = zip::ZipArchive::new(fs::File::open(zip).unwrap()).unwrap();
    zip.file_names().map(|name| name.split_once('/').unwrap().1.into()).collect()
}

fn workspace(draft: &Draft, runtime: &Runtime) -> Workspace {
    Workspace::of_player(runtime.assets.data.clone(), Some(draft.home.path())).unwrap()
}

#[test]
fn share_writes_a_zip_with_all_that_the_pack_uses_and_nothing_else() {
    let (mut draft, runtime) = (Draft::new(), runtime());
    draft.files.insert("notes.txt".into(), "private".into());
    draft.files.get_mut("pack.toml").unwrap().extend(b"# my remark\n");
    let zip = workspace(&draft, &runtime)
        .share(&draft.folder().join("frost-hall.rgs"), Some(" Another "))
        .unwrap();
    assert_eq!(zip, files::real_path(draft.home.path()).unwrap().join("shared/moss-and-ember.zip"));
    let own =
        ["mine/mysign.png", "mine/mysign.png.meta", "mine/mytune.ogg", "mine/mytune.ogg.meta"];
    assert_eq!(
        names_in(&zip),
        [&["ember-end.rgs", "frost-hall.rgs"], &own[..], &["moss-gate.rgs", "pack.toml"]].concat()
    );
    assert_eq!(Pack::peek(&zip).unwrap().author, "Another");
    assert!(fs::read_to_string(draft.folder().join("pack.toml")).unwrap().contains("# my remark"));
}

#[test]
fn a_single_level_is_shared_as_a_pack_with_those_that_it_leads_to() {
    let (mut draft, runtime) = (Draft::new(), runtime());
    draft.files.remove("pack.toml");
    let zip = workspace(&draft, &runtime)
        .share(&draft.folder().join("frost-hall.rgs"), Some(""))
        .unwrap();
    assert_eq!(names_in(&zip), ["ember-end.rgs", "frost-hall.rgs", "pack.toml"]);
    assert_eq!(Pack::peek(&zip).unwrap().title, "Frost Hall");
}

#[test]
fn sharing_leaves_the_author_alone_unless_it_is_given_one_and_the_level_is_of_that_pack() {
    let (mut draft, runtime) = (Draft::new(), runtime());
    draft.files.insert("stray.rgs".into(), draft.files["ember-end.rgs"].clone());
    let (workspace, folder) = (workspace(&draft, &runtime), draft.folder());
    workspace.share(&folder.join("ember-end.rgs"), None).unwrap();
    assert!(
        workspace
            .share(&folder.join("stray.rgs"), Some("Me"))
            .unwrap_err()
            .to_string()
            .contains("not among the levels")
    );
    assert_eq!(Pack::peek(&folder).unwrap().author, "A name");
}

#[test]
fn a_pack_that_cannot_be_played_is_not_shared() {
    let (mut draft, runtime) = (Draft::new(), runtime());
    draft.files.remove("mine/mytune.ogg");
    let refusal = workspace(&draft, &runtime)
        .share(&draft.folder().join("ember-end.rgs"), Some(""))
        .unwrap_err();
    assert!(
        refusal.to_string().contains("mine/mytune.ogg")
            && !draft.home.path().join("shared").exists()
    );
}

#[test]
fn a_saved_level_can_name_a_file_that_has_gone_with_its_meta_file() {
    let (draft, runtime) = (Draft::new(), runtime());
    let (path, mut scene) = (draft.folder().join("moss-gate.rgs"), scene(&runtime, OPEN_ROOM));
    let id = "af6bdb42-fcbd-4ec0-9b76-521365f11b52".parse().unwrap();
    *script::<crate::escape::scripts::level::Level>(&mut scene).music =
        Some(fyrox::asset::untyped::UntypedResource::new_unloaded(id).into());
    let (mut copy, root) = (scene.clone_one_to_one().0, scene.graph.get_root());
    authoring::note_own_files(&mut scene.graph[root], &mut copy, &path);
    save(scene, &path);
    fs::remove_dir_all(path.with_file_name("mine")).unwrap();
    let refusal = block_on(runtime.assets.load_scene(&path)).err().unwrap();
    assert!(refusal.to_string().contains("it uses mine/mytune.ogg, which is missing"), "{refusal}");
}

#[test]
fn a_new_puzzle_has_no_deck_no_clock_and_an_open_door() {
    let (runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let mut level = NewLevel::new("A", 8, 8, Theme::Forge);
    level.is_a_puzzle = true;
    let plan = level_file(loaded(
        runtime.assets.load_scene(&level.save(&runtime.assets, folder.path()).unwrap()),
    ))
    .plan;
    assert_eq!((plan.is_a_puzzle(), plan.keys_needed()), (true, 0));
}

#[test]
fn where_the_solver_gives_up_the_designers_best_win_of_that_very_level_is_the_proof() {
    let (rows, replays) = (["###D#", "#@..#", "#...#", "#####"], tempfile::tempdir().unwrap());
    let record = |name: &str, rows: &[&str], letters| {
        let mut stage = Stage::puzzle(rows, |_| {});
        stage.play(letters);
        storage::write(
            &replays.path().join(name),
            &Recording::of(&stage.run.course).with_play_of(&stage.run),
        )
        .unwrap();
    };
    let runtime = runtime();
    let mut scene = scene(&runtime, &rows);
    make_a_puzzle(&mut scene);
    let mut proof = Proof::start(&LevelCheck::of(&mut scene.graph, "a.rgs".as_ref())).unwrap();
    finish_tasks();
    assert!(proof.poll() && proof.par() == Some(2));

    (proof.verdict, proof.is_by_play) = (Some(Verdict::Unknown), true);
    record("unfinished", &rows, "rr");
    record("elsewhere", &["###D#", "#..@#", "#...#", "#####"], "ui");
    assert!(!proof.take_runs(replays.path(), &runtime.assets.data));
    record("slow", &rows, "drlrruui");
    record("quick", &rows, "drruui");
    assert!(proof.take_runs(replays.path(), &runtime.assets.data));
    assert_eq!((proof.par(), proof.route().len()), (Some(4), 5));
}
