//! A bad network on loopback.

use dice::Seed;
use std::{
    collections::{BTreeMap, HashMap},
    net::{IpAddr, Ipv6Addr, SocketAddr, UdpSocket},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// How often a thread with nothing to do looks whether it should stop.
const NAP: Duration = Duration::from_millis(50);
const UDP_AND_IP_HEADERS: u64 = 28;

/// What a [`Relay`] does to each packet, in each direction.
#[derive(Clone, Copy, Debug)]
pub struct Weather {
    /// A packet takes half of it, on average.
    pub round_trip_ms: u32,
    /// A packet is up to this much early or late, so it may overtake others.
    pub jitter_ms: u32,
    pub loss_percent: u32,
}

impl Weather {
    pub const CLEAR: Self = Self { round_trip_ms: 0, jitter_ms: 0, loss_percent: 0 };
    /// The worst in which the game must play well.
    pub const FOUL: Self = Self { round_trip_ms: 150, jitter_ms: 30, loss_percent: 5 };
}

/// Passes UDP between any number of clients and one server, until it is dropped.
pub struct Relay {
    address: SocketAddr,
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    is_stopped: AtomicBool,
    is_cut: AtomicBool,
    moves: AtomicU64,
    bytes_to_clients: AtomicU64,
}

struct Packet {
    bytes: Vec<u8>,
    through: Arc<UdpSocket>,
    to: SocketAddr,
}

impl Relay {
    /// Where its server must listen. Its clients have only IPv4, so they cannot find a way round it.
    pub const SERVER: SocketAddr = SocketAddr::new(IpAddr::V6(Ipv6Addr::LOCALHOST), 0);

    /// # Panics
    /// Unless `server` is at [`Self::SERVER`].
    pub fn start(server: SocketAddr, weather: Weather) -> Self {
        assert_eq!(server.ip(), Self::SERVER.ip());
        let (front, shared) = (bind(([127, 0, 0, 1], 0).into()), Arc::new(Shared::default()));
        let address = front.local_addr().unwrap();
        let (post, posted) = mpsc::channel();
        let (for_front, for_delivery) = (Arc::clone(&shared), Arc::clone(&shared));
        let threads = vec![
            thread::spawn(move || serve_clients(&front, server, &post, &for_front)),
            thread::spawn(move || deliver(&posted, weather, &for_delivery)),
        ];
        Self { address, shared, threads }
    }

    /// What clients dial in place of the server's.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// While it is cut, every packet is lost.
    pub fn cut(&self, is_cut: bool) {
        self.shared.is_cut.store(is_cut, Relaxed);
    }

    /// The server now sees each client at another address, as when a router forgets its ports.
    pub fn move_clients(&self) {
        self.shared.moves.fetch_add(1, Relaxed);
    }

    /// All that the server has sent, with UDP and IP headers, lost or not.
    pub fn bytes_to_clients(&self) -> u64 {
        self.shared.bytes_to_clients.load(Relaxed)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.is_stopped.store(true, Relaxed);
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

fn bind(address: SocketAddr) -> Arc<UdpSocket> {
    let socket = UdpSocket::bind(address).unwrap();
    socket.set_read_timeout(Some(NAP)).unwrap();
    Arc::new(socket)
}

fn read(socket: &UdpSocket, shared: &Shared, mut take: impl FnMut(Vec<u8>, SocketAddr)) {
    let mut buffer = [0; 65_536];
    while !shared.is_stopped.load(Relaxed) {
        if let Ok((length, from)) = socket.recv_from(&mut buffer) {
            take(buffer[..length].to_vec(), from);
        }
    }
}

/// Each client gets a socket of its own towards the server, which thus tells them apart.
fn serve_clients(
    front: &Arc<UdpSocket>,
    server: SocketAddr,
    post: &Sender<Packet>,
    shared: &Shared,
) {
    let pass_replies = |back: Arc<UdpSocket>, client, moves| {
        read(&back, shared, |bytes, _| {
            if moves != shared.moves.load(Relaxed) {
                return;
            }
            shared.bytes_to_clients.fetch_add(bytes.len() as u64 + UDP_AND_IP_HEADERS, Relaxed);
            let _ = post.send(Packet { bytes, through: Arc::clone(front), to: client });
        });
    };
    let mut backs = HashMap::new();
    thread::scope(|scope| {
        read(front, shared, |bytes, client| {
            let moves = shared.moves.load(Relaxed);
            let back = backs.entry((client, moves)).or_insert_with(|| {
                let back = bind(Relay::SERVER);
                let replies = Arc::clone(&back);
                scope.spawn(move || pass_replies(replies, client, moves));
                back
            });
            let _ = post.send(Packet { bytes, through: Arc::clone(back), to: server });
        });
    });
}

fn deliver(posted: &Receiver<Packet>, weather: Weather, shared: &Shared) {
    let mut dice = Seed::new("relay").dice("weather");
    let [mean, jitter] = [weather.round_trip_ms * 500, weather.jitter_ms * 1000];
    let mut held = BTreeMap::<(Instant, u64), Packet>::new();
    for serial in 0.. {
        let next = held.keys().next().map(|(due, _)| due.saturating_duration_since(Instant::now()));
        match posted.recv_timeout(next.unwrap_or(NAP)) {
            Ok(packet) if !shared.is_cut.load(Relaxed) && !dice.chance(weather.loss_percent) => {
                let micros = dice.roll(mean.saturating_sub(jitter)..=mean + jitter);
                held.insert(
                    (Instant::now() + Duration::from_micros(micros.into()), serial),
                    packet,
                );
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        while let Some(due) = held.first_entry().filter(|it| it.key().0 <= Instant::now()) {
            let Packet { bytes, through, to } = due.remove();
            let _ = through.send_to(&bytes, to);
        }
    }
}
