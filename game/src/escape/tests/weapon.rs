use super::stage::{ATTACK, CHEST, INTERACT, RIGHT, Stage, enemy};
use crate::escape::rules::prelude::*;

const DAGGER: WeaponStats = WeaponStats { model: Model::Dagger, bonus: 2 };
const SWORD: WeaponStats = WeaponStats { model: Model::Sword, bonus: 3 };

/// The hero stands on a dagger, and faces what `ahead` draws.
fn on_a_dagger_facing(ahead: char, contents: &[Content]) -> Stage {
    let top = if ahead == 'D' { "#####" } else { "#D###" };
    let rows = [top, &format!("#@C{ahead}#"), "#####"];
    let mut stage = Stage::new(&rows, &[&[Content::Weapon(DAGGER)], contents].concat());
    stage.act(&[RIGHT, INTERACT, RIGHT]);
    stage
}

#[test]
fn taking_the_faced_weapon_adds_its_bonus_to_the_attack() {
    let mut stage = Stage::facing(Content::Weapon(SWORD));
    stage.act(&[INTERACT]);
    assert_eq!(
        (stage.hero().weapon, stage.hero().attack(), stage.kind_at(CHEST)),
        (Some(SWORD), 4, None)
    );
}

#[test]
fn walking_onto_a_weapon_does_not_take_it_but_interacting_there_does() {
    let mut stage = on_a_dagger_facing('.', &[]);
    assert_eq!(stage.hero().weapon, None);
    stage.act(&[INTERACT]);
    assert_eq!(stage.hero().weapon, Some(DAGGER));
}

#[test]
fn the_old_weapon_is_left_where_the_new_one_lay_and_can_be_taken_back() {
    let mut stage = Stage::facing(Content::Weapon(DAGGER));
    stage.hero_mut().weapon = Some(SWORD);
    stage.act(&[INTERACT]);
    assert_eq!(
        (stage.hero().attack(), stage.sight_at(CHEST).facts.get("bonus")),
        (3, Some(SWORD.bonus))
    );
    stage.act(&[INTERACT]);
    assert_eq!(
        (stage.hero().attack(), stage.sight_at(CHEST).facts.get("bonus")),
        (4, Some(DAGGER.bonus))
    );
}

#[test]
fn the_faced_chest_comes_before_the_weapon_underfoot_and_that_before_the_faced_weapon() {
    let mut stage = on_a_dagger_facing('C', &[Content::Weapon(SWORD)]);
    let held = [(); 3].map(|()| {
        stage.act(&[INTERACT]);
        stage.hero().weapon
    });
    assert_eq!(held, [None, Some(DAGGER), Some(SWORD)]);
}

#[test]
fn the_faced_door_comes_before_the_weapon_underfoot() {
    let mut stage = on_a_dagger_facing('D', &[]);
    assert_eq!(stage.press(INTERACT), [Event::KeysMissing { at: Cell::new(3, 1), missing: 3 }]);
}

#[test]
fn even_the_crossbow_reaches_only_one_cell() {
    let mut stage = Stage::facing(enemy(1, 1));
    stage.hero_mut().weapon = Some(WeaponStats { model: Model::Crossbow, bonus: 5 });
    stage.hero_mut().cell = Cell::new(3, 1);
    stage.act(&[ATTACK]);
    assert_eq!(stage.kind_at(CHEST), Some("enemy"));
}
