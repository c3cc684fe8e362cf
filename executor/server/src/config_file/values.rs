//! Values that check themselves while they are parsed, so that a mistake has its line.

use crate::arguments;
use serde::{
    Deserialize, Deserializer,
    de::{Error, IntoDeserializer},
};
use std::net::SocketAddr;
use user_text::{GAME_NAME, PASSWORD, SEED};

/// A variant of an enum with capitalised names, written in any letter case.
#[derive(Clone, Copy)]
pub struct Named<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut name = String::deserialize(deserializer)?.trim().to_lowercase();
        if let Some(initial) = name.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        T::deserialize(name.into_deserializer()).map(Self)
    }
}

pub fn address<'de, D: Deserializer<'de>>(value: D) -> Result<Option<SocketAddr>, D::Error> {
    arguments::address(&String::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

pub fn game_name<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    GAME_NAME.check(&String::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

pub fn password<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    PASSWORD.check(&String::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

pub fn seed<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    SEED.check(&String::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

/// From `FEWEST` to `MOST` entries.
pub struct List<T, const FEWEST: usize, const MOST: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const FEWEST: usize, const MOST: usize> Deserialize<'de>
    for List<T, FEWEST, MOST>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list = Vec::deserialize(deserializer)?;
        if !(FEWEST..=MOST).contains(&list.len()) {
            let cause = format!("write a list of {FEWEST} to {MOST}, not {}", list.len());
            return Err(D::Error::custom(cause));
        }
        Ok(Self(list))
    }
}
