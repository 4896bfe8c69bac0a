//! Which cells must differ: a size, a variant and its regions.

use std::sync::{Arc, OnceLock};

use super::constraints::Ruled;
use super::{Cell, Layout, Patch, Unit, Variant};
use crate::rules::{ConstraintError, Rule};

/// The rows and columns of a box, for each size that has boxes.
const BOXES: [(usize, usize); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];

/// Why a size, variant or set of regions makes no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GeometryError {
    /// No boxes are defined for this size.
    #[error(
        "there is no {0}x{0} grid with boxes: the sizes are 4, 6, 8, 9, 12 and 16 (jigsaw: 4 to 9)"
    )]
    BoxSize(usize),
    /// Jigsaws do not come in this size.
    #[error("there is no {0}x{0} jigsaw: the sizes are 4 to 9")]
    JigsawSize(usize),
    /// A jigsaw was asked for without its regions.
    #[error("a jigsaw needs its regions, one symbol for each cell")]
    MissingRegions,
    /// The regions do not cover a square.
    #[error("the regions have {0} symbols, and a jigsaw has 16, 25, 36, 49, 64 or 81 cells")]
    RegionsLength(usize),
    /// A region has too many or too few cells.
    #[error("region {symbol:?} has the wrong size: {cells} cells where it needs {size}")]
    #[non_exhaustive]
    RegionSize {
        /// The region's symbol.
        symbol: char,
        /// How many cells it has.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
    /// A region is in several pieces.
    #[error("region {symbol:?} is not connected: {cell} is cut off from the rest")]
    #[non_exhaustive]
    RegionSplit {
        /// The region's symbol.
        symbol: char,
        /// A cell outside its first piece.
        cell: Cell,
    },
    /// A variant whose rules differ from puzzle to puzzle was asked for without them.
    #[error("a puzzle of the variant {0} needs its constraints")]
    MissingConstraints(Variant),
    /// A rule cannot be read, or can never hold.
    #[error(transparent)]
    Constraint(#[from] ConstraintError),
}

/// The shape and rules of a grid. Cloning is cheap. The default is classic 9x9.
///
/// It serialises as `{"size":9,"variant":"classic"}`. It also has any `regions` of a jigsaw, and any
/// `constraints`.
///
/// ```
/// use ninefold::{Cell, Geometry, UnitKind, Variant};
///
/// let geometry = Geometry::new(6, Variant::X)?;
/// assert_eq!(geometry.box_shape(), Some((2, 3)));
/// assert_eq!(geometry.peers(Cell { row: 0, column: 1 }).count(), 12);
/// assert_eq!(geometry.units().filter(|unit| unit.kind() == UnitKind::Diagonal).count(), 2);
/// # Ok::<(), ninefold::GeometryError>(())
/// ```
#[derive(Clone)]
pub struct Geometry(pub(super) Handle);

/// Boxed layouts are static, so that threads share no reference count.
#[derive(Clone)]
pub(super) enum Handle {
    Boxed(&'static Layout),
    Jigsaw(Arc<Layout>),
    Ruled(Arc<Ruled>),
}

impl Geometry {
    /// A geometry with boxes, of size 4, 6, 8, 9, 12 or 16: classic, X, anti-knight, anti-king, or
    /// a 9x9 windoku. The other variants need their [constraints](Self::with_constraints).
    pub fn new(size: usize, variant: Variant) -> Result<Self, GeometryError> {
        static LAYOUTS: [[OnceLock<Box<Layout>>; 2]; BOXES.len()] =
            [const { [const { OnceLock::new() }; 2] }; BOXES.len()];
        if variant == Variant::Jigsaw {
            return Err(GeometryError::MissingRegions);
        } else if variant.has_constraints() {
            return Self::new(size, Variant::Classic)?.with_constraints(variant, "");
        }
        let slot = BOXES.iter().position(|(high, wide)| high * wide == size);
        let slot = slot.ok_or(GeometryError::BoxSize(size))?;
        let layout = LAYOUTS[slot][usize::from(variant == Variant::X)].get_or_init(|| {
            let (high, wide) = BOXES[slot];
            let region = |cell: usize| (cell / size / high * high + cell % size / wide) as u8;
            Box::new(Layout::new(size, variant, (0..size * size).map(region).collect()))
        });
        Ok(Self(Handle::Boxed(layout)))
    }

    /// A jigsaw of size 4 to 9, from one symbol for each cell in reading order.
    pub fn jigsaw(regions: &str) -> Result<Self, GeometryError> {
        let symbols: Vec<char> = regions.chars().collect();
        let size = symbols.len().isqrt();
        if size * size != symbols.len() || Self::check_jigsaw_size(size).is_err() {
            return Err(GeometryError::RegionsLength(symbols.len()));
        }
        for (first, &symbol) in symbols.iter().enumerate() {
            if symbols[..first].contains(&symbol) {
                continue;
            }
            let members = (0..symbols.len()).filter(|&cell| symbols[cell] == symbol);
            let cells = members.clone().count();
            if cells != size {
                return Err(GeometryError::RegionSize { symbol, cells, size });
            }
            let region = members.fold(Patch::EMPTY, |all, cell| all.toggled(Patch::of(cell, size)));
            if let Some(cell) = region.cut_off().first_cell() {
                return Err(GeometryError::RegionSplit { symbol, cell });
            }
        }
        Ok(Self::from_regions(&symbols))
    }

    pub(crate) fn check_jigsaw_size(size: usize) -> Result<(), GeometryError> {
        if (4..=9).contains(&size) { Ok(()) } else { Err(GeometryError::JigsawSize(size)) }
    }

    /// A jigsaw from a label for each cell, where the regions are known to be sound.
    pub(crate) fn from_regions<T: PartialEq + Copy>(labels: &[T]) -> Self {
        let regions = numbered(labels);
        Self(Handle::Jigsaw(Arc::new(Layout::new(labels.len().isqrt(), Variant::Jigsaw, regions))))
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.base().size
    }

    /// The variant.
    pub fn variant(&self) -> Variant {
        if let Handle::Ruled(ruled) = &self.0 { ruled.variant } else { self.layout().variant }
    }

    /// The box or region of each cell in reading order, as symbols from `1`.
    pub fn regions(&self) -> String {
        self.base().regions.iter().map(|&region| super::symbol(region + 1)).collect()
    }

    /// How many rows and how many columns a box has, or `None` for a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        match &self.0 {
            Handle::Boxed(layout) => {
                BOXES.into_iter().find(|(high, wide)| high * wide == layout.size)
            }
            Handle::Jigsaw(_) => None,
            Handle::Ruled(ruled) => ruled.base.box_shape(),
        }
    }

    /// Every cell in reading order, which is the order of [`Grid::digits`](crate::Grid::digits).
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        let width = self.size();
        (0..self.base().cell_count()).map(move |index| Cell::at(index, width))
    }

    /// Every unit: the regions, then the columns, the rows, any diagonals and any that constraints add. Units of one kind
    /// come in the reading order of their first cells.
    pub fn units(&self) -> impl ExactSizeIterator<Item = &Unit> + Clone {
        self.layout().units.iter()
    }

    /// The cells whose digits must differ from this cell's, in reading order. A cell outside the
    /// grid has none.
    pub fn peers(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let layout = self.layout();
        let peers = layout.index(cell).map(|cell| layout.peers(cell)).unwrap_or_default();
        peers.iter().map(|&peer| layout.locate(peer))
    }

    /// The regions, if they are not boxes.
    pub(crate) fn jigsaw_regions(&self) -> Option<String> {
        (self.base().variant == Variant::Jigsaw).then(|| self.regions())
    }

    #[inline]
    pub(crate) fn is_classic_9x9(&self) -> bool {
        matches!(self.0, Handle::Boxed(layout) if layout.is_classic_9x9())
    }

    /// The layout without what constraints add to it.
    #[inline]
    pub(crate) fn base(&self) -> &Layout {
        if let Handle::Ruled(ruled) = &self.0 { ruled.base.layout() } else { self.layout() }
    }

    /// With constraints, this is built when it is first asked for.
    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        match &self.0 {
            Handle::Boxed(layout) => layout,
            Handle::Jigsaw(layout) => layout,
            Handle::Ruled(ruled) => ruled.layout(),
        }
    }
}

/// The labels as numbers from 0, in order of first appearance.
pub(crate) fn numbered<T: PartialEq + Copy>(labels: &[T]) -> Vec<u8> {
    let mut seen = Vec::new();
    let number = |label: &T| {
        seen.iter().position(|known| known == label).unwrap_or_else(|| {
            seen.push(*label);
            seen.len() - 1
        }) as u8
    };
    labels.iter().map(number).collect()
}

impl Default for Geometry {
    fn default() -> Self {
        Self::new(9, Variant::Classic).expect("9x9 has boxes")
    }
}

impl Geometry {
    fn identity(&self) -> (Variant, &[u8], Option<&[Rule]>) {
        (self.variant(), &self.base().regions, self.rules().map(|rules| &rules.list[..]))
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Geometry {}

impl std::hash::Hash for Geometry {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl std::fmt::Debug for Geometry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{0}x{0} {1}", self.size(), self.variant())?;
        if let Some(regions) = self.jigsaw_regions() {
            write!(f, " {regions}")?;
        }
        if self.rules().is_some() {
            write!(f, " ({})", self.constraints())?;
        }
        Ok(())
    }
}
