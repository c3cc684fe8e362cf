//! A server's key, and the file that keeps it.

use crate::prelude::*;

use data_encoding::BASE64;
use iroh::SecretKey;
use ring::{
    rand::SystemRandom,
    signature::{Ed25519KeyPair, KeyPair},
};
use std::{
    io::{ErrorKind, Read},
    path::Path,
};

const HEADING: &str = "escape-identity";
const FORMAT: u32 = 1;
const LARGEST_FILE: u64 = 4096;
/// Where the secret is in an Ed25519 key's PKCS #8.
const SEED: std::ops::Range<usize> = 16..48;

/// The secret key by which a server proves that it is the one in an invite.
pub struct Identity {
    pub(crate) key: SecretKey,
    /// As the file has it.
    pkcs8: Vec<u8>,
}

impl Identity {
    /// A new one.
    ///
    /// # Panics
    /// If the operating system gives no random numbers.
    pub fn generate() -> Self {
        let key = Ed25519KeyPair::generate_pkcs8(&SystemRandom::new())
            .ok()
            .and_then(|it| Self::of(it.as_ref().into()));
        key.expect("the operating system gives random numbers")
    }

    /// The one kept at `path`, or else a new one, which is written there for its owner alone to
    /// read. A file that cannot be understood is an error and is left as it is.
    pub fn load_or_create(path: &Path) -> Result<Self, Error> {
        let failed = |cause| Error::IdentityFile { path: path.into(), cause };
        let mut bytes = Vec::new();
        match disk::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)) {
            Ok(_) => Self::parse(&user_text::decode_lossy(&bytes), path),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let identity = Self::generate();
                identity.write(path).map_err(failed)?;
                Ok(identity)
            }
            Err(error) => Err(failed(error)),
        }
    }

    /// What an invite knows this server by.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.key.public())
    }

    fn of(pkcs8: Vec<u8>) -> Option<Self> {
        // This compares the key's two halves, so a changed letter cannot pass as another key.
        let pair = Ed25519KeyPair::from_pkcs8(&pkcs8).ok()?;
        let key = SecretKey::from_bytes(pkcs8.get(SEED)?.try_into().ok()?);
        (pair.public_key().as_ref() == key.public().as_bytes()).then_some(Self { key, pkcs8 })
    }

    fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        let damaged = || Error::DamagedIdentity { path: path.into() };
        let mut words = text.split_whitespace();
        words.next().filter(|word| word.eq_ignore_ascii_case(HEADING)).ok_or_else(damaged)?;
        match words.next().and_then(|word| word.parse().ok()) {
            Some(FORMAT) => Self::decode(&words.collect::<String>()).ok_or_else(damaged),
            Some(format @ FORMAT..) => Err(Error::NewerIdentity { path: path.into(), format }),
            _ => Err(damaged()),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        Self::of(BASE64.decode(text.as_bytes()).ok()?)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let text = format!("{HEADING} {FORMAT}\n{}\n", BASE64.encode(&self.pkcs8));
        disk::replace(path, text.as_bytes(), disk::Readers::Owner)
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Identity").field(&self.fingerprint()).finish()
    }
}
