//! A server's key, and the file that keeps it.

use crate::prelude::*;
use atomic_write_file::AtomicWriteFile;
use data_encoding::BASE64;
use quinn::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rcgen::{CertificateParams, KeyPair, PKCS_ED25519, PublicKeyData};
use ring::signature::Ed25519KeyPair;
use std::{
    fs,
    io::{ErrorKind, Read, Write},
    path::Path,
};

const HEADING: &str = "escape-identity";
const FORMAT: u32 = 1;
const LARGEST_FILE: u64 = 4096;

/// The secret key by which a server proves that it is the one in an invite.
pub struct Identity {
    pub(crate) key: PrivateKeyDer<'static>,
    pub(crate) certificate: CertificateDer<'static>,
    fingerprint: Fingerprint,
}

impl Identity {
    /// A new one.
    ///
    /// # Panics
    /// If the operating system gives no random numbers.
    pub fn generate() -> Self {
        let key = KeyPair::generate_for(&PKCS_ED25519).ok().and_then(|key| Self::certify(&key));
        key.expect("the operating system gives random numbers")
    }

    /// The one kept at `path`, or else a new one, which is written there for its owner alone to
    /// read. A file that cannot be understood is an error and is left as it is.
    pub fn load_or_create(path: &Path) -> Result<Self, Error> {
        let failed = |cause| Error::IdentityFile { path: path.into(), cause };
        let mut bytes = Vec::new();
        match fs::File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes))
        {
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
        self.fingerprint
    }

    /// Clients pin the key and ignore the rest, so the certificate need not be kept.
    fn certify(key: &KeyPair) -> Option<Self> {
        Some(Self {
            certificate: CertificateParams::default().self_signed(key).ok()?.into(),
            fingerprint: Fingerprint::of(&key.subject_public_key_info()),
            key: PrivateKeyDer::Pkcs8(key.serialize_der().into()),
        })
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
        let der = BASE64.decode(text.as_bytes()).ok()?;
        // This compares the key's two halves, so a changed letter cannot pass as another key.
        Ed25519KeyPair::from_pkcs8(&der).ok()?;
        Self::certify(&KeyPair::try_from(der).ok()?)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        #[allow(unused_mut, reason = "only Unix has modes")]
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.open(path)?;
        writeln!(file, "{HEADING} {FORMAT}\n{}", BASE64.encode(self.key.secret_der()))?;
        file.commit()
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Identity").field(&self.fingerprint).finish()
    }
}
