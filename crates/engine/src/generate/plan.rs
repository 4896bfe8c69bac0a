//! One part of a mix, made ready: how to draw a puzzle for it.

use super::distinct::Distinct;
use super::fill::fill;
use super::regions::{RegionStyle, Regions};
use super::span::Span;
use super::target::Target;
use super::{GenerateError, Request, Symmetry, feasible, mixable};
use crate::cells::Family;
use crate::grade::Level;
use crate::grid::{CellSet, Geometry, Grid, Variant};
use crate::random::{Key, Random};
use crate::solve::{Dig, Orbit};

/// Where the dig of an easy 9x9 stops, as in a newspaper. A symmetry removes several clues at a time,
/// and can leave more. Smaller grids keep this share of their cells, and larger ones add one part in
/// 81 for each further row up to the sixteenth.
const EASY_CLUES: Span = Span { low: 36, high: 38 };

#[derive(Debug)]
pub(super) struct Plan {
    pub key: Key,
    pub size: usize,
    pub variant: Variant,
    /// The variants of a mix, or else the one variant.
    pub parts: Vec<Variant>,
    pub is_designed: bool,
    pub symmetry: Symmetry,
    region_style: RegionStyle,
    /// None for a jigsaw, whose regions are drawn for each grid. It has no constraints yet.
    pub geometry: Option<Geometry>,
    pub target: Target,
    /// Empty on a large board, whose cells need wider numbers.
    pub orbits: Vec<Orbit>,
    pub pattern: Option<CellSet>,
    /// Each dig stops at a number of clues drawn from this span.
    floors: Span,
    pub budget: u64,
    pub distinct: Distinct,
    #[cfg(feature = "completion")]
    pub draft: Option<super::draft::Start>,
}

impl Plan {
    pub fn new(request: &Request, level: Option<Level>) -> Result<Self, GenerateError> {
        #[cfg(feature = "completion")]
        if let Some(draft) = &request.draft {
            let start = super::draft::Start::new(request, draft, level)
                .map_err(GenerateError::Impossible)?;
            let plan = Self::on(Some(draft.geometry().without_rules()), request, level);
            return Ok(Self { draft: Some(start), ..plan });
        }
        let size = request.size;
        feasible::check_boxes(request).map_err(GenerateError::Impossible)?;
        let geometry = match request.variant {
            Variant::Jigsaw => Geometry::check_jigsaw_size(size).map(|()| None)?,
            variant if variant.has_constraints() => {
                mixable::check(request).map_err(GenerateError::Impossible)?;
                let has_boxes = !request.parts.contains(&Variant::Jigsaw);
                has_boxes.then(|| request.board(Variant::Classic)).transpose()?
            }
            variant => Some(request.board(variant)?),
        };
        let large = geometry.as_ref().and_then(Geometry::large);
        if let Some(layout) = large {
            feasible::check_symmetry(request.symmetry, layout)
                .map_err(GenerateError::Impossible)?;
        }
        let large_orbits = large.map(|layout| request.symmetry.large_orbits(layout));
        feasible::check(request, level, large_orbits.as_deref())
            .map_err(GenerateError::Impossible)?;
        Ok(Self::on(geometry, request, level))
    }

    fn on(geometry: Option<Geometry>, request: &Request, level: Option<Level>) -> Self {
        let large = geometry.as_ref().and_then(Geometry::large);
        let (size, clues) = (request.size, request.clues);
        let cells = large.map_or(size * size, |layout| layout.cell_count()) as u32;
        let floors = if request.minimal {
            Span { low: clues.low, high: clues.low }
        } else if level == Some(Level::Easy) && request.effort == Span::ANY {
            let scaled = |count: u32| {
                ((count + size.min(16).saturating_sub(9) as u32) * cells)
                    .div_ceil(81)
                    .clamp(clues.low, clues.high)
            };
            Span { low: scaled(EASY_CLUES.low), high: scaled(EASY_CLUES.high) }
        } else if clues.low > 0 && clues.high < u32::MAX {
            Span { low: clues.low, high: clues.high.min(cells) }
        } else {
            Span { low: clues.low, high: clues.low }
        };
        Self {
            key: Key::of(&request.recipe(level)),
            size,
            variant: request.variant,
            parts: request.parts.clone(),
            is_designed: request.get_designed(),
            symmetry: request.symmetry,
            region_style: request.regions,
            geometry,
            target: Target::new(request, level),
            orbits: if large.is_some() { Vec::new() } else { request.symmetry.orbits(size) },
            pattern: request.pattern.as_ref().map(|pattern| pattern.cells),
            floors,
            budget: request.budget,
            distinct: Distinct::default(),
            #[cfg(feature = "completion")]
            draft: None,
        }
    }

