//! The waves against a plain reading of `docs/difficulty.md`.

use std::collections::BTreeSet;

use super::small_trials::SmallCover;
use super::trials::Cover;
use super::wave::Wave;
use super::*;
use crate::grid::{Layout, UnitKind};
use crate::random::Key;
use crate::testing::{disguise, puzzles, puzzles_of_every_geometry};
use crate::{Request, Variant};

/// Candidates as (cell, digit).
type Position = BTreeSet<(u8, u8)>;

fn places(position: &Position, cells: &[u8], digit: u8) -> Vec<u8> {
    cells.iter().copied().filter(|&cell| position.contains(&(cell, digit))).collect()
}

fn hidden(layout: &Layout, position: &Position, regions: bool) -> Position {
    let units = layout.units.iter().filter(|unit| (unit.kind == UnitKind::Region) == regions);
    let all = units.flat_map(|unit| {
        layout.digits().iter().map(move |d| (places(position, &unit.cells, d), d))
    });
    all.filter(|(cells, _)| cells.len() == 1).map(|(cells, digit)| (cells[0], digit)).collect()
}

fn naked(position: &Position) -> Position {
    position
        .iter()
        .copied()
        .filter(|&(cell, _)| position.range((cell, 0)..=(cell, 16)).count() == 1)
        .collect()
}

fn locked(layout: &Layout, position: &Position, only_from_regions: bool) -> Position {
    let mut gone = Position::new();
    for from in
        layout.units.iter().filter(|unit| !only_from_regions || unit.kind == UnitKind::Region)
    {
        for digit in layout.digits().iter() {
            let cells = places(position, &from.cells, digit);
            for to in layout
                .units
                .iter()
                .filter(|to| cells.len() > 1 && cells.iter().all(|c| to.cells.contains(c)))
            {
                gone.extend(
                    places(position, &to.cells, digit)
                        .into_iter()
                        .filter(|c| !cells.contains(c))
                        .map(|c| (c, digit)),
                );
            }
        }
    }
    gone
}

fn subsets(layout: &Layout, position: &Position) -> Position {
    let mut gone = Position::new();
    for unit in &layout.units {
        let digits_of = |cell: u8| position.range((cell, 0)..=(cell, 16)).map(|&(_, digit)| digit);
        let open: Vec<u8> =
            unit.cells.iter().copied().filter(|&cell| digits_of(cell).count() > 0).collect();
        for mask in 0..1u32 << open.len() {
            let chosen: Vec<u8> = crate::grid::bits(mask).map(|i| open[i]).collect();
            let digits: BTreeSet<u8> = chosen.iter().flat_map(|&cell| digits_of(cell)).collect();
            for &cell in
                open.iter().filter(|cell| digits.len() == chosen.len() && !chosen.contains(cell))
            {
                gone.extend(
                    digits_of(cell)
                        .filter(|digit| digits.contains(digit))
                        .map(|digit| (cell, digit)),
                );
            }
        }
    }
    gone
}

fn without_rivals(layout: &Layout, position: &Position, placed: &Position) -> Position {
    let mut left = position.clone();
    for &(cell, digit) in placed {
        layout.peers(cell).iter().for_each(|&peer| _ = left.remove(&(peer, digit)));
        layout
            .digits()
            .iter()
            .filter(|&other| other != digit)
            .for_each(|other| _ = left.remove(&(cell, other)));
    }
    left
}

/// The round in which a trial fails, if it does so within the limit.
fn trial(layout: &Layout, start: &Position, assumed: (u8, u8), limit: u32) -> Option<u32> {
    let slots = |position: &Position| -> BTreeSet<(usize, u8)> {
        let of = |&(cell, digit): &(u8, u8)| {
            crate::grid::bits(layout.units_of[cell]).map(move |u| (u, digit)).chain([(99, cell)])
        };
        position.iter().flat_map(of).collect()
    };
    let (mut position, mut placed) = (start.clone(), Position::from([assumed]));
    (1..=limit).find(|_| {
        position = without_rivals(layout, &position, &placed);
        placed = &(&naked(&position) | &hidden(layout, &position, true))
            | &hidden(layout, &position, false);
        slots(&position) != slots(start)
    })
}

