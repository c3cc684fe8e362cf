use super::stage::*;
use std::collections::BTreeSet;

fn place(stage: &Stage) -> Option<Point> {
    stage.merchant.visit.as_ref().map(|visit| visit.at)
}

fn sign(stage: &mut Stage, viewer: usize) -> Option<Landmark> {
    let mut landmarks = stage.view_of(viewer).landmarks.into_iter();
    landmarks.find(|it| matches!(it.place, Place::Merchant { .. } | Place::MerchantSign))
}

/// The merchant has just appeared at (24, 24).
fn arrived(plan: Plan) -> Stage {
    let mut stage = plan.with(|plan| plan.settings.starting_coins = 9000).start();
    stage.skip_to(300).run(1).merchant.visit.as_mut().unwrap().at = at(24.0, 24.0);
    stage
}

fn wares(stage: &mut Stage) -> Vec<Ware> {
    let [Near::Merchant(wares)] = &stage.member(SUN).near[..] else { panic!("no merchant") };
    wares.clone()
}

#[test]
fn the_merchant_comes_waits_to_be_seen_stays_two_minutes_and_comes_again_elsewhere() {
    let mut stage = Plan::new().start();
    assert_eq!(stage.run_until(|stage| place(stage).is_some()), 300 * SECOND);
    let first = place(&stage).unwrap();
    assert_eq!((place(stage.run(200 * SECOND)), sign(&mut stage, SUN)), (Some(first), None));

    stage.players[MOON].figure.at = first;
    let seen =
        |leaves_in| Some(Landmark { place: Place::Merchant { shut: false, leaves_in }, at: first });
    assert_eq!(sign(stage.run(1), MOON), seen(Ticks::from_seconds(120)));
    stage.put(MOON, 43.0, 43.0).run(30 * SECOND - 1).players[SUN].figure.at = first;
    assert_eq!(sign(stage.run(1), SUN), seen(Ticks::from_seconds(90)));
    stage.put(SUN, 4.0, 4.0).run(90 * SECOND - 1);
    assert_eq!(sign(&mut stage, MOON), Some(Landmark { place: Place::MerchantSign, at: first }));

    assert_eq!(
        (place(stage.run(1)), sign(&mut stage, MOON), sign(&mut stage, SUN)),
        (None, None, None)
    );
    assert_eq!(stage.run_until(|stage| place(stage).is_some()), 60 * SECOND);
    assert!(place(&stage).unwrap().distance(first) >= 16 * CELL);
    assert_eq!(sign(stage.run(200 * SECOND), MOON), None);
    assert!(place(&stage).is_some());
}

#[test]
fn it_appears_far_from_every_player_with_a_new_stock_that_sometimes_has_the_bell() {
    let (mut places, mut kinds, mut bells) = (BTreeSet::new(), BTreeSet::new(), 0);
    for dice in 0..40 {
        let mut stage = Plan::new().with(|plan| plan.dice = dice.to_string()).start();
        stage.put(SUN, 24.0, 24.0).put(MOON, 36.0, 10.0).skip_to(300).run(1);
        let visit = stage.merchant.visit.clone().unwrap();
        assert!(stage.players.iter().all(|it| it.figure.at.distance(visit.at) >= 16 * CELL));
        let stock: BTreeSet<_> = visit
            .wares
            .iter()
            .map(|ware| match ware.gear {
                Gear::Item(item) => item.kind,
                Gear::Weapon(_) => panic!("the merchant sells no weapons"),
            })
            .collect();
        assert_eq!(stock.len(), 5);
        bells += usize::from(stock.contains(&ItemKind::Bell));
        kinds.extend(stock);
        places.insert(visit.at);
    }
    assert!(places.len() > 25 && (4..20).contains(&bells) && kinds.len() == 18);
}