    pub fn families(&self) -> impl Iterator<Item = Family> {
        self.parts.iter().flat_map(|part| part.families()).copied()
    }

    pub fn has(&self, family: Family) -> bool {
        self.families().any(|own| own == family)
    }

    /// Whether the request sets a least number of clues, or their places.
    pub fn asks_for_clues(&self) -> bool {
        self.target.clues.low > 0 || self.pattern.is_some()
    }

    pub fn is_classic_9x9(&self) -> bool {
        self.geometry.as_ref().is_some_and(Geometry::is_classic_9x9)
    }

    pub fn is_large(&self) -> bool {
        self.geometry.as_ref().is_some_and(|geometry| geometry.large().is_some())
    }

    /// What making and grading one puzzle costs, in tries. On a large board, which is dug a step at
    /// a time, it is the cost of sixteen solves by singles.
    pub fn cost(&self) -> u64 {
        match self.size {
            _ if self.is_classic_9x9() => 1,
            _ if self.is_large() => 16,
            ..=4 => 40,
            5..=6 => 10,
            7..=9 => 50,
            10..=12 => 500,
            _ => 1_500,
        }
    }

    /// A random complete grid. A jigsaw layout that resists filling is abandoned.
    pub fn solution(&self, random: &mut Random) -> Grid {
        let mut regions = None;
        loop {
            let geometry = self.geometry.clone().unwrap_or_else(|| {
                regions
                    .get_or_insert_with(|| Regions::new(self.size, self.region_style))
                    .draw(random)
            });
            if let Some(grid) = fill(&geometry, random) {
                return grid;
            }
        }
    }

    /// The number of clues at which a dig stops.
    pub fn floor(&self, random: &mut Random) -> usize {
        self.floors.low as usize + random.below((self.floors.high - self.floors.low) as usize + 1)
    }

    /// A fresh grid, ready to dig.
    pub fn draw(&self, random: &mut Random) -> Dig<'_> {
        let solution = self.solution(random);
        let floor = self.floor(random);
        let mut order: Vec<u8> = (0..self.orbits.len()).map(|orbit| orbit as u8).collect();
        random.shuffle(&mut order);
        let clues = CellSet::first(self.size * self.size);
        // A clue whose removal takes a long proof would only have to be given back.
        let nodes = match self.target.level {
            _ if self.target.minimal => u64::MAX,
            _ if self.target.clues.high < u32::MAX || self.size <= 6 => u64::MAX,
            Some(Level::Medium) => 0,
            Some(Level::Hard) => 1,
            Some(Level::Expert) => 3,
            _ => u64::MAX,
        };
        Dig::new(solution, clues, &self.orbits, order, floor).with_proofs_of(nodes)
    }

    /// The orbits inside or outside a set of clues, in random order.
    pub fn shuffled_orbits(&self, clues: CellSet, inside: bool, random: &mut Random) -> Vec<u8> {
        let chosen =
            (0..self.orbits.len()).filter(|&orbit| clues.contains(self.orbits[orbit][0]) == inside);
        let mut order: Vec<u8> = chosen.map(|orbit| orbit as u8).collect();
        random.shuffle(&mut order);
        order
    }

    pub fn cells_of(&self, orbits: &[u8]) -> CellSet {
        orbits.iter().flat_map(|&orbit| &self.orbits[usize::from(orbit)]).copied().collect()
    }

    /// The fewest clues that a puzzle may be dug to while it is being improved.
    pub fn lowest_floor(&self) -> usize {
        self.floors.low as usize
    }
}
