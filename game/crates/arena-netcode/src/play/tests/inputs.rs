//! What the server plays, of what an honest or a cheating client sends.

use super::rig::*;
use crate::play::{
    input_buffer::MOST_WAITING,
    packet::{MOST_ORDERS, MOST_STEPS, Packet, Step},
};
use proptest::{collection::vec, prelude::*};

fn order(number: u32) -> Order {
    Order::Train(Stat::ALL[number as usize % 5])
}

fn packet(newest: u32, input: Input) -> Packet {
    let steps = vec![Step::from(input); MOST_STEPS.min(newest as usize)];
    Packet { newest, steps, ..Packet::default() }
}

#[test]
fn inputs_are_played_in_order_never_twice_and_nearly_all() {
    let mut rig = Rig::quiet(ROUGH);
    rig.played.clear();
    for number in 1..=3000 {
        let stride = Some(Stride { direction: Angle(number), pace: 0 });
        rig.tick(Input { stride, ..Input::default() });
    }
    rig.idle(30);
    let numbers: Vec<_> = rig.played.iter().filter_map(|it| Some(it.stride?.direction)).collect();
    assert!(numbers.is_sorted_by(|one, next| one < next));
    assert!(numbers.len() > 2940, "{}", numbers.len());
}

#[test]
fn every_order_is_played_once_and_in_order_through_loss_and_outages() {
    let (mut rig, mut given) = (Rig::quiet(ROUGH), Vec::new());
    for tick in 0..3000 {
        rig.set_weather(if tick % 500 < 120 {
            DEAD
        } else {
            Weather { loss_percent: 30, ..ROUGH }
        });
        let order = (tick % 7 == 0).then(|| order(tick));
        given.extend(order);
        rig.tick(Input { order, ..Input::default() });
    }
    rig.idle(120);
    assert_eq!(rig.played.iter().filter_map(|it| it.order).collect::<Vec<_>>(), given);
}

#[test]
fn in_an_outage_a_client_keeps_only_so_many_orders() {
    let mut rig = Rig::quiet(FAR);
    rig.set_weather(DEAD);
    (0..500).for_each(|tick| rig.tick(Input { order: Some(order(tick)), ..Input::default() }));
    rig.set_weather(FAR);
    rig.idle(120);
    assert_eq!(rig.played.iter().filter_map(|it| it.order).count(), MOST_ORDERS);
}

#[test]
fn the_buffer_grows_with_jitter_and_drains_when_it_passes() {
    let mut rig = Rig::quiet(FAR);
    let calm = rig.input_delay();
    rig.set_weather(Weather { jitter_ms: 75, ..FAR });
    rig.idle(600);
    assert!(rig.input_delay() >= calm + 2);
    rig.set_weather(FAR);
    (0..300).for_each(|tick| rig.tick(walking(tick * 10)));
    assert!(rig.input_delay() <= calm + 1);
}

#[test]
fn a_stalled_server_replays_no_more_than_its_buffer_and_then_has_no_delay() {
    let mut rig = Rig::quiet(LOCAL);
    (0..600).for_each(|_| rig.tick_client(Input { attack: true, ..Input::default() }));
    rig.idle(200);
    assert!((1..=MOST_WAITING).contains(&rig.played.iter().filter(|it| it.attack).count()));
    assert_eq!(rig.input_delay(), 0);
}

#[test]
fn a_tap_of_attack_outlives_the_skipping_of_its_input() {
    let mut input_buffer = InputBuffer::default();
    input_buffer.receive(&packet(1, Input { attack: true, ..Input::default() }).encode()).unwrap();
    input_buffer.receive(&packet(100, Input::default()).encode()).unwrap();
    let attacks = [0, 1].map(|now| input_buffer.next_input(Ticks(now)).attack);
    assert_eq!(attacks, [true, false]);
}

#[test]
fn a_silent_player_stands_keeps_its_aim_and_is_known_to_be_silent() {
    let mut input_buffer = InputBuffer::default();
    input_buffer.receive(&packet(1, Input { attack: true, ..walking(90) }).encode()).unwrap();
    input_buffer.next_input(Ticks(0));
    assert_eq!(
        input_buffer.next_input(Ticks(1)),
        Input { aim: Angle::degrees(90), ..Input::default() }
    );
    assert!(input_buffer.receive(&[0xff]).is_err());
    assert_eq!(input_buffer.silence, Ticks(2));
    input_buffer.receive(&packet(2, Input::default()).encode()).unwrap();
    assert_eq!(input_buffer.silence, Ticks(0));
}

