//! The player's own body.

use super::rig::*;
use crate::play::corrections::Tally;

fn own_body(view: &View) -> &Body {
    view.bodies.iter().find(|body| Some(body.id) == view.members[0].body).unwrap()
}

#[test]
fn a_step_and_a_turn_show_in_the_tick_in_which_they_are_given() {
    let mut rig = Rig::quiet(ROUGH);
    let expected = rig.me().at + Angle::degrees(90).offset(TUNING.walk_speed());
    rig.tick_client(Input { aim: Angle(12_345), ..walking(90) });
    let (me, body) = (rig.me(), own_body(rig.view()));
    assert_eq!((me.at, me.eye.unwrap().aim), (expected, Angle(12_345)));
    assert_eq!((body.at, body.facing, body.action), (expected, Angle(12_345), Action::Moving));
}

#[test]
fn a_local_match_plays_each_input_at_once_and_corrects_nothing() {
    let mut rig = Rig::quiet(LOCAL);
    assert_eq!(rig.input_delay(), 0);
    for tick in 0..600 {
        rig.tick(walking(tick * 4));
        if rig.game.now().0.is_multiple_of(2) {
            assert_eq!(rig.me().at, rig.true_place());
        }
        assert_eq!(
            rig.input_buffer.delay,
            Ticks(3),
            "what is shown is as new as 30 views a second allow"
        );
    }
    let corrections = rig.replica.corrections();
    assert!(corrections.checks > 300 && corrections.count == 0, "{corrections:?}");
}

#[test]
fn an_attack_shows_at_once_and_only_once() {
    let mut rig = Rig::quiet(ROUGH);
    let attacked = Event::Attacked { who: rig.me().body.unwrap() };
    let shown: Vec<_> = (0..400)
        .filter(|&tick| {
            rig.tick(Input { attack: tick < 300, ..Input::default() });
            rig.view().events.contains(&attacked)
        })
        .collect();
    assert_eq!(shown[0], 0);
    assert_eq!(shown.len(), rig.sent.iter().filter(|&&event| event == attacked).count());
}

#[test]
fn in_an_outage_the_player_soon_stands_and_afterwards_is_where_the_server_says() {
    let mut rig = Rig::quiet(FAR);
    let start = rig.me().at;
    rig.set_weather(DEAD);
    (0..600).for_each(|_| rig.tick(walking(0)));
    assert!(rig.me().at != start && rig.me().at.is_within(start, 5 * CELL / 2));
    rig.set_weather(FAR);
    rig.idle(90);
    assert_eq!(rig.me().at, rig.true_place());
}

/// Where the player is drawn in the ticks after the server has moved it by `shift`.
fn drawn_after(shift: i32, is_new_body: bool) -> Vec<i32> {
    let mut view = Rig::quiet(LOCAL).game.view(ME.team).clone();
    let (mut replica, start) = (Replica::new(&TUNING, ME), view.members[0].at.x);
    replica.accept(view.clone(), 0).unwrap();
    view.tick.0 += 1;
    view.members[0].at.x += shift;
    view.members[0].body = view.members[0].body.map(|Id(id)| Id(id + u32::from(is_new_body)));
    replica.accept(view, 0).unwrap();
    let draw = |_| {
        replica.tick(Input::default());
        replica.view().unwrap().members[0].at.x - start
    };
    (0..60).map(draw).collect()
}

#[test]
fn a_correction_is_eased_in_and_a_teleport_or_a_return_is_cut() {
    let eased = drawn_after(CELL, false);
    assert!(eased.is_sorted() && (1..CELL / 4).contains(&eased[0]) && eased[59] == CELL);
    assert_eq!(drawn_after(4 * CELL, false)[0], 4 * CELL);
    assert_eq!(drawn_after(CELL, true)[0], CELL);
}

#[test]
fn percentiles_of_corrections_are_never_too_low() {
    let mut tally = Tally::default();
    let lengths = [0; 60].into_iter().chain([CELL / 4 - 3; 39]).chain([10 * CELL]);
    lengths.for_each(|length| tally.add(length));
    let it = tally.summary();
    assert_eq!((it.checks, it.count, it.median, it.p99, it.largest), (100, 40, 0.0, 0.25, 10.0));
    tally.add(9 * CELL);
    assert_eq!(tally.summary().p99, 10.0);
}

#[test]
fn a_dash_shows_at_once_and_keeps_its_way_through_a_snapshot_in_its_middle() {
    let spring = Item { kind: ItemKind::Spring, rarity: Rarity::Common, level: 1 };
    let (facts, gear) = (TUNING.item(spring), Gear::Item(spring));
    let step = Angle::degrees(90).offset(TUNING.player_speed(100, Some(spring), None));
    let mut view = Rig::quiet(LOCAL).game.view(ME.team).clone();
    let (mut replica, start) = (Replica::new(&TUNING, ME), view.members[0].at);
    view.members[0].slots[1] = Some(Held { gear, active_for: Ticks(0), ready_in: Ticks(0) });
    replica.accept(view.clone(), 0).unwrap();

    replica.tick(Input { order: Some(Order::Use(Slot::Second)), ..walking(90) });
    assert_eq!(replica.view().unwrap().members[0].at, start + step);
    replica.tick(walking(0));
    (view.tick, view.members[0].at) = (view.tick + Ticks(1), start + step);
    view.members[0].slots[1] =
        Some(Held { gear, active_for: facts.lasts, ready_in: facts.cooldown });
    replica.accept(view, 1).unwrap();
    replica.tick(walking(0));
    assert_eq!(replica.view().unwrap().members[0].at, start + step + step + step);
}
