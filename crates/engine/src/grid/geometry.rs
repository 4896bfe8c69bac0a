//! Which cells must differ: a size, a variant and its regions.

use std::sync::{Arc, OnceLock};

use super::{BoxShape, GeometryError};
use crate::cells::{Board, Cell, Layout, Patch, Unit, Variant, numbered, symbol};
use crate::rules::{Rule, Rules};

/// The shape and rules of a grid. Cloning is cheap. The default is classic 9x9.
///
/// It serialises as `{"size":9,"variant":"classic"}`. It also has the `regions` of a jigsaw or of tall
/// boxes, and any `constraints`.
///
/// ```
/// # use ninefold_engine as ninefold;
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

/// A board's tables at the width that they need, or a list of rules on top of such a board.
/// Boxed layouts are static, so that threads share no reference count.
#[derive(Clone)]
pub(super) enum Handle {
    Boxed(&'static Layout),
    Jigsaw(Arc<Layout>),
    Ruled(Arc<Ruled>),
    Large(&'static Layout<u16>),
}

/// A board with constraints.
pub(super) struct Ruled {
    pub variant: Variant,
    /// The board, with no rules.
    pub base: Geometry,
    pub rules: Rules,
    /// The base's layout with the rules' units and peers. Solving and grading do without it.
    layout: OnceLock<Layout>,
}

impl Ruled {
    pub fn new(variant: Variant, base: Geometry, rules: Rules) -> Self {
        Self { variant, base, rules, layout: OnceLock::new() }
    }

    pub fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| {
            let units = self.rules.units().map(|group| group.cells);
            self.base.layout().with_rules(units, &self.rules.peers)
        })
    }
}

