//! What can keep a server from starting.

use std::{io, net::SocketAddr, path::PathBuf};

/// Why an identity, a listener or discovery could not be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    IdentityFile { path: PathBuf, cause: io::Error },
    #[error(
        "{}: this identity is damaged. Restore it, or delete it and hand out new invites",
        path.display()
    )]
    DamagedIdentity { path: PathBuf },
    #[error("{}: this identity has format {format}, which needs a newer version", path.display())]
    NewerIdentity { path: PathBuf, format: u32 },
    #[error(
        "UDP port {} is already in use. Stop the other server, or choose another port",
        .0.port()
    )]
    PortTaken(SocketAddr),
    #[error("cannot listen on {address}: {cause}")]
    Listening { address: SocketAddr, cause: io::Error },
    #[error("the relay {0} does not answer. Check its address and this machine's network")]
    NoRelay(String),
    #[error("LAN discovery is not available: {0}")]
    Discovery(String),
    #[error("a browser has no sockets, so it can neither host nor search a LAN")]
    NoSockets,
}
