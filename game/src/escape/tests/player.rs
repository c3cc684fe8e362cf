use super::stage::{ATTACK, DOWN, INTERACT, LEFT, RIGHT, Stage, UP, script};
use crate::{
    engine::input::{Controls, Input},
    escape::{rules::prelude::*, scripts::player::Player, view::intent_of},
};
use fyrox::keyboard::KeyCode;

const CORRIDOR: &[&str] = &["#D########", "#@.......#", "#........#", "##########"];

fn corridor() -> Stage {
    Stage::new(CORRIDOR, &[])
}

/// How far the hero has walked once the right arrow has been down for `ticks`.
fn steps_after_holding(ticks: u32) -> i32 {
    let (mut stage, mut controls) = (corridor(), Controls::default());
    controls.press(Input::Key(KeyCode::ArrowRight), None);
    for tick in 0..60 {
        if tick > ticks {
            controls.release(Input::Key(KeyCode::ArrowRight));
        }
        stage.run.tick(&mut stage.runtime, intent_of(&controls)).unwrap();
        controls.end_tick();
    }
    stage.hero().cell.x - 1
}

#[test]
fn the_hero_starts_facing_down_with_ten_health_and_an_attack_of_one() {
    let hero = corridor().hero();
    assert_eq!((hero.cell, hero.facing), (Cell::new(1, 1), Direction::Down));
    assert_eq!((hero.health, hero.attack(), hero.weapon, hero.keys), (10, 1, None, 0));
}

#[test]
fn the_hero_is_in_the_new_cell_from_the_tick_of_the_press() {
    let mut stage = corridor();
    assert_eq!(stage.press(RIGHT), [Event::Stepped { from: Cell::new(1, 1) }]);
    assert_eq!((stage.hero().cell, stage.hero().facing), (Cell::new(2, 1), Direction::Right));
}

#[test]
fn a_step_takes_8_ticks_a_blocked_move_1_an_attack_12_and_interacting_1() {
    let mut stage = corridor();
    assert_eq!([RIGHT, UP, ATTACK, INTERACT].map(|action| stage.time(action)), [8, 1, 12, 1]);
}

#[test]
fn a_blocked_move_still_turns_the_hero() {
    let mut stage = corridor();
    assert_eq!(stage.press(LEFT), [Event::Blocked]);
    assert_eq!((stage.hero().cell, stage.hero().facing), (Cell::new(1, 1), Direction::Left));
}

#[test]
fn unpainted_cells_and_the_edge_of_the_board_block_like_walls() {
    let mut stage = Stage::new(&["@ .", "D.."], &[]);
    stage.act(&[UP, LEFT, RIGHT]);
    assert_eq!(stage.hero().cell, Cell::new(0, 0));
}

#[test]
fn the_latest_press_made_while_busy_is_kept_for_the_next_free_tick() {
    let mut stage = corridor();
    for action in [RIGHT, LEFT, DOWN] {
        stage.press(action);
    }
    stage.wait(5);
    assert_eq!(stage.hero().cell, Cell::new(2, 1));
    stage.wait(1);
    assert_eq!(stage.hero().cell, Cell::new(2, 2));
    stage.wait(30);
    assert_eq!(stage.hero().cell, Cell::new(2, 2));
}

#[test]
fn a_tap_of_up_to_200_ms_is_exactly_one_step() {
    assert_eq!([0, 8, 12].map(steps_after_holding), [1, 1, 1]);
}

#[test]
fn holding_longer_keeps_walking_at_full_speed() {
    assert_eq!([13, 20, 21, 45].map(steps_after_holding), [2, 2, 3, 6]);
}

#[test]
fn an_attack_is_shown_and_heard_even_when_it_hits_nothing() {
    assert_eq!(corridor().press(ATTACK), [Event::Attacked { weapon: None }]);
}

#[test]
fn the_inspectors_fields_are_the_numbers_that_the_rules_use() {
    let mut stage = Stage::tuned(Difficulty::Normal, CORRIDOR, &[], |scene| {
        let player = script::<Player>(scene);
        (*player.step_ticks, *player.max_health, *player.base_attack) = (3, 7, 2);
    });
    assert_eq!((stage.time(RIGHT), stage.hero().health, stage.hero().attack()), (3, 7, 2));
}
