use crate::stage::*;
use arena_bots::Skill;
use arena_rules::{WeaponKind::*, *};

#[test]
fn a_bot_clears_a_camp_and_gathers_what_it_drops() {
    for weapon in WeaponKind::ALL {
        let mut map = field();
        map.camps.push(Camp { at: spot(6, 0).cell(), kind: CreatureKind::Boar, depth: 0 });
        let mut stage = Stage::on(map, &terms(weapon, 1), Skill::Regular);
        stage.play(20, |_| {});
        let bot = &stage.view.members[0];
        assert!(bot.coins > 0 && bot.experience > 0, "{weapon:?}");
    }
}

#[test]
fn every_bot_takes_a_moment_to_react_and_a_novice_the_longest() {
    let [novice, regular, veteran] = Skill::ALL.map(|skill| {
        let mut stage = Stage::new(skill, Bow);
        let inputs = stage.play(3, |view| view.bodies.push(rival(0, spot(3, 0))));
        inputs.iter().position(|input| input.attack).expect("it attacks")
    });
    assert!(novice > regular && regular > veteran && veteran >= 10, "{novice} {regular} {veteran}");
}

#[test]
fn a_veteran_aims_better_than_a_novice() {
    let error = |skill| {
        let (mut stage, mut bearings) = (Stage::new(skill, Bow), Vec::new());
        let inputs = stage.play(6, |view| {
            view.bodies.push(boar(spot(4, 0)));
            bearings.push(Angle::of(spot(4, 0) - view.members[0].at));
        });
        let errors = inputs.iter().zip(bearings).map(|(input, to)| input.aim.apart(to).0);
        errors.skip(90).map(u32::from).sum::<u32>()
    };
    assert!(2 * error(Skill::Veteran) < error(Skill::Novice));
}

#[test]
fn a_veteran_shoots_ahead_of_a_runner() {
    let mut stage = Stage::new(Skill::Veteran, Staff);
    let mut bearing = Angle(0);
    let inputs = stage.play(2, |view| {
        let at = spot(4, -4) + Point { x: 0, y: view.tick.0 as i32 * CELL / 15 };
        bearing = Angle::of(at - view.members[0].at);
        view.bodies.push(rival(0, at));
    });
    let ahead = inputs[119].aim - bearing;
    assert!((Angle::degrees(8)..Angle::degrees(45)).contains(&ahead), "{ahead:?}");
}

#[test]
fn an_archer_keeps_its_distance_and_a_swordsman_closes_in() {
    let distance = |weapon| {
        let mut stage = Stage::new(Skill::Regular, weapon);
        stage.play(3, |view| view.bodies.push(boar(spot(3, 0))));
        stage.at().distance(spot(3, 0))
    };
    assert!(distance(Bow) > 7 * CELL / 2);
    assert!(distance(Sword) < 2 * CELL);
}

#[test]
fn a_bot_with_two_weapons_shoots_from_afar_and_strikes_from_near() {
    let orders = |wielded, distance| {
        Stage::new(Skill::Veteran, Sword).orders(3, |view| {
            hold(view, Slot::First, weapon(Sword, Rarity::Epic));
            hold(view, Slot::Second, weapon(Bow, Rarity::Common));
            view.members[0].wielded = wielded;
            view.bodies.push(boar(view.members[0].at + Point { x: distance, y: 0 }));
        })
    };
    assert_eq!(orders(Slot::First, 5 * CELL), [Order::Use(Slot::Second)]);
    assert_eq!(orders(Slot::Second, CELL), [Order::Use(Slot::First)]);
}

#[test]
fn a_bot_leaves_the_ground_of_an_announced_attack() {
    let lane = Shape::Lane { heading: Angle(0), length: 6 * CELL, half_width: CELL };
    for shape in [Shape::Circle { radius: 2 * CELL }, lane] {
        let (mut stage, foe) = (Stage::new(Skill::Veteran, Sword), spot(2, 0));
        stage.play(2, |view| view.bodies.push(boar(foe)));
        let (at, lands) = (stage.at(), stage.view.tick + Ticks(61));
        stage.play(1, |view| {
            view.bodies.push(boar(foe));
            let (left, total) = (lands - view.tick, Ticks(60));
            view.warnings.push(Warning { id: Id(7), at, shape, left, total });
        });
        let Point { x, y } = stage.at() - at;
        let girth = CELL * 35 / 100;
        let is_clear = match shape {
            Shape::Circle { radius } => !stage.at().is_within(at, radius + girth),
            Shape::Lane { half_width, .. } => y.abs() > half_width + girth || x < -girth,
        };
        assert!(is_clear, "{shape:?}: {x}, {y}");
    }
}

#[test]
fn a_bot_fights_one_rival_and_runs_from_three() {
    let way_home = |rivals: u8| {
        let mut stage = Stage::afield(Sword);
        stage.play(2, |view| {
            view.bodies.extend((0..rivals).map(|at| rival(at, spot(16, at.into()))))
        });
        stage.at().distance(HOME.center())
    };
    assert!(way_home(1) > 13 * CELL);
    assert!(way_home(3) < 8 * CELL);
}

#[test]
fn a_badly_hurt_bot_retreats_to_its_start() {
    let mut stage = Stage::afield(Sword);
    stage.play(4, |view| {
        view.members[0].health = 15;
        view.bodies.push(boar(spot(14, 0)));
    });
    assert!(stage.at().is_within(HOME.center(), 3 * CELL));
}

#[test]
fn a_strong_bot_goes_for_the_stag_only_once_it_is_awake() {
    let lair = spot(14, 0);
    let attacks = |stag_wakes_in| {
        let inputs = Stage::new(Skill::Regular, Sword).play(6, |view| {
            view.stag_wakes_in = stag_wakes_in;
            view.members[0].stats[Stat::Damage as usize] = 2000;
            view.landmarks.push(Landmark { place: Place::Lair(BossKind::Stag), at: lair });
            let action = if stag_wakes_in > Ticks(0) { Action::Asleep } else { Action::Idle };
            view.bodies.push(Body { action, ..stag(lair) });
        });
        inputs.iter().any(|input| input.attack)
    };
    assert!(attacks(Ticks(0)));
    assert!(!attacks(Ticks(600)));
}

#[test]
fn a_bot_puts_a_dying_stag_before_a_rival() {
    let mut stage = Stage::afield(Sword);
    stage.play(2, |view| {
        view.bodies.push(rival(0, spot(12, 3)));
        view.bodies.push(Body { health: 5, ..stag(spot(12, -4)) });
    });
    assert!(stage.at().is_within(spot(12, -4), 3 * CELL));
}

#[test]
fn returned_as_a_creature_a_bot_harasses_players_and_spares_creatures() {
    let attacks = |foe: Body| {
        let inputs = Stage::new(Skill::Regular, Sword).play(4, |view| {
            view.members[0].life = Life::Creature(CreatureKind::Wasp);
            view.bodies.push(foe);
        });
        inputs.iter().any(|input| input.attack)
    };
    assert!(attacks(rival(0, spot(5, 0))));
    assert!(!attacks(boar(spot(1, 0))));
}
