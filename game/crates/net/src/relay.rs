//! The servers through which two ends meet, and talk where they cannot reach each other.

use crate::prelude::*;
use iroh::{RelayMode, RelayUrl};
use std::str::FromStr;

/// Which relay a listener can be reached through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Relays {
    /// It contacts no outside service.
    #[default]
    None,
    /// The nearest of those that iroh's makers run.
    Public,
    /// A stock `iroh-relay`.
    Own(Relay),
}

/// A relay's URL. It is written without `https://`, which is meant where there is no scheme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay(pub(crate) RelayUrl);

/// The text is no [`Relay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a relay's address, such as https://relay.example.org, with no path or password")]
pub struct BadRelay;

impl Relays {
    pub(crate) fn mode(&self) -> RelayMode {
        match self {
            Self::None => RelayMode::Disabled,
            Self::Public => RelayMode::Default,
            Self::Own(relay) => RelayMode::custom([relay.0.clone()]),
        }
    }
}

impl Relay {
    /// Unless it goes by a name.
    pub(crate) fn ip(&self) -> Option<IpAddr> {
        self.0.host_str()?.trim_matches(['[', ']']).parse().ok()
    }
}

impl FromStr for Relay {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<Self, BadRelay> {
        let text = text.trim();
        let scheme = if text.contains("://") { "" } else { "https://" };
        let url: RelayUrl = format!("{scheme}{text}").parse().map_err(|_| BadRelay)?;
        let is_bare = url.as_str() == format!("{}/", url.origin().ascii_serialization());
        let is_a_name = |host: &str| {
            host.len() <= 253
                && host.chars().all(|it| it.is_ascii_alphanumeric() || ".-_:[]".contains(it))
        };
        let is_fit = matches!(url.scheme(), "http" | "https")
            && is_bare
            && url.host_str().is_some_and(is_a_name);
        is_fit.then_some(Self(url)).ok_or(BadRelay)
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.as_str().trim_start_matches("https://").trim_end_matches('/'))
    }
}
