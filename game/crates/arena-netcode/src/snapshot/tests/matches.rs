//! Real matches of bots.

use super::{Line, rounded, views};
use crate::snapshot::{Decoder, events::is_cosmetic};
use arena_rules::{Chart, Event, Frequency, Settings, Sight, Size, Ticks, View};
use std::collections::VecDeque;

/// Soon rich, armed and out of grace, so that a few minutes have a little of everything.
fn eventful(teams: usize, team_size: usize, seed: &str) -> Settings {
    Settings {
        starting_coins: 500,
        starting_stats: [[3; 5]; 4],
        items: Frequency::Often,
        size: Size::Small,
        grace: Ticks::from_seconds(30),
        ..Settings::new(teams, team_size, seed)
    }
}

/// What a team was shown, to hold against what its client decodes.
#[derive(Default)]
struct Truth {
    views: VecDeque<View>,
    undelivered: VecDeque<Event>,
}

impl Truth {
    fn add(&mut self, view: &View) {
        self.undelivered.extend(&view.events);
        self.views.push_back(rounded(view.clone()));
    }

    /// The view of the same tick. Asking for an earlier one afterwards fails.
    fn at(&mut self, tick: Ticks) -> View {
        self.views.retain(|view| view.tick >= tick);
        self.views.pop_front().filter(|view| view.tick == tick).expect("a tick is given once")
    }
}

#[test]
fn through_loss_and_reordering_each_view_is_the_original_rounded_and_each_event_comes_once() {
    let cones = Settings { sight: Sight::Cone, ..eventful(3, 1, "cones") };
    for settings in [eventful(4, 4, "crowd"), cones] {
        let line = |team| (Line::new(1..=4, 15, &format!("{team}")), Truth::default());
        let mut clients: Vec<_> = (0..settings.teams.len()).map(line).collect();
        let (mut views_had, mut events_had) = (0, 0);
        for views in views(&settings).take(30 * 180) {
            for ((line, truth), view) in clients.iter_mut().zip(&views) {
                truth.add(view);
                for got in line.send(view) {
                    let events: Vec<_> = truth.undelivered.drain(..got.events.len()).collect();
                    (views_had, events_had) = (views_had + 1, events_had + events.len());
                    assert_eq!(got, View { events, ..truth.at(got.tick) });
                }
                assert!(truth.undelivered.len() < 100);
            }
        }
        assert!(views_had > 2000 && events_had > 200, "{views_had} views, {events_had} events");
    }
}

#[test]
fn all_that_is_sent_down_a_dreadful_line_holds_nothing_that_the_team_was_not_shown() {
    let (mut line, mut truth) = (Line::new(0..=50, 50, "dreadful"), Truth::default());
    // It also reads those that are lost or late.
    let mut eavesdropper = Decoder::default();
    for views in views(&eventful(4, 2, "secrets")).take(30 * 120) {
        truth.add(&views[1]);
        line.send(&views[1]);
        let (got, _) = eavesdropper.decode(&line.last_sent).unwrap().unwrap();
        assert_holds_no_more(&got, &truth.at(got.tick));
        for event in got.events {
            let place = truth.undelivered.iter().position(|&it| it == event).unwrap();
            assert!(truth.undelivered.drain(..=place).take(place).all(is_cosmetic));
        }
    }
    assert!(line.decoder.acknowledged() > Some(3000));
}

fn assert_holds_no_more(got: &View, shown: &View) {
    let mut completed = View { events: shown.events.clone(), ..got.clone() };
    for cell in shown.chart.learnt_since(&got.chart) {
        completed.chart.learn(cell, shown.chart.tile(cell).unwrap());
    }
    assert_eq!(completed, *shown);
}

#[test]
fn one_who_rejoins_has_the_members_and_their_ground_at_once_and_the_whole_chart_soon() {
    let settings = Settings { size: Size::Large, ..Settings::new(4, 4, "rejoin") };
    let views = views(&settings).map(|mut all| all.remove(0));
    let (mut line, mut truth) = (Line::steady(), Truth::default());
    let mut charts: Vec<(Chart, Chart)> = Vec::new();
    for view in views.skip_while(|view| view.chart.known() < 3000).take(60) {
        truth.add(&view);
        for got in line.send(&view) {
            let shown = truth.at(got.tick);
            assert_eq!(got.members, shown.members);
            assert!(got.members.iter().all(|it| got.chart.tile(it.at.cell()).is_some()));
            charts.push((got.chart, shown.chart));
        }
    }
    assert!(charts[0].0.known() < charts[0].1.known(), "one datagram should be too few");
    assert!(charts[15..].iter().all(|(got, shown)| got == shown));
}

/// `cargo test -p arena-netcode budget -- --nocapture` prints the figures.
#[test]
fn whole_matches_keep_within_the_budget() {
    for (teams, team_size) in [(4, 4), (2, 3)] {
        let mut lines: Vec<_> = (0..teams).map(|_| Line::steady()).collect();
        for views in views(&Settings::new(teams, team_size, "budget")).take(30 * 900) {
            lines.iter_mut().zip(&views).for_each(|(line, view)| drop(line.send(view)));
        }
        let sum = |sizes: &[usize]| sizes.iter().sum::<usize>();
        let sizes: Vec<_> = lines.iter().flat_map(|line| line.sizes.clone()).collect();
        let (mean, largest) =
            (sum(&sizes) as f64 / sizes.len() as f64, sizes.iter().max().unwrap());
        let busiest = |seconds: usize| {
            let spans = lines.iter().flat_map(|line| line.sizes.chunks(30 * seconds));
            spans.map(sum).max().unwrap() / (30 * seconds)
        };
        println!(
            "{teams}x{team_size}, {} s: mean {mean:.1} bytes, largest {largest}, \
             mean in the busiest second {} and in the busiest 10 seconds {}",
            sizes.len() / teams / 30,
            busiest(1),
            busiest(10),
        );
        assert!(mean < 100.0 && busiest(10) < 200);
    }
}
