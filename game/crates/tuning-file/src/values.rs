//! Values that check themselves while they are parsed.

use serde::{
    Deserialize, Deserializer,
    de::{self, IntoDeserializer, Unexpected, Visitor},
};
use std::fmt;

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy)]
pub struct Within<const LEAST: u32, const MOST: u32>(pub u32);

impl<'de, const LEAST: u32, const MOST: u32> Deserialize<'de> for Within<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let limits = Limits { least: LEAST.into(), most: MOST.into(), is_whole: true };
        deserializer.deserialize_i64(limits).map(|number| Self(number as u32))
    }
}

/// A number that may have a fraction, kept in thousandths. So are its limits.
#[derive(Clone, Copy)]
pub struct Thousandths<const LEAST: u32, const MOST: u32>(pub u32);

impl<'de, const LEAST: u32, const MOST: u32> Deserialize<'de> for Thousandths<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [least, most] = [LEAST, MOST].map(|limit| f64::from(limit) / 1000.0);
        let number = deserializer.deserialize_f64(Limits { least, most, is_whole: false })?;
        Ok(Self((number * 1000.0).round() as u32))
    }
}

/// A visitor of our own, so that a value of the wrong type is answered with the limits too.
struct Limits {
    least: f64,
    most: f64,
    is_whole: bool,
}

impl Visitor<'_> for Limits {
    type Value = f64;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let number = if self.is_whole { "whole number" } else { "number" };
        write!(formatter, "a {number} from {} to {}", self.least, self.most)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<f64, E> {
        let fits = (self.least..=self.most).contains(&(number as f64));
        fits.then_some(number as f64)
            .ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<f64, E> {
        let fits = !self.is_whole && (self.least..=self.most).contains(&number);
        fits.then_some(number).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

/// A variant of an enum with lowercase names, written in any letter case.
pub struct AnyCase<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for AnyCase<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?.trim().to_lowercase();
        T::deserialize(name.into_deserializer()).map(Self)
    }
}