#[test]
fn it_sells_each_item_once_for_coins() {
    let mut stage = arrived(Plan::new());
    let stock = wares(stage.put(SUN, 22.1, 24.0).put(MOON, 26.1, 24.0));
    let Ware { gear, price } = stock[0];
    let buy = Order::Buy(gear, Slot::Second);
    assert_eq!(stage.order(MOON, buy), Err(Refusal::TooFar));
    assert_eq!(stage.order(SUN, Order::Buy(gear, Slot::First)), Err(Refusal::NeedsWeapon));
    stage.players[SUN].coins = price - 1;
    assert_eq!(stage.order(SUN, buy), Err(Refusal::TooFewCoins));
    stage.players[SUN].coins = price;
    stage.order(SUN, buy).unwrap();
    assert_eq!((stage.players[SUN].slots[1], stage.players[SUN].coins), (Some(gear), 0));
    assert_eq!(stage.put(MOON, 25.0, 24.0).order(MOON, buy), Err(Refusal::SoldOut));
    assert_eq!(wares(&mut stage), stock[1..]);
}

#[test]
fn it_shuts_until_no_player_has_been_hurt_near_it_for_five_seconds_while_its_timer_runs_on() {
    let mut stage = arrived(Plan::new());
    let buy = Order::Buy(wares(stage.put(SUN, 23.0, 24.0))[0].gear, Slot::Second);
    stage.put(MOON, 29.9, 24.0).hit(SUN, Who::Player(MOON), 1).run(4 * SECOND);
    assert_eq!(stage.clone().order(SUN, buy), Err(Refusal::Shut));
    stage.hit(MOON, Who::Player(SUN), 1).run(5 * SECOND - 2);
    assert_eq!(stage.order(SUN, buy), Err(Refusal::Shut));
    let shut = Place::Merchant { shut: true, leaves_in: Ticks(111 * SECOND + 1) };
    assert_eq!(sign(&mut stage, SUN).unwrap().place, shut);
    assert_eq!(stage.order(SUN, buy), Ok(()));
}

#[test]
fn it_leaves_on_time_even_while_shut() {
    let mut stage = arrived(Plan::new());
    stage.put(SUN, 23.0, 24.0).run(119 * SECOND).hit(MOON, Who::Player(SUN), 1);
    assert_eq!(stage.run_until(|stage| place(stage).is_none()), SECOND);
}

#[test]
fn it_stays_open_when_the_hurt_is_far_a_creature_s_or_blocked() {
    let mut stage = arrived(Plan::new().camp(CreatureKind::Hare, 24, 28, 0));
    let buy = Order::Buy(wares(stage.put(SUN, 23.0, 24.0))[0].gear, Slot::Third);
    stage.put(MOON, 30.1, 24.0).hit(SUN, Who::Player(MOON), 1).hit(SUN, Who::Creature(0), 1);
    assert_eq!(
        stage.activate(SUN, ItemKind::Halo).hit(MOON, Who::Player(SUN), 9).order(SUN, buy),
        Ok(())
    );
}

#[test]
fn a_bell_shows_its_team_the_merchant_for_a_while_when_it_appears() {
    let mut stage = Plan::new().start();
    stage.give(SUN_MATE, Slot::Second, item(ItemKind::Bell)).skip_to(300).run(1);
    assert_eq!([SUN, MOON].map(|it| stage.view_of(it).events), [vec![Event::BellRang], vec![]]);
    let shown = Some(Landmark { place: Place::MerchantSign, at: place(&stage).unwrap() });

    let mut dropped = stage.clone();
    dropped.order(SUN_MATE, Order::Drop(Slot::Second)).unwrap();
    assert_eq!(sign(&mut dropped, SUN), None);

    stage.give(MOON, Slot::Second, item(ItemKind::Bell)).run(25 * SECOND - 1);
    assert_eq!([SUN, MOON].map(|it| sign(&mut stage, it)), [shown, None]);
    assert_eq!(sign(stage.run(1), SUN), None);
    assert_eq!(stage.merchant.visit.as_ref().unwrap().leaves_at, None);
}
