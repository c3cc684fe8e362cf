//! How a buffer against jitter learns its size.
//!
//! Such a buffer grows by itself, as its reader waits whenever it runs dry. What it then never
//! needs for a whole window is surplus, which only adds delay.

/// `WINDOW` is in ticks.
#[derive(Default)]
pub struct JitterMargin<const WINDOW: u32> {
    ticks: u32,
    /// The least that was to spare in this window.
    least: u32,
    pub surplus: u32,
}

impl<const WINDOW: u32> JitterMargin<WINDOW> {
    /// Once a tick, with what the buffer holds beyond that tick's needs.
    pub fn note(&mut self, spare: u32) {
        self.least = if self.ticks == 0 { spare } else { self.least.min(spare) };
        self.surplus = self.surplus.min(spare);
        self.ticks += 1;
        if self.ticks == WINDOW {
            (self.ticks, self.surplus) = (0, self.least);
        }
    }

    /// The buffer has been drained by so much.
    pub fn shed(&mut self, amount: u32) {
        self.surplus = self.surplus.saturating_sub(amount);
        self.least = self.least.saturating_sub(amount);
    }
}
