//! Announces and finds games on the LAN, by multicast DNS.
//!
//! Whichever interfaces are chosen, `mdns-sd` opens port 5353 and at first joins its multicast group
//! on them all. It asks and announces only on those chosen.

use super::interfaces::remoteness;
use crate::prelude::*;
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::{collections::BTreeMap, thread};
use user_text::GAME_NAME;

const SERVICE: &str = "_escape-arena._udp.local.";
const NAME: &str = "name";
const FINGERPRINT: &str = "fingerprint";
const PASS: &str = "pass";
const GAME: &str = "game";
const PEOPLE: &str = "people";
const SEATS: &str = "seats";
const PASSWORD: &str = "password";
const LOCKED: &str = "locked";
const PLAYING: &str = "playing";
pub(crate) const MOST_GAMES: usize = 64;

/// Announces a listener until dropped.
pub struct Announcer {
    daemon: Daemon,
    address: SocketAddr,
    fingerprint: Fingerprint,
    full_name: Option<String>,
}

impl Announcer {
    /// For the interfaces that the listener is bound to, and no others. It says nothing yet.
    pub fn new(listener: &Listener) -> Result<Self, Error> {
        let daemon = Daemon::on(match listener.address().ip() {
            IpAddr::V4(ip) if ip.is_loopback() => IfKind::LoopbackV4,
            IpAddr::V4(ip) if ip.is_unspecified() => IfKind::IPv4,
            IpAddr::V6(ip) if ip.is_unspecified() => IfKind::IPv6,
            ip => IfKind::Addr(ip),
        })?;
        Ok(Self {
            daemon,
            address: listener.address(),
            fingerprint: Fingerprint::of(&listener.key),
            full_name: None,
        })
    }

    /// In the place of what it said before. Whoever hears it gets the `pass`.
    pub fn announce(&mut self, listing: &Listing, pass: Option<Pass>) -> Result<(), Error> {
        let (ip, port, fingerprint) =
            (self.address.ip(), self.address.port(), self.fingerprint.to_string());
        // Two games may have one name, so the name is only a property.
        let instance = format!("{fingerprint}-{port}").to_lowercase();
        let host = format!("{instance}.local.");
        let properties = [
            (NAME, plain(&listing.name)),
            (FINGERPRINT, fingerprint),
            (PASS, pass.map(|it| it.to_string()).unwrap_or_default()),
            (GAME, plain(&listing.game)),
            (PEOPLE, listing.people.to_string()),
            (SEATS, listing.seats.to_string()),
            (PASSWORD, listing.has_password.to_string()),
            (LOCKED, listing.is_locked.to_string()),
            (PLAYING, listing.is_playing.to_string()),
        ];
        let addresses: &[IpAddr] = if ip.is_unspecified() { &[] } else { &[ip] };
        let mut service =
            ServiceInfo::new(SERVICE, &instance, &host, addresses, port, &properties[..])
                .map_err(failed)?;
        if ip.is_unspecified() {
            service = service.enable_addr_auto();
        }
        self.full_name = Some(service.get_fullname().to_owned());
        self.daemon.0.register(service).map_err(failed)
    }
}

impl Drop for Announcer {
    /// Says goodbye, or the game would stay listed until its records expire.
    fn drop(&mut self) {
        if let Some(Ok(said)) = self.full_name.as_ref().map(|name| self.daemon.0.unregister(name)) {
            _ = said.recv_timeout(Duration::from_millis(200));
        }
    }
}

/// Looks for games until dropped.
pub struct GameFinder {
    _daemon: Daemon,
    games: Arc<Mutex<Games>>,
}

impl GameFinder {
    /// Looks on every interface.
    pub fn start() -> Result<Self, Error> {
        Self::on(IfKind::All)
    }

    /// The games known now, by name, and at most 64.
    pub fn games(&self) -> Vec<Found> {
        lock(&self.games).list()
    }

    pub(crate) fn on(interfaces: IfKind) -> Result<Self, Error> {
        let daemon = Daemon::on(interfaces)?;
        let events = daemon.0.browse(SERVICE).map_err(failed)?;
        let games = Arc::<Mutex<Games>>::default();
        let noted = games.clone();
        // The daemon stalls if its events are not taken, and `games` may be called seldom.
        let note = move || events.iter().for_each(|event| lock(&noted).note(event));
        thread::Builder::new().name("finder".into()).spawn(note).map_err(failed)?;
        Ok(Self { _daemon: daemon, games })
    }
}

#[derive(Default)]
pub(crate) struct Games(BTreeMap<String, Found>);

impl Games {
    pub fn note(&mut self, event: ServiceEvent) {
        match event {
            ServiceEvent::ServiceResolved(service) => {
                self.0.remove(&service.fullname);
                if let Some(found) = read(&service).filter(|_| self.0.len() < MOST_GAMES) {
                    self.0.insert(service.fullname, found);
                }
            }
            ServiceEvent::ServiceRemoved(_, full_name) => _ = self.0.remove(&full_name),
            _ => {}
        }
    }

    pub fn list(&self) -> Vec<Found> {
        let mut games: Vec<_> = self.0.values().cloned().collect();
        games.sort_by_cached_key(|game| user_text::fold(&game.listing.name));
        games
    }
}

fn read(service: &ResolvedService) -> Option<Found> {
    let ips = service.addresses.iter().map(|ip| ip.to_ip_addr());
    let (_, ip) = ips.filter_map(|ip| Some((remoteness(ip)?, ip))).min()?;
    let address = SocketAddr::new(ip, service.port).to_string();
    let fingerprint = Some(property(service, FINGERPRINT)?);
    let name = service.get_property_val_str(NAME).map(plain).filter(|name| !name.is_empty());
    let (count, is) =
        (|key| property(service, key).unwrap_or(0), |key| property(service, key).unwrap_or(false));
    let listing = Listing {
        name: name.unwrap_or_else(|| address.clone()),
        game: service.get_property_val_str(GAME).map(plain).unwrap_or_default(),
        people: count(PEOPLE),
        seats: count(SEATS),
        has_password: is(PASSWORD),
        is_locked: is(LOCKED),
        is_playing: is(PLAYING),
    };
    Some(Found { listing, invite: Invite { address, fingerprint, pass: property(service, PASS) } })
}

fn property<T: std::str::FromStr>(service: &ResolvedService, key: &str) -> Option<T> {
    service.get_property_val_str(key)?.parse().ok()
}

/// With one space between words.
fn plain(name: &str) -> String {
    let words = name.split_whitespace().map(user_text::plain).filter(|word| !word.is_empty());
    GAME_NAME.cut(&Vec::from_iter(words).join(" "))
}

struct Daemon(ServiceDaemon);

impl Daemon {
    fn on(interfaces: IfKind) -> Result<Self, Error> {
        let daemon = Self(ServiceDaemon::new().map_err(failed)?);
        daemon.0.disable_interface(IfKind::All).map_err(failed)?;
        daemon.0.enable_interface(interfaces).map_err(failed)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

fn failed(error: impl ToString) -> Error {
    Error::Discovery(error.to_string())
}
