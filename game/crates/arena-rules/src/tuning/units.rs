//! The units in which designers write, and those in which the rules count.

use crate::prelude::*;
use serde::{Deserializer, de};
pub use tuning_file::{Format, Within, tables};
use tuning_file::{Thousandths, Unit};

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
/// In cells a second.
pub type Speed = Cells<500, 30_000, { Ticks::PER_SECOND }>;

/// The limits are in thousandths.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Seconds<const LEAST: u32, const MOST: u32>(Thousandths<LEAST, MOST>);

/// The limits are in thousandths. The rules keep the share of one of so many `TICKS`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Cells<const LEAST: u32, const MOST: u32, const TICKS: u32 = 1>(Thousandths<LEAST, MOST>);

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

impl<const LEAST: u32, const MOST: u32> Unit for Seconds<LEAST, MOST> {
    type Value = Ticks;

    fn value(self) -> Ticks {
        Ticks(scaled(self.0.0, Ticks::PER_SECOND, 1))
    }
}

impl<const LEAST: u32, const MOST: u32, const TICKS: u32> Unit for Cells<LEAST, MOST, TICKS> {
    type Value = i32;

    fn value(self) -> i32 {
        scaled(self.0.0, CELL as u32, TICKS) as i32
    }
}

impl<const LEAST: u32, const MOST: u32> Unit for Arc<LEAST, MOST> {
    type Value = Angle;

    fn value(self) -> Angle {
        Angle((self.0.0 * 32_768 / 360) as u16)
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
