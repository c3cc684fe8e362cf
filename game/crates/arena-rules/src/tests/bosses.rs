use super::stage::*;
use crate::tuning::bosses::REACTION;
use std::collections::BTreeSet;

const LESSER: Who = Who::Boss(1);

/// The boss is awake at (24, 24), in this phase, with Sun `gap` cells to its left.
fn fight(kind: BossKind, phase: u32, gap: f64) -> (Stage, Who) {
    let mut plan = Plan::new();
    let lair = (kind, Cell { x: 24, y: 24 });
    let boss = if kind == BossKind::Stag { STAG } else { LESSER };
    if boss == STAG {
        plan.map.lairs[0] = lair
    } else {
        plan.map.lairs.push(lair)
    }
    let mut stage = plan.start();
    let third = stage.figure(boss).most_health / 3;
    stage.skip_to(420).put(SUN, 24.0 - gap, 24.0).toughen(Who::Player(SUN));
    stage.hit(SUN, boss, 1 + phase * third);
    (stage, boss)
}

fn every_phase() -> [(BossKind, u32); 5] {
    use BossKind::*;
    [(Mossback, 0), (Weaver, 0), (Stag, 0), (Stag, 1), (Stag, 2)]
}

fn hurts(stage: &mut Stage) -> Vec<u32> {
    let amounts = stage.view_of(SUN).events.into_iter().filter_map(|event| match event {
        Event::Hurt { amount, .. } => Some(amount),
        _ => None,
    });
    amounts.collect()
}

#[test]
fn every_attack_of_a_boss_lands_only_after_a_warning_that_covered_the_player() {
    for (kind, phase) in every_phase() {
        let (mut stage, _) = fight(kind, phase, 2.0);
        hurts(stage.run(1));
        let (mut warned_until, mut hits) = (Ticks(0), 0);
        for _ in 0..30 * SECOND {
            let view = stage.run(1).view_of(SUN);
            if let Some(warning) = view.warnings.iter().find(|warning| warning.left == Ticks(1)) {
                assert!(warning.total >= Ticks(48));
                assert!(stage.threats.iter().any(|it| it.covers(stage.body(SUN).at, cells(0.35))));
                warned_until = stage.now + Ticks(40);
            }
            if view.events.iter().any(|event| matches!(event, Event::Hurt { .. })) {
                assert!(stage.now <= warned_until, "{kind:?} {phase}");
                hits += 1;
            }
        }
        assert!(hits >= 10, "{kind:?} {phase}");
    }
}

/// It knows only the warnings, and walks off their ground by the shortest straight way.
fn dodge(stage: &Stage) -> Option<Stride> {
    let is_safe = |at| !stage.threats.iter().any(|threat| threat.covers(at, cells(0.4)));
    let here = stage.body(SUN).at;
    let ways =
        (1..60).flat_map(|steps| (0..24).map(move |way| (Angle::degrees(15 * way), 68 * steps)));
    let mut ways_out = ways.filter(|&(way, length)| is_safe(here + way.offset(length)));
    (!is_safe(here)).then(|| Stride::full(ways_out.next().unwrap().0))
}

#[test]
fn an_untrained_player_who_reacts_late_can_walk_out_of_every_attack() {
    for (kind, phase) in every_phase() {
        for gap in [0.3, 1.5, 3.0, 5.0] {
            let (mut stage, boss) = fight(kind, phase, gap);
            let mut landed = 0;
            for _ in 0..25 * SECOND {
                let is_fresh = |it: &world::Threat| it.total - (it.lands_at - stage.now) < REACTION;
                if !stage.threats.iter().all(is_fresh) || stage.threats.is_empty() {
                    stage.inputs[SUN].stride = dodge(&stage);
                }
                if stage.figure(boss).action(stage.now) == Action::Idle && stage.shots.is_empty() {
                    let near = stage.ground.map.lairs.last().unwrap().1.center();
                    let way = Angle::of(stage.body(SUN).at - near);
                    stage.players[SUN].figure.at = near + way.offset(cells(gap));
                }
                let events = stage.run(1).view_of(SUN).events;
                landed += events.iter().filter(|it| matches!(it, Event::Attacked { .. })).count();
                assert_eq!(stage.lost(SUN), 0, "{kind:?} {phase} {gap}");
            }
            assert!(landed >= 4, "{kind:?} {phase} {gap}: {landed}");
        }
    }
}

