//! The fewest clues and rules that have no solution together.
//!
//! First, parts are dropped for as long as the rest still clash. That leaves a clash from which nothing
//! can be left out, but a smaller one may lie elsewhere. To find it, the search collects *cures*: sets of
//! parts whose removal gives a solution. Every clash has a part of each cure. So the smallest set that
//! meets all the known cures is either the smallest clash, or has a solution and leads to a new cure.

use super::Search;
use super::parts::{Part, Parts};
use super::probe::{GaveUp, Probe};
use crate::grid::{Cell, Grid};

/// A smaller clash is sought only up to this many parts, since more would take long.
const MOST_SOUGHT: usize = 6;
const MOST_CURES: usize = 40;
/// The sets that may be tried against the cures, in all.
const MOST_SETS: u32 = 200_000;

impl Search {
    /// A smallest set of the grid's clues and rules that has no solution. None of them can be left
    /// out. Among clashes of over six parts, or if the budget runs out, there may be one with fewer.
    ///
    /// It is `None` if the grid has a solution, or if the budget runs out too soon.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Grid, Search, Variant};
    ///
    /// let rules = "cage 3 r1c1 r1c2; thermo r5c1 r5c2; cage 4 r2c1 r2c2";
    /// let draft = Grid::empty(&Geometry::default().with_constraints(Variant::Custom, rules)?);
    /// let clash = Search::new().clash(&draft).unwrap();
    /// assert_eq!(clash.to_string(), "cage 3 r1c1 r1c2; cage 4 r2c1 r2c2");
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn clash(&self, grid: &Grid) -> Option<Parts> {
        let mut probe = Probe::of(self, grid);
        (probe.solution(grid) == Ok(None)).then(|| clash(grid, &[], probe))?
    }
}

/// The grid has no solution, but has one without any one of the `needed` clues.
pub(super) fn clash(grid: &Grid, needed: &[Cell], probe: Probe) -> Option<Parts> {
    let mut hunt = Hunt { grid, parts: Part::all_of(grid), probe };
    let board = grid.geometry().board();
    let mut chosen = Vec::from_iter(0..hunt.parts.len());
    chosen.retain(|&number| {
        matches!(hunt.parts[number], Part::Clue(cell) if needed.contains(&board.locate(cell)))
    });
    // Every clash has all the needed clues. So if they clash alone, there is no other to look for.
    if chosen.is_empty() || hunt.clashes(&chosen) != Ok(true) {
        let found = hunt.pared_down().ok();
        let size = found.as_ref().map_or(usize::MAX, Vec::len);
        chosen = hunt.smallest(MOST_SOUGHT.min(size.saturating_sub(1))).ok().flatten().or(found)?;
    }
    let mut parts = Parts::default();
    for (number, &part) in hunt.parts.iter().enumerate() {
        if chosen.contains(&number) {
            parts.add(part, grid);
        }
    }
    Some(parts)
}

/// A set of parts is a list of their positions in `parts`.
struct Hunt<'a> {
    grid: &'a Grid,
    parts: Vec<Part>,
    probe: Probe,
}

impl Hunt<'_> {
    fn clashes(&mut self, chosen: &[usize]) -> Result<bool, GaveUp> {
        let (mut digits, mut rules) = (vec![0; self.grid.digits().len()], Vec::new());
        for &number in chosen {
            match self.parts[number] {
                Part::Clue(cell) => digits[cell] = self.grid.digit(cell),
                Part::Rule(index) => rules.push(index),
            }
        }
        let grid = Grid::from_valid(self.grid.geometry().enforcing_only(&rules), digits);
        Ok(self.probe.solution(&grid)?.is_none())
    }

    /// Long runs of parts are dropped first, since a clash is usually far smaller than the grid.
    fn pared_down(&mut self) -> Result<Vec<usize>, GaveUp> {
        let mut kept = Vec::from_iter(0..self.parts.len());
        let mut run = kept.len();
        while run > 0 {
            let mut start = 0;
            while start < kept.len() {
                let mut rest = kept[..start].to_vec();
                rest.extend_from_slice(&kept[kept.len().min(start + run)..]);
                match self.clashes(&rest) {
                    Ok(true) => kept = rest,
                    Err(GaveUp) if run == 1 => return Err(GaveUp),
                    _ => start += run,
                }
            }
            run /= 2;
        }
        Ok(kept)
    }

    /// The smallest clash, if one has no more parts than this.
    fn smallest(&mut self, most: usize) -> Result<Option<Vec<usize>>, GaveUp> {
        let (mut cures, mut size, mut sets_left) = (Vec::new(), 0, MOST_SETS);
        while size <= most && cures.len() < MOST_CURES {
            let mut chosen = Vec::new();
            if !meet_all(&cures, size, &mut chosen, &mut sets_left)? {
                size += 1;
            } else if self.clashes(&chosen)? {
                return Ok(Some(chosen));
            } else {
                cures.push(self.cure_outside(chosen)?);
            }
        }
        Ok(None)
    }

    /// Adds every part that still leaves a solution, and gives the others.
    fn cure_outside(&mut self, mut kept: Vec<usize>) -> Result<Vec<usize>, GaveUp> {
        let mut cure = Vec::new();
        for number in 0..self.parts.len() {
            if !kept.contains(&number) {
                kept.push(number);
                if self.clashes(&kept)? {
                    kept.pop();
                    cure.push(number);
                }
            }
        }
        Ok(cure)
    }
}

/// Adds up to `room` parts to `chosen`, so that it has a part of each cure, and tells whether it can.
fn meet_all(
    cures: &[Vec<usize>],
    room: usize,
    chosen: &mut Vec<usize>,
    sets_left: &mut u32,
) -> Result<bool, GaveUp> {
    *sets_left = sets_left.checked_sub(1).ok_or(GaveUp)?;
    let mut unmet = cures.iter().filter(|cure| !cure.iter().any(|part| chosen.contains(part)));
    let Some(cure) = unmet.next() else { return Ok(true) };
    for &part in cure.iter().filter(|_| room > 0) {
        chosen.push(part);
        if meet_all(cures, room - 1, chosen, sets_left)? {
            return Ok(true);
        }
        chosen.pop();
    }
    Ok(false)
}
