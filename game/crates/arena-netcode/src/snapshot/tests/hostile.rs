//! Bytes from a server that is broken or lies.

use super::{Line, opening, views};
use crate::snapshot::{
    Decoder, Encoder, Malformed,
    bits::{Reader, Writer},
    cells::Uncharted,
    coder::Coder,
    events::Outbox,
    scene::{self, Tables},
};
use arena_rules::{CELL, Chart, Event, Seat, Settings, Team, Ticks, View};
use proptest::prelude::*;
use std::sync::LazyLock;

/// Real snapshots, each with a decoder that is ready for it.
pub static SAMPLES: LazyLock<Vec<(Decoder, Vec<u8>)>> = LazyLock::new(|| {
    let (mut line, mut samples) = (Line::steady(), Vec::new());
    for (index, views) in views(&Settings::new(2, 2, "samples")).take(1500).enumerate() {
        line.send(&views[0]);
        if index % 25 == 0 {
            samples.push((line.decoder.clone(), line.last_sent.clone()));
        }
    }
    samples
});

/// A first snapshot, written without the encoder's limits.
fn forged(view: View) -> Vec<u8> {
    let (mut writer, mut outbox) = (Writer::default(), Outbox::default());
    outbox.add(&view.events, 0);
    let (core, mut tables) = scene::take_apart(view, 0);
    scene::code_numbers(0, 0, &mut writer);
    writer.whole(&Some(core.clone()));
    outbox.write(0, 900, &mut writer);
    tables.write(&Tables::default(), core.origin(), 900, &mut writer);
    Uncharted::new(1).write(&[], 990, &mut writer);
    writer.bytes
}

#[test]
fn a_view_that_is_not_safe_to_draw_is_refused() {
    let view = super::rounded(opening());
    let lies: [fn(&mut View); 17] = [
        |view| view.chart = Chart::blank(0),
        |view| view.standings.truncate(1),
        |view| view.standings.push(view.standings[0].clone()),
        |view| view.standings[1].alive.clear(),
        |view| view.team = Team::Moon,
        |view| view.members.clear(),
        |view| view.members.swap(0, 1),
        |view| view.members[0].at.x = -1,
        |view| view.members[0].stats[0] = 0,
        |view| view.members[0].stats[2] = u32::MAX,
        |view| view.members[0].slots[0] = None,
        |view| view.members[0].eye.as_mut().unwrap().reach = i32::MAX,
        |view| view.bodies[0].health = 101,
        |view| view.bodies.push(view.bodies[0]),
        |view| view.landmarks[0].at.y = view.chart.side() * CELL,
        |view| view.tick = Ticks(u32::MAX),
        |view| view.events.push(Event::Returned { seat: Seat { team: Team::Sun, place: 4 } }),
    ];
    assert!(matches!(Decoder::default().decode(&forged(view.clone())), Ok(Some(_))));
    for (index, lie) in lies.iter().enumerate() {
        let mut view = view.clone();
        lie(&mut view);
        assert_eq!(Decoder::default().decode(&forged(view)).err(), Some(Malformed), "lie {index}");
    }
}

#[test]
fn a_map_larger_than_any_is_refused() {
    let (mut core, _) = scene::take_apart(super::rounded(opening()), 0);
    for (side, is_taken) in [(512, true), (513, false), (i32::MAX, false), (-1, false)] {
        let mut writer = Writer::default();
        core.side = side;
        scene::code_numbers(0, 0, &mut writer);
        writer.whole(&Some(core.clone()));
        writer.bits(0, 8); // The ends of eight empty lists.
        assert_eq!(Decoder::default().decode(&writer.bytes).is_ok(), is_taken, "{side}");
    }
}

#[test]
fn the_map_cannot_change_in_the_middle_of_a_match() {
    let (mut decoder, mut other, view) = (Decoder::default(), Encoder::default(), opening());
    decoder.decode(&Encoder::default().encode(&view, 0)).unwrap();
    let larger = View { chart: Chart::blank(500), ..view };
    other.encode(&larger, 0);
    assert_eq!(decoder.decode(&other.encode(&larger, 0)).err(), Some(Malformed));
}

#[test]
fn a_snapshot_cut_short_or_padded_is_refused_and_does_no_harm() {
    for (decoder, bytes) in SAMPLES.iter() {
        let mut tried = decoder.clone();
        assert!((0..bytes.len()).all(|length| tried.decode(&bytes[..length]).is_err()));
        assert!(tried.decode(&[&bytes[..], &[0]].concat()).is_err());
        assert_eq!(
            tried.decode(bytes).unwrap().unwrap(),
            decoder.clone().decode(bytes).unwrap().unwrap()
        );
    }
}

/// What a client's drawing takes for granted.
pub fn assert_drawable(view: &View) {
    let on_map = 0..view.chart.side() * CELL;
    let places = (view.members.iter().map(|it| it.at))
        .chain(view.bodies.iter().map(|it| it.at))
        .chain(view.shots.iter().map(|it| it.at))
        .chain(view.loot.iter().map(|it| it.at))
        .chain(view.warnings.iter().map(|it| it.at))
        .chain(view.landmarks.iter().map(|it| it.at));
    assert!(places.flat_map(|at| [at.x, at.y]).all(|part| on_map.contains(&part)));
    assert!(view.chart.side() <= 512 && (2..=4).contains(&view.standings.len()));
    assert_eq!(view.standings[view.team.index()].alive.len(), view.members.len());
    assert!(view.members.iter().all(|it| it.stats[0] > 0 && it.health.checked_mul(255).is_some()));
    assert!(view.warnings.iter().all(|it| it.total > Ticks(0) && it.left <= it.total));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_number_reads_back(value in any::<i32>(), shift in 0..32, usual in 0..16_u32) {
        let (value, mut writer) = (value >> shift, Writer::default());
        writer.signed(value, usual);
        writer.number(value as u32, usual);
        let bytes = writer.bytes;
        let mut reader = Reader::new(&bytes);
        prop_assert_eq!((reader.signed(0, usual), reader.number(0, usual)), (value, value as u32));
        prop_assert_eq!(reader.finish(), Ok(()));
    }

    #[test]
    fn random_bytes_after_a_real_beginning_give_a_drawable_view_or_none(
        sample in any::<prop::sample::Index>(),
        kept in 0..40_usize,
        noise in prop::collection::vec(any::<u8>(), 0..1200),
    ) {
        let (mut decoder, start) = sample.get(&SAMPLES).clone();
        let bytes = [&start[..kept.min(start.len())], &noise].concat();
        if let Ok(Some((view, _))) = decoder.decode(&bytes) {
            assert_drawable(&view);
        }
    }

    #[test]
    fn a_mutated_snapshot_gives_a_drawable_view_or_changes_nothing(
        sample in any::<prop::sample::Index>(),
        flips in prop::collection::vec(any::<prop::sample::Index>(), 1..4),
    ) {
        let (ready, real) = sample.get(&SAMPLES);
        let (mut decoder, mut bytes) = (ready.clone(), real.clone());
        for bit in flips.iter().map(|flip| flip.index(8 * real.len())) {
            bytes[bit / 8] ^= 1 << (bit % 8);
        }
        match decoder.decode(&bytes) {
            Ok(Some((view, _))) => assert_drawable(&view),
            _ => prop_assert_eq!(decoder.decode(real), ready.clone().decode(real)),
        }
    }
}
