//! Sets of cells as the units see them: a word for each unit, with a bit for each of its cells.

use std::ops::{BitAnd, BitOr, Not};

use super::Layout;

const MOST_UNITS: usize = 32;
const MOST_DIGITS: usize = 9;

/// A word for each unit. Bit `i` stands for the unit's cell `i`, in reading order.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct UnitWords(pub [u16; MOST_UNITS]);

impl UnitWords {
    #[inline(always)]
    pub fn splat(word: u16) -> Self {
        Self([word; MOST_UNITS])
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(u16) -> u16) -> Self {
        self.zip(self, |word, _| change(word))
    }

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for unit in 0..MOST_UNITS {
            self.0[unit] = combine(self.0[unit], other.0[unit]);
        }
        self
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The first unit with a bit set, and the lowest such bit.
    #[inline(always)]
    pub fn first(&self) -> Option<(usize, usize)> {
        // A search that stops early could not be vector code.
        let mut units = 0u32;
        for unit in 0..MOST_UNITS {
            units |= u32::from(self.0[unit] != 0) << unit;
        }
        let unit = units.trailing_zeros() as usize;
        Some((unit, self.0.get(unit)?.trailing_zeros() as usize))
    }
}

impl BitAnd for UnitWords {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for UnitWords {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Not for UnitWords {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|word| !word)
    }
}

/// Where one cell and its peers sit in the units.
#[derive(Clone, Debug)]
pub(crate) struct CellMasks {
    /// The cell itself.
    pub own: UnitWords,
    /// The cell and its peers.
    pub seen: UnitWords,
}

/// Where every cell of a layout sits in the units.
#[derive(Debug)]
pub(crate) struct UnitMasks {
    pub all: UnitWords,
    masks: Vec<CellMasks>,
    cells: [[u8; MOST_DIGITS]; MOST_UNITS],
}

impl UnitMasks {
    /// `None` if the layout is too large. All of the layout's peers must share a unit.
    pub(super) fn new(layout: &Layout) -> Option<Self> {
        if layout.size > MOST_DIGITS || layout.units.len() > MOST_UNITS {
            return None;
        }
        let none = UnitWords::splat(0);
        let mut masks = vec![CellMasks { own: none, seen: none }; layout.cell_count()];
        let (mut all, mut cells) = (none, [[0; MOST_DIGITS]; MOST_UNITS]);
        for (index, unit) in layout.units.iter().enumerate() {
            for (position, &cell) in unit.cells.iter().enumerate() {
                masks[usize::from(cell)].own.0[index] = 1 << position;
                cells[index][position] = cell;
            }
        }
        for unit in &layout.units {
            let members = unit.cells.iter().map(|&cell| usize::from(cell));
            let whole = members.clone().fold(none, |whole, cell| whole | masks[cell].own);
            members.for_each(|cell| masks[cell].seen = masks[cell].seen | whole);
            all = all | whole;
        }
        Some(Self { all, masks, cells })
    }

    #[inline(always)]
    pub fn of(&self, cell: u8) -> &CellMasks {
        &self.masks[usize::from(cell)]
    }

    #[inline(always)]
    pub fn cell_at(&self, unit: usize, position: usize) -> u8 {
        self.cells[unit][position]
    }
}
