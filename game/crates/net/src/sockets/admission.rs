//! Counts a listener's connections, so that no address can take them all.

use crate::prelude::*;
use std::sync::{
    Weak,
    atomic::{AtomicBool, Ordering::Relaxed},
};

#[derive(Default)]
pub struct Admission(Vec<Weak<Place>>);

/// It counts until it is dropped.
pub struct Place {
    peer: Peer,
    is_shaking_hands: AtomicBool,
    is_linked: AtomicBool,
}

impl Admission {
    /// Whether `peer`'s very socket has a place already, and no link has come of that.
    ///
    /// A caller who breaks off a handshake, as each query for the key does, says so again for every
    /// packet that it gets, and each of those looks like a new call.
    pub fn is_an_echo(&self, peer: Peer) -> bool {
        let mut taken = self.0.iter().filter_map(Weak::upgrade);
        peer != Peer::Relayed && taken.any(|it| it.peer == peer && !it.is_linked.load(Relaxed))
    }

    pub fn admit(&mut self, peer: Peer) -> Option<Arc<Place>> {
        self.0.retain(|place| place.strong_count() > 0);
        let origin = peer.origin();
        let taken = || self.0.iter().filter_map(Weak::upgrade);
        if self.0.len() >= MOST_LINKS
            || taken().filter(|it| it.is_shaking_hands.load(Relaxed)).count() >= MOST_HANDSHAKES
            || taken().filter(|it| it.peer.origin() == origin).count() >= MOST_PER_ADDRESS
        {
            return None;
        }
        let place =
            Arc::new(Place { peer, is_shaking_hands: true.into(), is_linked: false.into() });
        self.0.push(Arc::downgrade(&place));
        Some(place)
    }
}

impl Place {
    pub fn end_handshake(&self, is_linked: bool) {
        self.is_linked.store(is_linked, Relaxed);
        self.is_shaking_hands.store(false, Relaxed);
    }
}
