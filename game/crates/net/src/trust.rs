//! Decides whether a server is the one that was dialled. No authority, name or date counts: only
//! that it holds the key with the invite's fingerprint.

use crate::{Fingerprint, quic::cryptography};
use quinn::rustls::{
    CertificateError, DigitallySignedStruct, Error, PeerIncompatible, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use std::sync::OnceLock;

/// Serves one handshake.
#[derive(Debug)]
pub struct Verifier {
    expected: Option<Fingerprint>,
    algorithms: WebPkiSupportedAlgorithms,
    pub verdict: OnceLock<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Proved(Fingerprint),
    Impostor,
}

impl Verifier {
    pub fn new(expected: Option<Fingerprint>) -> Self {
        let algorithms = cryptography().signature_verification_algorithms;
        Self { expected, algorithms, verdict: OnceLock::new() }
    }

    fn refuse(&self, error: impl Into<Error>) -> Error {
        _ = self.verdict.set(Verdict::Impostor);
        error.into()
    }
}

fn fingerprint(certificate: &CertificateDer) -> Result<Fingerprint, Error> {
    Ok(Fingerprint::of(&ParsedCertificate::try_from(certificate)?.subject_public_key_info()))
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _intermediates: &[CertificateDer],
        _name: &ServerName,
        _ocsp: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let shown = fingerprint(certificate)?;
        if self.expected.is_some_and(|expected| expected != shown) {
            return Err(self.refuse(CertificateError::ApplicationVerificationFailure));
        }
        Ok(ServerCertVerified::assertion())
    }

    /// Anyone can show a copy of a certificate. The signature proves that the key is theirs.
    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let valid = verify_tls13_signature(message, certificate, signature, &self.algorithms)
            .map_err(|error| self.refuse(error))?;
        _ = self.verdict.set(Verdict::Proved(fingerprint(certificate)?));
        Ok(valid)
    }

    fn verify_tls12_signature(
        &self,
        _message: &[u8],
        _certificate: &CertificateDer,
        _signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(PeerIncompatible::Tls13RequiredForQuic.into())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
