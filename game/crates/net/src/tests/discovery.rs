use super::support::*;
use crate::{
    system::discovery::{Games, MOST_GAMES},
    *,
};
use mdns_sd::{IfKind, ServiceEvent, ServiceInfo};

/// An interface with an address, whose cable leads nowhere.
const LAN: &str = "ip link add lan type veth peer name end
ip address add 192.168.77.5/24 dev lan; ip link set lan up; ip link set end up";

fn announced(name: &str, listener: &Listener) -> Announcer {
    let mut announcer = Announcer::new(listener).unwrap();
    announcer.announce(&Listing { name: name.into(), ..Listing::default() }, None).unwrap();
    announcer
}

fn wait_for(finder: &GameFinder, count: usize) -> Vec<Found> {
    eventually(|| Some(finder.games()).filter(|games| games.len() == count))
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn games_with_one_name_are_found_apart_and_go_with_their_announcers() {
    in_own_network("", || {
        let finder = GameFinder::on(IfKind::LoopbackV4).unwrap();
        let listeners = [listener(), listener()];
        let [first, _second] =
            listeners.each_ref().map(|listener| announced("Añil's\ngame", listener));
        wait_for(&finder, 2);
        drop(first);
        let left = Found {
            listing: Listing { name: "Añil's game".into(), ..Listing::default() },
            invite: listeners[1].invite(),
        };
        assert_eq!(wait_for(&finder, 1), [left]);
    });
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn a_listener_on_every_interface_is_found_and_reached_at_its_lan_address() {
    in_own_network(LAN, || {
        let listener =
            Listener::bind(([0; 4], DEFAULT_PORT).into(), &Identity::generate(), &Relays::None)
                .unwrap();
        let mut announcer = announced("LAN", &listener);
        let finder = GameFinder::start().unwrap();
        let invite =
            eventually(|| Some(listener.invite()).filter(|it| it.address.starts_with("192")));
        assert_eq!(invite.address, "192.168.77.5:47820");
        eventually(|| (finder.games().first()?.invite == invite).then_some(()));
        connect(&listener);

        let (pass, name) = (Some(Pass::random()), "LAN".into());
        let listing = Listing {
            name,
            people: 3,
            seats: 6,
            has_password: true,
            is_locked: true,
            is_playing: true,
            game: "duel".into(),
        };
        announcer.announce(&listing, pass).unwrap();
        let news = [Found { listing, invite: Invite { pass, ..invite } }];
        eventually(|| (finder.games() == news).then_some(()));
    });
}

fn announcement(instance: &str, name: &str, addresses: &str, fingerprint: &str) -> ServiceEvent {
    let properties = [("name", name), ("fingerprint", fingerprint)];
    let service =
        ServiceInfo::new("_a._udp.local.", instance, "a.local.", addresses, 9, &properties[..]);
    ServiceEvent::ServiceResolved(service.unwrap().as_resolved_service().into())
}

fn heard(events: impl IntoIterator<Item = ServiceEvent>) -> Vec<Found> {
    let mut games = Games::default();
    events.into_iter().for_each(|event| games.note(event));
    games.list()
}

#[test]
fn an_announced_name_becomes_one_short_plain_line() {
    let print = fingerprint().to_string();
    let shown = |name| heard([announcement("a", name, "10.0.0.1", &print)]).remove(0).listing.name;
    assert_eq!(shown(" a\r\n\tb \u{1b}\u{202e} c\0\u{200b}d"), "a b cd");
    assert_eq!(shown("\u{3164}\u{7}"), "10.0.0.1:9");
    assert_eq!(shown(&"é".repeat(100)), "é".repeat(user_text::GAME_NAME.most));
}

#[test]
fn an_announcement_without_a_fingerprint_or_a_usable_address_is_ignored() {
    let print = fingerprint().to_string();
    assert_eq!(heard([announcement("a", "a", "10.0.0.1", "none")]), []);
    assert_eq!(heard([announcement("a", "a", "224.0.0.1,255.255.255.255,fe80::1", &print)]), []);
}

#[test]
fn the_list_of_games_is_bounded() {
    let print = fingerprint().to_string();
    let crowd = (0..1000).map(|number| announcement(&number.to_string(), "a", "10.0.0.1", &print));
    assert_eq!(heard(crowd).len(), MOST_GAMES);
}