fn plain_waves(puzzle: &Puzzle) -> Vec<Wave> {
    let (layout, marks) = (puzzle.clues().layout(), puzzle.clues().marks());
    let mut position: Position =
        layout.cells().flat_map(|cell| marks[cell].iter().map(move |d| (cell, d))).collect();
    let mut waves = Vec::new();
    while !position.is_empty() {
        let empty = position.iter().map(|&(cell, _)| cell).collect::<BTreeSet<_>>().len() as u32;
        let hatched = hidden(layout, &(&position - &locked(layout, &position, true)), true);
        let first = if hidden(layout, &position, true).is_empty() {
            WaveKind::PointedSingle
        } else {
            WaveKind::RegionSingle
        };
        let singles = [
            (first, hatched),
            (WaveKind::LineSingle, hidden(layout, &position, false)),
            (WaveKind::NakedSingle, naked(&position)),
        ];
        if let Some((kind, placed)) = singles.into_iter().find(|(_, placed)| !placed.is_empty()) {
            position = &without_rivals(layout, &position, &placed) - &placed;
            waves.push(Wave { kind, empty, depth: 0 });
            continue;
        }
        let failing = |depth: u32| {
            position
                .iter()
                .copied()
                .filter(|&c| trial(layout, &position, c, depth).is_some())
                .collect()
        };
        let removals = [
            (WaveKind::LockedCandidates, 0, locked(layout, &position, false)),
            (WaveKind::Subset, 0, subsets(layout, &position)),
        ];
        let mut removals = removals
            .into_iter()
            .chain((1..30).map(|depth| (WaveKind::Trial, depth, failing(depth))));
        let (kind, depth, gone) = removals.find(|(_, _, gone)| !gone.is_empty()).unwrap();
        position = &position - &gone;
        waves.push(Wave { kind, empty, depth });
    }
    waves
}

#[test]
fn a_kept_grade_is_the_one_that_a_fresh_puzzle_gets() {
    for (variant, size, level) in [
        (Variant::Classic, 9, Level::Expert),
        (Variant::Classic, 12, Level::Medium),
        (Variant::Killer, 9, Level::Hard),
        (Variant::Killer, 6, Level::Extreme),
    ] {
        let request = Request::new("kept").variant(variant).size(size).level(level);
        for puzzle in request.generator().unwrap().puzzles(0..4).map(Result::unwrap) {
            let fresh = Puzzle::new(puzzle.clues().clone()).unwrap();
            assert_eq!(
                (puzzle.grade.get(), fresh.grade.get()),
                (Some(&fresh.clone().grade()), None)
            );
            assert_eq!(puzzle, fresh);
        }
    }
}

#[test]
fn waves_equal_their_plain_definition() {
    let mut kinds = BTreeSet::new();
    let all = puzzles("waves", 40).into_iter().chain(puzzles_of_every_geometry("waves", 1));
    for puzzle in
        all.filter(|puzzle| puzzle.clues().layout().size <= 9 && puzzle.grade().effort < 6_000)
    {
        let plain = plain_waves(&puzzle);
        for backend in Backend::available() {
            let fast: Vec<Wave> = waves(
                backend,
                puzzle.clues().layout(),
                Cells::new(puzzle.clues().layout(), &puzzle),
                puzzle.solution(),
            )
            .collect();
            assert_eq!(fast, plain, "{:?}", puzzle.clues());
        }
        kinds.extend(plain.iter().map(|wave| wave.kind));
    }
    assert_eq!(kinds.len(), WaveKind::Trial as usize + 1, "{kinds:?}");
}

#[test]
fn both_widths_give_the_same_waves() {
    for puzzle in puzzles_of_every_geometry("widths", 1) {
        let (narrow, solution) = (puzzle.clues().layout(), puzzle.solution());
        let wide = Layout::<u16>::new(puzzle.clues().geometry().board().clone());
        let expected = waves(Backend::Portable, narrow, Cells::new(narrow, &puzzle), solution);
        let found = waves(Backend::best(), &wide, Cells::new(&wide, &puzzle), solution);
        assert!(found.take(40).eq(expected.take(40)), "{puzzle:?}");
    }
}

