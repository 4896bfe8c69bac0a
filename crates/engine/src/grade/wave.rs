//! The kinds of move that the grade knows, and the record of one wave of them.

/// The kinds of move, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum WaveKind {
    /// Cross-hatching: a digit has one place in a region, outright or once the lines that it is
    /// confined to in other regions are struck out.
    RegionSingle,
    /// The same, where no place is the only one outright.
    PointedSingle,
    LineSingle,
    NakedSingle,
    LockedCandidates,
    Subset,
    Trial,
    NestedTrial,
    /// Nothing above applies. This ends the solve.
    Beyond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wave {
    pub kind: WaveKind,
    /// Empty cells before the wave.
    pub empty: u32,
    /// The rounds of a trial, or the passes of a nested one.
    pub depth: u32,
}
