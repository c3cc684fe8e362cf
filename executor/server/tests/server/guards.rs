//! What the real program does with clients that do not play fair.

use crate::support::*;
use arena_bots::{Bot, Skill};
use arena_netcode::{Client, Failure, Request, Stage};
use arena_rules::{
    Angle, CELL, Event, Gear, Input, Order, Place, Refusal, Slot, Stride, Team, Ticks, View,
};
use dice::Seed;
use net::{Closure, Incoming, Invite, Link};
use tempfile::TempDir;

fn serve(arguments: &[&str]) -> (TempDir, Server, Invite) {
    let folder = tempfile::tempdir().unwrap();
    let (server, invite) = Server::serve(folder.path(), &[arguments, &["--seed", "a"]].concat());
    (folder, server, invite)
}

/// All in the first team, in the order of their places.
fn teammates<const N: usize>(invite: &Invite) -> [Client; N] {
    let mut clients = [(); N].map(|()| {
        let mut client = join(invite, None);
        client.ask(Request::Team(Team::Sun));
        tick_until(&mut client, |it| it.seat().is_some_and(|seat| seat.team == Team::Sun));
        client
    });
    clients.iter_mut().for_each(|client| client.ask(Request::Ready(true)));
    eventually(|| {
        clients.iter_mut().for_each(|client| client.tick(Input::default()));
        clients.iter().all(|client| client.view().is_some()).then_some(())
    });
    clients
}

/// The views of `client` for so long by the match's clock. `meanwhile` gives its input.
fn watch(client: &mut Client, time: Ticks, mut meanwhile: impl FnMut(&View) -> Input) -> Vec<View> {
    let mut views = vec![client.view().unwrap().clone()];
    eventually(|| {
        client.tick(meanwhile(views.last().unwrap()));
        views.extend(client.view().cloned());
        (views.last().unwrap().tick >= views[0].tick + time).then_some(())
    });
    views
}

fn closure(link: &Link) -> Option<Closure> {
    std::iter::from_fn(|| link.poll()).find_map(|incoming| match incoming {
        Incoming::Closed(closure) => Some(closure),
        _ => None,
    })
}

#[test]
fn a_full_lobby_and_another_version_are_refused_by_name() {
    let (_folder, mut server, invite) = serve(&["--team-size", "1"]);
    let [_first, _second, third] = [(); 3].map(|()| join(&invite, None));
    assert_eq!(third.stage(), Stage::Ended(Failure::Full));
    let link = Link::dial(&invite);
    link.send(b"ESCA\xff\x7f of the future");
    assert_eq!(eventually(|| closure(&link)), Closure::Said(vec![0]));
    #[cfg(unix)]
    {
        server.signal("TERM");
        assert!(server.ending().stderr.contains("OtherVersion"));
    }
}

#[test]
fn a_client_that_runs_four_times_as_fast_gains_nothing_and_cannot_shop_from_afar() {
    let (_folder, _server, invite) = serve(&["--wait", "0"]);
    let [mut witness, mut hasty] = teammates(&invite);
    let mut orders = vec![Order::Upgrade(Slot::First)];
    let views = watch(&mut witness, Ticks::from_seconds(3), |view| {
        // To and fro, so that no obstacle is what holds it back.
        let direction = Angle::degrees((view.tick.0 / 20 % 2 * 180) as i32);
        let stride = Some(Stride { direction, pace: 255 });
        for _ in 0..4 {
            hasty.tick(Input { stride, aim: direction, attack: true, order: orders.pop() });
        }
        Input::default()
    });
    let (tuning, first, last) = (witness.tuning().unwrap(), &views[0], views.last().unwrap());
    let ticks = (last.tick - first.tick + Ticks(30)).0;
    let steps = views.windows(2).map(|pair| pair[0].members[1].at.distance(pair[1].members[1].at));
    let walked: i32 = steps.sum();
    assert!(walked > 0 && walked <= tuning.walk_speed() * ticks as i32, "{walked} in {ticks}");

    let (cheat, events) =
        (&last.members[1], Vec::from_iter(views.iter().flat_map(|it| &it.events)));
    let Gear::Weapon(weapon) = cheat.slots[0].unwrap().gear else { panic!("no weapon") };
    let blows = events.iter().filter(|it| ***it == Event::Attacked { who: cheat.body.unwrap() });
    assert!((1..=1 + ticks / tuning.weapon(weapon).period.0).contains(&(blows.count() as u32)));
    assert!(events.contains(&&Event::Refused { seat: cheat.seat, why: Refusal::TooFar }));
    assert_eq!(weapon.level, 1);
}

#[test]
fn a_match_goes_on_beside_a_link_that_floods_and_a_client_that_never_reads() {
    let (_folder, _server, invite) = serve(&["--wait", "0"]);
    let [mut witness, _deaf] = teammates(&invite);
    let (flooder, mut end) = (Link::dial(&invite), None);
    let views = watch(&mut witness, Ticks::from_seconds(5), |_| {
        (0..200).for_each(|_| flooder.send_datagram(&[0xff; 64]));
        end = end.take().or(closure(&flooder));
        Input::default()
    });
    assert_eq!(end, Some(Closure::TooFast));
    assert!(views.len() > 1 && witness.stage() == Stage::Playing);
}

#[test]
fn whoever_a_client_is_sent_is_within_its_teams_sight_or_the_bonfires_ring() {
    let (_folder, _server, invite) = serve(&["--teams", "4", "--team-size", "1", "--wait", "0"]);
    let [mut client] = teammates(&invite);
    let (seat, settings) = (client.seat().unwrap(), &client.lobby().unwrap().terms.settings);
    let mut bot =
        Bot::new(seat, Skill::Veteran, client.tuning().unwrap(), settings, &Seed::new("a"));
    let mut others = 0;
    for view in watch(&mut client, Ticks::from_seconds(15), |view| bot.act(view)) {
        let rings = view.landmarks.iter().filter_map(|landmark| match landmark.place {
            Place::Bonfire { ring } => Some((landmark.at, ring)),
            _ => None,
        });
        // Its own player is shown ahead of the rest, and may have fallen meanwhile.
        let reach = view.members[0].eye.map_or(7 * CELL, |eye| eye.reach);
        let lit = Vec::from_iter(rings.chain([(view.members[0].at, reach)]));
        for body in view.bodies.iter().filter(|body| Some(body.id) != view.members[0].body) {
            assert!(lit.iter().any(|&(at, reach)| body.at.is_within(at, reach + 3 * CELL)));
            others += 1;
        }
    }
    assert!(others > 0);
}
