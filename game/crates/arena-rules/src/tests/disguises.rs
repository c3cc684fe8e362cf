use super::stage::*;
use CreatureKind::*;
use ItemKind::*;

const MASKED: Who = Who::Player(MOON);

/// Sun's mate watches a camp of one from beyond its notice.
fn watched_camp(kind: CreatureKind) -> Stage {
    let plan = Plan::new().lone(kind).with(|plan| {
        plan.map.camps[0].depth = 100;
        edit(&mut plan.tuning.basics).player.damage_to_rivals_percent = 60;
        edit(&mut plan.tuning.basics).player.speed = cells(5.0) / 60;
        edit(&mut plan.tuning.creatures).levels.one_more_every = Ticks::from_seconds(2);
        edit(&mut plan.tuning.items).mask.as_mut().unwrap().lasts = Ticks::from_seconds(30);
    });
    let mut stage = plan.start();
    stage.put(SUN_MATE, 18.5, 24.0);
    stage
}

#[test]
fn a_masked_player_who_acts_like_a_creature_gives_a_rival_the_same_view_byte_for_byte() {
    for (kind, helper) in CreatureKind::ALL.into_iter().zip([Halo, Shell, Heart, Feather, Lens]) {
        let (mut real, mut staged) = (watched_camp(kind), watched_camp(kind));
        staged.creatures[0].figure.health = 0;
        staged.put(MOON, 24.0, 24.0).give(MOON, Slot::Second, item(Mask)).give(
            MOON,
            Slot::Third,
            item(helper),
        );
        staged.players[MOON].heading = real.creatures[0].figure.facing;
        let mut actions = Vec::new();
        for tick in 1..20 * SECOND {
            for (stage, who) in [(&mut real, Who::Creature(0)), (&mut staged, MASKED)] {
                if tick == 310 {
                    stage.give(SUN, Slot::Second, item(Fang));
                    let hit =
                        Hit { knockback: CELL / 2, ..stage.roll_hit(SUN, WeaponKind::Sword, 3) };
                    stage.strike(who, hit, RIGHT);
                }
            }
            let expected = real.run(1).view_of(SUN);
            let model = expected
                .bodies
                .iter()
                .find(|it| matches!(it.kind, BodyKind::Creature { .. }))
                .unwrap();
            let stride = Stride { direction: model.facing, pace: 110 };
            let slot = [(1, Slot::Second), (300, Slot::Third)].into_iter().find(|it| it.0 == tick);
            staged.inputs[MOON] = Input {
                stride: (model.action == Action::Moving).then_some(stride),
                aim: Angle(tick as u16 * 50),
                attack: false,
                order: slot.map(|(_, slot)| Order::Use(slot)),
            };
            let view = staged.run(1).view_of(SUN);
            assert_eq!(
                (&view.bodies, &view.events),
                (&expected.bodies, &expected.events),
                "{kind:?} {tick}"
            );
            assert_eq!(bytes(&view), bytes(&expected));
            actions.push((model.action, model.poisoned));
        }
        assert!(
            actions.contains(&(Action::Moving, false)) && actions.contains(&(Action::Idle, true))
        );
    }
}

#[test]
fn neither_ids_nor_the_order_of_events_tell_which_of_two_is_the_masked_one() {
    let view = |player_y: f64, creature_y: f64| {
        let mut stage = Plan::new().lone(Boar).start();
        stage.activate(MOON, Mask).put(MOON, 24.0, player_y).view_of(SUN);
        stage.players[MOON].heading = stage.creatures[0].figure.facing;
        stage.creatures[0].figure.at = at(24.0, creature_y);
        stage.put(SUN, 23.0, 24.0).attack(SUN).view_of(SUN)
    };
    let (one, other) = (view(23.6, 24.4), view(24.4, 23.6));
    assert_eq!(one.events.iter().filter(|it| matches!(it, Event::Hurt { .. })).count(), 2);
    assert_eq!(bytes(&one), bytes(&other));
}

#[test]
fn a_mask_takes_the_form_of_the_nearest_camp_and_is_no_faster() {
    let mut stage = Plan::new().camp(Golem, 30, 24, 100).camp(Wasp, 12, 24, 0).start();
    stage.put(SUN, 22.0, 22.0).put(MOON, 24.0, 24.0).activate(MOON, Mask);
    stage.give(MOON, Slot::Third, item(Boots)).walk(MOON, 90).run(10);
    let seen = stage.seen(SUN, MASKED).unwrap();
    assert_eq!(
        (seen.kind, seen.facing),
        (BodyKind::Creature { kind: Golem, level: 5 }, Angle::degrees(90))
    );
    assert_eq!(seen.at.y - at(0.0, 24.0).y, 10 * stage.tuning.creatures.golem.speed);
    let own = stage.seen(MOON, MASKED).unwrap();
    assert!(matches!(own.kind, BodyKind::Player { disguise: Some(Golem), .. }));
}

#[test]
fn each_change_of_form_brings_a_new_id() {
    let mut stage = Stage::duel(3.0);
    let id = |stage: &mut Stage| stage.seen(SUN, MASKED).unwrap().id;
    let ids = [id(&mut stage), id(stage.activate(MOON, Mask)), id(stage.attack(MOON))];
    assert!(ids[0] < ids[1] && ids[1] < ids[2]);
}

#[test]
fn inside_the_bonfire_s_ring_the_masked_and_the_cloaked_are_shown_as_players() {
    for kind in [Mask, Cloak] {
        let mut stage = Plan::new().start();
        stage.put(SUN, 30.0, 5.0).activate(MOON, kind);
        let is_shown = |stage: &mut Stage| {
            stage.seen(SUN, MASKED).is_some_and(|it| matches!(it.kind, BodyKind::Player { .. }))
        };
        assert!(is_shown(stage.put(MOON, 27.4, 5.0)) && !is_shown(stage.put(MOON, 27.6, 5.0)));
    }
}

#[test]
fn attacking_ends_a_mask_or_a_cloak() {
    for kind in [Mask, Cloak] {
        let seen = Stage::duel(3.0).activate(MOON, kind).attack(MOON).seen(SUN, MASKED).unwrap();
        assert!(matches!(seen.kind, BodyKind::Player { actives, .. } if !actives.has(kind)));
    }
}

#[test]
fn a_mask_ends_with_a_dash_with_a_lantern_and_with_a_blow_that_would_kill_the_creature() {
    let masked = || Stage::duel(3.0).activate(MOON, Mask).clone();
    for kind in [Spring, Lantern] {
        let mut stage = masked();
        stage.give(MOON, Slot::Third, item(kind)).order(MOON, Order::Use(Slot::Third)).unwrap();
        assert!(!stage.players[MOON].is_hidden());
    }
    let mut stage = masked();
    assert!(stage.hit(SUN, MASKED, 43).players[MOON].is_hidden());
    assert!(!stage.hit(SUN, MASKED, 1).players[MOON].is_hidden());
}

#[test]
fn creatures_and_bosses_ignore_the_masked_and_the_cloaked() {
    for kind in [Mask, Cloak] {
        let mut stage = Plan::new().camp(Wasp, 24, 37, 0).start();
        stage.skip_to(420).activate(MOON, kind).put(MOON, 24.0, 38.0).run(3 * SECOND);
        assert_eq!(
            (stage.lost(MOON), stage.arena.census().fighting, stage.bosses[0].foe),
            (0, 0, None)
        );
        stage.attack(MOON).run(10);
        assert!(stage.arena.census().fighting > 0 && stage.bosses[0].foe == Some(MOON));
    }
}
