//! The short name of a server's key.

use crate::{letters, prelude::*};
use noq::rustls::{pki_types::alg_id::ED25519, sign::public_key_to_spki};
use ring::digest::{SHA256, digest};
use std::{array, str::FromStr};

/// The first 128 bits of the SHA-256 of a server's public key, written as 26 letters and digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    pub(crate) fn of(key: &PublicKey) -> Self {
        let hash = digest(&SHA256, &public_key_to_spki(&ED25519, key.as_bytes()));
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
