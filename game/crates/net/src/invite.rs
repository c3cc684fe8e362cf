//! The line of text that leads to a server.

use crate::prelude::*;
use std::str::FromStr;
use user_text::Limit;

/// The UDP port that is meant where none is given.
pub const DEFAULT_PORT: u16 = 47820;
/// An address, a port and a fingerprint, with room for spaces and quotes.
pub const INVITE: Limit = Limit::new("an invite", 512);
/// What chat programs, editors and sentences put around a pasted invite.
const WRAPPING: &str = "\"'`<>()“”‘’«».,;!";

/// Where a server is and, if known, who it is: `192.168.1.5:47820#FINGERPRINT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// `host:port`. Parsing gives each address one spelling, so it can serve as a key.
    pub address: String,
    /// Without one, whoever answers is trusted.
    pub fingerprint: Option<Fingerprint>,
}

/// Why a text is not an invite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum BadInvite {
    #[error("the invite is empty. Ask the host for one")]
    Empty,
    #[error("this is too long to be an invite")]
    TooLong,
    #[error("an invite starts with an address or a host name, such as 192.168.1.5:47820")]
    Address,
    #[error("the port, after the colon, must be a number from 1 to 65535")]
    Port,
    #[error("the fingerprint must be 26 letters and digits. Copy the whole invite again")]
    Fingerprint,
}

impl Invite {
    /// The first in `text` that has a fingerprint. Nothing else is surely an invite: any word could
    /// be a host's name, and looking that up would send it to a name server.
    pub fn find_in(text: &str) -> Option<Self> {
        let text = user_text::normalise(text);
        let is_part = |sign: char| sign.is_ascii_alphanumeric() || ".:-_[]#".contains(sign);
        let words = text.split(|sign| !is_part(sign)).filter(|word| word.contains('#'));
        let words = words.flat_map(|word| {
            let word = word.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric());
            // As in `invite:10.0.0.1#...` and `[10.0.0.1#...]`.
            let after = |sign| word.split_once(sign).map(|(_, rest)| rest);
            [Some(word), after(':'), after('[')].into_iter().flatten()
        });
        let mut invites = [&*text].into_iter().chain(words).filter_map(|it| it.parse().ok());
        invites.find(|invite: &Self| invite.fingerprint.is_some())
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.address)?;
        self.fingerprint.map_or(Ok(()), |fingerprint| write!(formatter, "#{fingerprint}"))
    }
}

impl FromStr for Invite {
    type Err = BadInvite;

    fn from_str(text: &str) -> Result<Self, BadInvite> {
        if INVITE.check(text).is_err() {
            return Err(BadInvite::TooLong);
        }
        let text = user_text::normalise(text);
        let text = text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.contains(c));
        if text.is_empty() {
            return Err(BadInvite::Empty);
        }
        let (address, fingerprint) = match text.split_once('#') {
            Some((address, fingerprint)) => (address.trim(), Some(fingerprint)),
            None => (text, None),
        };
        Ok(Self { address: spell(address)?, fingerprint: fingerprint.map(str::parse).transpose()? })
    }
}

fn spell(address: &str) -> Result<String, BadInvite> {
    let (host, port) = match address.rsplit_once(':') {
        Some((host, port)) if ip_of(address).is_none() => (host.trim(), Some(port.trim())),
        _ => (address, None),
    };
    let ip = ip_of(host);
    if ip.is_none() && !is_host_name(host) {
        return Err(BadInvite::Address);
    }
    let port = port.map_or(Some(DEFAULT_PORT), |port| port.parse().ok());
    let port = port.filter(|&port| port != 0).ok_or(BadInvite::Port)?;
    match ip {
        Some(ip) if !is_one_machine(ip) => Err(BadInvite::Address),
        Some(ip) => Ok(SocketAddr::new(ip, port).to_string()),
        None => Ok(format!("{}:{port}", host.to_ascii_lowercase())),
    }
}

fn ip_of(host: &str) -> Option<IpAddr> {
    let bare = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    bare.parse().ok().map(|ip: IpAddr| ip.to_canonical())
}

pub(crate) fn is_one_machine(ip: IpAddr) -> bool {
    !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
}

/// A name that ends in a number is a mistyped address, which a resolver might read as another.
fn is_host_name(host: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let last = host.rsplit('.').next().unwrap_or(host);
    host.len() <= 253 && host.split('.').all(is_label) && !last.bytes().all(|b| b.is_ascii_digit())
}
