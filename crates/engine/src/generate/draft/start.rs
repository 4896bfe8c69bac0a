//! A draft made ready for a request, or why it cannot be completed.

use std::sync::OnceLock;

use super::solution;
use crate::cells::Family;
use crate::generate::mixable::fixed_rules;
use crate::generate::span::Span;
use crate::generate::target::{Miss, Target};
use crate::generate::{GenerateError, RegionStyle, Request, feasible};
use crate::grade::Level;
use crate::grid::{BoxShape, Geometry, Grid, Variant};
use crate::rules::{Rule, are_implied, implied_by, name_for};
use crate::solve::{GaveUp, Probe, Puzzle, Search};

#[derive(Debug)]
pub(in crate::generate) struct Start {
    /// The draft, with any rules on the whole grid that the request adds.
    pub(super) grid: Grid,
    /// The cells that every puzzle has as clues: the draft's with their images, or the pattern's.
    pub(super) required: Vec<usize>,
    /// The groups of cells that may become clues.
    pub(super) orbits: Vec<Vec<usize>>,
    pub(super) fewest_clues: usize,
    pub(super) adds_shapes: bool,
    /// The puzzle, if the draft meets the request as it is.
    pub(super) finished: Option<Puzzle>,
    /// The nodes for one question to the solver.
    nodes: u64,
    has_plenty: OnceLock<Result<bool, GaveUp>>,
}

impl Start {
    pub fn new(request: &Request, draft: &Grid, level: Option<Level>) -> Result<Self, String> {
        check_board(request, draft.geometry())?;
        let grid = with_rules(draft, fixed_rules(&request.parts, request.size))?;
        let adds_shapes = request.parts.iter().any(|part| part.adds_shapes_to_drafts());
        check_target(request, level, grid.geometry(), adds_shapes)?;
        let (required, orbits) = cells_of(request, &grid)?;
        let nodes = match request.budget > Request::DEFAULT_BUDGET {
            true => request.budget.max(Search::new().budget_for(&grid)),
            false => Search::new().budget_for(&grid),
        };
        let mut start = Self {
            fewest_clues: required.len().max(request.clues.low as usize),
            nodes,
            grid,
            required,
            orbits,
            adds_shapes,
            finished: None,
            has_plenty: OnceLock::new(),
        };
        start.finished = start.as_it_is(&Target::new(request, level))?;
        Ok(start)
    }

    /// The draft itself, if it is a puzzle that meets the target. It fails if nothing that is added can help.
    fn as_it_is(&self, target: &Target) -> Result<Option<Puzzle>, String> {
        let tally =
            self.probe().count(&self.grid, 2).map_err(|it| Self::gave_up(it).to_string())?;
        let Some(digits) = tally.first else {
            let diagnosis = Search::new().run(self.grid.clone()).diagnosis();
            let cause = diagnosis.map(|it| it.to_string()).unwrap_or_default();
            return Err(format!("the draft cannot be completed: {cause}"));
        };
        if tally.solutions > 1 {
            return Ok(None);
        }
        let solution = Grid::from_valid(self.grid.geometry().clone(), digits);
        let puzzle = Puzzle::proved(self.clues_of(&solution, &[]), solution);
        let miss = target.miss(&puzzle);
        let is_beyond_help = |miss: Miss| miss.distance > 0 && !miss.wants_clues;
        if is_beyond_help(miss) || is_beyond_help(target.of_any_clues().miss(&puzzle)) {
            let has = target.describe(&puzzle);
            return Err(format!(
                "the draft is already a puzzle, with {has}, and adding to it cannot meet the request"
            ));
        }
        Ok((miss.distance == 0).then_some(puzzle))
    }

    /// The required clues of a solution, and those of the orbits.
    pub(super) fn clues_of(&self, solution: &Grid, orbits: &[&[usize]]) -> Grid {
        let mut clues = Grid::empty(solution.geometry());
        for &cell in self.required.iter().chain(orbits.iter().copied().flatten()) {
            clues.set(cell, solution.digit(cell));
        }
        clues
    }

    pub(super) fn probe(&self) -> Probe {
        Probe::new(self.nodes, u64::MAX)
    }

    pub(super) fn gave_up(_: GaveUp) -> GenerateError {
        let cause = "the solver gave up on the draft: add to it, or allow a larger budget";
        GenerateError::Impossible(cause.into())
    }

    /// Whether it has so many solutions that its completions will not repeat.
    pub(super) fn has_plenty(&self) -> Result<bool, GenerateError> {
        let estimate = || solution::has_plenty(&self.grid, &mut self.probe());
        self.has_plenty.get_or_init(estimate).map_err(Self::gave_up)
    }
}

