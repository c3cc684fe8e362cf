//! Crowds, outages and the ends of every range.

use super::{Line, opening, rounded};
use crate::snapshot::{
    Decoder, Encoder, LARGEST_SNAPSHOT,
    events::{MOST_WAITING, OLDEST_COSMETIC},
    limits::normalise,
};
use arena_rules::{
    Body, Cell, Chart, Event, Held, Id, Layout, Life, Loot, LootKind, Map, Near, Point, Size,
    Ticks, Tile, View, Ware,
};
use dice::Seed;

fn gathered(view: &View, coins: u32) -> Event {
    Event::Gathered { seat: view.members[0].seat, coins, experience: 0 }
}

/// Sends the view so many times while its clock runs.
fn repeat(line: &mut Line, view: &mut View, times: u32) -> Vec<View> {
    let mut send = |_| {
        view.tick = view.tick + Ticks(2);
        let got = line.send(view);
        view.events.clear();
        got
    };
    (0..times).flat_map(&mut send).collect()
}

fn crowd(view: &mut View, count: u32) {
    let at =
        |index: u32| Point { x: index as i32 * 7919 % 90_000, y: index as i32 * 4483 % 90_000 };
    let body = view.bodies[0];
    view.bodies.extend((1000..1000 + count).map(|id| Body { id: Id(id), at: at(id), ..body }));
    let loot = |id| Loot { id: Id(id), kind: LootKind::Coins(id), at: at(id) };
    view.loot.extend((5000..5000 + count).map(loot));
}

#[test]
fn running_countdowns_cost_nothing() {
    let size_when_waiting = |wait: u32| {
        let (mut line, mut view) = (Line::steady(), opening());
        for step in 0..30 {
            let left = Ticks(wait) - Ticks(2 * step);
            (view.tick, view.grace_left, view.stag_wakes_in) = (Ticks(2 * step), left, left);
            view.members[1].life = Life::Waiting(left);
            view.members[0].slots[0].as_mut().unwrap().ready_in = left;
            line.send(&view);
        }
        line.sizes[29]
    };
    assert_eq!(size_when_waiting(500), size_when_waiting(0));
    assert!(size_when_waiting(500) <= 10);
}

#[test]
fn a_view_too_large_for_a_datagram_comes_by_parts_with_the_members_in_each() {
    let (mut line, mut view) = (Line::new(1..=3, 10, "crowd"), opening());
    crowd(&mut view, 600);
    let got = repeat(&mut line, &mut view, 150);
    let wanted = rounded(view);

    assert!(got[0].bodies.len() < 300 && !got[0].loot.is_empty() && got[0].chart.known() > 0);
    for part in &got {
        assert_eq!(part.members, wanted.members);
        assert!(part.bodies.starts_with(&wanted.bodies[..4]));
        assert!(wanted.bodies.starts_with(&part.bodies) && wanted.loot.starts_with(&part.loot));
    }
    assert_eq!(View { tick: wanted.tick, ..got[got.len() - 1].clone() }, wanted);
}

#[test]
fn what_moves_and_does_not_fit_is_left_out_rather_than_shown_where_it_was() {
    let (mut line, mut view) = (Line::new(0..=0, 0, "instant"), opening());
    crowd(&mut view, 1000);
    let before = repeat(&mut line, &mut view, 40).pop().unwrap();
    view.bodies[4..].iter_mut().for_each(|body| body.at.x += 640);
    let after = repeat(&mut line, &mut view, 1).remove(0);

    assert!(after.bodies.len() > 200 && after.bodies.len() < before.bodies.len());
    assert!(rounded(view).bodies.starts_with(&after.bodies));
}

