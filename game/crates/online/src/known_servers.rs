//! The servers that a player has met.

use crate::prelude::*;

use net::Invite;
use std::{
    fmt::Display,
    io::{self, Read},
    path::{Path, PathBuf},
};

const FORMAT: u32 = 1;
const MOST_SERVERS: usize = 256;
const MOST_KIB: u64 = 256;

/// The fingerprint and the token of each of the last 256 addresses joined.
///
/// Dial with [`fingerprint_of`](Self::fingerprint_of), so that a changed server is noticed, and
/// greet it with [`token_from`](Self::token_from), so that no other server gets the token.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownServers {
    /// The latest is last.
    servers: Vec<KnownServer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct KnownServer {
    address: String,
    fingerprint: Fingerprint,
    token: Option<Token>,
    name: Option<String>,
    pass: Option<Pass>,
}

/// A server that was joined, and can be again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    /// Of its game.
    pub name: String,
    /// As it last was.
    pub invite: Invite,
}

/// What a client has learnt that is worth keeping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Met {
    pub fingerprint: Fingerprint,
    pub token: Token,
    /// Of the game.
    pub name: String,
    pub pass: Option<Pass>,
}

/// Why the file of [`KnownServers`] cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct BadKnownServers {
    path: PathBuf,
    cause: String,
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    servers: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    address: String,
    fingerprint: String,
    token: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pass: Option<String>,
}

impl KnownServers {
    /// A missing file holds none.
    pub fn load(path: &Path) -> Result<Self, BadKnownServers> {
        let mut bytes = Vec::new();
        let file = disk::open(path);
        match file.and_then(|file| file.take(MOST_KIB * 1024 + 1).read_to_end(&mut bytes)) {
            Ok(_) => Self::parse(&bytes).map_err(|cause| mistake(path, cause)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(mistake(path, format!("it cannot be read: {error}"))),
        }
    }

    fn parse(bytes: &[u8]) -> Result<Self, Box<dyn std::error::Error>> {
        if bytes.len() as u64 > MOST_KIB * 1024 {
            return Err(format!("it is larger than {MOST_KIB} KiB").into());
        }
        let text = &*user_text::decode(bytes)?;
        let Header { format } = serde_json::from_str(text)?;
        if format != FORMAT {
            return Err(format!("it has format {format}, and this game reads {FORMAT}").into());
        }
        let mut known = Self::default();
        for Entry { address, fingerprint, token, name, pass } in
            serde_json::from_str::<File>(text)?.servers
        {
            let fingerprint = fingerprint.parse().map_err(|error| format!("{error}"))?;
            known.remember(&address, fingerprint, token.map(|it| it.parse()).transpose()?);
            known.describe(name.as_deref(), pass.map(|it| it.parse()).transpose()?);
        }
        Ok(known)
    }

    /// Replaces the file in one step, making its folder if need be. Only its owner can read it.
    pub fn save(&self, path: &Path) -> Result<(), BadKnownServers> {
        self.write(path).map_err(|error| mistake(path, format!("it cannot be written: {error}")))
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let entry = |server: &KnownServer| Entry {
            address: server.address.clone(),
            fingerprint: server.fingerprint.to_string(),
            token: server.token.map(|token| token.to_string()),
            name: server.name.clone(),
            pass: server.pass.map(|pass| pass.to_string()),
        };
        let content = File { format: FORMAT, servers: self.servers.iter().map(entry).collect() };
        let text = serde_json::to_string_pretty(&content)? + "\n";
        disk::replace(path, text.as_bytes(), disk::Readers::Owner)
    }

    /// Of the server that was last met there.
    pub fn fingerprint_of(&self, address: &str) -> Option<Fingerprint> {
        let address = tidy(address);
        Some(self.servers.iter().find(|server| server.address == address)?.fingerprint)
    }

    /// The latest from that server, at whichever address it was met.
    pub fn token_from(&self, fingerprint: Fingerprint) -> Option<Token> {
        self.servers.iter().rfind(|server| server.fingerprint == fingerprint)?.token
    }

    /// Replaces all that was known of the address.
    pub fn remember(&mut self, address: &str, fingerprint: Fingerprint, token: Option<Token>) {
        self.forget(address);
        if self.servers.len() == MOST_SERVERS {
            self.servers.remove(0);
        }
        self.servers.push(KnownServer {
            address: tidy(address),
            fingerprint,
            token,
            name: None,
            pass: None,
        });
    }

    /// Adds its game's name and its pass to the one that was remembered last.
    pub fn describe(&mut self, name: Option<&str>, pass: Option<Pass>) {
        if let Some(server) = self.servers.last_mut() {
            (server.name, server.pass) = (name.map(|it| GAME_NAME.cut(it)), pass);
        }
    }

    /// Each server once, the latest first.
    pub fn recent(&self) -> Vec<Recent> {
        let mut recent = Vec::<Recent>::new();
        for KnownServer { address, fingerprint, name, pass, .. } in self.servers.iter().rev() {
            if let Ok(dialled) = address.parse::<Invite>()
                && recent.iter().all(|it| it.invite.fingerprint != Some(*fingerprint))
            {
                let name = name.clone().unwrap_or_else(|| dialled.place().into());
                recent.push(Recent {
                    name,
                    invite: Invite { fingerprint: Some(*fingerprint), pass: *pass, ..dialled },
                });
            }
        }
        recent
    }

    /// The next server there will be trusted like a new one.
    pub fn forget(&mut self, address: &str) {
        let address = tidy(address);
        self.servers.retain(|server| server.address != address);
    }
}

fn tidy(address: &str) -> String {
    address.trim().to_lowercase()
}

fn mistake(path: &Path, cause: impl Display) -> BadKnownServers {
    BadKnownServers { path: path.to_owned(), cause: cause.to_string() }
}
