use super::stage::{ATTACK, CHEST, DOWN, INTERACT, LEFT, RIGHT, Stage, Status, enemy};
use crate::escape::rules::prelude::*;

fn health_after_each_blow<const BLOWS: usize>(stage: &mut Stage) -> [u32; BLOWS] {
    [(); BLOWS].map(|()| {
        stage.act(&[ATTACK]);
        stage.hero().health
    })
}

#[test]
fn an_enemy_strikes_back_at_every_third_blow() {
    let mut stage = Stage::facing(enemy(20, 2));
    assert_eq!(health_after_each_blow(&mut stage), [10, 10, 8, 8, 8, 6, 6, 6, 4]);
}

#[test]
fn blows_are_counted_for_each_enemy_apart() {
    let mut stage = Stage::new(&["##D##", "#C@C#", "#####"], &[enemy(20, 1), enemy(20, 4)]);
    stage.act(&[LEFT, INTERACT, ATTACK, ATTACK, RIGHT, INTERACT, ATTACK, ATTACK]);
    assert_eq!(stage.hero().health, 10);
    stage.act(&[LEFT, ATTACK]);
    assert_eq!(stage.hero().health, 9);
    stage.act(&[RIGHT, ATTACK]);
    assert_eq!(stage.hero().health, 5);
}

#[test]
fn the_third_blow_is_answered_in_its_own_tick_even_if_it_kills() {
    let mut stage = Stage::facing(enemy(3, 4));
    stage.act(&[ATTACK, ATTACK]);
    let expected =
        [Event::Attacked { weapon: None }, Event::Wounded, Event::Vanished, Event::Revealed];
    assert_eq!(stage.press(ATTACK), expected);
}

#[test]
fn if_both_die_the_run_is_lost() {
    let mut stage = Stage::facing(enemy(3, 4));
    stage.hero_mut().health = 4;
    stage.act(&[ATTACK; 3]);
    assert_eq!((stage.status(), stage.kind_at(CHEST)), (Status::Lost(Cause("enemy")), Some("key")));
}

#[test]
fn an_enemy_that_dies_in_one_or_two_blows_never_strikes() {
    for health in [1, 2] {
        let mut stage = Stage::facing(enemy(health, 4));
        assert_eq!(health_after_each_blow(&mut stage), [10; 3]);
        assert_eq!(stage.kind_at(CHEST), Some("key"));
    }
}

#[test]
fn a_blow_takes_the_heros_attack_from_the_enemys_health() {
    let mut stage = Stage::facing(enemy(9, 1));
    stage.hero_mut().strength = 4;
    stage.act(&[ATTACK, ATTACK]);
    assert_eq!(stage.kind_at(CHEST), Some("enemy"));
    stage.act(&[ATTACK]);
    assert_eq!(stage.kind_at(CHEST), Some("key"));
}

#[test]
fn an_enemy_left_alone_stays_where_it_is_and_does_nothing() {
    let mut stage = Stage::facing(enemy(1, 4));
    stage.act(&[LEFT, ATTACK, RIGHT, ATTACK]);
    stage.wait(600);
    assert_eq!((stage.hero().health, stage.kind_at(CHEST)), (10, Some("enemy")));
}

#[test]
fn an_enemy_drops_the_flask_that_it_holds() {
    let loot = Loot::Flask(Dose { effect: Effect::Tonic, amount: 1 });
    let mut stage =
        Stage::facing(Content::Enemy(EnemyStats { health: 1, loot, ..EnemyStats::default() }));
    stage.act(&[ATTACK, DOWN]);
    assert_eq!(stage.hero().attack(), 2);
}

#[test]
fn nothing_that_a_player_sees_tells_an_enemys_numbers() {
    assert_eq!(Stage::facing(enemy(4, 1)).view(), Stage::facing(enemy(22, 4)).view());
}

#[test]
fn on_hard_an_enemy_killed_before_it_has_struck_takes_one_health() {
    assert_eq!(
        health_after_each_blow(&mut Stage::facing_on(Difficulty::Hard, enemy(2, 4))),
        [10, 9]
    );
}

#[test]
fn on_hard_an_enemy_that_has_struck_takes_no_toll() {
    assert_eq!(
        health_after_each_blow(&mut Stage::facing_on(Difficulty::Hard, enemy(3, 2))),
        [10, 10, 8]
    );
    assert_eq!(
        health_after_each_blow(&mut Stage::facing_on(Difficulty::Hard, enemy(4, 2))),
        [10, 10, 8, 8]
    );
}

#[test]
fn on_hard_the_toll_never_takes_the_last_point() {
    let mut stage = Stage::facing_on(Difficulty::Hard, enemy(1, 4));
    stage.hero_mut().health = 1;
    stage.act(&[ATTACK]);
    assert_eq!((stage.status(), stage.hero().health), (Status::Playing, 1));
}

#[test]
fn an_enemy_shows_its_count_of_blows_and_winds_up_before_the_one_that_it_answers() {
    let mut stage = Stage::facing(enemy(20, 2));
    let seen = [(); 4].map(|()| {
        stage.act(&[ATTACK]);
        let count = stage.sight_at(CHEST).pips.unwrap();
        (count.lit, count.is_at_last())
    });
    assert_eq!(seen, [(1, false), (2, true), (0, false), (1, false)]);
}
