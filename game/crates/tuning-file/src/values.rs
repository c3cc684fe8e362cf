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
        deserializer.deserialize_i64(Limits { least: LEAST, most: MOST }).map(Self)
    }
}

/// A visitor of our own, so that a text or a fraction is answered with the limits too.
struct Limits {
    least: u32,
    most: u32,
}

impl Visitor<'_> for Limits {
    type Value = u32;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a whole number from {} to {}", self.least, self.most)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<u32, E> {
        let fitting = u32::try_from(number).ok().filter(|n| (self.least..=self.most).contains(n));
        fitting.ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }
}

/// A number that may have a fraction, kept in thousandths. So are its limits.
#[derive(Clone, Copy)]
pub struct Thousandths<const LEAST: u32, const MOST: u32>(pub u32);

impl<'de, const LEAST: u32, const MOST: u32> Deserialize<'de> for Thousandths<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [least, most] = [LEAST, MOST].map(|limit| f64::from(limit) / 1000.0);
        deserializer.deserialize_f64(FractionLimits { least, most }).map(Self)
    }
}

struct FractionLimits {
    least: f64,
    most: f64,
}

impl FractionLimits {
    fn check<E: de::Error>(self, number: f64, written: Unexpected) -> Result<u32, E> {
        if (self.least..=self.most).contains(&number) {
            Ok((number * 1000.0).round() as u32)
        } else {
            Err(E::invalid_value(written, &self))
        }
    }
}

impl Visitor<'_> for FractionLimits {
    type Value = u32;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a number from {} to {}", self.least, self.most)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<u32, E> {
        self.check(number as f64, Unexpected::Signed(number))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<u32, E> {
        self.check(number, Unexpected::Float(number))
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
