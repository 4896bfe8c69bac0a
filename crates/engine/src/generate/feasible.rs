//! Requests that are known to be impossible, and why.

use super::span::Span;
use super::target::Target;
use super::{RegionStyle, Request, Symmetry};
use crate::cells::Board;
use crate::grade::{self, Level};
use crate::grid::{CellSet, UnitKind, Variant};
use crate::logic::Technique;

/// With this many blanks or fewer, a classic puzzle falls to singles. Where no single exists, each
/// open unit has two blanks or more, and every such shape of up to six cells has a second solution.
const BLANKS_FOR_SINGLES: usize = 6;

/// Two solutions of a classic grid differ in at least this many cells.
const BLANKS_FOR_TWO_SOLUTIONS: usize = 4;
/// On a larger grid, proving that a clue can go takes too long to do for each one.
const LARGEST_MINIMAL: usize = 12;

/// The fewest clues that any puzzle has, where exhaustive searches have settled it. Otherwise, all
/// digits but one must appear, or the two that are missing could be swapped.
fn fewest_clues(size: usize, variant: Variant) -> usize {
    match (size, variant) {
        (4, Variant::Classic) => 4,
        (6, Variant::Classic) => 8,
        (8, Variant::Classic) => 14,
        (9, Variant::Classic) => 17,
        _ if variant.has_constraints() => 0,
        _ => size - 1,
    }
}

/// The highest level of a geometry that is small enough to grade every puzzle.
fn highest_level(size: usize, variant: Variant) -> Option<Level> {
    match (size, variant) {
        (4, Variant::Classic) => Some(Level::Medium),
        (4, Variant::X) => Some(Level::Hard),
        _ => None,
    }
}

/// Why the boxes that are asked for do not go with the other options, if they do not.
pub(super) fn check_boxes(request: &Request) -> Result<(), String> {
    let Some(shape) = request.boxes else { return Ok(()) };
    match request.variant {
        _ if request.parts.contains(&Variant::Jigsaw) => {
            Err(format!("a jigsaw has irregular regions, not boxes of {shape}"))
        }
        other if other.is_overlapping() => Err(format!("the boxes of a {other} cannot be chosen")),
        _ if shape.size() != request.size => Err(format!(
            "boxes of {shape} make a grid of size {}, and the size is {}",
            shape.size(),
            request.size
        )),
        _ => Ok(()),
    }
}

pub(super) fn check_symmetry(symmetry: Symmetry, board: &Board) -> Result<(), String> {
    if symmetry.suits(board) {
        return Ok(());
    }
    let own = Vec::from_iter(Symmetry::ALL.iter().filter(|it| it.suits(board)).map(|it| it.name()));
    Err(format!("a {} lacks {symmetry} symmetry: choose from {}", board.name(), own.join(", ")))
}

/// The reason why no puzzle can meet the request at this level, if one is known. A large board comes
/// with its groups of symmetric cells.
pub(super) fn check(
    request: &Request,
    level: Option<Level>,
    large_orbits: Option<&[Vec<u16>]>,
) -> Result<(), String> {
    let (size, variant, effort) = (request.size, request.variant, request.effort);
    if effort.is_empty() {
        return Err(format!("the effort range {effort} is empty"));
    }
    if request.regions != RegionStyle::Compact && !request.parts.contains(&Variant::Jigsaw) {
        return Err(format!("only a jigsaw has {} regions", request.regions));
    }
    if request.designed && !variant.has_constraints() {
        return Err(format!("a {variant} puzzle has no cages, lines or other rules to design"));
    }
    if large_orbits.is_some() && request.pattern.is_some() {
        return Err(super::pattern::ON_LARGE_BOARD.into());
    }
    let orbit_sizes: Vec<usize> = match large_orbits {
        Some(orbits) => orbits.iter().map(Vec::len).collect(),
        None => request.symmetry.orbits(size).iter().map(Vec::len).collect(),
    };
    let (cells, (fewest, most)) =
        (orbit_sizes.iter().sum::<usize>(), clue_limits(request, &orbit_sizes)?);
    let (fewest_blanks, most_blanks) = (cells - most, cells - fewest);
    if effort.high < grade::least_effort(fewest_blanks) {
        return Err(format!(
            "a puzzle with {} blanks has an effort of at least {}",
            fewest_blanks,
            grade::least_effort(fewest_blanks)
        ));
    }
    if effort.low > grade::Grade::CEILING {
        return Err(format!("no effort is above {}", grade::Grade::CEILING));
    }
    if let Some(technique) = request.technique.filter(|technique| technique.needs_constraints()) {
        return Err(format!(
            "{technique} is a step for puzzles with constraints, and cannot be asked for"
        ));
    }
    check_guesses(request, level, large_orbits.is_some())?;
    if request.minimal {
        check_minimal(size, large_orbits.is_some(), fewest, cells)?;
    }
    if variant.has_constraints() {
        if most_blanks < BLANKS_FOR_TWO_SOLUTIONS {
            return Err(format!(
                "with {fewest} clues of {cells}, a puzzle never needs the rules of {}",
                request.variant_name()
            ));
        }
        return Ok(());
    }
    check_rating(&Target::new(request, level), size, variant)?;
    let Some(level) = level else { return Ok(()) };
    if level >= Level::Expert && variant == Variant::Classic && most_blanks <= BLANKS_FOR_SINGLES {
        return Err(format!(
            "a puzzle with {} blanks falls to singles, so it is never {level}",
            most_blanks
        ));
    }
    if let Some(highest) = highest_level(size, variant).filter(|&highest| level > highest) {
        return Err(format!("no {size}x{size} {variant} puzzle is harder than {highest}"));
    }
    // A puzzle can be raised above its band, or held at hard, but is never lowered otherwise.
    let band = level.band_of(size, cells);
    if level != Level::Hard && effort.low > *band.end()
        || level == Level::Extreme && effort.high < *band.start()
    {
        return Err(format!(
            "no {level} puzzle has an effort of {effort}: the level's band is {}",
            Span::new(band)
        ));
    }
    Ok(())
}

