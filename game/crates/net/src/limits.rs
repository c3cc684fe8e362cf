//! Every limit on what a peer may cost. `docs/hosting.md` lists them for those who run a server.

use std::time::Duration;

const KIB: usize = 1024;

/// The most bytes in a datagram. With its headers it fits the smallest packet that QUIC allows.
pub const LARGEST_DATAGRAM: usize = 1000;
/// The most bytes in a message from a server. A listener accepts only 4 KiB.
pub const LARGEST_MESSAGE: usize = 512 * KIB;
pub(crate) const LARGEST_REQUEST: usize = 4 * KIB;
pub(crate) const LONGEST_REASON: usize = 256;

pub(crate) const MOST_LINKS: usize = 128;
pub(crate) const MOST_HANDSHAKES: usize = 64;
/// A full lobby behind one router, with room for everyone to dial again.
pub(crate) const MOST_PER_ADDRESS: usize = 48;
/// A link counts for this long after its end, which limits how fast an address can dial.
pub(crate) const COUNTED_AFTER_END: Duration = Duration::from_secs(1);

/// How often a caller whom a listener has no place for dials again, each time after that long.
pub(crate) const TRIES_WHEN_BUSY: u32 = 3;

/// This crate's own tests wait for these two to pass, so theirs are shorter.
pub(crate) const HANDSHAKE: Duration = Duration::from_secs(if cfg!(test) { 3 } else { 8 });
pub(crate) const IDLE: Duration = Duration::from_secs(if cfg!(test) { 4 } else { 10 });
pub(crate) const KEEP_ALIVE: Duration = IDLE.checked_div(5).unwrap();
pub(crate) const PATH_IDLE: Duration = IDLE.checked_div(2).unwrap();
/// For a listener's relay to answer.
pub(crate) const RELAY_WAIT: Duration = HANDSHAKE.checked_mul(2).unwrap();
/// How long a closed link goes on trying to deliver what was sent.
pub(crate) const LINGER: Duration = Duration::from_secs(3);
/// How long a `Drop` waits for that, in case the process is about to end.
pub(crate) const DROP_WAIT: Duration = Duration::from_millis(500);

pub(crate) const MOST_UNREAD_DATAGRAMS: usize = 256;
pub(crate) const DATAGRAM_BUFFER: usize = 32 * KIB;
pub(crate) const STREAM_WINDOW: usize = 128 * KIB;

pub(crate) const DATAGRAM_RATE: RateLimit = RateLimit::each_second(300, 1000);
pub(crate) const MESSAGE_RATE: RateLimit = RateLimit::each_second(50, 300);
/// Packets of any kind, since one that carries nothing must still be decrypted.
pub(crate) const PACKET_RATE: RateLimit = RateLimit::each_second(1000, 5000);

/// What one end of a link sends, takes and keeps, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Role {
    pub largest_sent: usize,
    pub largest_received: usize,
    pub most_unsent: usize,
    pub most_unread: usize,
    pub limits_rates: bool,
}

impl Role {
    pub const SERVER: Self = Self {
        largest_sent: LARGEST_MESSAGE,
        largest_received: LARGEST_REQUEST,
        most_unsent: 3 * LARGEST_MESSAGE,
        most_unread: 64 * KIB,
        limits_rates: true,
    };
    pub const CLIENT: Self = Self {
        largest_sent: LARGEST_REQUEST,
        largest_received: LARGEST_MESSAGE,
        most_unsent: 256 * KIB,
        most_unread: 3 * LARGEST_MESSAGE,
        limits_rates: false,
    };
}

/// Allows a burst, and then one for each period. It reads no clock: its owner says what time passes.
pub struct RateLimit {
    pub(crate) burst: u32,
    period: Duration,
    /// The time until a whole burst is allowed again.
    owed: Duration,
}

impl RateLimit {
    /// With the whole burst to spend.
    pub const fn new(burst: u32, period: Duration) -> Self {
        Self { burst, period, owed: Duration::ZERO }
    }

    const fn each_second(count: u64, burst: u32) -> Self {
        Self::new(burst, Duration::from_nanos(1_000_000_000 / count))
    }

    /// So much time has passed.
    pub fn refill(&mut self, time: Duration) {
        self.owed = self.owed.saturating_sub(time);
    }

    /// Whether `count` more are allowed now. If not, nothing is spent.
    pub fn spend(&mut self, count: u32) -> bool {
        let owed = self.owed + self.period * count;
        let is_allowed = owed <= self.period * self.burst;
        if is_allowed {
            self.owed = owed;
        }
        is_allowed
    }
}