/// The same clues under further rules, with a name that fits them all.
pub(super) fn with_rules(grid: &Grid, mut added: Vec<Rule>) -> Result<Grid, String> {
    let (geometry, size) = (grid.geometry(), grid.geometry().size());
    let own = match geometry.rules() {
        Some(rules) => rules.list.clone(),
        None => implied_by(geometry.variant(), size).unwrap_or_default(),
    };
    added.retain(|rule| !rule.is_among(&own));
    if added.is_empty() {
        return Ok(grid.clone());
    }
    let (base, list) = (geometry.without_rules(), [own, added].concat());
    let is_x = list.len() == 2 && are_implied(&list, Variant::X, size);
    let geometry = match base.box_shape() {
        Some((rows, columns)) if is_x => Geometry::with_boxes(rows, columns, Variant::X),
        Some(_) => base.with_rules(name_for(&list, size), list).map_err(Into::into),
        None => base.with_rules(Variant::Custom, list).map_err(Into::into),
    };
    let geometry = geometry.map_err(|error| error.to_string())?;
    Ok(Grid::from_valid(geometry, grid.digits()))
}

fn check_board(request: &Request, geometry: &Geometry) -> Result<(), String> {
    let (size, board) = (geometry.size(), geometry.without_rules().variant());
    let boxes = request.boxes.map(|shape| (shape.rows(), shape.columns()));
    if request.size != size {
        return Err(format!("the draft is {size}x{size}, and the size is {}", request.size));
    } else if boxes.is_some_and(|boxes| geometry.box_shape() != Some(boxes))
        || request.regions != RegionStyle::Compact
    {
        return Err("a draft keeps its own boxes or regions".into());
    }
    for &part in request.parts.iter().filter(|&&it| it != Variant::Classic && it != board) {
        let suits = |family: &Family| family.sizes().contains(&size);
        if !part.adds_shapes_to_drafts() && implied_by(part, 9).is_none() {
            return Err(format!("{part} has no shapes or rules that could be added to a draft"));
        } else if geometry.large().is_some() || !part.families().iter().all(suits) {
            return Err(format!("{part} cannot be added to a {}", geometry.board().name()));
        }
    }
    feasible::check_symmetry(request.symmetry, geometry.board())
}

impl Variant {
    /// Whether a request adds this variant's shapes to its [draft](Request::draft), in place of givens.
    /// X, windoku and the chess variants only add their rule.
    pub fn adds_shapes_to_drafts(self) -> bool {
        !self.families().is_empty() && self != Self::Sukaku && implied_by(self, 9).is_none()
    }
}

/// What no puzzle on the draft's board can meet, no completion can either.
fn check_target(
    request: &Request,
    level: Option<Level>,
    geometry: &Geometry,
    adds_shapes: bool,
) -> Result<(), String> {
    let has_rules = adds_shapes || geometry.has_rules();
    if request.designed && !adds_shapes {
        return Err("no variant is asked for, so the draft gets no shapes to design".into());
    } else if has_rules && (request.se != Span::ANY || request.technique.is_some()) {
        return Err(
            "the Sudoku Explainer scale and its techniques do not rate puzzles with rules".into()
        );
    }
    let variant = if has_rules { Variant::Custom } else { geometry.variant() };
    let boxes = geometry.box_shape().and_then(|(rows, columns)| BoxShape::new(rows, columns).ok());
    let large_orbits = geometry.large().map(|layout| request.symmetry.large_orbits(layout));
    feasible::check(&Request { variant, boxes, ..request.clone() }, level, large_orbits.as_deref())
}

/// The cells that must be clues, and the orbits that may be.
fn cells_of(request: &Request, draft: &Grid) -> Result<(Vec<usize>, Vec<Vec<usize>>), String> {
    let (board, pattern) = (draft.geometry().board(), request.pattern.as_ref());
    let is_marked = |cell: usize| pattern.is_some_and(|it| it.cells.contains(cell as u8));
    let orbits = request.symmetry.large_orbits(board).into_iter();
    let (required, mut orbits): (Vec<Vec<usize>>, Vec<_>) =
        orbits.map(|orbit| orbit.into_iter().map(usize::from).collect()).partition(
            |orbit: &Vec<usize>| orbit.iter().any(|&it| draft.digit(it) != 0 || is_marked(it)),
        );
    let (required, clues) = (required.concat(), request.clues);
    if pattern.is_some() {
        orbits.clear();
        if let Some(&cell) = required.iter().find(|&&cell| !is_marked(cell)) {
            let cell = board.locate(cell);
            return Err(format!(
                "the pattern lacks {cell}, which the draft or the symmetry makes a clue"
            ));
        }
    }
    let most = required.len() + orbits.iter().map(Vec::len).sum::<usize>();
    if required.len() > clues.high as usize || most < clues.low as usize {
        let fewest = required.len();
        return Err(format!("a completion has from {fewest} to {most} clues, not {clues}"));
    }
    Ok((required, orbits))
}
