use super::stage::{CHEST, DOWN, INTERACT, LEFT, RIGHT, Stage, Status, UP, enemy};
use crate::escape::rules::prelude::*;

#[test]
fn a_bomb_explodes_thirty_ticks_after_its_chest_was_opened() {
    let mut stage = Stage::facing(Content::Bomb);
    stage.wait(29);
    assert_eq!((stage.status(), stage.kind_at(CHEST)), (Status::Playing, Some("bomb")));
    stage.wait(1);
    assert_eq!((stage.status(), stage.kind_at(CHEST)), (Status::Lost(Cause("bomb")), None));
    assert_eq!((stage.run.ticks(), stage.hero().health), (Ticks(31), 0));
}

#[test]
fn a_step_in_the_tick_of_the_blast_is_still_in_time() {
    let mut stage = Stage::facing(Content::Bomb);
    stage.wait(29);
    assert_eq!(stage.press(UP), [Event::Stepped { from: Cell::new(3, 2) }, Event::Vanished]);
    assert_eq!((stage.status(), stage.hero().health), (Status::Playing, 10));
}

#[test]
fn the_blast_kills_in_all_eight_cells_around_it_and_in_no_other() {
    for cell in
        (1..=5).flat_map(|y| (1..=5).map(move |x| Cell::new(x, y))).filter(|&cell| cell != CHEST)
    {
        let mut stage = Stage::facing(Content::Bomb);
        stage.hero_mut().cell = cell;
        stage.wait(30);
        let near = (2..=4).contains(&cell.x) && (2..=4).contains(&cell.y);
        assert_eq!(
            stage.status(),
            if near { Status::Lost(Cause("bomb")) } else { Status::Playing },
            "{cell}"
        );
    }
}

#[test]
fn a_step_sideways_onto_the_diagonal_is_no_escape() {
    let mut stage = Stage::facing(Content::Bomb);
    stage.act(&[LEFT]);
    stage.wait(30);
    assert_eq!(stage.status(), Status::Lost(Cause("bomb")));
}

#[test]
fn a_blast_harms_nothing_else_and_frees_its_cell() {
    let rows = &["##D##", "#...#", "#C@C#", "#CC.#", "#####"];
    let mut stage = Stage::new(rows, &[enemy(1, 1), Content::Key, Content::Key, Content::Bomb]);
    stage.act(&[LEFT, INTERACT, RIGHT, INTERACT, DOWN, INTERACT, UP]);
    let mut expected = stage.view().things;
    assert_eq!(expected.pop().map(|thing| thing.kind), Some("bomb"));
    stage.wait(30);
    assert_eq!(stage.view().things, expected);
    stage.act(&[DOWN, DOWN]);
    assert_eq!(stage.hero().cell, Cell::new(2, 3));
}

#[test]
fn the_fuse_is_sixty_ticks_on_relaxed_and_thirty_on_hard() {
    for (difficulty, fuse) in [(Difficulty::Relaxed, 60), (Difficulty::Hard, 30)] {
        let mut stage = Stage::facing_on(difficulty, Content::Bomb);
        stage.wait(100);
        assert_eq!(
            (stage.status(), stage.run.ticks()),
            (Status::Lost(Cause("bomb")), Ticks(1 + fuse))
        );
    }
}
