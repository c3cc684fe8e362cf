//! Tokens, passwords, and dice that nobody can foresee.

use data_encoding::{HEXLOWER, HEXLOWER_PERMISSIVE};
use dice::Seed;
use net::same_in_constant_time;
use ring::{digest, hmac, rand};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The secret with which a person gets a seat back. It is written as 32 hexadecimal digits.
#[derive(Clone, Copy, Eq, Serialize, Deserialize)]
pub struct Token([u8; 16]);

/// The text is not a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token has 32 hexadecimal digits")]
pub struct BadToken;

impl Token {
    pub fn random() -> Self {
        Self(random())
    }

    /// Another for each `purpose`. It tells nothing of this one, or of those for other purposes.
    pub fn derive(self, purpose: &[u8]) -> Self {
        let tag = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &self.0), purpose);
        Self(std::array::from_fn(|index| tag.as_ref()[index]))
    }
}

/// A SHA-256.
pub type Digest = [u8; 32];

pub fn digest(bytes: &[u8]) -> Digest {
    let digest = digest::digest(&digest::SHA256, bytes);
    std::array::from_fn(|index| digest.as_ref()[index])
}

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        same_in_constant_time(&self.0, &other.0)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&HEXLOWER.encode(&self.0))
    }
}

/// Keeps it out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}

impl FromStr for Token {
    type Err = BadToken;

    fn from_str(text: &str) -> Result<Self, BadToken> {
        let bytes = HEXLOWER_PERMISSIVE.decode(text.trim().as_bytes()).map_err(|_| BadToken)?;
        bytes.try_into().map(Self).map_err(|_| BadToken)
    }
}

/// A password's digest, so that every password has one length, on the wire and when compared.
#[derive(Clone, Copy, Eq, Serialize, Deserialize)]
pub struct Password(Digest);

/// Keeps it out of logs.
impl fmt::Debug for Password {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Password(..)")
    }
}

impl Password {
    /// Outer spaces do not count, and an empty password is none.
    pub fn of(text: Option<&str>) -> Option<Self> {
        let text = text.map(user_text::normalise).filter(|it| !it.is_empty())?;
        Some(Self(digest(text.as_bytes())))
    }
}

impl PartialEq for Password {
    fn eq(&self, other: &Self) -> bool {
        same_in_constant_time(&self.0, &other.0)
    }
}

pub fn secret_seed() -> Seed {
    Seed::new(&HEXLOWER.encode(&random()))
}

fn random() -> [u8; 16] {
    rand::generate(&rand::SystemRandom::new()).expect("the system has a random source").expose()
}
