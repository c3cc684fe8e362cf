//! The code of a language.

use std::{fmt, str::FromStr};

const LONGEST: usize = 16;

/// Such as `es` or `pt-br`, in small letters. It is padded with NULs, so that settings stay `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language([u8; LONGEST]);

impl Language {
    /// The one that every other falls back to.
    pub const ENGLISH: Self = Self::new("en");
    /// The other one that Duel's data files have words in.
    pub const SPANISH: Self = Self::new("es");

    const fn new(code: &str) -> Self {
        let mut bytes = [0; LONGEST];
        bytes.split_at_mut(code.len()).0.copy_from_slice(code.as_bytes());
        Self(bytes)
    }

    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// Without its region.
    pub fn base(self) -> Self {
        Self::new(self.code().split('-').next().unwrap_or_default())
    }

    /// The one of `offered` that is this, or else the same language of another region.
    pub fn nearest(self, offered: impl Iterator<Item = Self>) -> Option<Self> {
        offered.filter(|it| it.base() == self.base()).min_by_key(|&it| (it != self, it))
    }

    /// The system's, from the most wanted.
    pub fn of_system() -> impl Iterator<Item = Self> {
        sys_locale::get_locales().filter_map(|locale| locale.parse().ok())
    }
}

impl FromStr for Language {
    type Err = String;

    /// Reads `es`, and also `ES`, `es-MX` or `es_ES.UTF-8`.
    fn from_str(locale: &str) -> Result<Self, String> {
        let code = locale
            .trim()
            .split(['.', '@'])
            .next()
            .unwrap_or_default()
            .replace('_', "-")
            .to_lowercase();
        let is_fit = code.len() <= LONGEST
            && code.split('-').enumerate().all(|(index, part)| match index {
                0 => {
                    (2..=3).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_lowercase())
                }
                _ => !part.is_empty() && part.bytes().all(|it| it.is_ascii_alphanumeric()),
            });
        is_fit
            .then(|| Self::new(&code))
            .ok_or_else(|| "give a language's code, such as en, es or pt-br".into())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}
