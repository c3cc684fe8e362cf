//! The names that many of this crate's files use.

pub(crate) use crate::{
    background::{Task, lock},
    limits::*,
    wire::Wire,
    *,
};
pub(crate) use iroh::{
    PublicKey,
    endpoint::{Connection, RecvStream, SendStream},
};
pub(crate) use std::{
    fmt, io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{Arc, Mutex},
    time::Duration,
};
pub(crate) use tokio::{
    select,
    time::{sleep, timeout},
};
