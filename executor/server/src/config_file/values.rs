//! Values that check themselves while they are parsed, so that a mistake has its line.

use crate::arguments;
use net::Relay;
use serde::{
    Deserialize, Deserializer,
    de::{Error, IntoDeserializer, SeqAccess, Visitor, value::SeqAccessDeserializer},
};
use std::{fmt, marker::PhantomData, net::SocketAddr};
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

/// A blank one is none.
pub fn relay<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Relay>, D::Error> {
    let text = String::deserialize(value)?;
    Some(text.trim())
        .filter(|it| !it.is_empty())
        .map(str::parse)
        .transpose()
        .map_err(D::Error::custom)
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

/// One number for all teams, or a list with one for each. The last goes for the rest.
#[derive(Clone, Copy)]
pub struct ByTeam<T>(pub [T; 4]);

impl<'de, T: Copy + Deserialize<'de>> Deserialize<'de> for ByTeam<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct OneOrList<T>(PhantomData<T>);

        impl<'de, T: Copy + Deserialize<'de>> Visitor<'de> for OneOrList<T> {
            type Value = Vec<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a whole number, or a list with one for each team")
            }

            fn visit_i64<E: Error>(self, number: i64) -> Result<Vec<T>, E> {
                Ok(vec![T::deserialize(number.into_deserializer())?])
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
                Ok(List::<T, 1, 4>::deserialize(SeqAccessDeserializer::new(list))?.0)
            }
        }

        let given = deserializer.deserialize_any(OneOrList(PhantomData))?;
        Ok(Self(std::array::from_fn(|team| given[team.min(given.len() - 1)])))
    }
}
