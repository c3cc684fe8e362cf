//! The units in which designers write, and those in which the rules count.

use crate::{Angle, CELL, Ticks};
use serde::{Deserialize, Deserializer, de};
use toml::Spanned;
use tuning_file::{AnyCase, Thousandths, Within};

/// Something as it is written in a file. It checks its own range while it is parsed.
pub trait Unit {
    /// What the rules keep of it.
    type Value;

    fn value(self) -> Self::Value;
}

/// Declares the tables of a file. A field is read as its [`Unit`], and kept as that unit's value.
macro_rules! tables {
    ($(
        $(#[$more:meta])*
        struct $name:ident { $($(#[$note:meta])* $field:ident: $unit:ty,)* }
    )*) => {$(
        #[derive(Debug)]
        $(#[$more])*
        pub struct $name {
            $($(#[$note])* pub $field: <$unit as Unit>::Value,)*
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                #[derive(serde::Deserialize)]
                #[serde(deny_unknown_fields, expecting = "a table")]
                struct Written {
                    $($field: $unit,)*
                }

                let written = Written::deserialize(from)?;
                Ok(Self { $($field: written.$field.value(),)* })
            }
        }

        impl Unit for $name {
            type Value = Self;

            fn value(self) -> Self {
                self
            }
        }
    )*};
}
pub(super) use tables;

impl<T: Unit> Unit for Option<T> {
    type Value = Option<T::Value>;

    fn value(self) -> Self::Value {
        self.map(T::value)
    }
}

/// Its number has been checked before the file is parsed.
pub type Format = Within<1, 1>;
pub type Percent = Within<0, 100>;
/// A percentage that may be above 100.
pub type Scale = Within<0, 1000>;
pub type Health = Within<1, 100_000>;
pub type Damage = Within<1, 10_000>;
/// Of coins or experience.
pub type Amount = Within<0, 100_000>;
/// A time that may be none.
pub type Delay = Seconds<0, 3_600_000>;
/// A time by which the rules may divide.
pub type Period = Seconds<50, 3_600_000>;
pub type Distance = Cells<0, 16_000>;
/// Of an attack.
pub type Reach = Cells<100, 12_000>;
/// Of a body.
pub type Radius = Cells<100, 1_500>;
pub type Speed = CellsPerSecond<500, 30_000>;

/// The limits are in thousandths.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Seconds<const LEAST: u32, const MOST: u32>(Thousandths<LEAST, MOST>);

/// The limits are in thousandths.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Cells<const LEAST: u32, const MOST: u32>(Thousandths<LEAST, MOST>);

/// The limits are in thousandths.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct CellsPerSecond<const LEAST: u32, const MOST: u32>(Thousandths<LEAST, MOST>);

/// A whole width in degrees. The rules keep the angle from its middle to its edge.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Arc<const LEAST: u32, const MOST: u32>(Within<LEAST, MOST>);

/// From `LEAST` to `MOST` entries.
pub struct List<U, const LEAST: usize, const MOST: usize>(Vec<U>);

pub type Exactly<U, const LENGTH: usize> = List<U, LENGTH, LENGTH>;

fn scaled(thousandths: u32, times: u32, per: u32) -> u32 {
    let per = 1000 * u64::from(per);
    ((u64::from(thousandths) * u64::from(times) + per / 2) / per) as u32
}

impl<const LEAST: u32, const MOST: u32> Unit for Within<LEAST, MOST> {
    type Value = u32;

    fn value(self) -> u32 {
        self.0
    }
}

impl<const LEAST: u32, const MOST: u32> Unit for Seconds<LEAST, MOST> {
    type Value = Ticks;

    fn value(self) -> Ticks {
        Ticks(scaled(self.0.0, Ticks::PER_SECOND, 1))
    }
}

impl<const LEAST: u32, const MOST: u32> Unit for Cells<LEAST, MOST> {
    type Value = i32;

    fn value(self) -> i32 {
        scaled(self.0.0, CELL as u32, 1) as i32
    }
}

impl<const LEAST: u32, const MOST: u32> Unit for CellsPerSecond<LEAST, MOST> {
    type Value = i32;

    fn value(self) -> i32 {
        scaled(self.0.0, CELL as u32, Ticks::PER_SECOND) as i32
    }
}

impl<const LEAST: u32, const MOST: u32> Unit for Arc<LEAST, MOST> {
    type Value = Angle;

    fn value(self) -> Angle {
        Angle((self.0.0 * 32_768 / 360) as u16)
    }
}

impl Unit for bool {
    type Value = Self;

    fn value(self) -> Self {
        self
    }
}

impl<T> Unit for AnyCase<T> {
    type Value = T;

    fn value(self) -> T {
        self.0
    }
}

/// Keeps its place in the file, for a check that needs other values too.
impl<T> Unit for Spanned<T> {
    type Value = Self;

    fn value(self) -> Self {
        self
    }
}

impl<U: Unit, const LEAST: usize, const MOST: usize> Unit for List<U, LEAST, MOST> {
    type Value = Vec<U::Value>;

    fn value(self) -> Self::Value {
        self.0.into_iter().map(U::value).collect()
    }
}

impl<'de, U: Deserialize<'de>, const LEAST: usize, const MOST: usize> Deserialize<'de>
    for List<U, LEAST, MOST>
{
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let entries = Vec::deserialize(from)?;
        let count = entries.len();
        if (LEAST..=MOST).contains(&count) {
            return Ok(Self(entries));
        }
        let needed = if LEAST == MOST { LEAST.to_string() } else { format!("{LEAST} to {MOST}") };
        Err(de::Error::custom(format!("the list has {count} entries, and needs {needed}")))
    }
}