#[test]
fn the_largest_members_shops_events_and_chart_fit_and_are_brought_within_limits() {
    let mut view = opening();
    let gear = view.members[0].slots[0].unwrap().gear;
    view.chart = Chart::blank(512);
    for (x, y) in (0..48).flat_map(|x| (0..48).map(move |y| (x, y))) {
        view.chart.learn(Cell { x, y }, [Tile::Rock, Tile::Wall][x as usize % 2]);
    }
    let mut modest = view.clone();
    view.events = vec![gathered(&view, u32::MAX); 100];
    for member in &mut view.members {
        (member.health, member.coins, member.experience) = (u32::MAX, u32::MAX, u32::MAX);
        (member.stats, member.trained) = ([u32::MAX; 5], [u8::MAX; 5]);
        (member.at, member.life) = (Point { x: i32::MAX, y: i32::MIN }, Life::Waiting(Ticks(!0)));
        member.slots = [Some(Held { gear, active_for: Ticks(!0), ready_in: Ticks(!0) }); 3];
        let wares = vec![Ware { gear, price: u32::MAX - u32::from(member.seat.place) }; 99];
        member.near = vec![Near::Smithy(wares.clone()), Near::Merchant(wares)];
    }
    let mut lines = [Line::steady(), Line::steady()];
    repeat(&mut lines[1], &mut modest, 10);
    for line in &mut lines {
        let got = repeat(line, &mut view.clone(), 90);
        let last = got[got.len() - 1].clone();
        assert_eq!(got.iter().map(|view| view.events.len()).sum::<usize>(), 100);
        assert_eq!(last, normalise(View { tick: last.tick, events: Vec::new(), ..view.clone() }));
        assert_eq!((last.members[3].coins, last.members[3].at.y), (10_000_000, 0));
    }
}

#[test]
fn the_whole_chart_of_a_large_map_catches_up_within_half_a_second() {
    let map = Map::generate(&Seed::new("whole"), Size::Large, Layout::Wilds, 4);
    let mut view = View { chart: Chart::blank(map.side), ..opening() };
    for cell in (0..map.side).flat_map(|y| (0..map.side).map(move |x| Cell { x, y })) {
        view.chart.learn(cell, map.tile(cell));
    }
    let got = repeat(&mut Line::steady(), &mut view, 15);
    assert!(got[0].chart != view.chart && got[got.len() - 1].chart == view.chart);
}

#[test]
fn views_go_on_while_acknowledgements_are_lost_for_longer_than_either_end_remembers() {
    let (mut line, mut view) = (Line::steady(), opening());
    repeat(&mut line, &mut view, 20);
    line.up.loss_percent = 100;
    assert_eq!(repeat(&mut line, &mut view, 300).len(), 300);
    line.up.loss_percent = 0;
    view.members[0].coins = 7;
    let got = repeat(&mut line, &mut view, 20);
    assert_eq!((got.len(), got[19].members[0].coins), (20, 7));
}

#[test]
fn after_an_outage_news_still_comes_but_stale_flashes_do_not() {
    let (mut line, mut view) = (Line::steady(), opening());
    repeat(&mut line, &mut view, 20);
    line.down.loss_percent = 100;
    view.events = vec![Event::GraceEnded, Event::Attacked { who: Id(1) }, Event::StagWoke];
    repeat(&mut line, &mut view, 10 * OLDEST_COSMETIC);
    line.down.loss_percent = 0;
    view.events = vec![Event::Blocked { who: Id(2) }];
    let events: Vec<_> =
        repeat(&mut line, &mut view, 20).into_iter().flat_map(|view| view.events).collect();
    assert_eq!(events, [Event::GraceEnded, Event::StagWoke, Event::Blocked { who: Id(2) }]);
}

#[test]
fn of_a_flood_of_events_the_latest_are_kept() {
    let (mut line, mut view) = (Line::steady(), opening());
    let flood: Vec<_> = (0..3000).map(|coins| gathered(&view, coins)).collect();
    view.events = flood.iter().copied().chain([Event::Attacked { who: Id(1) }]).collect();
    let events: Vec<_> =
        repeat(&mut line, &mut view, 300).into_iter().flat_map(|view| view.events).collect();
    assert_eq!(events, flood[3000 - MOST_WAITING..]);
}

#[test]
fn acknowledging_a_snapshot_that_was_never_made_changes_nothing() {
    let (view, mut honest, mut lied_to) = (opening(), Encoder::default(), Encoder::default());
    for sequence in 0..5 {
        [sequence, sequence + 1, u32::MAX].into_iter().for_each(|lie| lied_to.acknowledge(lie));
        assert_eq!(lied_to.encode(&view, 0), honest.encode(&view, 0));
    }
}

#[test]
fn a_late_or_repeated_snapshot_gives_nothing() {
    let (view, mut encoder, mut decoder) = (opening(), Encoder::default(), Decoder::default());
    let [first, second] = [1, 2].map(|applied| encoder.encode(&view, applied));
    assert!(second.len() < LARGEST_SNAPSHOT);
    assert_eq!(decoder.decode(&second), Ok(Some((rounded(view), 2))));
    assert_eq!((decoder.decode(&first), decoder.decode(&second)), (Ok(None), Ok(None)));
    assert_eq!(decoder.acknowledged(), Some(1));
}
