//! Counts a listener's connections, so that no address can take them all.

use crate::{
    background::lock,
    limits::{MOST_HANDSHAKES, MOST_LINKS, MOST_PER_ADDRESS},
};
use std::{
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
};

#[derive(Default)]
pub struct Admission(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    /// One for each place that is taken.
    households: Vec<IpAddr>,
    handshakes: usize,
}

/// Given back when dropped.
pub struct Place {
    counts: Arc<Mutex<Counts>>,
    household: IpAddr,
    is_shaking_hands: bool,
}

impl Admission {
    pub fn admit(&self, ip: IpAddr) -> Option<Place> {
        let household = household(ip);
        let mut counts = lock(&self.0);
        let housemates = counts.households.iter().filter(|&&other| other == household).count();
        if counts.households.len() >= MOST_LINKS
            || counts.handshakes >= MOST_HANDSHAKES
            || housemates >= MOST_PER_ADDRESS
        {
            return None;
        }
        counts.households.push(household);
        counts.handshakes += 1;
        Some(Place { counts: self.0.clone(), household, is_shaking_hands: true })
    }
}

impl Place {
    pub fn end_handshake(&mut self) {
        if std::mem::take(&mut self.is_shaking_hands) {
            lock(&self.counts).handshakes -= 1;
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.end_handshake();
        let households = &mut lock(&self.counts).households;
        if let Some(index) = households.iter().position(|&other| other == self.household) {
            households.swap_remove(index);
        }
    }
}

/// An IPv6 subscriber has a whole /64 to choose from.
pub fn household(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}
