use super::stage::{ATTACK, CHEST, DOWN, INTERACT, LEFT, RIGHT, Stage, Status, UP, flask, weapon};
use crate::escape::rules::prelude::*;
use std::collections::HashSet;

const EFFECTS: [Effect; 4] = [Effect::Potion, Effect::Poison, Effect::Tonic, Effect::Weakness];

fn step_on(effect: Effect, amount: u32, health: u32) -> Stage {
    let mut stage = Stage::facing(flask(effect, amount));
    stage.hero_mut().health = health;
    stage.act(&[DOWN]);
    stage
}

fn label_at(stage: &Stage, cell: Cell) -> Option<Effect> {
    assert_eq!(stage.kind_at(cell), Some("flask"));
    stage.sight_at(cell).facts.get("effect")
}

#[test]
fn a_potion_heals_its_amount_up_to_full_health_and_is_used_up() {
    for (health, healed) in [(2, 5), (7, 10), (9, 10)] {
        let stage = step_on(Effect::Potion, 3, health);
        assert_eq!((stage.hero().health, stage.kind_at(CHEST)), (healed, None));
    }
}

#[test]
fn at_full_health_a_potion_stays_on_the_floor_for_later() {
    let mut stage = step_on(Effect::Potion, 3, 10);
    assert_eq!((stage.hero().cell, stage.kind_at(CHEST)), (CHEST, Some("flask")));
    stage.hero_mut().health = 6;
    stage.act(&[UP, DOWN]);
    assert_eq!((stage.hero().health, stage.kind_at(CHEST)), (9, None));
}

#[test]
fn poison_takes_its_amount_and_can_kill() {
    let survivor = step_on(Effect::Poison, 4, 5);
    assert_eq!((survivor.status(), survivor.hero().health), (Status::Playing, 1));
    for health in [4, 1] {
        assert_eq!(step_on(Effect::Poison, 4, health).status(), Status::Lost(Cause::POISON));
    }
}

#[test]
fn a_tonic_adds_one_to_the_attack() {
    assert_eq!(step_on(Effect::Tonic, 1, 10).hero().attack(), 2);
}

#[test]
fn weakness_never_takes_the_attack_below_one_but_still_counts_against_a_weapon() {
    let contents =
        [flask(Effect::Weakness, 1), flask(Effect::Weakness, 1), weapon(Model::Sword, 3)];
    let mut stage = Stage::new(&["#D####", "#@CCC#", "######"], &contents);
    stage.act(&[RIGHT, INTERACT, RIGHT, INTERACT, RIGHT]);
    assert_eq!(stage.hero().attack(), 1);
    stage.act(&[INTERACT, INTERACT]);
    assert_eq!(stage.hero().attack(), 2);
}

#[test]
fn below_hard_each_flask_has_its_own_look_and_is_labelled() {
    let seen = EFFECTS.map(|effect| Stage::facing(flask(effect, 1)).sight_at(CHEST).facts);
    let looks = [Look::Round, Look::Tall, Look::Conical, Look::Square];
    assert_eq!(
        seen,
        [0, 1, 2, 3].map(|index| Facts::default()
            .with("look", looks[index])
            .with("effect", EFFECTS[index]))
    );
}

#[test]
fn on_hard_the_seed_shuffles_the_looks_into_every_order() {
    let order = |seed: u32| {
        let labels = Labels::new(&Seed::new(&seed.to_string()), Difficulty::Hard);
        EFFECTS.map(|effect| labels.look(effect).row())
    };
    let orders: HashSet<_> = (0..300).map(order).collect();
    assert_eq!(orders.len(), 24);
    assert!(orders.iter().all(|order| HashSet::from(*order).len() == 4));
}

#[test]
fn on_hard_stepping_on_a_flask_labels_its_kind_for_the_rest_of_the_run() {
    let contents = [flask(Effect::Poison, 2), flask(Effect::Tonic, 1), flask(Effect::Poison, 2)];
    let mut stage =
        Stage::tuned(Difficulty::Hard, &["##D##", "#C@C#", "##C##", "#####"], &contents, |_| {});
    let (left, right) = (Cell::new(1, 1), Cell::new(3, 1));
    stage.act(&[LEFT, INTERACT, RIGHT, INTERACT, DOWN, INTERACT]);
    assert_eq!(label_at(&stage, left), None);
    stage.act(&[DOWN]);
    assert_eq!((label_at(&stage, left), label_at(&stage, right)), (Some(Effect::Poison), None));
    stage.hero_mut().keys = 3;
    stage.act(&[UP, INTERACT, LEFT, INTERACT]);
    assert_eq!((stage.view().level, label_at(&stage, left)), (2, Some(Effect::Poison)));
}

#[test]
fn on_hard_a_flask_that_an_enemy_drops_is_labelled() {
    let loot = Loot::Flask(Dose { effect: Effect::Potion, amount: 2 });
    let mut stage = Stage::facing_on(
        Difficulty::Hard,
        Content::Enemy(EnemyStats { health: 1, loot, ..EnemyStats::default() }),
    );
    stage.act(&[ATTACK]);
    assert_eq!(label_at(&stage, CHEST), Some(Effect::Potion));
}
