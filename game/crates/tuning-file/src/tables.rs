//! One declaration for a table as it is written and as the rules keep it.

use crate::{AnyCase, Within};
use std::collections::BTreeMap;
use toml::Spanned;

/// A file's `format`, which has been checked before the file is parsed.
pub type Format = Within<1, 1>;

/// Something as it is written in a file. It checks its own range while it is parsed.
pub trait Unit {
    /// What the rules keep of it.
    type Value;

    /// Converts it.
    fn value(self) -> Self::Value;
}

/// Declares the tables of a file. A field is read as its [`Unit`], and kept as that unit's value.
#[macro_export]
macro_rules! tables {
    ($(
        $(#[$more:meta])*
        struct $name:ident { $($(#[$note:meta])* $field:ident: $unit:ty,)* }
    )*) => {$(
        #[derive(Debug)]
        $(#[$more])*
        pub struct $name {
            $($(#[$note])* pub $field: <$unit as $crate::Unit>::Value,)*
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                #[derive(serde::Deserialize)]
                #[serde(deny_unknown_fields, expecting = "a table")]
                struct Written {
                    $($field: $unit,)*
                }

                let written = Written::deserialize(from)?;
                Ok(Self { $($field: $crate::Unit::value(written.$field),)* })
            }
        }

        impl $crate::Unit for $name {
            type Value = Self;

            fn value(self) -> Self {
                self
            }
        }
    )*};
}

impl<T: Unit> Unit for Option<T> {
    type Value = Option<T::Value>;

    fn value(self) -> Self::Value {
        self.map(T::value)
    }
}

impl<T: Unit> Unit for Vec<T> {
    type Value = Vec<T::Value>;

    fn value(self) -> Self::Value {
        self.into_iter().map(T::value).collect()
    }
}

impl<K: Ord, T: Unit> Unit for BTreeMap<K, T> {
    type Value = BTreeMap<K, T::Value>;

    fn value(self) -> Self::Value {
        self.into_iter().map(|(key, unit)| (key, unit.value())).collect()
    }
}

impl<const LEAST: u32, const MOST: u32> Unit for Within<LEAST, MOST> {
    type Value = u32;

    fn value(self) -> u32 {
        self.0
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
