use super::stage::{
    ATTACK, CHEST, DOWN, INTERACT, LEFT, OPEN_ROOM, RIGHT, Stage, enemy, flask, weapon,
};
use crate::escape::rules::prelude::*;

fn every_content() -> [Content; 5] {
    [Content::Key, weapon(Model::Axe, 4), flask(Effect::Tonic, 1), Content::Bomb, enemy(5, 1)]
}

#[test]
fn an_opened_chest_vanishes_and_its_content_appears_in_its_cell() {
    for content in every_content() {
        let mut stage = Stage::new(OPEN_ROOM, &[content]);
        assert_eq!(stage.press(INTERACT), [Event::Vanished, Event::Revealed]);
        assert_eq!(stage.kind_at(CHEST), Some(content.kind()));
    }
}

#[test]
fn closed_chests_all_look_alike() {
    let views = every_content().map(|content| Stage::new(OPEN_ROOM, &[content]).view());
    assert!(views.iter().all(|view| *view == views[0]));
}

#[test]
fn a_closed_chest_is_solid_and_takes_no_harm() {
    let mut stage = Stage::new(OPEN_ROOM, &[Content::Key]);
    stage.act(&[DOWN, ATTACK]);
    assert_eq!((stage.hero().cell, stage.kind_at(CHEST)), (Cell::new(3, 2), Some("chest")));
}

#[test]
fn a_chest_opens_only_when_it_is_faced() {
    let mut stage = Stage::new(OPEN_ROOM, &[Content::Key]);
    stage.act(&[LEFT, RIGHT, INTERACT]);
    assert_eq!(stage.kind_at(CHEST), Some("chest"));
}

#[test]
fn enemies_and_bombs_are_solid_and_the_rest_can_be_walked_on() {
    let entered = every_content().map(|content| {
        let mut stage = Stage::facing(content);
        stage.act(&[DOWN]);
        stage.hero().cell == CHEST
    });
    assert_eq!(entered, [true, true, true, false, false]);
}

#[test]
fn a_key_is_picked_up_in_the_tick_of_entering_its_cell() {
    let mut stage = Stage::facing(Content::Key);
    assert_eq!(stage.hero().keys, 0);
    stage.press(DOWN);
    assert_eq!((stage.hero().keys, stage.kind_at(CHEST)), (1, None));
}
