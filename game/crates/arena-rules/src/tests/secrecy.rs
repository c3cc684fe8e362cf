//! Changing only what a team cannot see must leave its view the same.

use super::{
    random_play::{Brawl, fidget},
    slow_sight::{GENEROUS, SlowSight},
    stage::*,
};
use dice::{Dice, Seed};
use proptest::prelude::*;

/// Moves, wounds, kills or removes all that Sun does not see.
fn scramble(stage: &mut Stage, view: &View, dice: &mut Dice) {
    let (sight, before) = (SlowSight::new(&stage.ground.map, view), stage.clone());
    let is_unseen = |at| !sight.sees(at, GENEROUS) && !before.is_in_ring(at);
    let mut elsewhere = || Some(before.ground.random_clearing(dice)).filter(|&at| is_unseen(at));
    let rivals = (before.sides[0].players.end..before.players.len()).map(Who::Player);
    let wild = (0..before.creatures.len()).map(Who::Creature).chain((0..3).map(Who::Boss));
    for who in rivals.chain(wild).filter(|&who| is_unseen(before.figure(who).at)) {
        let figure = stage.figure_mut(who);
        figure.at = elsewhere().unwrap_or(figure.at);
        figure.health = figure.health.min(1);
        match who {
            Who::Player(index) => {
                stage.give(index, Slot::Third, item(ItemKind::Bell)).players[index].coins += 9
            }
            Who::Creature(index) if index % 2 == 0 => figure.health = 0,
            _ => {}
        }
    }
    (0..before.camps.len()).for_each(|camp| stage.bound(camp));
    stage.loot.retain(|loot| !is_unseen(loot.at));
    stage.loot.reverse();
    stage.shots.retain(|shot| !is_unseen(shot.at));
    stage.shots.reverse();
    stage.threats.reverse();
    if let Some(at) = elsewhere() {
        stage.lay(at, LootKind::Coins(5));
    }
    stage.merchant.visit.take_if(|visit| is_unseen(visit.at));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn scrambling_all_that_is_unseen_leaves_the_view_the_same_byte_for_byte(
        seed: u32,
        ticks in 1..600,
    ) {
        let mut brawl = Brawl::new(seed);
        for tick in 0..ticks {
            if tick % 50 == 0 {
                brawl.stage.view_of(SUN);
            }
            brawl.tick();
        }
        let mut changed = brawl.stage.clone();
        let view = brawl.stage.view_of(SUN);
        scramble(&mut changed, &view, &mut Seed::new("scramble").dice(""));
        prop_assert_eq!(bytes(&changed.view_of(SUN)), bytes(&view));
    }
}

/// A wall parts Sun's half from Moon's, but for a gate that nobody is let near.
fn play_apart(sun: u32, moon: Option<u32>) -> (Vec<Vec<u8>>, Stage) {
    let mut plan = Plan::new().wall((1, 30), (45, 30)).with(|plan| {
        plan.settings.teams = vec![vec![WeaponKind::Staff, WeaponKind::Sword]; 2];
        (plan.settings.chests, plan.settings.weapons) = (Frequency::Often, Frequency::Often);
        edit(&mut plan.tuning.basics).player.critical_chance = 50;
        edit(&mut plan.tuning.basics).player.health = 100_000;
        edit(&mut plan.tuning.loot).chests.every = Ticks(60);
        edit(&mut plan.tuning.creatures).camps.refill = Ticks(200);
    });
    for (x, kind) in (10..).zip(CreatureKind::ALL) {
        plan = plan.camp(kind, x, 38, 0).camp(kind, x, 14, 0);
    }
    let mut stage = plan.start();
    let mut hands =
        [Some(sun), moon].map(|seed| seed.map(|it| Seed::new(&it.to_string()).dice("hands")));
    let views = (0..40 * SECOND).map(|tick| {
        for player in 0..4 {
            let Some(dice) = &mut hands[player / 2] else { continue };
            if tick % (2 * SECOND) == 0 {
                stage.put(player, 12.0, [14.0, 38.0][player / 2]);
            }
            fidget(&mut stage.inputs[player], dice);
        }
        bytes(&stage.run(1).view_of(SUN))
    });
    (views.collect(), stage)
}

#[test]
fn whatever_a_rival_does_out_of_sight_every_view_stays_the_same_byte_for_byte() {
    for seed in 0..3 {
        let ((quiet, _), (busy, stage)) =
            (play_apart(seed, None), play_apart(seed, Some(seed + 9)));
        assert!([SUN, MOON].iter().all(|&it| stage.players[it].score.creatures > 3));
        assert_eq!(quiet.iter().zip(&busy).position(|(one, other)| one != other), None);
    }
}

#[test]
fn a_cloaked_rival_among_creatures_and_coins_changes_nothing_in_the_view() {
    let views = |x| {
        let mut stage = Plan::new().camp(CreatureKind::Wasp, 24, 24, 0).start();
        stage.activate(MOON, ItemKind::Cloak).give(MOON, Slot::Third, item(ItemKind::Horn));
        stage
            .put(SUN, 18.5, 24.0)
            .put(MOON, x, 24.0)
            .walk(MOON, 90)
            .lay(at(23.0, 25.0), LootKind::Coins(9));
        stage.inputs[MOON].order = Some(Order::Use(Slot::Third));
        Vec::from_iter((0..3 * SECOND).map(|_| bytes(&stage.run(1).view_of(SUN))))
    };
    assert!(views(22.0) == views(40.0));
}

#[test]
fn a_warning_from_an_unseen_place_is_shown_to_those_on_its_ground_without_its_anchor() {
    let warnings = |gap: f64, sidestep: f64| {
        let mut plan =
            Plan::new().lone(CreatureKind::Boar).with(|it| it.settings.sight = Sight::Cone);
        plan.map.camps[0].at.x = 21;
        let mut stage = plan.start();
        stage.put(SUN, 24.0, 24.0).creatures[0].figure.at = at(24.0 - gap, 24.0);
        stage.run_until(|stage| !stage.threats.is_empty());
        stage.put(SUN, 24.0, 24.0 + sidestep).view_of(SUN).warnings
    };
    let shape = Shape::Lane { heading: RIGHT, length: 2 * CELL, half_width: cells(0.38) };
    assert_eq!(
        Vec::from_iter(warnings(2.7, 0.3).iter().map(|it| (it.at, it.shape))),
        [(at(23.0, 24.0), shape)]
    );
    assert_eq!(warnings(2.7, 0.3), warnings(3.1, 0.3));
    assert_eq!(warnings(2.7, 1.0), []);
}

#[test]
fn a_team_is_not_told_that_a_rival_has_found_the_merchant_or_that_it_has_left() {
    let views = |is_found: bool| {
        let mut plan = Plan::new();
        edit(&mut plan.tuning.structures).merchant.stays = Ticks::from_seconds(5);
        let mut stage = plan.start();
        stage.give(SUN, Slot::Second, item(ItemKind::Bell)).skip_to(300).run(1);
        if is_found {
            stage.players[MOON].figure.at = stage.merchant.visit.as_ref().unwrap().at;
        }
        let views = Vec::from_iter((0..30).map(|_| bytes(&stage.run(SECOND).view_of(SUN))));
        assert_eq!(stage.merchant.visit.is_none(), is_found);
        views
    };
    assert!(views(true) == views(false));
}

/// As its tiles alone, from which the rest follows.
impl serde::Serialize for Chart {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = (0..self.side()).flat_map(|y| (0..self.side()).map(move |x| Cell { x, y }));
        Vec::from_iter(cells.map(|cell| self.tile(cell))).serialize(serializer)
    }
}
