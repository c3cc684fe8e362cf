use super::stage::{ATTACK, INTERACT, OPEN_ROOM, Stage, Status};
use crate::escape::{rules::prelude::*, scripts::level::Level, tests::stage::script};

#[test]
fn the_clock_falls_by_one_a_tick_and_at_zero_the_run_is_lost() {
    let mut stage = Stage::new(OPEN_ROOM, &[Content::Key]);
    stage.wait(3599);
    assert_eq!((stage.status(), stage.view().clock), (Status::Playing, Some(Ticks(1))));
    stage.wait(10);
    assert_eq!(
        (stage.status(), stage.view().clock, stage.run.ticks()),
        (Status::Lost(Cause::TIME), Some(Ticks(0)), Ticks(3600))
    );
}

#[test]
fn the_door_can_still_be_opened_in_the_last_tick_of_the_clock() {
    let mut stage = Stage::new(&["@", "D"], &[]);
    stage.hero_mut().keys = 3;
    stage.wait(3599);
    stage.act(&[INTERACT]);
    assert_eq!(
        (stage.status(), stage.view().level, stage.run.ticks()),
        (Status::Playing, 2, Ticks(3600))
    );
}

#[test]
fn a_death_in_the_last_tick_is_the_cause_and_the_clock_does_not_fall() {
    let mut stage = Stage::new(OPEN_ROOM, &[Content::Bomb]);
    stage.wait(3569);
    stage.act(&[INTERACT]);
    stage.wait(100);
    assert_eq!(
        (stage.status(), stage.view().clock, stage.run.ticks()),
        (Status::Lost(Cause("bomb")), Some(Ticks(1)), Ticks(3600))
    );
}

#[test]
fn the_clock_can_run_out_in_the_middle_of_an_action() {
    let mut stage = Stage::new(OPEN_ROOM, &[Content::Key]);
    stage.wait(3597);
    assert_eq!((stage.time(ATTACK), stage.status()), (3, Status::Lost(Cause::TIME)));
}

#[test]
fn the_clock_runs_in_a_scene_that_was_saved_as_disabled() {
    let mut stage = Stage::tuned(Difficulty::Normal, &["@D"], &[], |scene| *scene.enabled = false);
    stage.wait(1);
    assert_eq!(stage.view().clock, Some(Ticks(3599)));
}

#[test]
fn relaxed_doubles_the_clock_and_hard_leaves_three_quarters() {
    let clock = |difficulty| Stage::tuned(difficulty, &["@D"], &[], |_| {}).view().clock.unwrap().0;
    assert_eq!(
        [Difficulty::Relaxed, Difficulty::Normal, Difficulty::Hard].map(clock),
        [7200, 3600, 2700]
    );
}

#[test]
fn a_level_with_a_clock_of_0_has_no_limit_on_any_difficulty() {
    for difficulty in Difficulty::iter() {
        let mut stage = Stage::tuned(difficulty, &["@D"], &[], |scene| {
            *script::<Level>(scene).clock_seconds = 0
        });
        stage.wait(4_000);
        assert_eq!((stage.status(), stage.view().clock), (Status::Playing, None));
    }
}