#[test]
fn the_classic_waves_equal_the_general_ones() {
    let mut all = puzzles("boxes", 1000);
    all.insert(7, Puzzle::proved(all[0].solution().clone(), all[0].solution().clone()));
    let general = |puzzle: &Puzzle| -> Vec<Wave> {
        let layout = puzzle.clues().layout();
        waves(Backend::Portable, layout, Cells::new(layout, puzzle), puzzle.solution()).collect()
    };
    let expected: Vec<Vec<Wave>> = all.iter().map(general).collect();
    for backend in Backend::available() {
        let mut found = vec![Vec::new(); all.len()];
        lanes::waves_of_all(backend, &Vec::from_iter(&all), |at, wave| found[at].push(wave));
        assert!(found == expected, "{backend:?}");
    }
    all.splice(3..3, puzzles_of_every_geometry("mixed", 1));
    assert_eq!(Puzzle::grade_all(&all), Vec::from_iter(all.iter().map(Puzzle::fresh_grade)));
}

#[test]
fn small_trials_equal_the_general_ones() {
    let mut depths = BTreeSet::new();
    for puzzle in puzzles("small", 400).into_iter().chain(puzzles_of_every_geometry("small", 2)) {
        let (layout, solution) = (puzzle.clues().layout(), puzzle.solution());
        let mut sheet = Cells::new(layout, &puzzle);
        // Locked candidates that are left fail at once, and would hide the longer trials.
        let is_thorough = puzzle.clues().clue_count() % 3 != 0;
        while sheet.any_singles() || is_thorough && sheet.locked_candidates() {}
        let marks = sheet.marks();
        let Some(small) = SmallCover::new(layout, solution, &marks) else { continue };
        let mut cover = Cover::new(layout, solution, &marks);
        cover.narrow(&marks);
        let mut found = Vec::new();
        let rounds = small.quickest_failures(&mut found);
        let expected = cover.quickest_failures().map(|(rounds, failures)| {
            (rounds, Vec::from_iter(failures.into_iter().map(|index| cover.candidate(index))))
        });
        assert_eq!(rounds.map(|rounds| (rounds, found)), expected, "{puzzle}");
        depths.insert(rounds);
    }
    assert!(depths.len() >= 4, "{depths:?}");
}

#[test]
fn a_disguise_changes_no_grade() {
    let mut random = Key::of("disguise").stream(0);
    for puzzle in puzzles("disguise", 300) {
        assert_eq!(disguise(&puzzle, &mut random).grade(), puzzle.grade(), "{puzzle}");
    }
}

#[test]
fn a_puzzle_beyond_simple_trials_gets_nested_ones() {
    let generator = crate::Request::new("nested").variant(crate::Variant::X).generator().unwrap();
    let puzzle = generator
        .iter()
        .take(200)
        .flatten()
        .find(|p| p.solve_in_waves().hardest == WaveKind::NestedTrial)
        .unwrap();
    assert!(puzzle.grade().effort < Grade::CEILING);
    let transposed: Vec<u8> =
        (0..81u8).map(|cell| (10 - puzzle.clues().digit(cell % 9 * 9 + cell / 9)) % 10).collect();
    let twin = crate::Grid::from_valid(puzzle.clues().geometry().clone(), transposed);
    assert_eq!(Puzzle::new(twin).unwrap().grade(), puzzle.grade());
}

#[test]
fn the_bands_cover_every_effort_once() {
    for size in 4..=16 {
        let bands: Vec<_> = Level::ALL.iter().map(|level| level.band(size)).collect();
        assert!(bands.windows(2).all(|pair| pair[0].end() + 1 == *pair[1].start()));
        assert_eq!((*bands[0].start(), *bands[4].end()), (0, Grade::CEILING));
    }
}
