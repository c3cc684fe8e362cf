//! The names that many of this crate's files use.

pub(crate) use crate::{limits::*, lock::lock, system::Task, wire::Wire, *};
pub(crate) use iroh::{
    PublicKey,
    endpoint::{Connection, RecvStream, SendStream},
};
pub(crate) use n0_future::time::{sleep, timeout};
pub(crate) use std::{
    fmt, io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{Arc, Mutex},
    time::Duration,
};
pub(crate) use tokio::select;