#[test]
fn a_flood_of_inputs_walks_and_attacks_no_faster_than_honest_ones_and_moves_nobody_else() {
    let input = Input { attack: true, ..walking(0) };
    let play = |datagrams_a_tick: u32| {
        let mut rig = Rig::new(&Settings::new(2, 2, "flood"), None, LOCAL, "flood");
        let mut newest = 1000;
        for _ in 0..30 {
            for _ in 0..datagrams_a_tick {
                newest += MOST_STEPS as u32;
                rig.input_buffer.receive(&packet(newest, input).encode()).unwrap();
            }
            rig.tick_server();
        }
        let attacks = rig.sent.iter().filter(|it| matches!(it, Event::Attacked { .. })).count();
        let members = &rig.game.view(ME.team).members;
        (members[0].at, attacks, members[1].at)
    };
    let mut honest = Rig::new(&Settings::new(2, 2, "flood"), None, LOCAL, "flood");
    let (start, mate) = (honest.true_place(), honest.view().members[1].at);
    (0..30).for_each(|_| honest.tick(input));
    let attacks = honest.sent.iter().filter(|it| matches!(it, Event::Attacked { .. })).count();
    assert!(attacks > 0 && honest.true_place() != start);
    assert_eq!(play(100), (honest.true_place(), attacks, mate));
}

#[test]
fn the_delay_is_the_age_of_what_was_seen_and_never_over_200_ms() {
    let delay = |seen| {
        let mut input_buffer = InputBuffer::default();
        input_buffer
            .receive(&Packet { seen: Ticks(seen), ..packet(1, Input::default()) }.encode())
            .unwrap();
        input_buffer.next_input(Ticks(1000));
        input_buffer.delay.0
    };
    assert_eq!([1000, 995, 0, u32::MAX].map(delay), [1, 6, 12, 0]);
}

#[test]
fn the_longest_honest_packet_fits_and_any_beyond_the_limits_is_refused() {
    let gear = Gear::Item(Item { kind: ItemKind::Clover, rarity: Rarity::Legendary, level: 255 });
    let longest = Packet {
        acknowledged: Some(u32::MAX),
        seen: Ticks(u32::MAX),
        orders: vec![(u32::MAX, Order::Buy(gear, Slot::Third)); MOST_ORDERS],
        ..packet(u32::MAX, walking(359))
    };
    assert_eq!(Packet::decode(&longest.encode()), Ok(longest));
    const { assert!(Packet::LONGEST <= net::LARGEST_DATAGRAM - 8) };

    let plain = packet(100, Input::default());
    let refused = [
        Packet { steps: vec![Step::default(); MOST_STEPS + 1], ..plain.clone() }.encode(),
        Packet { orders: vec![(1, Order::Open); MOST_ORDERS + 1], ..plain.clone() }.encode(),
        Packet { orders: vec![(101, Order::Open)], ..plain.clone() }.encode(),
        Packet { newest: 3, ..plain.clone() }.encode(),
        [plain.encode(), vec![0]].concat(),
        // It claims four billion steps.
        vec![0, 1, 0, 0xff, 0xff, 0xff, 0xff, 0x0f],
    ];
    assert!(refused.iter().all(|bytes| Packet::decode(bytes).is_err()));
}

fn any_packet() -> impl Strategy<Value = Packet> {
    let number = || prop_oneof![0..200_u32, any::<u32>(), Just(u32::MAX)];
    (any::<Option<u32>>(), number(), number(), vec(number(), 0..=MOST_ORDERS)).prop_map(
        |(acknowledged, newest, seen, mut orders)| {
            orders.sort_unstable();
            let orders = orders.into_iter().map(|it| (it.min(newest), Order::Open)).collect();
            Packet { acknowledged, seen: Ticks(seen), orders, ..packet(newest, walking(0)) }
        },
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn damaged_bytes_are_refused_or_decode_within_their_size(
        packet in any_packet(),
        damage in vec(any::<(prop::sample::Index, u8)>(), 0..4),
        noise in vec(any::<u8>(), 0..1200),
    ) {
        let mut bytes = packet.encode();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        for decoded in [&bytes, &noise].into_iter().flat_map(|bytes| Packet::decode(bytes)) {
            prop_assert!(decoded.steps.capacity() <= MOST_STEPS);
            prop_assert!(decoded.orders.capacity() <= MOST_ORDERS);
        }
    }

    #[test]
    fn whatever_was_sent_only_so_much_waits(packets in vec(any_packet(), 0..20)) {
        let mut input_buffer = InputBuffer::default();
        packets.iter().try_for_each(|packet| input_buffer.receive(&packet.encode()))?;
        let played: Vec<_> = (0..200).map(|now| input_buffer.next_input(Ticks(now))).collect();
        prop_assert!(played[MOST_WAITING..].iter().all(|it| it.stride.is_none()));
        prop_assert!(played.iter().filter(|it| it.order.is_some()).count() <= 2 * MOST_ORDERS);
    }
}
