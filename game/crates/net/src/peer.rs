//! Where the other end of a link is.

use crate::prelude::*;

/// The way that a link's packets take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    /// Straight to this address.
    Direct(SocketAddr),
    /// Through a relay, which tells no address.
    Relayed,
}

/// Where a call comes from. All from one origin are limited together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// One IPv4 address, or the /64 that an IPv6 subscriber has to choose from.
    Address(IpAddr),
    /// All who call through the relay. A key costs nothing, so it cannot tell them apart.
    Relayed,
}

impl Peer {
    pub(crate) fn at(address: &iroh::TransportAddr) -> Self {
        match address {
            iroh::TransportAddr::Ip(it) => {
                Self::Direct(SocketAddr::new(it.ip().to_canonical(), it.port()))
            }
            _ => Self::Relayed,
        }
    }

    pub(crate) fn origin(self) -> Origin {
        match self {
            Self::Direct(SocketAddr::V6(it)) => {
                Origin::Address(Ipv6Addr::from_bits(it.ip().to_bits() >> 64 << 64).into())
            }
            Self::Direct(it) => Origin::Address(it.ip()),
            Self::Relayed => Origin::Relayed,
        }
    }
}

impl fmt::Display for Peer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Direct(address) => address.fmt(formatter),
            Self::Relayed => formatter.write_str("the relay"),
        }
    }
}
