//! The types that a setting can have, and how each is written and read.

use crate::engine::text::Language;
use fyrox::core::arrayvec::ArrayString;
use std::{fmt, ops::RangeInclusive};
use toml_edit::Value;
use user_text::NAME;

pub trait Setting: Sized {
    fn to_toml(&self) -> Value;

    /// Takes a value as the player wrote it, or says what would do.
    fn from_text(text: &str) -> Result<Self, String>;
}

pub fn unquoted(text: &str) -> &str {
    text.trim_matches(|sign: char| sign.is_whitespace() || "\"'“”‘’".contains(sign))
}

fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let digits = unquoted(text).trim_end_matches(['%', ' ']).trim_end_matches(".0");
    let number = digits.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
}

impl Setting for bool {
    fn to_toml(&self) -> Value {
        (*self).into()
    }

    fn from_text(text: &str) -> Result<Self, String> {
        match unquoted(text).to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err("give true or false".into()),
        }
    }
}

/// None is the system's.
impl Setting for Option<Language> {
    fn to_toml(&self) -> Value {
        self.as_ref().map_or("system", Language::code).into()
    }

    fn from_text(text: &str) -> Result<Self, String> {
        let code = Some(unquoted(text)).filter(|code| !code.eq_ignore_ascii_case("system"));
        code.map(str::parse).transpose()
    }
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(pub u32);

impl Volume {
    pub const FULL: Self = Self(100);

    /// Squared, so that equal steps sound about equal.
    pub fn gain(self) -> f32 {
        (self.0 as f32 / 100.0).powi(2)
    }
}

impl Setting for Volume {
    fn to_toml(&self) -> Value {
        i64::from(self.0).into()
    }

    fn from_text(text: &str) -> Result<Self, String> {
        number(text, 0..=Self::FULL.0).map(Self)
    }
}

/// Pixels of the window for each of the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(pub u32);

impl Scale {
    pub const RANGE: RangeInclusive<u32> = 1..=6;
}

impl Setting for Scale {
    fn to_toml(&self) -> Value {
        i64::from(self.0).into()
    }

    fn from_text(text: &str) -> Result<Self, String> {
        number(text, Self::RANGE).map(Self)
    }
}

/// The player's name. It is padded with NULs, so that settings stay `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name([char; NAME.most]);

impl Name {
    pub fn new(text: &str) -> Option<Self> {
        let name = NAME.check(text).ok().filter(|name| !name.is_empty())?;
        let mut letters = name.chars();
        Some(Self([(); NAME.most].map(|()| letters.next().unwrap_or('\0'))))
    }
}

impl Default for Name {
    fn default() -> Self {
        Self::new("Player").expect("it is short enough")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(String::from_iter(self.0).trim_end_matches('\0'))
    }
}

impl Setting for Name {
    fn to_toml(&self) -> Value {
        self.to_string().into()
    }

    /// Quotes within a name are part of it.
    fn from_text(text: &str) -> Result<Self, String> {
        Self::new(text).ok_or_else(|| format!("give a name of 1 to {} letters", NAME.most))
    }
}

/// A relay's address, or nothing for the public ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RelaySetting(ArrayString<{ RelaySetting::LONGEST }>);

impl RelaySetting {
    /// A scheme, a host's name and a port.
    pub const LONGEST: usize = 270;

    pub fn new(text: &str) -> Result<Self, net::BadRelay> {
        let relay: net::Relay = text.parse()?;
        ArrayString::from(&relay.to_string()).map(Self).map_err(|_| net::BadRelay)
    }

    pub fn relay(&self) -> Option<net::Relay> {
        self.0.parse().ok()
    }
}

impl Setting for RelaySetting {
    fn to_toml(&self) -> Value {
        self.0.as_str().into()
    }

    fn from_text(text: &str) -> Result<Self, String> {
        match unquoted(text) {
            "" => Ok(Self::default()),
            address => Self::new(address).map_err(|error| error.to_string()),
        }
    }
}

/// The address of a web page that has the game, or nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WebPage(ArrayString<{ WebPage::LONGEST }>);

impl WebPage {
    pub const LONGEST: usize = 200;

    /// Any link to the game will do. Without a scheme, `https://` is meant.
    pub fn new(text: &str) -> Option<Self> {
        let page = text.split('#').next()?.trim();
        let (scheme, rest) = page.split_once("://").unwrap_or(("https", page));
        let scheme = scheme.to_lowercase();
        let is_fit = matches!(&*scheme, "http" | "https")
            && rest.contains(['.', ':'])
            && rest.bytes().all(|byte| byte.is_ascii_graphic());
        ArrayString::from(&format!("{scheme}://{rest}")).ok().filter(|_| is_fit).map(Self)
    }

    pub fn address(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.0.to_string())
    }
}

impl Setting for WebPage {
    fn to_toml(&self) -> Value {
        self.0.as_str().into()
    }

    fn from_text(text: &str) -> Result<Self, String> {
        match unquoted(text) {
            "" => Ok(Self::default()),
            address => Self::new(address)
                .ok_or("give an address such as https://example.org/escape/".into()),
        }
    }
}
