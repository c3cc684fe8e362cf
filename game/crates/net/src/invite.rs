//! The line of text that leads to a server.

use crate::{prelude::*, route::Route};
use std::str::FromStr;
use user_text::Limit;

/// Several addresses, a fingerprint and a pass, with room for spaces and quotes.
pub const INVITE: Limit = Limit::new("an invite", 512);
/// What chat programs, editors and sentences put around a pasted invite.
const WRAPPING: &str = "\"'`<>()“”‘’«».,;!";

/// How the link to a web page holds an invite. A link has room for only one `#`.
const IN_A_LINK: &str = "#join=";
const AFTER_THE_ADDRESS: &str = "&pass=";

/// Where a server is, who it is, and what lets one in: `192.168.1.5:47820#FINGERPRINT-PASS`, or through
/// a relay `KEY@relay.example.org#PASS`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invite {
    /// All that is before the `#`. Parsing gives each address one spelling, so it can serve as a key.
    pub address: String,
    /// Without one, whoever answers is trusted.
    pub fingerprint: Option<Fingerprint>,
    /// For a game that admits only those who are invited.
    pub pass: Option<Pass>,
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
    #[error("the key, before the @, must be 52 letters and digits. Copy the whole invite again")]
    Key,
    #[error("the pass, at the end, must be 16 letters and digits. Copy the whole invite again")]
    Pass,
}

impl Invite {
    /// Its first address, or its relay. That is short, and no secret.
    pub fn place(&self) -> &str {
        let first = self.address.split(',').next().unwrap_or_default();
        first.rsplit('@').next().unwrap_or_default()
    }

    /// Whether it leads through a relay.
    pub fn is_relayed(&self) -> bool {
        self.address.contains('@')
    }

    /// A link that opens the game at the web `page`, and joins.
    pub fn link(&self, page: &str) -> String {
        format!("{page}{IN_A_LINK}{}", self.to_string().replace('#', AFTER_THE_ADDRESS))
    }

    /// The first in `text` that has a fingerprint. Nothing else is surely an invite: any word could
    /// be a host's name, and looking that up would send it to a name server.
    pub fn find_in(text: &str) -> Option<Self> {
        let text = out_of_a_link(&user_text::normalise(text));
        let is_part = |sign: char| sign.is_ascii_alphanumeric() || ".:-_[]#,@/".contains(sign);
        let words = text.split(|sign| !is_part(sign)).filter(|word| word.contains(['#', '@']));
        let words = words.flat_map(|word| {
            // What a comma leads on to, after the `#`, is the sentence's.
            let end = word.find('#').and_then(|at| Some(at + word[at..].find([',', '/'])?));
            let word = word[..end.unwrap_or(word.len())]
                .trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric());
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
        match (self.fingerprint.filter(|_| !self.is_relayed()), self.pass) {
            (Some(fingerprint), Some(pass)) => write!(formatter, "#{fingerprint}-{pass}"),
            (Some(fingerprint), None) => write!(formatter, "#{fingerprint}"),
            (None, Some(pass)) if self.is_relayed() => write!(formatter, "#{pass}"),
            (None, _) => Ok(()),
        }
    }
}

impl FromStr for Invite {
    type Err = BadInvite;

    fn from_str(text: &str) -> Result<Self, BadInvite> {
        let text = out_of_a_link(&user_text::normalise(text));
        INVITE.check(&text).map_err(|_| BadInvite::TooLong)?;
        let text = text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.contains(c));
        if text.is_empty() {
            return Err(BadInvite::Empty);
        }
        let (route, rest) = split(text, '#');
        let route: Route = route.parse()?;
        let (fingerprint, pass) = match (&route, rest.map(|rest| split(rest, '-'))) {
            (Route::Relayed(key, _), _) => (Some(Fingerprint::of(key)), rest),
            (Route::Direct(_), Some((fingerprint, pass))) => (Some(fingerprint.parse()?), pass),
            (Route::Direct(_), None) => (None, None),
        };
        let pass = pass.map(str::parse).transpose()?;
        let invite = Self { address: route.to_string(), fingerprint, pass };
        // It is kept and passed on as it is spelt, with every port.
        INVITE.check(&invite.to_string()).map(|_| invite).map_err(|_| BadInvite::TooLong)
    }
}

/// `text` from the invite on, if it has a [link](Invite::link).
fn out_of_a_link(text: &str) -> String {
    let rest = text.split_once(IN_A_LINK).map(|(_, rest)| rest);
    rest.map_or(text.into(), |rest| rest.replacen(AFTER_THE_ADDRESS, "#", 1))
}

fn split(text: &str, sign: char) -> (&str, Option<&str>) {
    text.split_once(sign).map_or((text, None), |(first, rest)| (first, Some(rest)))
}
