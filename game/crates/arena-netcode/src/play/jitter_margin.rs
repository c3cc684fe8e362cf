//! How a buffer against jitter learns its size.
//!
//! Such a buffer grows by itself, as its reader waits whenever it runs dry. What it then never
//! needs for a whole window is surplus, which only adds delay.

#[derive(Debug)]
pub struct JitterMargin {
    window: u32,
    ticks: u32,
    /// The least that was to spare in this window.
    least: u32,
    surplus: u32,
}

impl JitterMargin {
    pub fn new(window: u32) -> Self {
        Self { window, ticks: 0, least: u32::MAX, surplus: 0 }
    }

    /// Once a tick, with what the buffer holds beyond that tick's needs.
    pub fn note(&mut self, spare: u32) {
        self.least = self.least.min(spare);
        self.surplus = self.surplus.min(spare);
        self.ticks += 1;
        if self.ticks == self.window {
            *self = Self { surplus: self.least, ..Self::new(self.window) };
        }
    }

    pub fn surplus(&self) -> u32 {
        self.surplus
    }

    /// The buffer has been drained by so much.
    pub fn shed(&mut self, amount: u32) {
        self.surplus = self.surplus.saturating_sub(amount);
        self.least = self.least.saturating_sub(amount);
    }
}
