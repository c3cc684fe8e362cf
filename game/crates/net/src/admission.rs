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
    household: Household,
    is_shaking_hands: AtomicBool,
}

impl Admission {
    pub fn admit(&mut self, peer: Peer) -> Option<Arc<Place>> {
        self.0.retain(|place| place.strong_count() > 0);
        let household = peer.household();
        let taken = || self.0.iter().filter_map(Weak::upgrade);
        if self.0.len() >= MOST_LINKS
            || taken().filter(|it| it.is_shaking_hands.load(Relaxed)).count() >= MOST_HANDSHAKES
            || taken().filter(|it| it.household == household).count() >= MOST_PER_ADDRESS
        {
            return None;
        }
        let place = Arc::new(Place { household, is_shaking_hands: true.into() });
        self.0.push(Arc::downgrade(&place));
        Some(place)
    }
}

impl Place {
    pub fn end_handshake(&self) {
        self.is_shaking_hands.store(false, Relaxed);
    }
}
