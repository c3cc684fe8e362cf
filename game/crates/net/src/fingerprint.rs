//! The short name of a server's key.

use crate::prelude::*;
use data_encoding::BASE32_NOPAD;
use ring::digest::{SHA256, digest};
use std::{array, str::FromStr};

/// The first 128 bits of the SHA-256 of a server's public key, written as 26 letters and digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    /// `key` is a SubjectPublicKeyInfo in DER.
    pub(crate) fn of(key: &[u8]) -> Self {
        let hash = digest(&SHA256, key);
        Self(array::from_fn(|index| hash.as_ref()[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&BASE32_NOPAD.encode(&self.0))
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
        // The alphabet has no 0, 1 or 8, so those can only be letters misread.
        let letters = text.split_whitespace().flat_map(str::bytes).map(|letter| match letter {
            b'0' => b'O',
            b'1' => b'I',
            b'8' => b'B',
            _ => letter.to_ascii_uppercase(),
        });
        let bytes = BASE32_NOPAD.decode(&letters.collect::<Vec<_>>()).ok();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or(BadInvite::Fingerprint)
    }
}
