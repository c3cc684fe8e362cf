use crate::stage::*;
use arena_bots::Skill;
use arena_rules::{ItemKind::*, WeaponKind::Sword, *};

/// The actives that a bot uses within two seconds of `scene`.
fn used_in(scene: impl Fn(&mut View, u32)) -> Vec<ItemKind> {
    let is_used = |&kind: &ItemKind| {
        let mut ticks = 0;
        let orders = Stage::afield(Sword).orders(2, |view| {
            hold(view, Slot::Second, item(kind));
            ticks += 1;
            scene(view, ticks);
        });
        orders.contains(&Order::Use(Slot::Second))
    };
    // A newer item has tests of its own.
    ItemKind::ALL.into_iter().filter(|&kind| kind <= Clover).filter(is_used).collect()
}

#[test]
fn a_bot_wastes_no_active_on_one_small_creature() {
    assert_eq!(used_in(|view, _| view.bodies.push(boar(spot(13, 0)))), []);
}

#[test]
fn a_bot_at_blows_with_a_rival_strikes_harder_and_guards_itself() {
    let used = used_in(|view, ticks| {
        view.bodies.push(rival(0, spot(13, 0)));
        view.members[0].health = 100 - ticks / 12;
    });
    assert_eq!(used, [Horn, Drum, Shell]);
}

#[test]
fn a_bot_that_chases_a_rival_hurries_or_hides() {
    let used = used_in(|view, _| {
        view.bodies.push(rival(0, view.members[0].at + Point { x: 4 * CELL, y: 0 }));
    });
    assert_eq!(used, [Feather, Spring, Cloak]);
}

#[test]
fn a_bot_that_runs_for_its_life_uses_all_that_saves_it() {
    let used = used_in(|view, ticks| {
        view.bodies.push(rival(0, view.members[0].at + Point { x: CELL, y: 0 }));
        view.members[0].health = 30 - ticks / 12;
    });
    assert_eq!(used, [Feather, Spring, Shell, Halo, Mask, Cloak]);
}

#[test]
fn a_bot_that_cannot_walk_out_of_an_attack_dashes_or_shields_itself() {
    let used = used_in(|view, _| {
        view.bodies.push(boar(spot(13, 0)));
        let (at, shape) = (view.members[0].at, Shape::Circle { radius: 3 * CELL });
        view.warnings.push(Warning { id: Id(7), at, shape, left: Ticks(12), total: Ticks(60) });
    });
    assert!([Spring, Shell, Halo].iter().all(|kind| used.contains(kind)), "{used:?}");
}

#[test]
fn an_exploring_bot_looks_through_its_lens() {
    let mut stage = Stage::new(Skill::Veteran, Sword);
    let orders = stage.orders(2, |view| hold(view, Slot::Third, item(Lens)));
    assert!(orders.contains(&Order::Use(Slot::Third)));
}

#[test]
fn a_bot_lights_its_lantern_only_for_a_wall_in_its_way() {
    let lights = |tile| {
        let mut map = field();
        (8..=32).for_each(|x| map.tiles[(22 * map.side + x) as usize] = tile);
        let orders = Stage::on(map, &terms(Sword, 1), Skill::Veteran).orders(2, |view| {
            hold(view, Slot::Second, item(Lantern));
            view.loot.push(loot(LootKind::Chest, spot(0, 4)));
        });
        orders.contains(&Order::Use(Slot::Second))
    };
    assert!(lights(Tile::Wall));
    assert!(!lights(Tile::Grass));
}
