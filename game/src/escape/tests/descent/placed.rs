//! The Descent's things in a handmade level, which has no torch.

use crate::escape::{
    scripts::descent::{coffer::Coffer, monster::Monster},
    solver,
    tests::stage::*,
};

fn holding(holds: Holding, rows: &[&str]) -> Stage {
    Stage::puzzle(rows, |scene| {
        let coffer = script::<Coffer>(scene);
        (*coffer.holds, *coffer.attack) = (holds, 2);
    })
}

#[test]
fn a_placed_rune_counts_coffers_and_opens_them_when_it_is_blank() {
    let [mut guarded, mut safe] =
        [Holding::Enemy, Holding::Key].map(|holds| holding(holds, &["#D###", "#@rc#", "#####"]));
    [&mut guarded, &mut safe].into_iter().for_each(|stage| stage.wait(1));
    assert_eq!(
        guarded.sight_at(Cell::new(2, 1)).rune,
        Some(Reading::Legible { danger: 2, bombs: 0, enemies: None })
    );
    assert_eq!(
        [guarded, safe].map(|stage| stage.kind_at(Cell::new(3, 1))),
        [Some("coffer"), Some("key")]
    );
}

#[test]
fn a_placed_rune_counts_a_dealt_chest_too() {
    let mut stage = Stage::new(&["#D###", "#@rC#", "#####"], &[Content::Bomb]);
    stage.wait(1);
    assert_eq!(
        stage.sight_at(Cell::new(2, 1)).rune,
        Some(Reading::Legible { danger: 0, bombs: 1, enemies: None })
    );
}

#[test]
fn a_placed_coffer_is_opened_by_interact_and_struck_by_attack() {
    let health_after = |letters| {
        let mut stage = holding(Holding::Enemy, &["#D##", "#@c#", "####"]);
        stage.play(letters);
        (stage.hero().health, stage.sight_at(Cell::new(2, 1)).fighter.unwrap().foe.health)
    };
    assert_eq!(["ri", "ra"].map(health_after), [(8, 3), (10, 2)]);
}

#[test]
fn a_pool_blocks_and_the_solver_fights_through_a_monster() {
    let mut stage = Stage::puzzle(&["#####", "#@M.D", "#~###", "#####"], |scene| {
        *script::<Monster>(scene).health = 4
    });
    let solver::Verdict::Solved(solution) =
        solver::solve(&stage.run.level_file().plan, 10_000, |_| true).unwrap().verdict
    else {
        panic!("it can be won")
    };
    assert_eq!(stage.open("pool"), [false]);
    stage.follow(&solution);
}