fn check_guesses(request: &Request, level: Option<Level>, is_large: bool) -> Result<(), String> {
    let guesses = request.guesses;
    if guesses == Span::ANY {
        Ok(())
    } else if guesses.is_empty() {
        Err("the range of guesses is empty".into())
    } else if is_large || request.variant.has_constraints() {
        Err("guesses are counted only for classic, x and jigsaw puzzles up to 16x16".into())
    } else if guesses.low > 0 && level == Some(Level::Easy) {
        Err("an easy puzzle falls to singles, so it takes no guess".into())
    } else {
        Ok(())
    }
}

fn check_minimal(
    size: usize,
    is_large: bool,
    fewest_clues: usize,
    cells: usize,
) -> Result<(), String> {
    if size > LARGEST_MINIMAL || is_large {
        Err(format!(
            "minimal puzzles are made only up to {LARGEST_MINIMAL}x{LARGEST_MINIMAL}: on a larger board the proofs take too long"
        ))
    } else if fewest_clues > cells / 2 {
        Err(format!(
            "a minimal puzzle with {fewest_clues} clues is out of reach: none is known that fills more than half of its grid"
        ))
    } else {
        Ok(())
    }
}

fn check_rating(target: &Target, size: usize, variant: Variant) -> Result<(), String> {
    let ratings = target.ratings();
    let meets = |technique: &Technique| {
        !technique.needs_constraints()
            && u32::from(technique.ratings().start().tenths()) <= ratings.high
            && ratings.low <= technique.ratings().end().tenths().into()
    };
    // What a level promises is found on the ladder no later than this technique.
    let last = match target.level {
        Some(Level::Easy) => Technique::NakedSingle,
        Some(Level::Medium | Level::Hard) if size <= 9 => Technique::HiddenQuad,
        _ => Technique::NestedChains,
    };
    if ratings.is_empty() || !Technique::ALL.iter().any(meets) {
        Err("no step has a rating that the request allows: see the list of techniques".into())
    } else if size == 9
        && variant == Variant::Classic
        && Technique::ALL.iter().copied().filter(meets).eq([Technique::DirectClaiming])
    {
        Err("on a classic 9x9 grid, direct-pointing always comes before direct-claiming (1.9) and finds the same digit".into())
    } else if let Some(level) = target
        .level
        .filter(|_| !Technique::ALL.iter().filter(|&&technique| technique <= last).any(meets))
    {
        Err(format!("no {level} puzzle is rated above {}", last.ratings().end()))
    } else if let Some(level) =
        target.level.filter(|&level| level >= Level::Expert && ratings.high < 17)
    {
        Err(format!("a puzzle rated 1.5 or less falls to singles, so it is never {level}"))
    } else {
        Ok(())
    }
}

