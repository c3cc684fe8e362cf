//! All that is not the player's own body, from snapshots that a test makes up.

use super::rig::*;
use proptest::{collection::vec, prelude::*};
use std::sync::LazyLock;

const RUNNER: Id = Id(900);
const PACE: i32 = 64;

static START: LazyLock<View> = LazyLock::new(|| Rig::quiet(LOCAL).game.view(ME.team).clone());

/// Something runs to the right, and is hurt by as much as the tick.
fn snapshot(tick: u32) -> View {
    let mut view = View { tick: Ticks(tick), ..START.clone() };
    let at = Point { x: PACE * tick as i32, y: 0 };
    view.bodies.push(Body { id: RUNNER, at, ..view.bodies[0] });
    view.events =
        vec![Event::Hurt { who: RUNNER, amount: tick, critical: false, by_poison: false }];
    view
}

fn runner(view: &View) -> i32 {
    view.bodies.iter().find(|body| body.id == RUNNER).unwrap().at.x
}

/// The views of 3,000 ticks, each with the server's tick.
fn watch(weather: impl Fn(u32) -> Weather) -> Vec<(u32, View)> {
    let (mut replica, mut channel) = (Replica::new(&TUNING, ME), Channel::new(LOCAL, "watch"));
    let show = |tick: u32| {
        channel.weather = weather(tick);
        if tick.is_multiple_of(2) {
            channel.send(tick, tick.to_le_bytes().into());
        }
        for bytes in channel.arrivals(tick) {
            replica.accept(snapshot(u32::from_le_bytes(bytes.try_into().unwrap())), 0).unwrap();
        }
        replica.tick(Input::default());
        Some((tick, replica.view()?.clone()))
    };
    (0..3000).filter_map(show).collect()
}

#[test]
fn on_a_steady_link_others_move_evenly_in_every_tick() {
    for pair in watch(|_| FAR)[2..].windows(2) {
        assert_eq!(runner(&pair[1].1) - runner(&pair[0].1), PACE);
    }
}

#[test]
fn on_a_rough_link_others_never_go_back_and_seldom_stall_and_the_clock_is_even() {
    let views = watch(|_| ROUGH);
    assert!(views.windows(2).all(|pair| pair[1].1.tick == pair[0].1.tick + Ticks(1)));
    let steps: Vec<_> = views.windows(2).map(|it| runner(&it[1].1) - runner(&it[0].1)).collect();
    assert!(steps.iter().all(|step| (0..=PACE * 5 / 4).contains(step)));
    let stalls = steps.iter().filter(|&&step| step < PACE).count();
    assert!(stalls < steps.len() / 50, "{stalls}");
}

#[test]
fn the_delay_grows_with_jitter_and_shrinks_when_it_passes() {
    let views = watch(|tick| if (1000..2000).contains(&tick) { ROUGH } else { FAR });
    let [calm, rough, after] =
        [900, 1900, 2400].map(|it| views[it].0 as i32 - runner(&views[it].1) / PACE);
    assert!(rough >= calm + 2 && after == calm, "{calm} {rough} {after}");
}

#[test]
fn after_an_outage_playback_jumps_to_the_present() {
    let views = watch(|tick| if (1000..2000).contains(&tick) { DEAD } else { FAR });
    let (tick, view) = &views[2010];
    assert!(*tick as i32 - runner(view) / PACE <= 7);
}

#[test]
fn each_event_is_shown_once_as_its_moment_is() {
    let mut amounts = Vec::new();
    for (_, view) in watch(|_| FAR) {
        for event in &view.events {
            let &Event::Hurt { amount, .. } = event else { panic!("{event:?}") };
            assert_eq!(runner(&view), PACE * amount as i32);
            amounts.push(amount);
        }
    }
    assert!(amounts.len() > 1490 && amounts.iter().zip((0..).step_by(2)).all(|(&it, n)| it == n));
}

#[test]
fn what_is_put_elsewhere_is_not_drawn_on_the_way() {
    let mut replica = Replica::new(&TUNING, ME);
    replica.accept(snapshot(0), 0).unwrap();
    replica.accept(View { tick: Ticks(2), ..snapshot(100) }, 0).unwrap();
    let places = [(); 2].map(|()| {
        replica.tick(Input::default());
        runner(replica.view().unwrap())
    });
    assert_eq!(places, [0, 100 * PACE]);
}

#[test]
fn a_warning_counts_down_to_the_last_input_that_is_played_before_it_lands() {
    const LANDS_AT: u32 = 460;
    let mut rig = Rig::quiet(FAR);
    rig.down.weather = DEAD;
    let mut flying = std::collections::VecDeque::new();
    while rig.game.now().0 < LANDS_AT {
        let now = rig.game.now();
        if now.0.is_multiple_of(2) {
            let (left, total) = (Ticks(LANDS_AT) - now, Ticks(600));
            let (at, shape) = (Point::default(), Shape::Circle { radius: CELL });
            let warnings = vec![Warning { id: RUNNER, at, shape, left, total }];
            let view = View { warnings, ..rig.game.view(ME.team).clone() };
            flying.push_back((now + Ticks(5), rig.input_buffer.snapshot(&view)));
        }
        if let Some((_, bytes)) = flying.pop_front_if(|(arrives, _)| *arrives <= now) {
            rig.replica.receive(&bytes).unwrap();
        }
        // Each input is marked with the countdown that the player saw before giving it.
        let left = rig.view().warnings.first().map_or(999, |warning| warning.left.0);
        rig.tick(Input { aim: Angle(left as u16), ..Input::default() });
    }
    assert_eq!(rig.played.last().unwrap().aim, Angle(1));
}

#[test]
fn a_snapshot_without_the_seat_or_off_the_map_is_refused() {
    let mut astray = snapshot(0);
    astray.members[0].at.x = i32::MAX;
    assert!(Replica::new(&TUNING, ME).accept(astray, 0).is_err());
    assert!(Replica::new(&TUNING, Seat { place: 3, ..ME }).accept(snapshot(0), 0).is_err());
}

fn any_snapshot() -> impl Strategy<Value = (View, u32)> {
    let number = || prop_oneof![0..50_u32, any::<u32>(), Just(u32::MAX)];
    let place = (0..512 * CELL, 0..512 * CELL);
    (number(), number(), number(), place, any::<(i32, i32)>()).prop_map(
        |(tick, applied, stat, (x, y), far)| {
            let mut view = View { tick: Ticks(tick), ..snapshot(0) };
            (view.members[0].at, view.members[0].stats) = (Point { x, y }, [stat; 5]);
            view.bodies.last_mut().unwrap().at = Point { x: far.0, y: far.1 };
            (view, applied)
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_a_server_says_the_view_has_the_seat_and_its_clock_never_goes_back(
        snapshots in vec((any_snapshot(), vec(any::<u8>(), 0..200), 1..5), 1..12),
    ) {
        let (mut replica, mut clock) = (Replica::new(&TUNING, ME), Ticks(0));
        for ((view, applied), noise, ticks) in snapshots {
            let _ = replica.receive(&noise);
            replica.accept(view, applied)?;
            for tick in 0..ticks {
                replica.tick(Input { attack: true, ..walking(tick * 70) });
                let view = replica.view().unwrap();
                prop_assert!(view.members[0].seat == ME && view.tick >= clock);
                clock = view.tick;
            }
        }
    }
}
