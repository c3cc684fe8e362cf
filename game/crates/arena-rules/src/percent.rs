//! Percentages that cannot overflow.

/// `percent` hundredths of `amount`, to the nearest.
pub fn percent(amount: u32, percent: u32) -> u32 {
    u32::try_from((u64::from(amount) * u64::from(percent) + 50) / 100).unwrap_or(u32::MAX)
}

/// The same for a distance or a speed, which must not be negative.
pub fn percent_of_length(length: i32, share: u32) -> i32 {
    i32::try_from(percent(length.unsigned_abs(), share)).unwrap_or(i32::MAX)
}

/// `amount` at level 1, and `gain` percent of it more with each further level.
pub fn at_level(amount: u32, gain: u32, level: u8) -> u32 {
    percent(amount, 100 + gain * u32::from(level.saturating_sub(1)))
}
