use super::stage::{
    ATTACK, CHEST, DOWN, INTERACT, LEFT, OPEN_ROOM, RIGHT, Stage, enemy, flask, weapon,
};
use crate::escape::{
    authoring,
    authoring::LevelCheck,
    replay::Recording,
    rules::prelude::*,
    scripts::chest::Chest,
    tests::stage::{Status, make_a_puzzle, played, runtime, scene, script},
};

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

#[test]
fn an_exact_chest_holds_its_pin_with_its_own_numbers_and_needs_no_deck() {
    let mut stage = Stage::puzzle(OPEN_ROOM, |scene| {
        let chest = script::<Chest>(scene);
        (*chest.pin, *chest.is_exact, *chest.amount) = (Pin::Poison, true, 7);
    });
    assert_eq!(stage.kind_at(CHEST), Some("chest"));
    stage.play("id");
    assert_eq!(stage.hero().health, 3);
    let recording = Recording::of(&stage.run.course).with_play_of(&stage.run);
    assert_eq!(played(&recording, &mut stage.runtime, &[]), (true, Status::Playing, 9));
}

#[test]
fn a_pinned_chest_shows_its_pin_in_the_editor_and_an_exact_one_must_have_one() {
    let mut scene = scene(&runtime(), OPEN_ROOM);
    make_a_puzzle(&mut scene);
    *script::<Chest>(&mut scene).is_exact = true;
    assert_eq!(
        LevelCheck::of(&mut scene.graph, "a.rgs".as_ref()).problems[0].fault,
        "an exact chest has no Pin"
    );
    assert!(authoring::pins(&scene.graph, false).is_empty());
    *script::<Chest>(&mut scene).pin = Pin::EnemyWithKey;
    assert_eq!(authoring::pins(&scene.graph, true).len(), 2);
}
