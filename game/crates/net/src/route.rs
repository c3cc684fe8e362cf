//! The part of an invite that says where its server is.

use crate::{letters, prelude::*};
use std::str::FromStr;

/// The UDP port that is meant where none is given.
pub const DEFAULT_PORT: u16 = 47820;
pub(crate) const MOST_ADDRESSES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// `HOST:PORT,HOST:PORT`: one machine, by each of its interfaces.
    Direct(Vec<String>),
    /// `KEY@RELAY`.
    Relayed(PublicKey, Relay),
}

impl FromStr for Route {
    type Err = BadInvite;

    fn from_str(text: &str) -> Result<Self, BadInvite> {
        if let Some((key, relay)) = text.split_once('@') {
            let key = letters::decode(key).and_then(|bytes| PublicKey::from_bytes(&bytes).ok());
            return Ok(Self::Relayed(
                key.ok_or(BadInvite::Key)?,
                relay.parse().map_err(|_| BadInvite::Address)?,
            ));
        }
        let addresses =
            text.split(',').map(|it| spell(it.trim())).collect::<Result<Vec<_>, _>>()?;
        if addresses.len() > MOST_ADDRESSES {
            Err(BadInvite::TooLong)
        } else {
            Ok(Self::Direct(addresses))
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Direct(addresses) => formatter.write_str(&addresses.join(",")),
            Self::Relayed(key, relay) => {
                write!(formatter, "{}@{relay}", letters::encode(key.as_bytes()))
            }
        }
    }
}

fn spell(address: &str) -> Result<String, BadInvite> {
    let (host, port) = match address.rsplit_once(':') {
        Some((host, port)) if ip_of(address).is_none() => (host.trim(), Some(port.trim())),
        _ => (address, None),
    };
    let ip = ip_of(host);
    if ip.is_none() && !is_host_name(host) {
        return Err(BadInvite::Address);
    }
    let port = port.map_or(Some(DEFAULT_PORT), |port| port.parse().ok());
    let port = port.filter(|&port| port != 0).ok_or(BadInvite::Port)?;
    match ip {
        Some(ip) if !is_one_machine(ip) => Err(BadInvite::Address),
        Some(ip) => Ok(SocketAddr::new(ip, port).to_string()),
        None => Ok(format!("{}:{port}", host.to_ascii_lowercase())),
    }
}

fn ip_of(host: &str) -> Option<IpAddr> {
    let bare = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    bare.parse().ok().map(|ip: IpAddr| ip.to_canonical())
}

pub(crate) fn is_one_machine(ip: IpAddr) -> bool {
    !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
}

/// A name that ends in a number is a mistyped address, which a resolver might read as another.
fn is_host_name(host: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let last = host.rsplit('.').next().unwrap_or(host);
    host.len() <= 253 && host.split('.').all(is_label) && !last.bytes().all(|b| b.is_ascii_digit())
}
