//! Clients that ask for too much, or behave badly.

use super::table::*;
use crate::{play::Replica, *};
use arena_rules::{
    Angle, Event, Gear, Input, Near, Order, Rarity, Refusal, Slot, Stride, Team, Ticks, View,
    Weapon, WeaponKind,
};
use net::Link;

const EAST: Input = Input {
    stride: Some(Stride { direction: Angle(0), pace: 255 }),
    aim: Angle(0),
    attack: false,
    order: None,
};

/// The first player's order, and why it was refused.
fn refusals(table: &mut Table, order: Order) -> Vec<Refusal> {
    table.players[0].input = Input { order: Some(order), ..Input::default() };
    let mut refusals = Vec::new();
    for _ in 0..30 {
        table.run(Ticks(1));
        table.players[0].input = Input::default();
        for event in &table.players[0].client.view().unwrap().events {
            if let Event::Refused { why, .. } = event {
                refusals.push(*why);
            }
        }
    }
    refusals
}

/// Ann hosts, and the link has the seat beside her.
fn beside_ann() -> (Table, Link) {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann"]);
    let link = table.join_raw("Eve");
    send_request(&link, Request::Team(Team::Sun));
    send_request(&link, Request::Ready(true));
    table.start();
    (table, link)
}

#[test]
fn buying_from_afar_fails_and_costs_nothing() {
    let mut config = config(2, 1);
    config.terms.settings.starting_coins = 5000;
    let mut table = Table::hosted(&tuning(), config, &["Ann"]);
    table.start();
    let before = table.players[0].me().slots;
    let bow = Gear::Weapon(Weapon { kind: WeaponKind::Bow, rarity: Rarity::Common, level: 1 });
    assert_eq!(refusals(&mut table, Order::Buy(bow, Slot::ALL[1])), [Refusal::TooFar]);
    assert_eq!((table.players[0].me().coins, table.players[0].me().slots), (5000, before));
}

#[test]
fn buying_at_the_smithy_without_coins_fails() {
    // A bot takes these coins to a smithy, and spends them.
    let mut config = config(2, 1);
    config.terms.settings.starting_coins = 150;
    let mut table = Table::hosted(&tuning(), config, &["Ann"]);
    table.start();
    table.players[0].hand_to_bot_player();
    let dearest = |table: &Table| {
        let me = table.players[0].me();
        me.near.iter().find_map(|near| match near {
            Near::Smithy(wares) => wares.iter().find(|ware| ware.price > me.coins).copied(),
            _ => None,
        })
    };
    table.run_until(|table| dearest(table).is_some());
    let ware = dearest(&table).unwrap();
    table.players[0].bot_player = None;
    assert!(
        refusals(&mut table, Order::Buy(ware.gear, Slot::ALL[1])).contains(&Refusal::TooFewCoins)
    );
}

#[test]
fn inputs_made_for_another_seat_move_only_the_senders_and_no_faster_for_being_many() {
    let (mut table, link) = beside_ann();
    let places =
        |table: &Table| [0, 1].map(|it| table.players[0].client.view().unwrap().members[it].at);
    let before = places(&table);
    let mut forger = Replica::new(&tuning(), seat(Team::Sun, 0));
    for _ in 0..10 {
        let datagrams = (0..3).filter_map(|_| forger.tick(EAST));
        datagrams.for_each(|datagram| link.send_datagram(&wire::stamp(1, &datagram)));
        table.run(Ticks(1));
    }
    table.run(Ticks(60));
    let after = places(&table);
    // One step a tick, and then the twelve that may wait.
    let steps = (after[1].x - before[1].x) / tuning().walk_speed();
    assert!(after[0] == before[0] && (1..=22).contains(&steps), "{steps}");
}

#[test]
fn a_datagram_of_another_match_is_ignored() {
    let (mut table, link) = beside_ann();
    link.send_datagram(&wire::stamp(2, &[0xff; 40]));
    table.settle();
    assert_eq!(refusal(&link), None);
    link.send_datagram(&wire::stamp(1, &[0xff; 40]));
    table.settle();
    assert_eq!(refusal(&link), Some(Failure::Broken));
}

#[test]
fn a_flood_of_requests_or_an_unreadable_one_ends_the_link() {
    let mut table = Table::hosted(&tuning(), config(2, 2), &["Ann"]);
    let [flood, nonsense] = ["Eve", "Mal"].map(|name| table.join_raw(name));
    (0..10_000).for_each(|_| send_request(&flood, Request::Ready(true)));
    nonsense.send(&[0xff; 9]);
    table.settle();
    assert_eq!([&flood, &nonsense].map(refusal), [Some(Failure::TooFast), Some(Failure::Broken)]);
    assert_eq!(table.names(), ["Ann"]);
}

#[test]
fn a_client_that_floods_or_never_reads_changes_nothing_that_another_gets() {
    let anns_views = |copies: usize, reads: bool| -> Vec<View> {
        let (mut table, link) = beside_ann();
        let mut replica = Replica::new(&tuning(), seat(Team::Sun, 1));
        let mut view_after_a_tick = |_| {
            if let Some(datagram) = replica.tick(Input::default()) {
                (0..copies).for_each(|_| link.send_datagram(&wire::stamp(1, &datagram)));
            }
            while reads && link.poll().is_some() {}
            table.run(Ticks(1));
            table.players[0].client.view().unwrap().clone()
        };
        (0..600).map(&mut view_after_a_tick).collect()
    };
    let beside_a_good_client = anns_views(1, true);
    assert!(anns_views(200, true) == beside_a_good_client);
    assert!(anns_views(1, false) == beside_a_good_client);
}
