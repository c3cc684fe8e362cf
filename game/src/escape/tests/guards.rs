use super::stage::*;
use crate::escape::scripts::guard::Guard;

const YARD: &[&str] = &["#D#####", "#G....#", "#.....#", "#....@#", "#######"];

fn walking(rows: &[&str], path: &str) -> Stage {
    Stage::puzzle(rows, |scene| *script::<Guard>(scene).path = path.into())
}

fn steps<const N: usize>(mut stage: Stage) -> [(i32, i32); N] {
    [(); N].map(|()| {
        stage.wait(30);
        stage.places("guard")[0]
    })
}

#[test]
fn a_guard_steps_every_30_ticks_to_the_end_of_its_path_and_back() {
    assert_eq!(
        steps(walking(YARD, "R2 D")),
        [(2, 1), (3, 1), (3, 2), (3, 1), (2, 1), (1, 1), (2, 1)]
    );
}

#[test]
fn it_goes_round_a_loop_however_that_is_spelt() {
    for path in ["RDLU", " r1, d1,\tl u "] {
        assert_eq!(steps(walking(YARD, path)), [(2, 1), (2, 2), (1, 2), (1, 1), (2, 1)]);
    }
}

#[test]
fn it_turns_back_at_what_is_in_its_way() {
    let rows = &["#D#####", "#G.O..#", "#....@#", "#######"];
    assert_eq!(steps(walking(rows, "R4")), [(2, 1), (2, 1), (1, 1), (2, 1)]);
    assert_eq!(steps(walking(rows, "R2 D L2 U")), [(2, 1), (2, 1), (1, 1), (1, 2), (2, 2)]);
    assert_eq!(steps(walking(rows, "L3")), [(1, 1); 3]);
}

#[test]
fn it_strikes_a_hero_in_its_way_at_each_step_and_nobody_beside_it() {
    let mut stage = walking(&["#D####", "#G@..#", "#....#", "######"], "R3");
    stage.wait(60);
    assert_eq!((stage.hero().health, stage.places("guard")), (4, vec![(1, 1)]));
    stage.play("d");
    stage.wait(300);
    assert_eq!(stage.hero().health, 4);
    let mut stage = walking(&["#D###", "#G@.#", "#####"], "R2");
    stage.wait(120);
    assert_eq!(stage.status(), Status::Lost(Cause("guard")));
}

#[test]
fn it_holds_a_plate_down_as_it_passes() {
    let mut stage = walking(&["#D#####", "#G_.=@#", "#######"], "R2");
    assert_eq!(
        [(); 3].map(|()| {
            stage.wait(30);
            stage.open("gate")[0]
        }),
        [true, false, true]
    );
}

#[test]
fn blows_wear_it_down_and_a_blast_kills_it() {
    let mut stage = walking(&["#D###", "#G@.#", "#####"], "L");
    stage.play(&format!("l{}", "a".repeat(11)));
    assert_eq!(stage.places("guard").len(), 1);
    stage.play("a");
    assert_eq!(stage.places("guard"), []);
    let mut stage = walking(&["#D####", "#GB@.#", "######"], "L");
    stage.play("lir");
    stage.wait(120);
    assert_eq!(stage.places("guard"), []);
}
