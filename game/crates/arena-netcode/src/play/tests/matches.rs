//! Real matches, in which a bot plays the seat from what the replica shows.

use super::rig::*;
use crate::play::Corrections;
use dice::Seed;

/// Two minutes of four teams of four. `watch` has each view, with the one before it.
fn play(weather: Weather, seed: &str, mut watch: impl FnMut(&View, &View)) -> Rig {
    let settings = Settings { items: Frequency::Often, ..Settings::new(4, 4, seed) };
    let mut rig = Rig::new(&settings, Some(Skill::Regular), weather, seed);
    let mut bot = Bot::new(ME, Skill::Regular, &TUNING, &settings, &Seed::new(seed));
    while rig.game.now() < Ticks::from_seconds(120) && rig.game.outcome().is_none() {
        let before = rig.view().clone();
        rig.tick(bot.act(&before));
        watch(&before, rig.view());
    }
    rig
}

#[test]
fn on_a_rough_link_99_in_100_corrections_in_open_ground_are_under_a_quarter_of_a_cell() {
    for seed in ["one", "two", "three"] {
        let corrections = play(ROUGH, seed, |_, _| ()).replica.corrections();
        println!("{seed}: {corrections:?}");
        let Corrections { checks, count, p99, .. } = corrections;
        assert!(checks > 1000 && count > 0 && p99 < 0.25, "{corrections:?}");
    }
}

#[test]
fn on_a_rough_link_announcements_come_once_and_events_name_only_bodies_that_are_shown() {
    let is_lasting = |event: &&Event| matches!(event, Event::Fell { .. } | Event::Gathered { .. });
    let (mut shown, mut hurts) = (Vec::<Event>::new(), 0);
    let rig = play(ROUGH, "events", |before, view| {
        shown.extend(view.events.iter().filter(is_lasting));
        for event in &view.events {
            if let Event::Hurt { who, .. } = event {
                assert!(view.bodies.iter().chain(&before.bodies).any(|body| body.id == *who));
                hurts += 1;
            }
        }
    });
    let sent: Vec<_> = rig.sent.iter().filter(is_lasting).copied().collect();
    assert!(sent.starts_with(&shown) && shown.len() > sent.len() * 9 / 10);
    let sent_hurts = rig.sent.iter().filter(|it| matches!(it, Event::Hurt { .. })).count();
    assert!(hurts <= sent_hurts && hurts > sent_hurts * 95 / 100, "{hurts} of {sent_hurts}");
}

#[test]
fn a_bot_takes_a_seat_and_gives_it_back() {
    let mut rig = Rig::quiet(LOCAL);
    let start = rig.true_place();
    rig.game.seat_bot(ME, Some(Skill::Regular));
    rig.idle(120);
    assert_ne!(rig.true_place(), start);
    rig.game.seat_bot(ME, None);
    rig.idle(2);
    let left_at = rig.true_place();
    rig.idle(30);
    assert_eq!(rig.true_place(), left_at);
}
