use crate::stage::*;
use arena_bots::{Match, Skill};
use arena_rules::{WeaponKind::Sword, *};
use dice::Seed;

fn beside_a_person() -> Stage {
    Stage::on(field(), &terms(Sword, 2), Skill::Regular)
}

fn gap(stage: &Stage) -> i32 {
    stage.at().distance(stage.view.members[1].at)
}

#[test]
fn a_bot_follows_a_person_without_treading_on_them() {
    let mut stage = beside_a_person();
    for degrees in [0, 90, 200] {
        stage.mate.stride = Some(Stride { direction: Angle::degrees(degrees), pace: 255 });
        stage.play(4, |_| {});
        assert!((CELL..6 * CELL).contains(&gap(&stage)), "{}", gap(&stage));
    }
}

#[test]
fn a_bot_waits_for_a_person_but_not_for_ever() {
    let mut stage = beside_a_person();
    stage.play(15, |_| {});
    assert!(gap(&stage) < 5 * CELL);
    stage.play(25, |_| {});
    assert!(gap(&stage) > 8 * CELL);
}

#[test]
fn a_bot_joins_a_persons_fight() {
    let mut stage = beside_a_person();
    let foe = stage.view.members[1].at + Point { x: 5 * CELL, y: 0 };
    let attacks = |stage: &mut Stage, health| {
        let inputs = stage.play(4, |view| view.bodies.push(Body { health, ..boar(foe) }));
        inputs.iter().any(|input| input.attack)
    };
    assert!(!attacks(&mut stage, 100));
    assert!(attacks(&mut stage, 80));
}

#[test]
fn a_bot_lets_a_person_have_the_first_pick() {
    let mut stage = beside_a_person();
    let drop = |view: &mut View| lay(view, weapon(Sword, Rarity::Legendary), spot(2, 0));
    assert_eq!(stage.orders(7, drop), []);
    assert!(stage.orders(4, drop).contains(&Order::Take(Slot::First)));
}

#[test]
fn a_team_of_bots_keeps_together_while_all_are_fit() {
    let (settings, bots) = (Settings::new(2, 3, "together"), [Some(Skill::Regular); 6]);
    let mut game = Match::new(&TUNING, &settings, &bots, &Seed::new("together")).unwrap();
    let (mut fit, mut together) = (0, 0);
    for _ in 0..Ticks::from_seconds(240).0 {
        game.tick(&[]);
        let members = &game.view(Team::Sun).members;
        if members.iter().all(|member| 4 * member.health >= 3 * member.stats[0]) {
            fit += 1;
            together +=
                u32::from(members.iter().all(|it| it.at.is_within(members[0].at, 10 * CELL)));
        }
    }
    assert!(Ticks(fit) > Ticks::from_seconds(60) && 4 * together > 3 * fit, "{together} of {fit}");
}
