use super::stage::{ATTACK, INTERACT, LEFT, RIGHT, Stage, Status, UP, script};
use crate::escape::{rules::prelude::*, scripts::door::Door};

const PORCH: &[&str] = &["#D##", "#.@#", "####"];
const TO_THE_DOOR: &[Action] = &[LEFT, UP];

fn at_the_door_with(keys: u32) -> Stage {
    let mut stage = Stage::new(PORCH, &[]);
    stage.hero_mut().keys = keys;
    stage.act(TO_THE_DOOR);
    stage
}

#[test]
fn with_too_few_keys_the_door_says_how_many_are_missing_and_takes_none() {
    for (keys, missing) in [(0, 3), (1, 2), (2, 1)] {
        let mut stage = at_the_door_with(keys);
        assert_eq!(stage.press(INTERACT), [Event::KeysMissing { at: Cell::new(1, 0), missing }]);
        assert_eq!((stage.view().level, stage.hero().keys), (1, keys));
    }
}

#[test]
fn with_three_keys_the_next_level_begins_facing_down_with_no_keys_and_a_full_clock() {
    let mut stage = at_the_door_with(3);
    stage.act(&[INTERACT]);
    let (view, hero) = (stage.view(), stage.hero());
    assert_eq!((view.level, view.clock, stage.run.ticks()), (2, Some(Ticks(3600)), Ticks(10)));
    assert_eq!((hero.cell, hero.facing, hero.keys), (Cell::new(2, 1), Direction::Down, 0));
}

#[test]
fn the_weapon_and_the_flasks_changes_are_kept() {
    let mut stage = at_the_door_with(3);
    let axe = Some(WeaponStats { model: Model::Axe, bonus: 4 });
    (stage.hero_mut().weapon, stage.hero_mut().strength) = (axe, 3);
    stage.act(&[INTERACT]);
    assert_eq!((stage.view().level, stage.hero().weapon, stage.hero().attack()), (2, axe, 7));
}

#[test]
fn health_is_kept_but_raised_to_five_if_lower() {
    for (before, after) in [(1, 5), (4, 5), (5, 5), (6, 6), (10, 10)] {
        let mut stage = at_the_door_with(3);
        stage.hero_mut().health = before;
        stage.act(&[INTERACT]);
        assert_eq!(stage.hero().health, after);
    }
}

#[test]
fn the_last_door_wins_the_run_and_nothing_happens_after() {
    let mut stage = at_the_door_with(3);
    stage.act(&[INTERACT]);
    stage.hero_mut().keys = 3;
    stage.act(&[TO_THE_DOOR, &[INTERACT]].concat());
    let end = (stage.run.ticks(), stage.view());
    stage.press(RIGHT);
    assert_eq!((stage.status(), (stage.run.ticks(), stage.view())), (Status::Won, end));
}

#[test]
fn the_door_is_solid_on_the_floor_too_and_opens_only_to_interact() {
    let mut stage = Stage::new(&["@d."], &[]);
    stage.hero_mut().keys = 3;
    stage.act(&[RIGHT, ATTACK]);
    assert_eq!((stage.view().level, stage.hero().cell), (1, Cell::new(0, 0)));
}

#[test]
fn the_door_holds_the_number_of_keys_needed() {
    let mut stage = Stage::tuned(Difficulty::Normal, PORCH, &[], |scene| {
        *script::<Door>(scene).keys_needed = 1
    });
    stage.hero_mut().keys = 1;
    stage.act(&[TO_THE_DOOR, &[INTERACT]].concat());
    assert_eq!(stage.view().level, 2);
}

#[test]
fn going_through_the_door_skips_a_bomb_due_in_the_same_tick() {
    let mut stage = Stage::new(&["#D#", "#@#", "#C#"], &[Content::Bomb]);
    stage.hero_mut().keys = 3;
    stage.act(&[INTERACT, UP]);
    stage.wait(28);
    stage.act(&[INTERACT]);
    assert_eq!(
        (stage.status(), stage.view().level, stage.run.ticks()),
        (Status::Playing, 2, Ticks(31))
    );
}