/// The fewest and the most clues that the request allows.
fn clue_limits(request: &Request, orbit_sizes: &[usize]) -> Result<(usize, usize), String> {
    let (size, clues, symmetry) = (request.size, request.clues, request.symmetry);
    let (cells, fewest) = (orbit_sizes.iter().sum(), fewest_clues(size, request.variant));
    let board = match request.variant {
        variant if variant.is_overlapping() => variant.to_string(),
        _ => format!("{size}x{size}"),
    };
    if clues.is_empty() {
        return Err(format!("the clue range {clues} is empty"));
    }
    let too_few = format!("a {board} puzzle with one solution has at least {fewest} clues");
    if let Some(pattern) = &request.pattern {
        let marked = pattern.cells.len();
        let split = |orbit: &Vec<u8>| {
            orbit
                .iter()
                .any(|&cell| pattern.cells.contains(cell) != pattern.cells.contains(orbit[0]))
        };
        return if pattern.size() != size {
            Err(format!("the pattern is {0}x{0}, and the size is {size}", pattern.size()))
        } else if marked < fewest {
            Err(format!("the pattern marks {marked} cells, and {too_few}"))
        } else if clues.miss(marked as u32) > 0 {
            Err(format!("the pattern marks {marked} cells, not {clues}"))
        } else if symmetry.orbits(size).iter().any(split) {
            Err(format!("the pattern does not have {symmetry} symmetry"))
        } else {
            check_empty_lines(pattern.cells, request).map(|()| (marked, marked))
        };
    }
    if (clues.high as usize) < fewest {
        return Err(too_few);
    } else if clues.low as usize > cells {
        return Err(format!("a {board} grid has only {cells} cells"));
    }
    let mut makeable = vec![false; cells + 1];
    makeable[0] = true;
    for &step in orbit_sizes {
        (step..=cells).rev().for_each(|count| makeable[count] |= makeable[count - step]);
    }
    let mut allowed =
        (fewest..=cells).filter(|&count| makeable[count] && clues.miss(count as u32) == 0);
    let Some(first) = allowed.next() else {
        let next = (clues.high as usize..=cells).find(|&count| makeable[count]).unwrap_or(cells);
        return Err(format!(
            "{symmetry} symmetry cannot make {clues} clues: the next count that it can is {next}"
        ));
    };
    Ok((first, allowed.next_back().unwrap_or(first)))
}

/// Two empty lines through the same boxes can be swapped in any solution.
fn check_empty_lines(clues: CellSet, request: &Request) -> Result<(), String> {
    let Some(geometry) =
        request.board(Variant::Classic).ok().filter(|_| request.variant == Variant::Classic)
    else {
        return Ok(());
    };
    let layout = geometry.layout();
    for (kind, noun) in [(UnitKind::Row, "rows"), (UnitKind::Column, "columns")] {
        let lines = (1..).zip(layout.units.iter().filter(|unit| unit.kind == kind));
        let empty = lines.filter(|(_, line)| !line.set.meets(clues));
        let empty: Vec<(usize, u8)> = empty
            .map(|(number, line)| (number, layout.regions[usize::from(line.cells[0])]))
            .collect();
        if let Some(pair) = empty.windows(2).find(|pair| pair[0].1 == pair[1].1) {
            return Err(format!(
                "{noun} {} and {} of the pattern are empty, so any solution has a twin with them swapped",
                pair[0].0, pair[1].0
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, bits};
    use crate::solve::Puzzle;

    #[test]
    fn the_claims_about_4x4_hold_for_every_puzzle() {
        for (variant, grids) in [(Variant::Classic, 288), (Variant::X, 48)] {
            let generator =
                Request::new(0).size(4).variant(variant).clues(16..).generator().unwrap();
            let all: Vec<Grid> =
                generator.iter().flatten().map(|puzzle| puzzle.solution().clone()).collect();
            assert_eq!(all.len(), grids);
            let (mut highest, mut fewest) = (Level::Easy, 16);
            // Relabelling changes nothing, so one first row is enough.
            for grid in all.iter().filter(|grid| grid.digits().starts_with(&[1, 2, 3, 4])) {
                let difference = |other: &Grid| {
                    (0..16u8).filter(|&c| grid.digit(c) != other.digit(c)).map(|c| 1 << c).sum()
                };
                let differences: Vec<u16> =
                    all.iter().filter(|&other| other != grid).map(difference).collect();
                for mask in
                    (0..=u16::MAX).filter(|mask| differences.iter().all(|cells| cells & mask != 0))
                {
                    let puzzle = Puzzle::new(
                        grid.restricted_to(bits(mask).map(|cell| cell as u8).collect()),
                    )
                    .unwrap();
                    (highest, fewest) = (
                        highest.max(puzzle.grade().level),
                        fewest.min(puzzle.clues().clue_count()),
                    );
                }
            }
            assert_eq!(Some(highest), highest_level(4, variant));
            assert_eq!(fewest, fewest_clues(4, variant));
        }
    }
}
