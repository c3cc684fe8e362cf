use super::stage::*;
use crate::{
    engine::storage::Stored,
    escape::{replay::Recording, run::report::Report, scripts::level::Level},
};

const WORKSHOP: &[&str] =
    &["#####D###", "#@O._=..#", "#.B%.k.G#", "#W.E.^..#", "#.L.F...#", "#########"];

impl Stage {
    fn undo(&mut self) -> bool {
        self.run.undo(&mut self.runtime).unwrap()
    }

    fn restart(&mut self) {
        self.run.restart(&mut self.runtime).unwrap();
    }

    fn state(&self) -> (String, u32) {
        (
            serde_json::to_string(&Report::of(&self.run, &self.runtime, true)).unwrap(),
            self.run.steps,
        )
    }
}

#[test]
fn each_undo_brings_back_the_whole_room_as_it_was_before_an_action_however_long_ago() {
    let (mut stage, mut states) = (Stage::puzzle(WORKSHOP, |_| {}), Vec::new());
    for (turn, letter) in "rldddurrarlu".chars().enumerate() {
        stage.wait(turn as u32 * 333);
        states.push(stage.state());
        stage.play(&letter.to_string());
        assert!(stage.run.can_undo_an_action());
    }
    // Some of those walked into something, which is no action to take back.
    let mut undone = 0;
    while stage.run.can_undo_an_action() {
        assert!(stage.undo());
        let place = states.iter().position(|state| *state == stage.state()).unwrap();
        states.truncate(place);
        undone += 1;
    }
    assert!(undone >= 9 && states.is_empty() && !stage.undo(), "{undone}");
}

#[test]
fn undo_passes_over_bumps_and_blows_at_the_air() {
    let mut stage = Stage::puzzle(WORKSHOP, |_| {});
    stage.play("dlllaa");
    stage.undo();
    assert_eq!((stage.hero().cell, stage.run.steps), (Cell::new(1, 1), 0));
}

#[test]
fn a_death_is_undone_with_the_wall_and_the_keg_that_the_blast_took() {
    let mut stage = Stage::puzzle(WORKSHOP, |_| {});
    stage.play("dri");
    stage.wait(200);
    assert_eq!(
        (stage.status(), stage.open("cracked_wall")),
        (Status::Lost(Cause("keg")), vec![true])
    );
    stage.undo();
    stage.wait(200);
    assert_eq!(
        (stage.status(), stage.open("cracked_wall"), stage.places("keg")),
        (Status::Playing, vec![false], vec![(2, 2)])
    );
}

#[test]
fn restart_goes_to_the_start_and_undo_takes_that_back() {
    let mut stage = Stage::puzzle(WORKSHOP, |_| {});
    let start = stage.state();
    stage.play("rr");
    let pushed = stage.state();
    for _ in 0..2 {
        stage.restart();
        assert_eq!(stage.state(), start);
    }
    assert!(stage.undo());
    assert_eq!(stage.state(), pushed);
    stage.undo();
    assert_eq!(stage.places("crate"), [(3, 1)]);
}

#[test]
fn the_replay_of_a_run_with_undos_holds_only_what_stood_and_verifies() {
    let mut stage = Stage::puzzle(WORKSHOP, |_| {});
    for _ in 0..50 {
        stage.play("du");
        stage.wait(700);
    }
    stage.play("rrr");
    (0..60).for_each(|_| assert!(stage.undo()));
    stage.play("urr");
    let recording = Recording::of(&stage.run.course).with_play_of(&stage.run);
    let recording = Recording::decode(&recording.encode().unwrap()).unwrap();
    assert_eq!(
        played(&recording, &mut stage.runtime, &[]),
        (true, Status::Playing, stage.run.ticks().0)
    );
    assert_eq!(stage.run.steps, 44);
}

#[test]
fn a_level_with_a_deck_or_a_clock_cannot_be_undone() {
    let timed = Stage::puzzle(WORKSHOP, |scene| *script::<Level>(scene).clock_seconds = 60);
    let dealt = Stage::tuned(Difficulty::Normal, OPEN_ROOM, &[Content::Key], |scene| {
        *script::<Level>(scene).clock_seconds = 0
    });
    for mut stage in [timed, dealt] {
        stage.play("r");
        stage.restart();
        assert!(!stage.undo() && stage.run.steps == 1);
    }
}
