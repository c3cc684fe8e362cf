//! Why a link ended, and how that is told to the other end.

use crate::prelude::*;
use iroh::endpoint::{ConnectionError, TransportErrorCode, VarInt};

/// Why a link ended. Both ends learn the same, unless the network has parted them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closure {
    /// One end called [`close`](crate::Link::close) with this reason.
    Said(Vec<u8>),
    /// Nothing answered at the address.
    Unreachable,
    /// The host name could not be resolved.
    UnknownAddress,
    /// The invite names no relay, and this is a browser, which has no sockets.
    NeedsRelay,
    /// The server did not prove that it is the one in the invite.
    WrongFingerprint,
    /// The server speaks another protocol, or another version of this one.
    OtherVersion,
    /// The server takes no more links at present.
    Busy,
    /// Nothing was heard for ten seconds.
    TimedOut,
    /// The client sent more often than a listener allows.
    TooFast,
    /// One end did not read what it was sent.
    TooSlow,
    /// A message or a datagram was past its limit of size.
    TooLarge,
    /// The other end was dropped without a reason, or broke the protocol.
    Broken,
}

const SAID: u32 = 1;
/// QUIC's application error codes. Any other means `Broken`.
const CODES: [(u32, Closure); 4] =
    [(2, Closure::Busy), (3, Closure::TooFast), (4, Closure::TooSlow), (5, Closure::TooLarge)];
/// TLS's `no_application_protocol` alert.
const NO_SHARED_PROTOCOL: u8 = 120;
const TLS_ALERTS: std::ops::Range<u64> = 0x100..0x200;

impl Closure {
    pub(crate) fn said(reason: &[u8]) -> Self {
        Self::Said(reason[..reason.len().min(LONGEST_REASON)].to_vec())
    }

    pub(crate) fn tell(&self, connection: &Connection) {
        if let Self::Said(reason) = self {
            return connection.close(SAID.into(), reason);
        }
        let code = CODES.iter().find(|(_, closure)| closure == self).map_or(0, |(code, _)| *code);
        connection.close(code.into(), &[]);
    }

    pub(crate) fn of(error: &ConnectionError) -> Self {
        match error {
            ConnectionError::ApplicationClosed(close) if close.error_code == SAID.into() => {
                Self::said(&close.reason)
            }
            ConnectionError::ApplicationClosed(close) => CODES
                .into_iter()
                .find(|(code, _)| VarInt::from_u32(*code) == close.error_code)
                .map_or(Self::Broken, |(_, closure)| closure),
            ConnectionError::ConnectionClosed(close) => Self::of_transport(close.error_code),
            // TLS has found fault at this end, which only the other's key can cause.
            ConnectionError::TransportError(error) if TLS_ALERTS.contains(&error.code.into()) => {
                Self::WrongFingerprint
            }
            ConnectionError::TransportError(error) => Self::of_transport(error.code),
            ConnectionError::VersionMismatch => Self::OtherVersion,
            ConnectionError::TimedOut => Self::TimedOut,
            _ => Self::Broken,
        }
    }

    fn of_transport(code: TransportErrorCode) -> Self {
        if code == TransportErrorCode::CONNECTION_REFUSED {
            Self::Busy
        } else if code == TransportErrorCode::crypto(NO_SHARED_PROTOCOL) {
            Self::OtherVersion
        } else {
            Self::Broken
        }
    }
}
