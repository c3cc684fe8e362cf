//! The datagram in which a client sends its inputs. It names no seat and no place.

use super::*;

/// Each step is sent until it is acknowledged, or until so many newer ones exist.
pub const MOST_STEPS: usize = 12;
/// Each order is sent until it is acknowledged, and a client has no more than this under way.
pub const MOST_ORDERS: usize = 48;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packet {
    /// The newest snapshot that the client has.
    pub acknowledged: Option<u32>,
    /// The number of the last of the steps. Inputs count from 1.
    pub newest: u32,
    /// The match's clock in what the player saw when giving that input.
    pub seen: Ticks,
    /// Consecutive, the oldest first.
    pub steps: Vec<Step>,
    /// Each with the number of its input, the oldest first.
    pub orders: Vec<(u32, Order)>,
}

/// The part of an input that the next makes worthless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub stride: Option<Stride>,
    pub aim: Angle,
    pub attack: bool,
}

impl From<Input> for Step {
    fn from(Input { stride, aim, attack, .. }: Input) -> Self {
        Self { stride, aim, attack }
    }
}

impl Packet {
    /// No packet is longer, which bounds what decoding can allocate.
    pub const LONGEST: usize = 20 + 9 * MOST_STEPS + 12 * MOST_ORDERS;

    pub fn encode(&self) -> Vec<u8> {
        wire::encode(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        wire::decode(bytes, Self::LONGEST).ok().filter(Self::is_sound).ok_or(Malformed)
    }

    fn is_sound(&self) -> bool {
        self.steps.len() <= MOST_STEPS.min(self.newest as usize)
            && self.orders.len() <= MOST_ORDERS
            && self.orders.iter().all(|&(number, _)| number <= self.newest)
    }
}