/// A geometry's layout at the width that it needs. [`by_width`] runs generic code on either.
#[derive(Clone, Copy)]
pub(crate) enum AnyLayout<'a> {
    Small(&'a Layout),
    Large(&'a Layout<u16>),
}

/// `by_width!(geometry, layout => work(layout))` does generic work on a geometry's layout.
macro_rules! by_width {
    ($geometry:expr, $layout:ident => $work:expr) => {
        match $geometry.any_layout() {
            $crate::grid::AnyLayout::Small($layout) => $work,
            $crate::grid::AnyLayout::Large($layout) => $work,
        }
    };
}

pub(crate) use by_width;

impl Geometry {
    /// A geometry with boxes, of size 4, 6, 8, 9, 12, 16 or 25.
    ///
    /// Classic and X come in every size, anti-knight and anti-king up to 16, and windoku and
    /// [overlapping](Variant::is_overlapping) grids only at 9. A jigsaw needs its
    /// [regions](Self::jigsaw), and the other variants need their [constraints](Self::with_constraints).
    pub fn new(size: usize, variant: Variant) -> Result<Self, GeometryError> {
        static OVERLAPPING: [OnceLock<Box<Layout<u16>>>; Variant::ALL.len()] =
            [const { OnceLock::new() }; _];
        let layout = || Layout::new(Board::overlapping(variant)).into();
        match variant {
            Variant::Jigsaw => Err(GeometryError::MissingRegions),
            _ if !variant.is_overlapping() => Self::boxed(BoxShape::usual(size)?, variant),
            _ if size != 9 => Err(GeometryError::OverlappingSize(variant, size)),
            _ => Ok(Self(Handle::Large(OVERLAPPING[variant as usize].get_or_init(layout)))),
        }
    }

    /// As [`new`](Self::new), with boxes of so many rows and columns. Beside the usual shapes there
    /// are three that are taller than wide: 3x2, 4x2 and 4x3.
    pub fn with_boxes(
        rows: usize,
        columns: usize,
        variant: Variant,
    ) -> Result<Self, GeometryError> {
        let shape = BoxShape::new(rows, columns)?;
        match variant == Variant::Jigsaw || variant.is_overlapping() {
            true => Self::new(shape.size(), variant),
            false => Self::boxed(shape, variant),
        }
    }

    /// The variant has one grid, and is no jigsaw.
    pub(crate) fn boxed(shape: BoxShape, variant: Variant) -> Result<Self, GeometryError> {
        static SMALL: [[OnceLock<Box<Layout>>; 2]; BoxShape::ALL.len() - 1] =
            [const { [const { OnceLock::new() }; 2] }; _];
        static LARGE: [OnceLock<Box<Layout<u16>>>; 2] = [const { OnceLock::new() }; _];
        if variant.has_constraints() {
            return Self::boxed(shape, Variant::Classic)?.with_constraints(variant, "");
        }
        let board = || Board::square(variant, shape.regions());
        let is_x = usize::from(variant == Variant::X);
        Ok(Self(match BoxShape::ALL.iter().zip(&SMALL).find(|(known, _)| **known == shape) {
            Some((_, both)) => {
                Handle::Boxed(both[is_x].get_or_init(|| Layout::new(board()).into()))
            }
            None => Handle::Large(LARGE[is_x].get_or_init(|| Layout::new(board()).into())),
        }))
    }

    /// The rows and columns of the boxes that these regions spell, under any names.
    #[doc(hidden)]
    pub fn boxes_of(regions: &str) -> Option<(usize, usize)> {
        // No board has more cells, and numbering takes long where there are many names.
        let symbols = Vec::from_iter(regions.chars().take(626));
        let shape = BoxShape::of_regions(&numbered(&symbols))?;
        Some((shape.rows(), shape.columns()))
    }

    /// The board that some regions describe: boxes if they spell any, and otherwise a jigsaw. A
    /// puzzle that is called a jigsaw stays one, even if its regions happen to be boxes.
    #[doc(hidden)]
    pub fn of_regions(regions: &str, variants: &[Variant]) -> Result<Self, GeometryError> {
        if variants.contains(&Variant::Jigsaw) {
            return Self::jigsaw(regions);
        } else if let Some((rows, columns)) = Self::boxes_of(regions) {
            return Self::with_boxes(rows, columns, Variant::Classic);
        }
        let symbols = Vec::from_iter(regions.chars());
        match Board::overlapping_with(symbols.len()) {
            Some(board) if numbered(&symbols) == board.regions => Self::new(9, board.variant),
            _ => Self::jigsaw(regions),
        }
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

    #[doc(hidden)]
    pub fn check_jigsaw_size(size: usize) -> Result<(), GeometryError> {
        if (4..=9).contains(&size) { Ok(()) } else { Err(GeometryError::JigsawSize(size)) }
    }

    /// A jigsaw from a label for each cell, where the regions are known to be sound.
    pub(crate) fn from_regions<T: PartialEq + Copy>(labels: &[T]) -> Self {
        Self(Handle::Jigsaw(Arc::new(Layout::new(Board::square(
            Variant::Jigsaw,
            numbered(labels),
        )))))
    }

    /// The number of digits. On a square board that is also the number of rows and of columns.
    pub fn size(&self) -> usize {
        self.board().size
    }

    /// How many rows and how many columns the board spans. A samurai spans 21 of each, with gaps.
    pub fn extent(&self) -> (usize, usize) {
        self.board().extent
    }

    /// The variant.
    pub fn variant(&self) -> Variant {
        if let Handle::Ruled(ruled) = &self.0 { ruled.variant } else { self.board().variant }
    }

    /// The box or region of each cell in reading order, as symbols from `1`, then `A`, then `a`,
    /// and then `#`.
    pub fn regions(&self) -> String {
        let name = |&region: &u8| match region {
            ..35 => symbol(region + 1),
            35..61 => char::from(b'a' + region - 35),
            _ => char::from(b'#' + region - 61),
        };
        self.board().regions.iter().map(name).collect()
    }

    /// How many rows and how many columns a box has, or `None` for a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.board().box_shape()
    }

    /// Every cell in reading order, which is the order of [`Grid::digits`](crate::Grid::digits).
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let board = self.board();
        (0..board.cell_count()).map(|index| board.locate(index))
    }

    /// Every unit: the regions, then the columns, the rows, any diagonals and any that constraints
    /// add. The columns and rows of overlapping grids come grid by grid, and each only once.
    pub fn units(&self) -> impl ExactSizeIterator<Item = Unit> + Clone + use<> {
        let units: Vec<Unit> = by_width!(self, layout => {
            let locate = |cells: &[_]| cells.iter().map(|&cell| layout.locate(cell)).collect();
            layout.units.iter().map(|unit| Unit { kind: unit.kind, cells: locate(&unit.cells) }).collect()
        });
        units.into_iter()
    }

    /// The cells whose digits must differ from this cell's, in reading order. A cell outside the
    /// board has none.
    pub fn peers(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        let peers: Vec<Cell> = by_width!(self, layout => {
            let peers = layout.index(cell).map(|cell| layout.peers(cell)).unwrap_or_default();
            peers.iter().map(|&peer| layout.locate(peer)).collect()
        });
        peers.into_iter()
    }

    /// The regions, if the size does not imply them: those of a jigsaw, or tall boxes.
    #[doc(hidden)]
    pub fn jigsaw_regions(&self) -> Option<String> {
        (self.board().variant == Variant::Jigsaw || self.board().has_tall_boxes())
            .then(|| self.regions())
    }

    #[inline]
    #[doc(hidden)]
    pub fn is_classic_9x9(&self) -> bool {
        matches!(self.0, Handle::Boxed(layout) if layout.is_classic_9x9())
    }

    #[inline]
    #[doc(hidden)]
    pub fn board(&self) -> &Board {
        if let Handle::Large(layout) = self.0 { layout } else { self.base() }
    }

    /// The layout of a board that needs the wide tables.
    #[inline]
    pub(crate) fn large(&self) -> Option<&'static Layout<u16>> {
        if let Handle::Large(layout) = self.0 { Some(layout) } else { None }
    }

    #[inline]
    pub(crate) fn any_layout(&self) -> AnyLayout<'_> {
        self.large().map_or_else(|| AnyLayout::Small(self.layout()), AnyLayout::Large)
    }

    /// The layout of a small board, without what constraints add to it.
    #[inline]
    pub(crate) fn base(&self) -> &Layout {
        if let Handle::Ruled(ruled) = &self.0 { ruled.base.layout() } else { self.layout() }
    }

    /// The layout of a board that is known to be small. With constraints, it is built when it is
    /// first asked for.
    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        match &self.0 {
            Handle::Boxed(layout) => layout,
            Handle::Jigsaw(layout) => layout,
            Handle::Ruled(ruled) => ruled.layout(),
            Handle::Large(_) => unreachable!("every entry point chooses the width first"),
        }
    }
}

impl Default for Geometry {
    fn default() -> Self {
        Self::new(9, Variant::Classic).expect("9x9 has boxes")
    }
}

impl Geometry {
    fn identity(&self) -> (Variant, &[u8], Option<&[Rule]>) {
        (self.variant(), &self.board().regions, self.rules().map(|rules| &rules.list[..]))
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