#[test]
fn each_boss_and_each_of_the_stag_s_three_phases_has_its_own_attacks() {
    let damages = every_phase().map(|(kind, phase)| {
        let (mut stage, boss) = fight(kind, phase, 2.0);
        assert_eq!(
            stage.run(1).seen(SUN, boss).unwrap().kind,
            BodyKind::Boss { kind, phase: phase as u8 }
        );
        let amounts: BTreeSet<_> = hurts(stage.run(40 * SECOND)).into_iter().collect();
        Vec::from_iter(amounts)
    });
    let expected: [&[u32]; 5] = [&[22, 30], &[18, 28], &[38, 42], &[30, 32, 46], &[34, 36, 50, 52]];
    assert_eq!(damages, expected);
}

#[test]
fn the_weaver_shoots_a_fan_of_silk_and_leaps_to_where_its_foe_stood() {
    let (mut stage, boss) = fight(BossKind::Weaver, 0, 4.0);
    stage.run_until(|stage| !stage.shots.is_empty());
    let shots: Vec<_> = stage.view_of(SUN).shots.iter().map(|shot| shot.kind).collect();
    assert_eq!(shots, [ShotKind::Silk; 5]);
    stage.run_until(|stage| !stage.threats.is_empty());
    stage.put(SUN, 20.0, 28.0).run_until(|stage| stage.threats.is_empty());
    assert!(stage.figure(boss).at.is_within(at(20.0, 24.0), 16));
}

#[test]
fn the_stag_sleeps_unhurt_until_its_time_and_then_its_lair_is_announced() {
    let mut stage = Plan::new().start();
    stage.skip_to(410).put(SUN, 23.0, 40.0).give(SUN, Slot::Second, item(ItemKind::Fang));
    stage.attack(SUN).run(10 * SECOND - 2);
    assert_eq!(stage.seen(SUN, STAG).unwrap().action, Action::Asleep);
    assert_eq!((stage.lost_by(STAG), stage.lost(SUN)), (0, 0));
    assert_eq!(stage.view_of(MOON).stag_wakes_in, Ticks(1));
    assert!(!stage.places(MOON).contains(&Place::Lair(BossKind::Stag)));
    assert_eq!(stage.attack(SUN).view_of(MOON).events, [Event::StagWoke, Event::StagHealth(99)]);
    assert!(stage.places(MOON).contains(&Place::Lair(BossKind::Stag)));
    assert_eq!(stage.lost_by(STAG), 14);
}

#[test]
fn a_boss_that_is_left_alone_goes_home_and_heals() {
    let (mut stage, boss) = fight(BossKind::Stag, 2, 8.0);
    let lost = stage.lost_by(boss);
    assert_eq!(stage.run(9 * SECOND).lost_by(boss), lost);
    assert!(!stage.figure(boss).at.is_within(at(24.0, 24.0), 3 * CELL));
    stage.put(SUN, 12.0, 24.0).run(16 * SECOND);
    assert!(stage.figure(boss).at.is_within(at(24.0, 24.0), CELL));
    assert_eq!((stage.lost_by(boss), stage.bosses[0].phase(&stage.tuning)), (0, 0));
}

#[test]
fn a_lesser_boss_drops_good_gear_is_announced_and_returns() {
    let (mut stage, boss) = fight(BossKind::Mossback, 0, 20.0);
    let slain = Event::BossSlain { kind: BossKind::Mossback, by: Some(Team::Sun) };
    assert_eq!(stage.slay(SUN, boss).run(1).view_of(MOON).events, [slain]);
    assert!(matches!(stage.lying()[..], [
        LootKind::Coins(77..=143),
        LootKind::Experience(91..=169),
        LootKind::Gear(Gear::Weapon(weapon)),
        LootKind::Gear(Gear::Item(item)),
    ] if weapon.rarity.min(item.rarity) > Rarity::Common));
    assert_eq!(stage.verdict(), None);
    assert_eq!(stage.run_until(|stage| stage.figure(boss).is_whole()), 200 * SECOND - 1);
}

#[test]
fn a_boss_has_more_health_against_larger_teams() {
    let health = |sizes| Plan::new().teams(sizes).start().figure(STAG).health;
    assert_eq!([health(&[1, 1]), health(&[1, 3])], [4200, 9240]);
}
