//! The rows and columns of a box.

use std::fmt;
use std::str::FromStr;

use super::GeometryError;

/// How many rows and columns a box has. It is written rows first, as `3x2`.
///
/// ```
/// # use ninefold_engine as ninefold;
/// use ninefold::{BoxShape, Geometry, Variant};
///
/// let tall: BoxShape = "3x2".parse()?;
/// let geometry = Geometry::with_boxes(tall.rows(), tall.columns(), Variant::Classic)?;
/// assert_eq!((geometry.size(), geometry.box_shape()), (6, Some((3, 2))));
/// # Ok::<(), ninefold::GeometryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape {
    rows: usize,
    columns: usize,
}

impl BoxShape {
    /// Every shape, by size. The usual shape of a size comes before its tall one.
    pub(super) const ALL: [Self; 10] = [
        Self { rows: 2, columns: 2 },
        Self { rows: 2, columns: 3 },
        Self { rows: 3, columns: 2 },
        Self { rows: 2, columns: 4 },
        Self { rows: 4, columns: 2 },
        Self { rows: 3, columns: 3 },
        Self { rows: 3, columns: 4 },
        Self { rows: 4, columns: 3 },
        Self { rows: 4, columns: 4 },
        Self { rows: 5, columns: 5 },
    ];

    /// The shape, if ninefold has it.
    pub fn new(rows: usize, columns: usize) -> Result<Self, GeometryError> {
        let known = Self::ALL.into_iter().find(|&shape| shape == Self { rows, columns });
        known.ok_or_else(|| GeometryError::BoxShape(format!("{rows}x{columns}")))
    }

    /// The shape that a size has unless another is asked for. It is never tall.
    #[doc(hidden)]
    pub fn usual(size: usize) -> Result<Self, GeometryError> {
        Self::ALL.into_iter().find(|shape| shape.size() == size).ok_or(GeometryError::BoxSize(size))
    }

    /// The boxes that these regions are, if they are numbered in reading order.
    pub(crate) fn of_regions(regions: &[u8]) -> Option<Self> {
        let mut shapes = Self::ALL.into_iter().filter(|it| it.size().pow(2) == regions.len());
        shapes.find(|shape| shape.regions() == regions)
    }

    /// The rows of one box.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The columns of one box.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The size of a grid with these boxes.
    pub fn size(self) -> usize {
        self.rows * self.columns
    }

    /// Whether it has more rows than columns.
    #[doc(hidden)]
    pub fn is_tall(self) -> bool {
        self.rows > self.columns
    }

    /// The box of each cell, numbered in reading order.
    pub(super) fn regions(self) -> Vec<u8> {
        let (Self { rows, columns }, size) = (self, self.size());
        let region = |cell: usize| (cell / size / rows * rows + cell % size / columns) as u8;
        (0..size * size).map(region).collect()
    }
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for BoxShape {
    type Err = GeometryError;

    fn from_str(text: &str) -> Result<Self, GeometryError> {
        let number = |text: &str| text.trim().parse().ok();
        let sides = text.split_once(['x', 'X', '×']);
        match sides.and_then(|(rows, columns)| number(rows).zip(number(columns))) {
            Some((rows, columns)) => Self::new(rows, columns),
            None => Err(GeometryError::BoxShape(text.into())),
        }
    }
}
