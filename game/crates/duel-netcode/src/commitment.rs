//! A choice that is fixed before it is shown.

use dice::{Dice, Seed};
use duel_rules::{Duel, Refusal, Round, Seat, Slot};
use online::{Digest, Token, digest, wire::encode};
use serde::{Deserialize, Serialize};

/// Whose choice, and for what. A commitment fits one only, so it cannot be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub bout: u32,
    pub round: usize,
    pub seat: Seat,
}

/// It binds its maker to one choice, and tells nothing of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    /// New each time. With its maker's secret it gives the salt, so a restarted game can still reveal.
    nonce: Token,
    digest: Digest,
}

/// The choice, and the salt that kept it from being guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub slot: Slot,
    salt: Token,
}

impl Reveal {
    fn new(slot: Slot, secret: Token, nonce: Token) -> Self {
        Self { slot, salt: secret.derive(&encode(&("salt", nonce))) }
    }

    fn digest(self, turn: Turn) -> Digest {
        digest(&encode(&(turn, self)))
    }
}

impl Commitment {
    pub(crate) fn new(slot: Slot, turn: Turn, secret: Token) -> (Self, Reveal) {
        let nonce = Token::random();
        let reveal = Reveal::new(slot, secret, nonce);
        (Self { nonce, digest: reveal.digest(turn) }, reveal)
    }

    pub(crate) fn is_kept_by(self, reveal: Reveal, turn: Turn) -> bool {
        reveal.digest(turn) == self.digest
    }

    /// What it was made for, if it was made with that `secret`.
    pub(crate) fn open(self, turn: Turn, secret: Token) -> Option<Reveal> {
        let reveals = Slot::ALL.map(|slot| Reveal::new(slot, secret, self.nonce));
        reveals.into_iter().find(|&reveal| self.is_kept_by(reveal, turn))
    }
}

/// Neither player could foresee them, or steer them without knowing the other's salt.
fn dice_of(reveals: [Reveal; 2]) -> Dice {
    Seed::stored(&format!("{} {}", reveals[0].salt, reveals[1].salt)).dice("duel")
}

pub(crate) fn play(duel: &mut Duel, reveals: [Reveal; 2]) -> Result<Round, Refusal> {
    duel.change_dice(dice_of(reveals));
    duel.play(reveals.map(|reveal| reveal.slot))
}
