//! Recording, playing back, continuing and ghosts.

use super::stage::{
    ATTACK, Change, DOWN, INTERACT, LEFT, OPEN_ROOM, RIGHT, Stage, Status, UP, deal_only_keys,
    flask, runtime, sample, save, scene, script, *,
};
use crate::escape::{
    bot::{Bot, BotKind},
    replay::{Ghost, Recording, Replay},
    rules::prelude::*,
    run::{Run, report::Report},
    scripts::{level::Level, player::Player},
};

const WON: &str = "replay-format-1-won.replay";
const SAVE: &str = "save-format-1.save";

fn secrets(run: &Run, runtime: &Runtime) -> String {
    serde_json::to_string(&Report::of(run, runtime, true)).unwrap()
}

#[test]
fn replays_and_a_save_in_format_1_play_as_they_always_have() {
    let mut runtime = runtime();
    for (name, status, ticks) in [
        (WON, Status::Won, 6269),
        ("replay-format-1-bomb.replay", Status::Lost(Cause("bomb")), 1257),
        ("replay-format-1-time.replay", Status::Lost(Cause::TIME), 2700),
        (SAVE, Status::Playing, 1201),
    ] {
        assert_eq!(played(&sample(name), &mut runtime, &[]), (true, status, ticks), "{name}");
    }
    assert_eq!(sample(SAVE).course(), 3_413_521_044);
}

#[test]
fn held_keys_and_presses_made_while_busy_replay_like_any_others() {
    let mut runtime = runtime();
    let course = course(&runtime, None, "replay", Difficulty::Hard);
    let (mut run, heading) = (Run::begin(&course, &mut runtime).unwrap(), Recording::of(&course));
    let mut dice = Seed::new("keys").dice("test");
    let actions = [UP, DOWN, LEFT, RIGHT, ATTACK, INTERACT];
    for tick in 0..2_000 {
        let pressed = dice.chance(20).then(|| actions[dice.index(actions.len())]);
        let held = Some((Direction::ALL[tick as usize / 40 % 4], Ticks(tick % 40)));
        run.tick(&mut runtime, Intent { pressed, held }).unwrap();
    }
    let expected = (true, run.status(), run.ticks().0);
    let recording = heading.with_play_of(&run);
    assert!(recording.legs[0].moments.len() > 50);
    assert_eq!(played(&recording, &mut runtime, &[]), expected);
}

#[test]
fn the_first_tick_that_differs_is_found_whatever_was_changed() {
    let (mut runtime, good) = (runtime(), sample(WON));
    let (first_level, moments) = (good.legs[0].ticks.0, &good.legs[1].moments);
    let (first, fortieth) = (first_level + moments[0].0.0, first_level + moments[40].0.0);
    let changes: [(Change, u32); 6] = [
        (|run| run.legs[1].moments[40].2 ^= 1, fortieth),
        (|run| run.legs[1].moments[40].1 = None, fortieth),
        (|run| run.setups[1].tuning.clock_seconds += 1, first),
        (|run| run.setups[1].chests[0].1 = flask(Effect::Poison, 19), first),
        (|run| run.legs[1].entry.carried = None, first_level),
        (|run| run.legs[2].ticks.0 -= 1, 6268),
    ];
    for (change, tick) in changes {
        let mut changed = good.clone();
        change(&mut changed);
        let (agreed, _, ticks) = played(&changed, &mut runtime, &[]);
        assert_eq!((agreed, ticks), (false, tick));
    }
}

