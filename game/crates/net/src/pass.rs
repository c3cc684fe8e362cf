//! The secret part of an invite.

use crate::{letters, prelude::*};
use ring::rand;
use std::{hint::black_box, str::FromStr};

/// What shows that its holder was invited. It is written as 16 letters and digits.
#[derive(Clone, Copy, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pass([u8; 10]);

impl Pass {
    /// # Panics
    /// If the operating system gives no random numbers.
    pub fn random() -> Self {
        Self(
            rand::generate(&rand::SystemRandom::new())
                .expect("the system has a random source")
                .expose(),
        )
    }
}

impl PartialEq for Pass {
    fn eq(&self, other: &Self) -> bool {
        same_in_constant_time(&self.0, &other.0)
    }
}

/// For secrets: how long it takes tells nothing of where they differ.
pub fn same_in_constant_time<const N: usize>(a: &[u8; N], b: &[u8; N]) -> bool {
    a.iter().zip(b).fold(0, |difference, (a, b)| black_box(difference | (a ^ b))) == 0
}

impl fmt::Display for Pass {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&letters::encode(&self.0))
    }
}

/// Keeps it out of logs.
impl fmt::Debug for Pass {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Pass(..)")
    }
}

impl FromStr for Pass {
    type Err = BadInvite;

    fn from_str(text: &str) -> Result<Self, BadInvite> {
        letters::decode(text).map(Self).ok_or(BadInvite::Pass)
    }
}
