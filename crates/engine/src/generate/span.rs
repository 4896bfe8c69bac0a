//! Ranges of whole numbers, as requests give them.

use std::fmt;
use std::ops::{Bound, RangeBounds};

/// From `low` to `high`, both included. Open ends are 0 and `u32::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub low: u32,
    pub high: u32,
}

impl Span {
    pub const ANY: Self = Self { low: 0, high: u32::MAX };

    pub fn new(range: impl RangeBounds<u32>) -> Self {
        let low = match range.start_bound() {
            Bound::Included(&low) => Some(low),
            Bound::Excluded(&below) => below.checked_add(1),
            Bound::Unbounded => Some(0),
        };
        let high = match range.end_bound() {
            Bound::Included(&high) => Some(high),
            Bound::Excluded(&above) => above.checked_sub(1),
            Bound::Unbounded => Some(u32::MAX),
        };
        low.zip(high).map_or(Self { low: 1, high: 0 }, |(low, high)| Self { low, high })
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The smallest span that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// How far outside the value lies.
    pub fn miss(self, value: u32) -> u32 {
        self.low.saturating_sub(value).max(value.saturating_sub(self.high))
    }

    /// The miss in thousandths of the larger of the value and the nearer end, rounded up.
    pub fn relative_miss(self, value: u32) -> u64 {
        (1000 * u64::from(self.miss(value))).div_ceil(u64::from(value.max(self.low).max(1)))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.low, self.high) {
            (low, high) if low == high => write!(f, "{low}"),
            (low, u32::MAX) => write!(f, "{low}.."),
            (0, high) => write!(f, "..{high}"),
            (low, high) => write!(f, "{low}..{high}"),
        }
    }
}