#[test]
fn a_replay_outlives_the_retuning_rebuilding_and_loss_of_its_level() {
    let (mut runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let (path, folders) = (folder.path().join("mine.rgs"), [folder.path().to_owned()]);
    let level = |runtime: &Runtime| {
        loaded(runtime.assets.load_scene(&runtime.assets.data.resolve("data/levels/level3.rgs")))
    };
    save(level(&runtime), &path);
    let mut run =
        Run::begin(&course(&runtime, Some(&path), "replay", Difficulty::Normal), &mut runtime)
            .unwrap();
    Bot::new(BotKind::Swift).play(&mut run, &mut runtime).unwrap();
    let (expected, recording) =
        ((true, Status::Won, run.ticks().0), Recording::of(&run.course).with_play_of(&run));
    let has_its_scenery = |runtime: &Runtime| {
        staged(&recording, runtime, &folders).campaign.level_files[0].path == path
    };

    let mut retuned = level(&runtime);
    *script::<Level>(&mut retuned).clock_seconds = 5;
    *script::<Player>(&mut retuned).step_ticks = 20;
    deal_only_keys(&mut retuned, 1);
    *script::<Level>(&mut retuned).deck = (*script::<Level>(&mut level(&runtime)).deck).clone();
    save(retuned, &path);
    assert!(played(&recording, &mut runtime, &folders) == expected && has_its_scenery(&runtime));

    save(scene(&runtime, OPEN_ROOM), &path);
    assert!(played(&recording, &mut runtime, &folders) == expected && !has_its_scenery(&runtime));
    assert_eq!(played(&recording, &mut runtime, &[]), expected);
}

#[test]
fn a_replays_own_fuse_and_blows_are_used_and_not_those_of_todays_prefabs() {
    let mut runtime = runtime();
    let mut bombed = sample("replay-format-1-bomb.replay");
    bombed.setups[1].tuning.relaxed_fuse_ticks += 1;
    let mut fought = sample(WON);
    fought.setups[0].tuning.blows_a_strike = 1;
    assert!(!played(&bombed, &mut runtime, &[]).0 && !played(&fought, &mut runtime, &[]).0);
}

#[test]
fn a_run_that_is_saved_and_continued_at_any_time_ends_as_if_it_never_was() {
    let mut runtime = runtime();
    let course = course(&runtime, None, "replay", Difficulty::Hard);
    let (mut run, heading) = (Run::begin(&course, &mut runtime).unwrap(), Recording::of(&course));
    let (mut bot, mut times_continued) = (Bot::new(BotKind::Swift), 0);
    while matches!(run.status(), Status::Playing | Status::BetweenLevels) {
        if run.ticks().0.is_multiple_of(401) || run.status() == Status::BetweenLevels {
            let (before, saved) = (secrets(&run, &runtime), heading.with_play_of(&run));
            let (again, resumed) =
                saved.resume(&staged(&saved, &runtime, &[]), &mut runtime).unwrap();
            assert!(resumed);
            assert_eq!((secrets(&again, &runtime), &again.legs), (before, &saved.legs));
            (run, times_continued) = (again, times_continued + 1);
        }
        run.advance(&mut runtime).unwrap();
        let press = bot.press(&run, &runtime);
        run.tick(&mut runtime, press).unwrap();
    }
    assert!(times_continued > 8);
    assert_eq!(
        played(&heading.with_play_of(&run), &mut runtime, &[]),
        (true, Status::Won, run.ticks().0)
    );
}

#[test]
fn a_save_whose_actions_do_not_replay_starts_its_level_again_with_what_the_hero_carried() {
    let (mut runtime, mut saved) = (runtime(), sample(SAVE));
    saved.legs[1].moments[5].2 ^= 1;
    // Earlier levels are not played again, so a change to their rules cannot lose the save.
    saved.legs[0].moments[5].2 ^= 1;
    let (run, resumed) = saved.resume(&staged(&saved, &runtime, &[]), &mut runtime).unwrap();
    assert!(!resumed);
    assert_eq!(
        (run.legs.len(), run.ticks(), run.leg().ticks),
        (2, saved.legs[0].ticks, Ticks::ZERO)
    );
    assert_eq!(Some(run.player.hero.carried()), saved.legs[1].entry.carried);
}

#[test]
fn a_ghost_is_where_its_hero_was_and_has_each_levels_time() {
    let (mut runtime, recording) = (runtime(), sample(WON));
    let (course, scenes) =
        (staged(&recording, &runtime, &[]), runtime.engine.scenes.iter().count());
    let ghost = Ghost::of(
        &Replay { path: WON.into(), recording: recording.clone().into() },
        &course,
        &mut runtime,
    )
    .unwrap();
    runtime.remove_dropped_scenes();
    assert_eq!(runtime.engine.scenes.iter().count(), scenes);
    assert_eq!(ghost.times(), Vec::from_iter(recording.legs.iter().map(|leg| leg.ticks)));
    let (track, setup, end) =
        (ghost.track(2).unwrap(), &recording.setups[2], recording.legs[2].ticks);
    assert_eq!(track.at(Ticks::ZERO).unwrap().place, setup.hero.vector().cast());
    assert_eq!((track.at(end).unwrap().place - setup.door.vector().cast()).norm(), 1.0);
    assert_eq!(track.at(Ticks(end.0 + 1)), None);
}

#[test]
fn a_level_that_has_ended_remembers_what_its_unopened_chests_held() {
    let rows = ["###D###", "#.....#", "#..@..#", "#..C.C#", "#.....#", "#######"];
    let Stage { mut runtime, mut run } =
        Stage::new(&rows, &[Content::Bomb, flask(Effect::Tonic, 1)]);

    run.act(&mut runtime, INTERACT).unwrap();
    run.wait(&mut runtime, Ticks(100)).unwrap();
    assert_eq!(run.legs[0].unopened, [flask(Effect::Tonic, 1)]);
}
