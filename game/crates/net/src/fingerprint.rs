//! The short name of a server's key.

use crate::{letters, prelude::*};

use ring::digest::{SHA256, digest};
use std::{array, str::FromStr};

/// What comes before an Ed25519 key in its SubjectPublicKeyInfo, by RFC 8410.
const KEY_INFO: &[u8] = b"\x30\x2a\x30\x05\x06\x03\x2b\x65\x70\x03\x21\x00";

/// The first 128 bits of the SHA-256 of a server's public key, written as 26 letters and digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    pub(crate) fn of(key: &PublicKey) -> Self {
        let hash = digest(&SHA256, &[KEY_INFO, key.as_bytes()].concat());
        Self(array::from_fn(|index| hash.as_ref()[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&letters::encode(&self.0))
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Fingerprint {
    type Err = BadInvite;

    fn from_str(text: &str) -> Result<Self, BadInvite> {
        letters::decode(text).map(Self).ok_or(BadInvite::Fingerprint)
    }
}
