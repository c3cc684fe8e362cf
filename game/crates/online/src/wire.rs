//! Messages as bytes, by `postcard`.

use crate::prelude::*;
use serde::de::DeserializeOwned;

/// The bytes in any message from a client.
pub const LARGEST_REQUEST: usize = 4 * 1024;

/// With which a client closes its link when it leaves on purpose.
pub const GOODBYE: &[u8] = b"bye";

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("postcard can write every message")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8], largest: usize) -> Result<T, Failure> {
    if bytes.len() > largest {
        return Err(Failure::Broken);
    }
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Failure::Broken),
    }
}
