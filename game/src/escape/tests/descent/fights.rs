//! Blows, the weapons' shapes, flasks and the guardians.

use super::*;

const ONE_ENEMY: &[&str] = &["#D#", "#9#", "#@#", "###"];

fn struck(run: Unseen, blows: usize) -> Unseen {
    run.after(&vec!["strike 1 1"; blows].join(","))
}

fn against(species: Species) -> Unseen {
    changed(ONE_ENEMY, |_, plan| each_foe(plan, |foe| (foe.species, foe.attack) = (species, 2)))
}

#[test]
fn an_enemy_strikes_back_at_every_third_blow_after_the_one_that_woke_it() {
    assert_eq!(
        [3, 4, 6, 7].map(|blows| struck(against(Species::Gnawer), blows).floor.hero.health),
        [16, 14, 14, 12]
    );
}

#[test]
fn a_golem_strikes_at_every_second_blow() {
    assert_eq!(
        [2, 3, 5].map(|blows| struck(against(Species::Golem), blows).floor.hero.health),
        [16, 14, 12]
    );
}

#[test]
fn the_briar_king_pricks_the_abbess_chills_and_the_tyrant_is_armoured() {
    let [king, abbess, tyrant] = [Species::BriarKing, Species::PaleAbbess, Species::FurnaceTyrant]
        .map(|it| struck(against(it), 4));
    assert_eq!(
        (king.health_and_torch(), abbess.health_and_torch(), tyrant.enemys_health(1, 1)),
        ((11, 16), (14, 11), Some(28))
    );
}

#[test]
fn a_blast_takes_a_third_of_a_guardian_and_cracks_the_tyrant() {
    let run = changed(&["#D####", "#9b.@#", "######"], |_, plan| {
        each_foe(plan, |foe| (foe.species, foe.health) = (Species::FurnaceTyrant, 36))
    });
    let run = run.after("strike 2 1,go 4 1");
    assert_eq!(
        run.enemys_health(1, 1),
        Some(22),
        "the sword's edge did 2 of that, and the blast 12"
    );
    assert_eq!(struck(run, 1).enemys_health(1, 1), Some(18));
}

#[test]
fn the_forecast_of_a_fight_is_what_it_then_costs() {
    for (&species, &boon) in Species::VARIANTS.iter().cycle().zip(Boon::VARIANTS) {
        let mut run = changed(ONE_ENEMY, |entry, plan| {
            (entry.health, entry.max_health, entry.kept.boons, entry.kept.might, plan.torch) =
                (90, 90, vec![boon], 2, 6);
            each_foe(plan, |foe| (foe.species, foe.attack, foe.health) = (species, 3, 60));
        });
        run = struck(run, 1);
        let (view, Square::Enemy(fighter)) = (run.view(), run.square(1, 1)) else {
            panic!("it is awake")
        };
        let Forecast { blows, health, torch } = fighter.forecast(false, view.hero, &view.gear);
        run = struck(run, blows as usize);
        assert_eq!(
            (run.square(1, 1), run.health_and_torch()),
            (Square::Open, (view.hero.health - health, view.gear.torch - torch)),
            "{species} {boon}"
        );
    }
}

#[test]
fn each_weapon_also_harms_the_enemies_in_its_shape_and_those_do_not_answer() {
    let rows = ["###D###", "#99999#", "#99999#", "#99999#", "#99@99#", "#######"];
    let woken = |model| {
        let run = changed(&rows, |entry, _| entry.weapon = Some(FROZEN.numbers.weapon(model)))
            .after("strike 3 3");
        assert_eq!(run.floor.hero.health, 16);
        (1..=4)
            .map(|y| {
                String::from_iter(
                    (1..=5).map(|x| if run.enemys_health(x, y).is_some() { 'x' } else { '.' }),
                )
            })
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(woken(Model::Dagger), "..... ..... ..x.. .....");
    assert_eq!(woken(Model::Sword), "..... ..x.. ..x.. .....");
    assert_eq!(woken(Model::Axe), "..... ..... .xxx. .x.x.");
    assert_eq!(woken(Model::Crossbow), "..x.. ..x.. ..x.. .....");
    assert_eq!(woken(Model::Hammer), "..... .xxx. .xxx. .....");
}

#[test]
fn a_dagger_does_double_to_a_sleeper() {
    let run =
        changed(ONE_ENEMY, |entry, _| entry.weapon = Some(FROZEN.numbers.weapon(Model::Dagger)));
    assert_eq!(struck(run, 2).enemys_health(1, 1), Some(36 - 6 - 3));
}

#[test]
fn the_edge_of_a_blow_leaves_other_chests_whole_and_shows_that_they_hide_no_enemy() {
    let run = on(&["#D####", "#@9f9#", "######"]).after("strike 2 1");
    assert!(matches!(run.square(3, 1), Square::Chest { has_no_enemy: true, .. }));
}

#[test]
fn slain_danger_raises_the_attack_and_an_enemy_drops_what_it_held() {
    let run = changed(&["#D#", "#1#", "#@#", "###"], |entry, plan| {
        entry.kept.experience = 19;
        each_foe(plan, |foe| foe.spoil = Some(Spoil::Key));
    });
    let run = struck(run, 1);
    assert_eq!((run.floor.hero.attack(), run.square(1, 1)), (5, Square::Key));
}

#[test]
fn each_flask_does_its_work_once_and_burns_no_torch() {
    let carrying = |flask| {
        changed(&["#D####", "#9.5f#", "#@.###", "######"], |entry, _| {
            (entry.health, entry.kept.flasks) = (5, vec![flask])
        })
    };
    let mut healed = carrying(FlaskKind::Potion).after("use potion");
    assert_eq!(
        (healed.health_and_torch(), healed.play(Move::Use(FlaskKind::Potion)).err()),
        ((12, 20), Some(Refusal::NoSuchFlask))
    );
    assert_eq!(carrying(FlaskKind::Oil).after("use oil").health_and_torch(), (5, 30));
    assert_eq!(
        struck(carrying(FlaskKind::Tonic).after("use tonic"), 4).enemys_health(1, 1),
        Some(36 - 3 * 8 - 4)
    );
    let poisoned = carrying(FlaskKind::Poison).after("throw 2 1");
    assert_eq!([1, 3].map(|x| poisoned.enemys_health(x, 1)), [Some(18), Some(10)]);
}

#[test]
fn a_flask_stays_on_the_floor_while_the_belt_is_full() {
    let run =
        changed(&["#D##", "#@f#", "####"], |entry, _| entry.kept.flasks = vec![FlaskKind::Oil; 3])
            .after("go 2 1");
    assert_eq!(run.square(2, 1), Square::Flask(FlaskKind::Potion));
    assert_eq!(run.after("use oil,go 2 1").square(2, 1), Square::Open);
}
