//! A machine's addresses, the likeliest for others to reach it by first.

use crate::route::{MOST_ADDRESSES, is_one_machine};
use std::{
    collections::BTreeSet,
    net::{IpAddr, Ipv4Addr, Ipv6Addr},
};

/// How the names of bridges and tunnels start. Their addresses look like a LAN's.
const VIRTUAL: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "vEthernet"];

/// `bound` itself, unless it stands for every interface. Nothing is sent to find out.
pub fn reachable(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    choose(working.map(|interface| (interface.name.as_str(), interface.ip())), bound.is_ipv4())
}

pub fn choose<'a>(
    interfaces: impl Iterator<Item = (&'a str, IpAddr)>,
    is_ipv4: bool,
) -> Vec<IpAddr> {
    let is_virtual = |name: &str| VIRTUAL.iter().any(|start| name.starts_with(start));
    let loopback = if is_ipv4 { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    let ranked = interfaces
        .filter(|(_, ip)| ip.is_ipv4() == is_ipv4 && !ip.is_loopback())
        .filter_map(|(name, ip)| Some((is_virtual(name), remoteness(ip)?, ip)));
    let best = Vec::from_iter(
        BTreeSet::from_iter(ranked).into_iter().map(|(.., ip)| ip).take(MOST_ADDRESSES),
    );
    if best.is_empty() { vec![loopback] } else { best }
}

/// Lowest for a LAN's address. `None` for one that an invite cannot name.
pub fn remoteness(ip: IpAddr) -> Option<u8> {
    match ip {
        _ if !is_one_machine(ip) => None,
        _ if ip.is_loopback() => Some(5),
        IpAddr::V4(ip) if ip.is_private() => Some(u8::from(ip.octets()[0] != 192)),
        IpAddr::V4(ip) if ip.is_link_local() => Some(4),
        IpAddr::V4(_) => Some(2),
        // It needs the number of an interface, which differs from machine to machine.
        IpAddr::V6(ip) if ip.is_unicast_link_local() => None,
        IpAddr::V6(_) => Some(3),
    }
}
