//! How far off a client's prediction of its own place has been.

use super::*;

/// Percentiles are rounded up to this, in the units of a point.
const GRAIN: i32 = CELL / 128;
/// Up to two cells. All that is longer shares the last.
const BUCKETS: usize = 258;

/// How far snapshots moved the predicted player, while it was alive and had no obstacle beside it.
/// Lengths are in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Corrections {
    /// The snapshots that were compared with the prediction.
    pub checks: u32,
    /// Those of them that differed from it.
    pub count: u32,
    /// Half of the checks moved the player no further than this.
    pub median: f64,
    /// 99 in 100 of the checks moved it no further than this.
    pub p99: f64,
    /// None moved it further.
    pub largest: f64,
}

pub struct Tally {
    buckets: Box<[u32; BUCKETS]>,
    largest: i32,
}

impl Default for Tally {
    fn default() -> Self {
        Self { buckets: Box::new([0; BUCKETS]), largest: 0 }
    }
}

impl Tally {
    pub fn add(&mut self, length: i32) {
        let bucket = length.unsigned_abs().div_ceil(GRAIN as u32) as usize;
        self.buckets[bucket.min(BUCKETS - 1)] += 1;
        self.largest = self.largest.max(length);
    }

    pub fn summary(&self) -> Corrections {
        let checks: u32 = self.buckets.iter().sum();
        let cells = |length: i32| f64::from(length) / f64::from(CELL);
        let percentile = |percent: u64| {
            let (rank, mut passed) = ((u64::from(checks) * percent).div_ceil(100), 0);
            let bucket = self.buckets[..BUCKETS - 1].iter().position(|&count| {
                passed += u64::from(count);
                passed >= rank
            });
            cells(bucket.map_or(self.largest, |it| self.largest.min(it as i32 * GRAIN)))
        };
        Corrections {
            checks,
            count: checks - self.buckets[0],
            median: percentile(50),
            p99: percentile(99),
            largest: cells(self.largest),
        }
    }
}
